//! Judges one edited copy as the solution itself was judged, so that "passes" has one meaning.
use super::{Change, Fix, Search};
use crate::edit::Edit;
use crate::error::Result;
use crate::judge::Plan;
use crate::problem::Case;
use crate::process::Budget;
use crate::{rules::Refusal, solution::Listing};

pub enum Confirmation {
    Passed(Box<Fix>),
    Failed(Case),
    NotBuilt,
    /// BOJ would refuse it for a new reason.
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
        let (Some(edited), Some(line)) = (edited, listing.line(edit.line)) else {
            return Ok(Confirmation::NotBuilt);
        };
        // The learner has seen this input, though no judging may have it.
        let shown = Some(self.story.trial.case.clone()).filter(|it| it.name.is_empty());
        let plan = Plan {
            budget: Some(budget),
            ..self.plan
        };
        let judging = plan.judge(&edited, shown.map(Ok).into_iter(), &|_| {})?;
        let is_old = |new: &Refusal| self.judging.refusals().any(|it| it.hint.id == new.hint.id);
        if budget.is_spent() && judging.hard_passed.is_none() {
            let (line, passed, total) = (edit.line, judging.passed(), judging.total);
            return Err(message!("fix-not-judged", line, passed, total).into());
        } else if let Some(failure) = judging.failure() {
            return Ok(Confirmation::Failed(failure.case.clone()));
        } else if !judging.passes_every_case() || !judging.refusals().all(is_old) {
            return Ok(Confirmation::Refused);
        }
        let original = listing.text.lines().nth(edit.line - 1);
        Ok(Confirmation::Passed(Box::new(Fix {
            line,
            original: original.unwrap_or_default().into(),
            change: edit.reason.clone().map(|reason| Change {
                text: edit.text.clone(),
                reason,
            }),
            judging,
        })))
    }
}
