//! Runs one solution on more inputs, and remembers every result.
use crate::error::Result;
use crate::judge::Trial;
use crate::problem::{Case, Definition, Problem, Question};
use crate::{solution::Solution, text::Progress};
use std::{panic, thread};

/// The probes run this many at a time. It is fixed, so every machine runs the same ones.
const AT_ONCE: usize = 2;

pub struct Lab<'a> {
    pub problem: &'a Problem,
    pub definition: &'static Definition,
    pub solution: &'a Solution<'a>,
    pub progress: Progress<'a>,
    /// The probes come first, from the smallest.
    pub trials: Vec<Trial>,
    probe_count: usize,
    pub gave_up: Vec<String>,
}

impl<'a> Lab<'a> {
    /// Starts with the problem's probes, up to the first that has to be stopped.
    pub fn new(
        problem: &'a Problem,
        definition: &'static Definition,
        solution: &'a Solution<'a>,
        failure: &Trial,
        progress: Progress<'a>,
    ) -> Result<Lab<'a>> {
        progress("trying tiny inputs");
        let mut trials: Vec<Trial> = Vec::new();
        for probes in definition.probes().chunks(AT_ONCE) {
            if trials.iter().all(|trial| trial.verdict.ran_to_its_end()) {
                trials.extend(side_by_side(solution, probes)?);
            }
        }
        let probe_count = trials.len();
        if trials.iter().all(|it| it.case.input != failure.case.input) {
            trials.push(failure.clone());
        }
        Ok(Lab {
            problem,
            definition,
            solution,
            progress,
            trials,
            probe_count,
            gave_up: Vec::new(),
        })
    }

    pub fn probes(&self) -> &[Trial] {
        &self.trials[..self.probe_count]
    }

    pub fn questions(&self, trial: &Trial) -> Vec<Question> {
        self.definition.questions(&trial.case.input)
    }

    pub fn recall(&self, input: &str) -> Option<&Trial> {
        self.trials.iter().find(|trial| *trial.case.input == *input)
    }

    pub fn run(&mut self, case: &Case) -> Result<Trial> {
        if let Some(known) = self.recall(&case.input) {
            return Ok(known.clone());
        }
        let trial = Trial::new(self.solution, case)?;
        self.trials.push(trial.clone());
        Ok(trial)
    }

    /// Whether these questions are a legal input that the solution passes.
    pub fn passes(&mut self, questions: &[Question]) -> Result<bool> {
        match self.definition.case(questions) {
            Ok(case) => Ok(self.run(&case)?.passed()),
            Err(_) => Ok(false),
        }
    }
}

fn side_by_side(solution: &Solution, cases: &[Case]) -> Result<Vec<Trial>> {
    thread::scope(|scope| {
        let start = |case| scope.spawn(move || Trial::new(solution, case));
        let runs: Vec<_> = cases.iter().map(start).collect();
        let results = runs.into_iter().map(|run| run.join());
        results
            .map(|result| result.unwrap_or_else(|it| panic::resume_unwind(it)))
            .collect()
    })
}
