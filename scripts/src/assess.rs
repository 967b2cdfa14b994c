//! The work on one solution, in three steps: judge it, explain its failure, and search for a fix.
//!
//! No step changes what an earlier one found, so each part can be shown as soon as it is ready.
use crate::diagnose::{self, Effort, Finding, Fix, FixSearch, Story};
use crate::error::{Error, Result};
use crate::judge::{Judging, Plan, Reason, Trial};
use crate::message::Progress;
use crate::problem::{Case, Problem, Stored};
use crate::solution::{Solution, Source, Submission};
use crate::workspace::Workspace;
use std::panic::{self, AssertUnwindSafe};

pub struct Request<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    /// These are all the problem's cases, even if only some of them are to be judged.
    pub stored: &'a [Stored],
    /// This is the one case to judge, if there is only one. No hard input then follows it.
    pub only: Option<&'a Stored>,
    pub is_strict: bool,
    pub stops_at_a_failure: bool,
    /// Without this, a failure is not explained.
    pub effort: Option<Effort>,
    /// This lets edited copies be run, once a failure has been explained.
    pub seeks_a_fix: bool,
    /// Once this is false, no more is spent on an explanation or a search.
    pub is_awaited: fn() -> bool,
}

pub struct Outcome<'a> {
    pub problem: &'a Problem,
    pub submission: Submission,
    /// This is `None` if it does not compile.
    pub solution: Option<Solution<'a>>,
    pub judging: Judging,
    /// This explains the compiler's complaint, if there is one.
    on_the_complaint: Option<Finding>,
    pub story: Option<Story>,
    /// This is why the story has no hint, if the judge failed while it looked for one.
    pub failed_hint: Option<Error>,
    /// This is `None` if no fix was looked for. An error is what kept the search from its end.
    pub search: Option<Result<Option<Fix>>>,
}

impl<'a> Request<'a> {
    pub fn judge(
        &self,
        submission: Submission,
        further: impl Iterator<Item = Result<Case>>,
        progress: Progress,
    ) -> Result<Outcome<'a>> {
        progress(message!("progress-building"));
        let (mut solution, mut finding, mut judging) = (None, None, Judging::default());
        match Solution::prepare(self.workspace, self.problem, &submission) {
            Err(Error::Compile(it)) => {
                finding = Some(diagnose::explain_complaint(&it, &submission)?);
                judging.reasons.push(Reason::Complaint(it));
            }
            prepared => {
                let plan = self.plan(&submission)?;
                judging = plan.judge(solution.insert(prepared?), further, progress)?;
            }
        }
        Ok(Outcome {
            problem: self.problem,
            submission,
            solution,
            on_the_complaint: finding,
            judging,
            story: None,
            failed_hint: None,
            search: None,
        })
    }

    fn plan(&self, submission: &Submission) -> Result<Plan<'a>> {
        // Our own bundles are always judged strictly.
        let is_strict = self.is_strict || matches!(submission.source, Source::Bundle);
        let definition = self.problem.definition;
        Ok(Plan {
            stated: self.problem.limits()?,
            cases: self.only.map_or(self.stored, std::slice::from_ref),
            hard_inputs: definition.filter(|_| self.only.is_none()),
            forecast: definition.filter(|_| !is_strict),
            stops_at_a_failure: self.stops_at_a_failure,
            budget: None,
        })
    }

    pub fn explain(&self, outcome: &mut Outcome, progress: Progress) {
        let effort = self.effort.filter(|_| (self.is_awaited)());
        let (Some(solution), Some(failure), Some(effort)) =
            (&outcome.solution, outcome.judging.failure(), effort)
        else {
            return;
        };
        let (problem, stored) = (self.problem, self.stored);
        let explain = || diagnose::diagnose(problem, stored, solution, failure, effort, progress);
        (outcome.story, outcome.failed_hint) = match without_a_panic(explain) {
            Ok(story) => (Some(story), None),
            Err(error) => (
                Some(Story::of_one_run(failure, Finding::default())),
                Some(error),
            ),
        };
    }

    pub fn search(&self, outcome: &mut Outcome, progress: Progress) {
        let story = outcome
            .story
            .as_ref()
            .filter(|it| self.seeks_a_fix && it.may_have_a_fix);
        let (Some(solution), Some(story), Some(definition)) =
            (&outcome.solution, story, self.problem.definition)
        else {
            return;
        };
        let search = || {
            // A fix must pass a whole judging, even if only one case was asked for.
            let plan = Plan {
                cases: self.stored,
                hard_inputs: Some(definition),
                stops_at_a_failure: true,
                ..self.plan(&outcome.submission)?
            };
            let (judging, is_awaited) = (&outcome.judging, self.is_awaited);
            FixSearch {
                definition,
                plan,
                solution,
                judging,
                story,
                is_awaited,
                progress,
            }
            .run()
        };
        outcome.search = Some(without_a_panic(search));
    }
}

/// Not even a bug in an explanation may cost the user the verdict.
fn without_a_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    result.unwrap_or_else(|_| Err(message!("bug-in-the-judge").into()))
}

impl Outcome<'_> {
    /// Returns the smallest failure that was found.
    pub fn shown_failure(&self) -> Option<&Trial> {
        let smallest = self.story.as_ref().map(|it| &it.trial);
        smallest.or(self.judging.failure())
    }

    pub fn finding(&self) -> Option<&Finding> {
        let of_the_story = self.story.as_ref().map(|story| &story.finding);
        of_the_story.or(self.on_the_complaint.as_ref())
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.search.as_ref()?.as_ref().ok()?.as_ref()
    }
}
