//! The story of a failure: a tiny input, the right answer made visible, and a hint.
//!
//! A hint says only what the runs show. Its words, and the causes to check, are in `cli`'s tables.
//! The work is bounded by counting runs, never by a clock, so but for the hints on time, a
//! program's story is the same on a busy machine as on a quiet one.
mod cause;
mod checked;
mod class;
mod compile;
mod crash;
mod evidence;
mod fix;
mod form;
mod lab;
mod mistake;
mod own_mistakes;
mod resources;
mod rules;
mod shrink;
mod smaller;
mod source;
mod symptom;

pub use compile::explain as explain_complaint;
pub use evidence::Evidence;
pub use fix::{Fix, Search as FixSearch};
pub use shrink::Effort;
pub use source::is_a_search;

use crate::error::Result;
use crate::judge::Trial;
use crate::message::{Message, Progress};
use crate::problem::{Case, Problem};
use crate::process::Stop;
use crate::solution::{Crash, Line, Solution};
use lab::Lab;

/// A finding is what the runs show, and where.
#[derive(Default)]
pub struct Finding {
    pub hint: Option<Message>,
    /// This says for which inputs the hint holds, or gives a detail of it.
    pub detail: Option<Message>,
    /// This is the line that a compiler, a runtime or a checked build names.
    pub line: Option<Line>,
    crash: Option<Crash>,
    basis: Basis,
}

/// The basis of a finding is what it rests on.
#[derive(Clone, Copy, Default, PartialEq)]
enum Basis {
    /// It rests on the source, the way that a run ended, or the form of its output.
    #[default]
    Behaviour,
    /// It rests on a fault that only a checked build is sure to show.
    CheckedBuild,
    /// It rests on the numbers that were printed, so a look at the right table could help.
    Answers,
    /// It rests on the numbers that were printed for only some of the inputs.
    SomeAnswers,
}

impl Finding {
    fn new(hint: Message) -> Finding {
        Finding {
            hint: Some(hint),
            ..Finding::default()
        }
    }

    fn in_the_numbers(hint: Message) -> Finding {
        Finding {
            basis: Basis::Answers,
            ..Finding::new(hint)
        }
    }
}

pub struct Story {
    /// This is the smallest failure that was found.
    pub trial: Trial,
    pub evidence: Option<Evidence>,
    pub finding: Finding,
    /// One line cannot be expected to make a slow method fast, or to suit an illegal input.
    may_have_a_fix: bool,
    /// These say what was cut short or left undone, and why.
    pub notes: Vec<Message>,
    pub times_out_when_tiny: bool,
}

pub fn diagnose(
    problem: &Problem,
    stored: &[Case],
    solution: &Solution,
    failure: &Trial,
    effort: Effort,
    progress: Progress,
) -> Result<Story> {
    // Every further run of a program that blocks would mean the same long wait. And nothing that is
    // known of the problem need hold for a case that is not legal.
    let can_be_studied = failure.run.usage.stop != Stop::Blocked && failure.case.is_legal;
    let definition = match problem.definition {
        Some(definition) if can_be_studied => definition,
        _ => {
            let finding = rules::from_one_run(solution, failure)?;
            return Ok(Story::of_one_run(failure, finding));
        }
    };
    let mut lab = Lab::new(problem, definition, stored, solution, failure, progress)?;
    // A solution that is slow on a large input and also wrong on a tiny one had best hear that
    // first.
    let is_only_costly = !failure.verdict.ran_to_its_end() && lab.is_right_when_tiny();
    let (trial, finding) = if is_only_costly {
        resources::explain(&mut lab, failure)?
    } else {
        let class = rules::class_to_explain(&lab, failure);
        let mut trial = shrink::shrink(&mut lab, failure, class, effort)?;
        if lab.batch_trial_on(&trial.case.input).is_some() {
            // What the learner is shown must come from a real run.
            let real = Trial::new(solution, &trial.case)?;
            trial = if real.passed() { failure.clone() } else { real };
        }
        let finding = rules::find(&mut lab, &mut trial)?;
        (trial, finding)
    };
    let evidence = match finding.basis {
        Basis::Answers | Basis::SomeAnswers => Evidence::new(definition, &trial),
        Basis::Behaviour | Basis::CheckedBuild => None,
    };
    Ok(Story {
        evidence,
        finding,
        may_have_a_fix: !is_only_costly,
        trial,
        times_out_when_tiny: lab.probes().iter().any(|it| it.run.usage.stop == Stop::Cpu),
        notes: lab.notes,
    })
}

impl Story {
    pub fn of_one_run(failure: &Trial, finding: Finding) -> Story {
        Story {
            trial: failure.clone(),
            evidence: None,
            finding,
            may_have_a_fix: false,
            notes: Vec::new(),
            times_out_when_tiny: false,
        }
    }
}
