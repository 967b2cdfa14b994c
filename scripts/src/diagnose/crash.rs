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
        ..Finding::default()
    }
}

/// Sharpens the hint of a crash, or of a failed check, by the inputs on which it happens.
pub fn with_its_occasion(lab: &mut Lab, shown: &Trial, finding: Finding) -> Result<Finding> {
    let also_when_tiny = lab.probes().iter().any(|it| it.fails_like(shown));
    let listing = lab.solution.listing.as_ref();
    let raises_the_limit = listing.is_some_and(|it| it.text.contains("setrecursionlimit"));
    let sharper = match finding.hint.as_ref().map(|hint| hint.id) {
        Some("index" | "bad-access" | "damaged-memory") => {
            let cure = symptom::in_what_cures_it(lab, shown)?;
            cure.or((!also_when_tiny).then_some(message!("index-when-large")))
        }
        Some("stack-overflow") => {
            // Each call pays at least 1 or drops a kind, so a tiny input needs only a few.
            Some(match (also_when_tiny, raises_the_limit) {
                (true, _) => message!("recursion-endless"),
                (false, false) => message!("recursion-deep"),
                (false, true) => message!("recursion-past-its-limit"),
            })
        }
        _ => None,
    };
    Ok(Finding {
        hint: sharper.or(finding.hint),
        ..finding
    })
}

fn meaning(crash: Crash) -> Message {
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
        Crash::BadAccess => message!("bad-access"),
    }
}
