//! Runs a failing input through a checked build of C or C++. This never decides a verdict.
use super::{crash, Finding};
use crate::error::Result;
use crate::judge::Trial;
use crate::message::Message;
use crate::problem::Asks;
use crate::process::{Run, Stop};
use crate::rules::Terms;
use crate::solution::{BuildMode, Crash, Solution};
use crate::text::{self, tokens};

/// Each row is a text in a checked build's report, and the fault that it means. The text that comes
/// first in the report counts.
const SIGNS: &[(&str, Crash)] = &[
    ("runtime error: index -", Crash::NegativeIndex),
    ("runtime error: index ", Crash::Index),
    ("-buffer-overflow", Crash::Index),
    ("-buffer-underflow", Crash::Index),
    ("container-overflow", Crash::Index),
    ("__n < this->size()", Crash::Index),
    ("out_of_range", Crash::Index),
    ("[] index out of bounds", Crash::Index),
    ("this->empty()", Crash::EmptyCollection),
    ("called on an empty", Crash::EmptyCollection),
    ("end of a value-returning function", Crash::MissingReturn),
    ("signed integer overflow", Crash::Overflow),
    ("division by zero", Crash::DivisionByZero),
    ("variable length array bound", Crash::ArrayWithoutCells),
    ("AddressSanitizer: stack-overflow", Crash::Recursion),
    ("AddressSanitizer: SEGV", Crash::BadAccess),
];

/// An `int` that was never set has one of these values below 0, from GCC, Clang or the sanitizer's
/// `malloc`.
const FILLS: [u64; 3] = [16_843_010, 1_431_655_766, 1_094_795_586];
/// An amount or a coin may have been added to such a value, or it may have been subtracted.
const NEAR_A_FILL: u64 = 100_000;

/// These warnings, in the words of GCC and of Clang, are nearly always a mistake.
const GRAVE_WARNINGS: [&str; 2] = ["[-Wmemset-elt-size]", "[-Wsizeof-pointer-memaccess]"];
const ASSIGNMENT: [&str; 2] = [
    "assignment used as truth value",
    "result of an assignment as a condition",
];
/// In C this is harmless where the path is never taken, or the result is never used.
const NO_RETURN: [&str; 2] = ["reaches end of non-void", "does not return a value"];

#[derive(Default)]
pub struct Checked {
    /// This is what a check caught on this input.
    pub fault: Option<Finding>,
    pub warning: Option<Finding>,
    /// This is set if the answer changed when the memory that is never set was filled.
    pub unset_memory: Option<Finding>,
}

pub struct CheckedBuild<'a> {
    pub solution: Solution<'a>,
    pub terms: Terms,
    run: Run,
}

/// Makes a checked build, and runs it on the trial's input.
///
/// On some versions of macOS, AddressSanitizer hangs before `main` (llvm-project issue 200447). So
/// a build that runs out of time where the usual one did not is made again without it.
pub fn build<'a>(solution: &Solution<'a>, trial: &Trial) -> Result<Option<CheckedBuild<'a>>> {
    let has_checks = solution
        .built
        .as_ref()
        .is_some_and(|it| !it.language.checks.is_empty());
    let Some(listing) = solution.listing.as_ref().filter(|_| has_checks) else {
        return Ok(None);
    };
    // The checks take memory of their own.
    let mut terms = trial.terms;
    terms.limits.memory_kb = 4 * terms.limits.memory_kb + (256 << 10);
    let attempt = |mode: BuildMode| -> Result<Option<CheckedBuild<'a>>> {
        let Ok(solution) = solution.rebuilt(&listing.text, mode) else {
            return Ok(None);
        };
        let run = terms.run(&solution, &trial.case)?;
        Ok(Some(CheckedBuild {
            solution,
            terms,
            run,
        }))
    };
    let timed_out = |run: &Run| matches!(run.usage.stop, Stop::Cpu | Stop::Blocked);
    match attempt(BuildMode::Checked)? {
        Some(it) if timed_out(&it.run) && !timed_out(&trial.run) => {
            attempt(BuildMode::CheckedWithoutAddressSanitizer)
        }
        first => Ok(first),
    }
}

