//! Runs one solution on more inputs, two at a time, and remembers every result.
use super::{class::Class, form};
use crate::error::Result;
use crate::judge::Trial;
use crate::message::{Message, Progress};
use crate::problem::{Case, Definition, Problem, Question};
use crate::solution::Solution;
use std::{panic, thread};

/// It is fixed, so that every machine runs the same inputs.
pub const AT_ONCE: usize = 2;

pub struct Lab<'a> {
    pub problem: &'a Problem,
    pub definition: &'static Definition,
    /// These are the problem's legal cases, from the lightest.
    pub stored: Vec<Case>,
    pub solution: &'a Solution<'a>,
    pub progress: Progress<'a>,
    /// The probes come first, from the smallest.
    pub trials: Vec<Trial>,
    probe_count: usize,
    pub notes: Vec<Message>,
}

impl<'a> Lab<'a> {
    /// Starts with the problem's probes, up to one after which no other could change the hint.
    pub fn new(
        problem: &'a Problem,
        definition: &'static Definition,
        stored: &[Case],
        solution: &'a Solution<'a>,
        failure: &Trial,
        progress: Progress<'a>,
    ) -> Result<Lab<'a>> {
        progress(message!("progress-probing"));
        let is_enough = |trial: &Trial| {
            let is_plain =
                trial.has_a_plain_crash() || form::at_a_glance(definition.asks, trial).is_some();
            !trial.verdict.ran_to_its_end() || (is_plain && trial.fails_like(failure))
        };
        let mut trials: Vec<Trial> = Vec::new();
        for probes in definition.probes().chunks(AT_ONCE) {
            if !trials.iter().any(is_enough) {
                trials.extend(side_by_side(solution, probes)?);
            }
        }
        let probe_count = trials.len();
        trials.push(failure.clone());
        Ok(Lab {
            problem,
            definition,
            stored: stored.iter().filter(|it| it.is_legal).cloned().collect(),
            solution,
            progress,
            trials,
            probe_count,
            notes: Vec::new(),
        })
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

    /// The smallest probe of `class` that fails like `failure`, or in any way if that was stopped.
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

    pub fn questions(&self, trial: &Trial) -> Vec<Question> {
        self.definition.questions(&trial.case.input)
    }

    pub fn recall(&self, input: &str) -> Option<&Trial> {
        self.trials.iter().find(|trial| *trial.case.input == *input)
    }

    /// A trial for each of `cases`. Only those that are new are run.
    pub fn run_all(&mut self, cases: &[Case]) -> Result<Vec<Trial>> {
        let mut new = cases.to_vec();
        new.retain(|case| self.recall(&case.input).is_none());
        for cases in new.chunks(AT_ONCE) {
            self.trials.extend(side_by_side(self.solution, cases)?);
        }
        let trials = cases.iter().filter_map(|case| self.recall(&case.input));
        Ok(trials.cloned().collect())
    }

    pub fn run(&mut self, case: &Case) -> Result<Trial> {
        Ok(self.run_all(std::slice::from_ref(case))?.remove(0))
    }
}

/// The trials of one solution on one problem.
#[derive(Clone, Copy)]
pub struct Runs<'a> {
    pub definition: &'static Definition,
    pub trials: &'a [Trial],
}

impl<'a> Runs<'a> {
    /// The trials of `class` that gave an answer, right or wrong, each input once.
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

pub fn side_by_side(solution: &Solution, cases: &[Case]) -> Result<Vec<Trial>> {
    thread::scope(|scope| {
        let start = |case| scope.spawn(move || Trial::new(solution, case));
        let runs: Vec<_> = cases.iter().map(start).collect();
        let results = runs.into_iter().map(|run| run.join());
        results
            .map(|result| result.unwrap_or_else(|it| panic::resume_unwind(it)))
            .collect()
    })
}
