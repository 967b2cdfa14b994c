//! Judges one edited copy as the solution itself was judged, so that "passes" has one meaning.
use super::{Change, Fix, Search};
use crate::edit::Edit;
use crate::error::Result;
use crate::judge::{Plan, Trial};
use crate::problem::Case;
use crate::process::Budget;
use crate::solution::Listing;

pub enum Confirmation {
    Passed(Fix),
    Failed(Case),
    /// It does not compile, or BOJ would refuse it for a new reason.
    Refused,
}

impl Search<'_> {
    /// An error says what was not run, if the budget did not allow the whole judging.
    pub(super) fn confirm(
        &self,
        edit: &Edit,
        listing: &Listing,
        budget: &Budget,
    ) -> Result<Confirmation> {
        let edited = self
            .solution
            .copy_with(&edit.apply(&listing.text), budget)?;
        let (Some(mut edited), Some(line)) = (edited, listing.line(edit.line)) else {
            return Ok(Confirmation::Refused);
        };
        // The learner has seen this input, though no judging may have it.
        let shown = &self.story.trial.case;
        edited.limits = budget.cap(edited.limits);
        if shown.name.is_empty() && !Trial::new(&edited, shown)?.passed() && !budget.is_spent() {
            return Ok(Confirmation::Failed(shown.clone()));
        }
        let plan = Plan {
            budget: Some(budget),
            ..self.plan
        };
        let judging = plan.judge(&mut edited, std::iter::empty(), &|_| {})?;
        let (line_number, passed) = (edit.line, judging.passed());
        if budget.is_spent() && judging.hard_passed.is_none() {
            let total = plan.cases.len();
            return Err(message!("fix-not-judged", line = line_number, passed, total).into());
        } else if let Some(failure) = judging.failure {
            return Ok(Confirmation::Failed(failure.case));
        }
        let is_refused = edited.refusals.len() > self.solution.refusals.len();
        let Some(hard_passed) = judging.hard_passed.filter(|_| !is_refused) else {
            return Ok(Confirmation::Refused);
        };
        let original = listing.text.lines().nth(edit.line - 1);
        Ok(Confirmation::Passed(Fix {
            line,
            original: original.unwrap_or_default().into(),
            change: edit.reason.clone().map(|reason| Change {
                text: edit.text.clone(),
                reason,
            }),
            cases_passed: passed,
            cases_left_out: judging.left_out,
            hard_passed,
        }))
    }
}
