//! Runs one solution on more inputs, two at a time, and remembers every result.
use super::{class::Class, form, Method};
use crate::error::Result;
use crate::judge::Trial;
use crate::message::{Message, Progress};
use crate::problem::{Case, Definition, Problem, Question, Stored};
use crate::process::{Budget, Limits};
use crate::solution::batch::{Reply, Unedited, Until};
use crate::{edit::Syntax, rules::Terms, solution::Solution, threads};
use std::time::Duration;

pub const AT_ONCE: usize = threads::WORKERS;
const TIME_FOR_A_BATCH: Duration = Duration::from_secs(20);

pub struct Lab<'a> {
    pub problem: &'a Problem,
    pub definition: &'static Definition,
    /// These are the problem's legal cases, from the lightest.
    pub stored: Vec<Case>,
    pub solution: &'a Solution<'a>,
    /// This makes the second of two runs at once. Without it, the runs take turns.
    twin: Option<Solution<'a>>,
    pub terms: Terms,
    pub progress: Progress<'a>,
    /// The probes come first, from the smallest.
    pub trials: Vec<Trial>,
    probe_count: usize,
    pub notes: Vec<Message>,
    /// For Java, this answers many inputs in one JVM. It is dropped unless it answers the first
    /// probes as real runs did.
    batch: Option<Unedited<'a>>,
    /// These are the batch's answers. One becomes a trial when its input is asked for.
    batch_trials: Vec<Trial>,
}