pub fn run(solution: &Solution, trial: &Trial, asks: Option<Asks>) -> Result<Checked> {
    let Some(CheckedBuild {
        solution: checked,
        run,
        ..
    }) = build(solution, trial)?
    else {
        return Ok(Checked::default());
    };
    let reports = Reports {
        solution,
        compiler_warnings: checked.built().renamed(&checked.built().warnings),
    };
    let has_changed = run.succeeded() && tokens(&run.stdout) != tokens(&trial.run.stdout);
    // Of an assignment the compiler suggests parentheses, which would only silence it.
    let assignment = reports.warning(message!("assigns-in-a-condition"), &ASSIGNMENT);
    let assignment = assignment.map(|it| Finding {
        detail: None,
        is_erratic: false,
        ..it
    });
    let mut warning = assignment.or(reports.warning(message!("grave-warning"), &GRAVE_WARNINGS));
    let mut unset_memory = None;
    if has_changed {
        warning = warning.or(reports.warning(message!("missing-return"), &NO_RETURN));
        let at_its_line = reports.warning(message!("unset-memory"), &["uninitialized]"]);
        unset_memory = at_its_line.or(Some(Finding::erratic(message!("unset-memory"))));
    }
    Ok(Checked {
        fault: reports.fault(&run.stderr, asks),
        warning,
        unset_memory,
    })
}

struct Reports<'a> {
    solution: &'a Solution<'a>,
    compiler_warnings: String,
}

impl Reports<'_> {
    /// Gives `hint` the line of the first warning that holds one of `kinds`.
    fn warning(&self, hint: Message, kinds: &[&str]) -> Option<Finding> {
        let mut lines = self.compiler_warnings.lines();
        let warning = lines.find(|line| kinds.iter().any(|kind| line.contains(kind)))?;
        let words = warning.split_once("warning: ")?.1;
        Some(Finding {
            line: Some(self.solution.line_in(warning)?),
            detail: Some(message!("compiler-says", words)),
            ..Finding::erratic(hint)
        })
    }

    fn fault(&self, stderr: &str, asks: Option<Asks>) -> Option<Finding> {
        // Only a count's answer is promised to be small, so its other cells may well wrap.
        let matters = |it: &&(&str, Crash)| asks != Some(Asks::Ways) || it.1 != Crash::Overflow;
        let signs = SIGNS.iter().filter(matters);
        let found = signs.filter_map(|&(sign, kind)| Some((stderr.find(sign)?, kind)));
        let (at, kind) = found.min_by_key(|(at, _)| *at)?;
        let report = &stderr[stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
        let headline = report.lines().next()?;
        let line = self.solution.line_in(report);

        let format = self.warning(message!("format-mismatch"), &["[-Wformat"]);
        if kind == Crash::BadAccess && format.as_ref().is_some_and(|it| it.line == line) {
            return format;
        }
        let is_a_fill = |number: u64| FILLS.iter().any(|it| it.abs_diff(number) <= NEAR_A_FILL);
        let mut numbers = headline.split([' ', '-']).flat_map(str::parse);
        if numbers.any(is_a_fill) {
            return Some(Finding {
                line,
                ..Finding::erratic(message!("unset-memory"))
            });
        }
        let (index, array) = index_and_array(headline).unzip();
        Some(Finding {
            line,
            detail: index
                .zip(array)
                .map(|(index, array)| message!("index-and-array", index, array)),
            crash: Some(kind),
            index,
            ..Finding::erratic(crash::meaning(kind))
        })
    }
}

/// The headline is like "index 5 out of bounds for type 'int [5]'".
fn index_and_array(headline: &str) -> Option<(i128, String)> {
    let (index, array) = headline.split_once("error: index ")?.1.split_once(' ')?;
    Some((index.parse().ok()?, text::cut(array.split('\'').nth(1)?)))
}
