//! What a crash means, and when it happens.
use super::{lab::Lab, symptom, Finding};
use crate::error::Result;
use crate::judge::Trial;
use crate::message::Message;
use crate::solution::{Crash, Solution};
use crate::text::tokens;

pub fn explain(solution: &Solution, trial: &Trial) -> Finding {
    let is_right = tokens(&trial.run.stdout) == tokens(&trial.case.expected);
    let only_the_status = is_right && trial.run.fault().is_none() && trial.run.stderr.is_empty();
    Finding {
        hint: trial
            .crash
            .map(meaning)
            .or(only_the_status.then_some(message!("exit-status"))),
        line: solution.line_in(&trial.run.stderr),
        crash: trial.crash,
        ..Finding::default()
    }
}

/// Sharpens the hint of a crash, or of a failed check, by the inputs on which it happens.
pub fn sharpen_by_the_inputs(lab: &mut Lab, shown: &Trial, finding: Finding) -> Result<Finding> {
    let also_when_tiny = lab.probes().iter().any(|it| it.fails_like(shown));
    let listing = lab.solution.listing.as_ref();
    let raises_the_limit = listing.is_some_and(|it| it.text.contains("setrecursionlimit"));
    // No sum or product of the input's numbers is as large as this.
    let beyond_the_input = (i128::from(shown.case.size().1) + 2).saturating_pow(2);
    let sharper = match finding.crash {
        Some(Crash::Index) if finding.index > Some(beyond_the_input) => {
            Some(message!("index-runs-away"))
        }
        Some(Crash::Recursion) if !lab.method().is_some_and(|it| it.has_a_recursion) => None,
        Some(Crash::Index | Crash::BadAccess | Crash::DamagedMemory) => {
            let in_the_coins = symptom::coins_that_fail(lab, shown, &finding)?;
            in_the_coins.or((!also_when_tiny).then_some(message!("index-when-large")))
        }
        // Each call pays at least 1 or drops a kind, so a tiny input needs only a few.
        Some(Crash::Recursion) if also_when_tiny => Some(message!("recursion-endless")),
        Some(Crash::Recursion) if raises_the_limit => Some(message!("recursion-past-its-limit")),
        Some(Crash::Recursion) => Some(message!("recursion-deep")),
        _ => None,
    };
    Ok(Finding {
        hint: sharper.or(finding.hint),
        ..finding
    })
}

pub fn meaning(crash: Crash) -> Message {
    match crash {
        Crash::OutOfMemory => message!("hungry-when-tiny"),
        Crash::Index => message!("index"),
        Crash::NegativeIndex => message!("negative-index"),
        Crash::Recursion => message!("stack-overflow"),
        Crash::Parse => message!("reading-fails"),
        Crash::EndOfInput => message!("reads-too-much"),
        Crash::MissingFile => message!("opens-a-file"),
        Crash::MissingModule => message!("missing-module"),
        Crash::UndefinedName => message!("undefined-name"),
        Crash::MissingMember => message!("missing-member"),
        Crash::ConstantAssigned => message!("constant-assigned"),
        Crash::TextAsNumber => message!("text-as-number"),
        Crash::WrongType => message!("wrong-type"),
        Crash::NoValue => message!("no-value"),
        Crash::MissingKey => message!("missing-key"),
        Crash::EmptyCollection => message!("empty-collection"),
        Crash::ChangedWhileLooping => message!("changed-while-looping"),
        Crash::DivisionByZero => message!("division-by-zero"),
        Crash::Overflow => message!("overflow"),
        Crash::DamagedMemory => message!("damaged-memory"),
        Crash::MissingReturn => message!("missing-return"),
        Crash::ArrayWithoutCells => message!("sized-too-early"),
        Crash::BadAccess => message!("bad-access"),
        Crash::NoMain => message!("no-main"),
    }
}
