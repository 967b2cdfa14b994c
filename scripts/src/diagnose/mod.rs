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
mod form;
mod hint;
mod lab;
mod mistake;
mod own_mistakes;
mod resources;
mod shrink;
mod smaller;
mod symptom;

pub use compile::explain as explain_complaint;
pub use evidence::Evidence;
pub use shrink::Effort;

use crate::error::Result;
use crate::judge::Trial;
use crate::message::{Message, Progress};
use crate::problem::{Case, Problem};
use crate::process::Stop;
use crate::solution::{Line, Solution};
use lab::Lab;

/// What the runs show, and where.
#[derive(Default)]
pub struct Finding {
    pub hint: Option<Message>,
    /// For which inputs the hint holds, or a detail of it.
    pub detail: Option<Message>,
    /// Only a compiler, a runtime or a checked build names it.
    pub line: Option<Line>,
    /// Whether a look at the right table could help.
    is_in_the_numbers: bool,
}

impl Finding {
    fn new(hint: Message) -> Finding {
        Finding {
            hint: Some(hint),
            ..Finding::default()
        }
    }

    fn in_the_numbers(hint: Option<Message>) -> Finding {
        Finding {
            hint,
            is_in_the_numbers: true,
            ..Finding::default()
        }
    }
}

pub struct Story {
    /// The smallest failure that was found.
    pub trial: Trial,
    pub evidence: Option<Evidence>,
    pub finding: Finding,
    /// What was cut short, and why.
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
    let (Some(definition), true) = (problem.definition, can_be_studied) else {
        return Ok(Story {
            trial: failure.clone(),
            evidence: None,
            finding: hint::from_one_run(solution, failure)?,
            notes: Vec::new(),
            times_out_when_tiny: false,
        });
    };
    let mut lab = Lab::new(problem, definition, stored, solution, failure, progress)?;
    // A solution that is slow on a large input and also wrong on a tiny one had best hear that
    // first.
    let (trial, finding) = if !failure.verdict.ran_to_its_end() && lab.is_right_when_tiny() {
        resources::explain(&mut lab, failure)?
    } else {
        let class = hint::class_to_explain(&lab, failure);
        let mut trial = shrink::shrink(&mut lab, failure, class, effort)?;
        let finding = hint::find(&mut lab, &mut trial)?;
        (trial, finding)
    };
    let evidence = finding
        .is_in_the_numbers
        .then(|| Evidence::new(definition, &trial));
    Ok(Story {
        evidence: evidence.flatten(),
        finding,
        trial,
        times_out_when_tiny: lab.probes().iter().any(|it| it.run.usage.stop == Stop::Cpu),
        notes: lab.gave_up,
    })
}
