//! Judges one edited copy on every stored case, so that no fix is shown on a sieve's word alone.
use super::{Change, Fix, Search};
use crate::edit::Edit;
use crate::error::Result;
use crate::judge::{Judging, Record, Verdict};
use crate::problem::{Case, Definition, Stored};
use crate::process::Budget;
use crate::solution::{Listing, Solution};
use std::time::Duration;

/// A time-out on an input that is heavier than BOJ's is excused, so it is not worth a long wait.
const TIME_FOR_A_HEAVY_INPUT: Duration = Duration::from_millis(500);

pub enum Confirmation {
    Passed(Fix),
    Failed(Case),
    /// It does not compile, or BOJ would refuse it for a new reason.
    Refused,
}

impl Search<'_> {
    pub(super) fn confirm(
        &self,
        edit: &Edit,
        listing: &Listing,
        budget: &Budget,
    ) -> Result<Confirmation> {
        let edited = self
            .solution
            .copy_with(&edit.apply(&listing.text), budget)?;
        let (Some(edited), Some(line)) = (edited, listing.line(edit.line)) else {
            return Ok(Confirmation::Refused);
        };
        let (mut cases, shown) = (self.stored.to_vec(), &self.story.trial.case);
        if shown.name.is_empty() {
            cases.insert(0, Stored::generated(shown.clone()));
        }
        let forecast = (!self.is_strict).then_some(self.definition);
        let judgings = budget.in_shares(Duration::ZERO, &cases, |share, budget| {
            judge(edited.clone(), forecast, share, budget)
        })?;
        let mut cases_passed = 0;
        for (judging, refusals) in judgings {
            if let Some(failure) = judging.failure {
                return Ok(Confirmation::Failed(failure.case));
            } else if refusals > self.solution.refusals.len() {
                return Ok(Confirmation::Refused);
            }
            // Only a stored case has a name.
            let is_counted = |it: &&Record| it.verdict == Verdict::Accepted && !it.name.is_empty();
            cases_passed += judging.records.iter().filter(is_counted).count();
        }
        let original = listing.text.lines().nth(edit.line - 1);
        Ok(Confirmation::Passed(Fix {
            line,
            original: original.unwrap_or_default().into(),
            change: edit.reason.clone().map(|reason| Change {
                text: edit.text.clone(),
                reason,
            }),
            cases_passed,
            cases_left_out: self.stored.len().saturating_sub(cases_passed),
        }))
    }
}

/// This also returns how many refusals the solution then has.
fn judge(
    mut solution: Solution,
    forecast: Option<&'static Definition>,
    mut cases: Vec<&Stored>,
    budget: &Budget,
) -> Result<(Judging, usize)> {
    let mut judging = Judging::new(forecast);
    let is_heavy = |stored: &Stored| {
        let known = forecast.zip(stored.if_legal());
        known.is_some_and(|(it, case)| it.steps_beyond_boj(&case.input).is_some())
    };
    cases.sort_by_cached_key(|case| is_heavy(case));
    for case in cases {
        solution.limits = budget.cap(solution.limits);
        if is_heavy(case) {
            solution.limits.cpu = solution.limits.cpu.min(TIME_FOR_A_HEAVY_INPUT);
        }
        budget.charge(judging.run_case(&mut solution, &case.load()?)?);
        if judging.failure.is_some() {
            break;
        }
    }
    Ok((judging, solution.refusals.len()))
}
