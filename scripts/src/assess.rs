//! The work on one solution, in three steps: judge it, explain its failure, and search for a fix.
//!
//! No step changes what an earlier one found, so each part can be shown as soon as it is ready.
use crate::diagnose::{self, Effort, Finding, Fix, FixSearch, Story};
use crate::error::{Complaint, Error, Result};
use crate::judge::{Judging, Plan, Trial, Verdict};
use crate::message::{Message, Progress};
use crate::problem::{Case, Problem, Stored};
use crate::solution::{Crash, Ground, Line, Refusal, Solution, Source, Submission};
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
    /// If the solution does not compile, this is what the compiler said, and what that shows.
    pub complaint: Option<(Complaint, Finding)>,
    pub judging: Judging,
    pub story: Option<Story>,
    /// This is why the story has no hint, if the judge failed while it looked for one.
    pub failed_hint: Option<Error>,
    /// An error here is what kept the search for a fix from its end.
    pub search: Result<Option<Fix>>,
}

impl<'a> Request<'a> {
    pub fn judge(
        &self,
        submission: Submission,
        further: impl Iterator<Item = Result<Case>>,
        progress: Progress,
    ) -> Result<Outcome<'a>> {
        progress(message!("progress-building"));
        let (mut solution, mut complaint, mut judging) = (None, None, Judging::default());
        match Solution::prepare(self.workspace, self.problem, &submission) {
            Err(Error::Compile(it)) => {
                let finding = diagnose::explain_complaint(&it, &submission)?;
                complaint = Some((it, finding));
            }
            prepared => {
                let plan = self.plan(&submission);
                judging = plan.judge(solution.insert(prepared?), further, progress)?;
            }
        }
        Ok(Outcome {
            problem: self.problem,
            submission,
            solution,
            complaint,
            judging,
            story: None,
            failed_hint: None,
            search: Ok(None),
        })
    }

    pub fn plan(&self, submission: &Submission) -> Plan<'a> {
        // Our own bundles are always judged strictly.
        let is_strict = self.is_strict || matches!(submission.source, Source::Bundle);
        let definition = self.problem.definition;
        Plan {
            cases: self.only.map_or(self.stored, std::slice::from_ref),
            hard_inputs: definition.filter(|_| self.only.is_none()),
            forecast: definition.filter(|_| !is_strict),
            stops_at_a_failure: self.stops_at_a_failure,
            budget: None,
        }
    }

    pub fn explain(&self, outcome: &mut Outcome, progress: Progress) {
        let effort = self.effort.filter(|_| (self.is_awaited)());
        let (Some(solution), Some(failure), Some(effort)) =
            (&outcome.solution, outcome.failure(), effort)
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
        let story = outcome.story.as_ref().filter(|_| self.seeks_a_fix);
        let (Some(solution), Some(story), Some(definition)) =
            (&outcome.solution, story, self.problem.definition)
        else {
            return;
        };
        let search = FixSearch {
            definition,
            // A fix must pass a whole judging, even if only one case was asked for.
            plan: Plan {
                cases: self.stored,
                hard_inputs: Some(definition),
                stops_at_a_failure: true,
                ..self.plan(&outcome.submission)
            },
            solution,
            story,
            is_awaited: self.is_awaited,
            progress,
        };
        outcome.search = without_a_panic(|| search.run());
    }
}

/// Not even a bug in an explanation may cost the user the verdict.
fn without_a_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    result.unwrap_or_else(|_| Err(message!("bug-in-the-judge").into()))
}

impl Outcome<'_> {
    pub fn verdict(&self) -> Verdict {
        match (&self.complaint, self.refusals().first().map(|it| it.ground)) {
            (Some(_), _) | (_, Some(Ground::Compiling | Ground::Linking)) => Verdict::CompileError,
            (_, Some(Ground::Starting | Ground::Running)) => Verdict::RuntimeError,
            (_, Some(Ground::Memory)) => Verdict::MemoryLimit,
            (None, None) => self.judging.verdict(),
        }
    }

    pub fn refusals(&self) -> &[Refusal] {
        self.solution.as_ref().map_or(&[], |it| &it.refusals)
    }

    /// Returns the case that failed, unless a refusal has already said why it would.
    pub fn failure(&self) -> Option<&Trial> {
        let failure = self.judging.failure.as_ref()?;
        let is_hungry = failure.verdict == Verdict::MemoryLimit;
        let explains_it = |refusal: &Refusal| match refusal.ground {
            Ground::Starting => failure.crash == Some(Crash::NoMain),
            Ground::Linking => is_hungry || failure.crash == Some(Crash::BadAccess),
            Ground::Memory => is_hungry,
            Ground::Compiling | Ground::Running => false,
        };
        (!self.refusals().iter().any(explains_it)).then_some(failure)
    }

    /// Returns the smallest failure that was found.
    pub fn shown_failure(&self) -> Option<&Trial> {
        self.story.as_ref().map(|it| &it.trial).or(self.failure())
    }

    pub fn finding(&self) -> Option<&Finding> {
        let of_the_story = self.story.as_ref().map(|story| &story.finding);
        of_the_story.or(self.complaint.as_ref().map(|(_, finding)| finding))
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.search.as_ref().ok()?.as_ref()
    }

    /// Returns the line that a fix changes, or else the one that the first hint names.
    pub fn line(&self) -> Option<&Line> {
        match (self.fix(), self.refusals()) {
            (Some(fix), _) => Some(&fix.line),
            (None, [refusal, ..]) => refusal.line.as_ref(),
            (None, []) => self.finding()?.line.as_ref(),
        }
    }

    /// Returns the hint that explains the verdict.
    pub fn hint(&self) -> Option<&Message> {
        match self.refusals() {
            [refusal, ..] => Some(&refusal.hint),
            [] => self.finding()?.hint.as_ref(),
        }
    }
}
