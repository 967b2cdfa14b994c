//! Runs a failing input through a checked build of C or C++. This never decides a verdict.
use super::Finding;
use crate::error::Result;
use crate::judge::{Trial, Verdict};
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
const GRAVE_WARNINGS: [&str; 5] = [
    "reaches end of non-void",
    "does not return a value",
    "[-Wmemset-elt-size]",
    "[-Wsizeof-pointer-memaccess]",
    "assignment used as truth value",
];

#[derive(Default)]
pub struct Checked {
    /// What a check caught on this input.
    pub fault: Option<Finding>,
    /// The answer changed when memory that is never set was filled.
    pub unset_memory: Option<Finding>,
    pub warning: Option<Finding>,
}

pub fn run(solution: &Solution, trial: &Trial, asks: Option<Asks>) -> Result<Checked> {
    let Some((checked, warnings)) = solution.checked() else {
        return Ok(Checked::default());
    };
    let run = checked.run(&trial.case.input, checked.limits)?;
    let warned = |hint: Message, kinds: &[&str]| {
        let mut lines = warnings.lines();
        let warning = lines.find(|line| kinds.iter().any(|kind| line.contains(kind)))?;
        let words = warning.split_once("warning: ")?.1;
        Some(Finding {
            line: Some(solution.line_in(warning)?),
            detail: Some(message!("compiler-says", words)),
            ..Finding::new(hint)
        })
    };
    let unset = || {
        let located = warned(message!("unset-memory"), &["uninitialized]"]);
        located.unwrap_or(Finding::new(message!("unset-memory")))
    };

    // Only a count's answer is promised to be small, so its other cells may well wrap.
    let matters = |sign: &&(&str, Message)| asks != Some(Asks::Ways) || sign.1.id != "overflow";
    let found = SIGNS.iter().filter(matters);
    let found = found.filter_map(|(sign, hint)| Some((run.stderr.find(sign)?, hint)));
    let fault = found.min_by_key(|(at, _)| *at).map(|(at, hint)| {
        let report = &run.stderr[run.stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
        let (headline, line) = (
            report.lines().next().unwrap_or(""),
            solution.line_in(report),
        );
        let format = warned(message!("format-mismatch"), &["[-Wformat"]);
        match format.filter(|format| format.line == line) {
            Some(format) => format,
            None if FILLS.iter().any(|fill| headline.contains(fill)) => Finding {
                line,
                ..Finding::new(message!("unset-memory"))
            },
            None => Finding {
                line,
                detail: index_and_array(headline),
                ..Finding::new(hint.clone())
            },
        }
    });
    let has_changed = run.succeeded() && tokens(&run.stdout) != tokens(&trial.run.stdout);
    let warning = warned(message!("grave-warning"), &GRAVE_WARNINGS);
    let is_unexplained = trial.verdict == Verdict::WrongAnswer && warning.is_none();
    Ok(Checked {
        fault,
        unset_memory: (has_changed && is_unexplained).then(unset),
        warning,
    })
}

/// From the like of "index 5 out of bounds for type 'int [5]'".
fn index_and_array(headline: &str) -> Option<Message> {
    let (index, array) = headline.split_once("error: index ")?.1.split_once(' ')?;
    let array = text::cut(array.split('\'').nth(1)?);
    Some(message!("index-and-array", index, array))
}
