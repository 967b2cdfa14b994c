//! Runs a failing input through a checked build of C or C++. This never decides a verdict.
use super::Finding;
use crate::error::Result;
use crate::judge::Trial;
use crate::message::Message;
use crate::problem::Asks;
use crate::solution::Solution;
use crate::text::{self, tokens};

/// What a report holds, and what that means. The one that comes first in the report counts.
const SIGNS: &[(&str, Message)] = &[
    ("runtime error: index -", message!("negative-index")),
    ("runtime error: index ", message!("index")),
    ("-buffer-overflow", message!("index")),
    ("-buffer-underflow", message!("index")),
    ("container-overflow", message!("index")),
    ("__n < this->size()", message!("index")),
    ("out_of_range", message!("index")),
    ("this->empty()", message!("empty-collection")),
    (
        "end of a value-returning function",
        message!("missing-return"),
    ),
    ("signed integer overflow", message!("overflow")),
    ("division by zero", message!("division-by-zero")),
    ("variable length array bound", message!("sized-too-early")),
    (
        "AddressSanitizer: stack-overflow",
        message!("stack-overflow"),
    ),
    ("AddressSanitizer: SEGV", message!("bad-access")),
];

/// An `int` that was never set, as GCC, Clang and the sanitizer's `malloc` fill it.
const FILLS: [&str; 3] = ["-16843010", "-1431655766", "-1094795586"];

/// The warnings that are nearly always a mistake.
const GRAVE_WARNINGS: [&str; 3] = [
    "[-Wmemset-elt-size]",
    "[-Wsizeof-pointer-memaccess]",
    "assignment used as truth value",
];
/// In C this is harmless where the path is never taken, or the result is never used.
const NO_RETURN: [&str; 2] = ["reaches end of non-void", "does not return a value"];

#[derive(Default)]
pub struct Checked {
    /// What a check caught on this input.
    pub fault: Option<Finding>,
    pub warning: Option<Finding>,
    /// The answer changed when memory that is never set was filled.
    pub unset_memory: Option<Finding>,
}

pub fn run(solution: &Solution, trial: &Trial, asks: Option<Asks>) -> Result<Checked> {
    let Some((checked, warnings)) = solution.checked() else {
        return Ok(Checked::default());
    };
    let run = checked.run(&trial.case.input, checked.limits)?;
    let reports = Reports { solution, warnings };
    let has_changed = run.succeeded() && tokens(&run.stdout) != tokens(&trial.run.stdout);
    let no_return = reports.warning(message!("missing-return"), &NO_RETURN);
    let grave = reports.warning(message!("grave-warning"), &GRAVE_WARNINGS);
    let unset = reports.warning(message!("unset-memory"), &["uninitialized]"]);
    Ok(Checked {
        fault: reports.fault(&run.stderr, asks),
        warning: grave.or(no_return.filter(|_| has_changed)),
        unset_memory: has_changed.then(|| unset.unwrap_or(Finding::new(message!("unset-memory")))),
    })
}

struct Reports<'a> {
    solution: &'a Solution<'a>,
    /// The compiler's.
    warnings: String,
}

impl Reports<'_> {
    /// `hint`, at the first warning that holds one of `kinds`.
    fn warning(&self, hint: Message, kinds: &[&str]) -> Option<Finding> {
        let mut lines = self.warnings.lines();
        let warning = lines.find(|line| kinds.iter().any(|kind| line.contains(kind)))?;
        let words = warning.split_once("warning: ")?.1;
        Some(Finding {
            line: Some(self.solution.line_in(warning)?),
            detail: Some(message!("compiler-says", words)),
            ..Finding::new(hint)
        })
    }

    fn fault(&self, stderr: &str, asks: Option<Asks>) -> Option<Finding> {
        // Only a count's answer is promised to be small, so its other cells may well wrap.
        let matters = |it: &&(&str, Message)| asks != Some(Asks::Ways) || it.1.id != "overflow";
        let signs = SIGNS.iter().filter(matters);
        let found = signs.filter_map(|(sign, hint)| Some((stderr.find(sign)?, hint)));
        let (at, hint) = found.min_by_key(|(at, _)| *at)?;
        let report = &stderr[stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
        let headline = report.lines().next()?;
        let line = self.solution.line_in(report);

        let format = self.warning(message!("format-mismatch"), &["[-Wformat"]);
        let format = format.filter(|it| it.line == line && hint.id == "bad-access");
        let (hint, detail) = match FILLS.iter().any(|fill| headline.contains(fill)) {
            true => (message!("unset-memory"), None),
            false => (hint.clone(), index_and_array(headline)),
        };
        format.or(Some(Finding {
            line,
            detail,
            ..Finding::new(hint)
        }))
    }
}

/// From the like of "index 5 out of bounds for type 'int [5]'".
fn index_and_array(headline: &str) -> Option<Message> {
    let (index, array) = headline.split_once("error: index ")?.1.split_once(' ')?;
    let array = text::cut(array.split('\'').nth(1)?);
    Some(message!("index-and-array", index, array))
}
