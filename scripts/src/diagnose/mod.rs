//! The story of a failure: a tiny input, the right answer made visible, and a hint.
//!
//! All of its work is bounded by counting, never by a clock, so a program's story is the same on a
//! busy machine as on a quiet one.
mod cause;
mod crash;
mod edits;
mod evidence;
mod hint;
mod lab;
mod own_mistakes;
mod shrink;
mod symptom;

pub use evidence::Evidence;
pub use shrink::Effort;

use crate::error::Result;
use crate::judge::Trial;
use crate::process::Stop;
use crate::{problem::Problem, solution::Solution, text::Progress};
use lab::Lab;

pub struct Story {
    /// The smallest failure that was found.
    pub trial: Trial,
    pub evidence: Option<Evidence>,
    pub hint: Option<String>,
    /// What was cut short, and why.
    pub gave_up: Vec<String>,
}

/// `after_lighter_cases` says that every stored case with less work than `failure` has passed.
pub fn diagnose(
    problem: &Problem,
    solution: &Solution,
    failure: &Trial,
    after_lighter_cases: bool,
    effort: Effort,
    progress: Progress,
) -> Result<Story> {
    // Every further run of a program that blocks would mean the same long wait.
    let is_blocked = failure.run.usage.stop == Stop::Blocked;
    let Some(definition) = problem.definition.filter(|_| !is_blocked) else {
        return Ok(Story {
            trial: failure.clone(),
            evidence: problem.definition.and_then(|it| Evidence::new(it, failure)),
            hint: hint::from_one_run(failure),
            gave_up: Vec::new(),
        });
    };
    let mut lab = Lab::new(problem, definition, solution, failure, progress)?;
    let trial = shrink::shrink(&mut lab, failure, effort)?;
    Ok(Story {
        hint: hint::find(&mut lab, &trial, after_lighter_cases)?,
        evidence: Evidence::new(definition, &trial),
        trial,
        gave_up: lab.gave_up,
    })
}