impl<'a> Lab<'a> {
    /// Starts with the problem's probes, up to one after which no other could change the hint.
    pub fn new(
        problem: &'a Problem,
        definition: &'static Definition,
        stored: &[Stored],
        solution: &'a Solution<'a>,
        failure: &Trial,
        progress: Progress<'a>,
    ) -> Result<Lab<'a>> {
        progress(message!("progress-probing"));
        let is_enough = |trial: &Trial| {
            let is_plain = trial.has_a_plain_crash()
                || form::flaw_in_one_output(definition.asks, trial).is_some();
            !trial.verdict.ran_to_its_end() || (is_plain && trial.fails_like(failure))
        };
        // The story is about the values, and wrong blanks can wait until those are right.
        let mut terms = failure.terms;
        terms.comparison.ignores_blanks = true;
        let mut lab = Lab {
            problem,
            definition,
            stored: stored
                .iter()
                .filter_map(Stored::if_legal)
                .cloned()
                .collect(),
            solution,
            twin: solution.twin()?,
            terms,
            progress,
            trials: Vec::new(),
            probe_count: 0,
            notes: Vec::new(),
            batch: None,
            batch_trials: Vec::new(),
        };
        let probes = definition.probes();
        for (place, some) in probes.chunks(AT_ONCE).enumerate() {
            if lab.trials.iter().any(is_enough) {
                break;
            } else if place == 1 && solution.syntax() == Some(Syntax::Java) {
                lab.start_a_batch(&probes)?;
            }
            lab.run_all(some)?;
        }
        lab.probe_count = lab.trials.len();
        lab.trials.push(failure.clone());
        Ok(lab)
    }

    fn start_a_batch(&mut self, probes: &[Case]) -> Result<()> {
        self.batch = Unedited::new(self.solution, self.terms.limits.memory_kb, Until::TheEnd)
            .ok()
            .flatten();
        self.run_in_the_batch(probes)?;
        let agrees = |real: &Trial| match self.batch_trial_on(&real.case.input) {
            Some(in_batch) => real.run.succeeded() && in_batch.run.stdout == real.run.stdout,
            None => !real.run.succeeded(),
        };
        if !self.trials.iter().all(agrees) {
            (self.batch, self.batch_trials) = (None, Vec::new());
        }
        Ok(())
    }

    pub fn has_a_batch(&self) -> bool {
        self.batch.is_some()
    }

    /// Answers all these cases at the cost of about one run, if the lab can.
    pub fn run_in_the_batch(&mut self, cases: &[Case]) -> Result<()> {
        let Some(batch) = &self.batch else {
            return Ok(());
        };
        let (workspace, driver) = (self.solution.workspace, &batch.driver.program);
        let budget = Budget::new(TIME_FOR_A_BATCH);
        let run = budget.run(workspace, driver, &batch.input(cases), Limits::GENEROUS)?;
        let trial = |(case, reply): (&Case, Option<Reply>)| {
            Some(Trial::of_an_output(case, reply?.output, self.terms))
        };
        let replies = cases.iter().zip(Unedited::replies(&run));
        self.batch_trials.extend(replies.filter_map(trial));
        Ok(())
    }

    pub fn batch_trial_on(&self, input: &str) -> Option<&Trial> {
        self.batch_trials.iter().find(|it| *it.case.input == *input)
    }

    /// Returns `trial` if it comes from a real run, and else a real run on the same input.
    pub fn real(&self, trial: Trial) -> Result<Trial> {
        if trial.is_imitated {
            return Trial::new(self.solution, self.terms, &trial.case);
        }
        Ok(trial)
    }

    pub fn probes(&self) -> &[Trial] {
        &self.trials[..self.probe_count]
    }

    pub fn fails_most_probes(&self) -> bool {
        2 * self.probes().iter().filter(|it| !it.passed()).count() >= self.probe_count
    }

    pub fn is_right_when_tiny(&self) -> bool {
        self.probes().iter().all(Trial::passed)
    }

    /// A solution that is slow on a large input and also wrong on a tiny one had best hear that
    /// first.
    pub fn is_only_costly(&self, failure: &Trial) -> bool {
        !failure.verdict.ran_to_its_end() && self.is_right_when_tiny()
    }

    /// Returns the smallest probe of `class` that fails like `failure`, or in any way if that was
    /// stopped.
    pub fn tiny_failure(&self, failure: &Trial, class: Class) -> Option<&Trial> {
        let was_stopped = !failure.verdict.ran_to_its_end();
        let fails = |it: &&Trial| it.fails_like(failure) || (was_stopped && !it.passed());
        let mut failures = self.probes().iter().filter(fails);
        failures.find(|it| class.holds(self.definition, &it.case))
    }

    pub fn runs(&self) -> Runs<'_> {
        Runs {
            definition: self.definition,
            trials: &self.trials,
        }
    }

    pub fn method(&self) -> Option<Method> {
        Method::of(self.solution.listing.as_ref(), self.solution.language)
    }

    pub fn questions(&self, trial: &Trial) -> Vec<Question> {
        self.definition.questions(&trial.case.input)
    }

    pub fn trial_on(&self, input: &str) -> Option<&Trial> {
        self.trials.iter().find(|trial| *trial.case.input == *input)
    }

    /// Returns a trial for each of `cases`. Only those that are new are run.
    pub fn run_all(&mut self, cases: &[Case]) -> Result<Vec<Trial>> {
        let mut new = cases.to_vec();
        new.retain(|case| self.trial_on(&case.input).is_none());
        let mut to_run = new.clone();
        to_run.retain(|case| self.batch_trial_on(&case.input).is_none());
        let mut real = self.run_afresh(self.terms, &to_run)?.into_iter();
        for case in &new {
            let imitated = self.batch_trial_on(&case.input).cloned();
            self.trials.extend(imitated.or_else(|| real.next()));
        }
        let trials = cases.iter().filter_map(|case| self.trial_on(&case.input));
        Ok(trials.cloned().collect())
    }

    pub fn run(&mut self, case: &Case) -> Result<Trial> {
        Ok(self.run_all(std::slice::from_ref(case))?.remove(0))
    }

    /// Makes a real run on each of `cases`, and remembers none.
    pub fn run_afresh(&self, terms: Terms, cases: &[Case]) -> Result<Vec<Trial>> {
        let solutions = [self.solution].into_iter().chain(&self.twin);
        let trial = |(solution, case)| Trial::new(solution, terms, case);
        let at_once = |some| threads::side_by_side(solutions.clone().zip(some), trial);
        let chunks = cases.chunks(solutions.clone().count());
        chunks.flat_map(at_once).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Runs<'a> {
    pub definition: &'static Definition,
    pub trials: &'a [Trial],
}

impl<'a> Runs<'a> {
    /// Returns the trials of `class` that gave an answer, right or wrong, each input once.
    pub fn answered(self, class: Class) -> Vec<&'a Trial> {
        let mut answered: Vec<&Trial> = Vec::new();
        for trial in self.trials {
            let is_new = answered.iter().all(|it| it.case.input != trial.case.input);
            if is_new && trial.run.succeeded() && class.holds(self.definition, &trial.case) {
                answered.push(trial);
            }
        }
        answered
    }
}
