//! The whole work on one solution: build it, judge it, and explain its failure.
use crate::diagnose::{self, Effort, Finding, Fix, FixSearch, Story};
use crate::error::{Complaint, Error, Result};
use crate::judge::{Judging, Trial, Verdict};
use crate::message::{Message, Progress};
use crate::problem::{Case, Problem};
use crate::process::Limits;
use crate::solution::{self, Language, Line, Listing, Solution, Source};
use crate::workspace::Workspace;
use std::panic::{self, AssertUnwindSafe};

/// The outcome borrows what has the lifetime `'a`. The rest is needed only during the work.
pub struct Request<'a, 'work> {
    pub workspace: &'work Workspace,
    pub problem: &'a Problem,
    /// These are all the problem's cases, even if only some of them are to be judged.
    pub stored: &'work [Case],
    pub source: &'a Source,
    /// Without this, the file's extension tells its language.
    pub language: Option<&'static Language>,
    pub is_strict: bool,
    pub stops_at_a_failure: bool,
    /// Without this, a failure is not explained.
    pub effort: Option<Effort>,
    /// This lets edited copies be run, once a failure has been explained.
    pub seeks_a_fix: bool,
    pub progress: Progress<'work>,
}

/// At each stage, a part of the outcome is ready to be shown while the work goes on.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Verdict,
    /// The counterexample and the hint are ready, and nothing changes them afterwards.
    Hint,
}

pub struct Outcome<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub language: Option<&'static Language>,
    /// If the solution does not compile, this is what the compiler said, and what that shows.
    pub complaint: Option<(Complaint, Finding)>,
    pub limits: Limits,
    /// These say why BOJ would refuse the solution, whatever its answers.
    pub objections: Vec<Message>,
    pub judging: Judging,
    pub story: Option<Story>,
    /// This is why the story has no hint, if the judge failed while it looked for one.
    pub failed_hint: Option<Error>,
    /// An error here is what kept the search for a fix from its end.
    pub search: Result<Option<Fix>>,
}

impl<'a> Request<'a, '_> {
    /// Judges the solution on `inputs`, and calls `show` as each stage is reached.
    pub fn assess(
        &self,
        inputs: impl IntoIterator<Item = Result<Case>>,
        mut show: impl FnMut(Stage, &Outcome),
    ) -> Result<Outcome<'a>> {
        (self.progress)(message!("progress-building"));
        let mut outcome = self.blank_outcome();
        let prepared = Solution::prepare(self.workspace, self.problem, self.source, self.language);
        let mut solution = match prepared {
            Err(Error::Compile(complaint)) => {
                let listing = Listing::of(self.source);
                let finding =
                    diagnose::explain_complaint(&complaint, listing.as_ref(), outcome.language);
                outcome.complaint = Some((complaint, finding));
                show(Stage::Verdict, &outcome);
                show(Stage::Hint, &outcome);
                return Ok(outcome);
            }
            prepared => prepared?,
        };
        for case in inputs {
            outcome.judging.run_case(&mut solution, &case?)?;
            if self.stops_at_a_failure && outcome.judging.is_settled() {
                break;
            }
        }
        (outcome.language, outcome.limits) = (solution.language, solution.limits);
        outcome.objections = solution.objections();
        show(Stage::Verdict, &outcome);

        let (Some(failure), Some(effort)) = (outcome.failure(), self.effort) else {
            return Ok(outcome);
        };
        let (problem, stored, progress) = (self.problem, self.stored, self.progress);
        let explain = || diagnose::diagnose(problem, stored, &solution, failure, effort, progress);
        let story = match without_a_panic(explain) {
            Ok(story) => story,
            Err(error) => {
                let story = Story::of_one_run(failure, Finding::default());
                outcome.failed_hint = Some(error);
                story
            }
        };
        outcome.story = Some(story);
        show(Stage::Hint, &outcome);

        let story = outcome.story.as_ref().filter(|_| self.seeks_a_fix);
        if let (Some(story), Some(definition)) = (story, problem.definition) {
            let search = FixSearch {
                definition,
                stored,
                solution: &solution,
                story,
                is_strict: self.is_strict,
                progress,
            };
            outcome.search = without_a_panic(|| search.run());
        }
        Ok(outcome)
    }

    fn blank_outcome(&self) -> Outcome<'a> {
        // Our own bundles are always judged strictly.
        let is_strict = self.is_strict || matches!(self.source, Source::Bundle);
        let forecast = if is_strict {
            None
        } else {
            self.problem.definition
        };
        let language = match self.source {
            Source::File(path) => self.language.or(solution::language_of(path).ok()),
            _ => None,
        };
        Outcome {
            problem: self.problem,
            source: self.source,
            language,
            complaint: None,
            limits: Limits::GENEROUS,
            objections: Vec::new(),
            judging: Judging::new(forecast),
            story: None,
            failed_hint: None,
            search: Ok(None),
        }
    }
}

/// Not even a bug in an explanation may cost the user the verdict.
fn without_a_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    result.unwrap_or_else(|_| Err(message!("bug-in-the-judge").into()))
}

impl Outcome<'_> {
    pub fn verdict(&self) -> Verdict {
        match self.complaint {
            Some(_) => Verdict::CompileError,
            None => self.judging.verdict(),
        }
    }

    pub fn failure(&self) -> Option<&Trial> {
        self.judging.failure.as_ref()
    }

    pub fn finding(&self) -> Option<&Finding> {
        let of_the_story = self.story.as_ref().map(|story| &story.finding);
        of_the_story.or(self.complaint.as_ref().map(|(_, finding)| finding))
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.search.as_ref().ok()?.as_ref()
    }

    /// Returns the line that a fix changes, or else the one that a compiler or a crash names.
    pub fn line(&self) -> Option<&Line> {
        match self.fix() {
            Some(fix) => Some(&fix.line),
            None => self.finding()?.line.as_ref(),
        }
    }

    pub fn hint(&self) -> Option<&Message> {
        self.finding()?.hint.as_ref()
    }
}
