//! The story of a failure: a tiny input, the right answer made visible, and a hint.
//!
//! A hint says only what the runs show. Its words, and the causes to check, are in `cli`'s tables.
//! The work for a hint is bounded by counting runs. So but for the hints on time, a program gets
//! the same one on a busy machine as on a quiet one.
mod cause;
mod checked;
mod class;
mod compile;
mod crash;
mod evidence;
mod fix;
mod form;
mod hint_rules;
mod lab;
mod likeness;
mod method;
mod mistake;
mod one_run;
mod own_mistakes;
mod resources;
mod shrink;
mod smaller;
mod source;
mod symptom;

pub use compile::explain as explain_complaint;
pub use evidence::Evidence;
pub use fix::{Fix, Search as FixSearch};
pub use method::Method;
pub use shrink::Effort;

use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::message::{Message, Progress};
use crate::problem::{Problem, Stored};
use crate::process::Stop;
use crate::solution::{Crash, Line, Solution};
use lab::Lab;
use std::time::Duration;

/// A finding is the hint on a failure, and the line of the source that it points to.
#[derive(Default)]
pub struct Finding {
    /// If the hint fits only some of the runs, this follows it, and says that it is only likely.
    pub doubt: Option<Message>,
    pub hint: Option<Message>,
    pub detail: Option<Message>,
    /// This is the line that a compiler, a runtime or a checked build names.
    pub line: Option<Line>,
    /// This failure suits the hint better than the smallest one.
    counterexample: Option<Trial>,
    crash: Option<Crash>,
    /// This is the index that was outside its array, if a check names it.
    index: Option<i128>,
    /// The fault is in the numbers that were printed, so a look at the right table could help.
    is_in_the_numbers: bool,
    /// The fault is one such as unset memory, with which a run may pass by luck.
    is_erratic: bool,
    /// It fills a table, and its time grows as a table's does, so a faster runtime may be enough.
    pub is_slow_by_a_factor: bool,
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
            is_in_the_numbers: true,
            ..Finding::new(hint)
        }
    }

    fn erratic(hint: Message) -> Finding {
        Finding {
            is_erratic: true,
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
    pub may_have_a_fix: bool,
    /// These are runs of the solution itself, and none of a batch. The one that is shown is last.
    real_trials: Vec<Trial>,
    /// These say what was cut short or left undone, and why.
    pub notes: Vec<Message>,
}

/// Gathers runs on tiny inputs, shrinks the failure, and then chooses the hint.
pub fn diagnose(
    problem: &Problem,
    stored: &[Stored],
    solution: &Solution,
    failure: &Trial,
    effort: Effort,
    progress: Progress,
) -> Result<Story> {
    // Every further run of a program that blocks would mean the same long wait. And nothing that is
    // known of the problem need hold for a case that is not legal.
    let can_be_studied = failure.run.usage.stop != Stop::Blocked
        && failure.case.is_legal
        && failure.verdict != Verdict::PresentationError;
    let Some(definition) = problem.definition.filter(|_| can_be_studied) else {
        return Ok(Story::of_one_run(
            failure,
            one_run::explain(solution, failure)?,
        ));
    };
    let mut lab = Lab::new(problem, definition, stored, solution, failure, progress)?;
    let smallest = shrink::shrink(&mut lab, failure, effort)?;
    let mut finding = hint_rules::choose(&mut lab, &smallest)?;
    let trial = finding.counterexample.take().unwrap_or(smallest);
    let evidence = finding
        .is_in_the_numbers
        .then(|| Evidence::new(definition, &trial));
    let trials = lab.trials.iter().chain([&trial]);
    let real_trials = trials.filter(|it| !it.is_imitated).cloned().collect();
    Ok(Story {
        evidence: evidence.flatten(),
        finding,
        may_have_a_fix: !lab.is_only_costly(failure),
        real_trials,
        trial,
        notes: lab.notes,
    })
}

impl Story {
    /// Returns the least that a run costs, which is what the solution spends whatever its input.
    fn cost_when_tiny(&self) -> Duration {
        let ended = self
            .real_trials
            .iter()
            .filter(|it| it.verdict.ran_to_its_end());
        ended
            .map(|it| it.run.usage.cost())
            .min()
            .unwrap_or_default()
    }

    pub fn of_one_run(failure: &Trial, finding: Finding) -> Story {
        Story {
            trial: failure.clone(),
            evidence: None,
            finding,
            may_have_a_fix: false,
            real_trials: Vec::new(),
            notes: Vec::new(),
        }
    }
}
