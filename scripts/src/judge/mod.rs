//! A solution against one case after another, and the verdict on them all.
mod compare;
mod hard;
mod trial;

pub use compare::has_the_values;
pub use trial::{Trial, Verdict};

use crate::error::Result;
use crate::message::{Message, Progress};
use crate::problem::{Case, Definition, Stored};
use crate::process::{Budget, Stop, Usage};
use crate::solution::{yardstick, Solution};
use std::time::{Duration, Instant};

/// Only this much is kept of each trial, since its input and its output may be megabytes long.
pub struct Record {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    pub reason: Option<Message>,
}

/// A plan says what a solution must pass. A fix is held to the same plan as the verdict.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub cases: &'a [Stored],
    /// This problem's hard inputs follow the cases.
    pub hard_inputs: Option<&'static Definition>,
    /// This is what is known of BOJ's machine and data. Without it, the stated limits hold on every
    /// case.
    pub forecast: Option<&'static Definition>,
    pub stops_at_a_failure: bool,
    /// An edited copy runs within a budget, and its judging ends when that is spent.
    pub budget: Option<&'a Budget>,
}

impl Plan<'_> {
    /// Runs the cases, then the hard inputs, and then `further` inputs up to one that fails.
    pub fn judge(
        self,
        solution: &mut Solution,
        further: impl Iterator<Item = Result<Case>>,
        progress: Progress,
    ) -> Result<Judging> {
        let mut judging = Judging::new(self.forecast);
        for (number, stored) in (1..).zip(self.cases) {
            progress(message!("progress-case", number, total = self.cases.len()));
            if let Some(budget) = self.budget {
                solution.limits = budget.cap(solution.limits);
            }
            let cost = match judging.run_case(solution, &stored.load()?) {
                // What BOJ refuses may be too large to start here.
                Err(_) if !solution.refusals.is_empty() => return Ok(judging),
                cost => cost?,
            };
            self.budget.inspect(|it| it.charge(cost));
            if self.stops_at_a_failure && judging.is_settled()
                || self.budget.is_some_and(Budget::is_spent)
            {
                return Ok(judging);
            }
        }
        if let Some(definition) = self.hard_inputs.filter(|_| !judging.is_settled()) {
            progress(message!("progress-hard-inputs"));
            let started = Instant::now();
            let tally = hard::run(solution, definition)?;
            self.budget.inspect(|it| it.charge(started.elapsed()));
            judging.hard_passed = Some(tally.passed);
            if let Some(failure) = tally.failure {
                judging.record(solution, &failure);
                judging.fail(failure);
            }
        }
        for case in further {
            if judging.is_settled() {
                break;
            }
            judging.run_case(solution, &case?)?;
        }
        Ok(judging)
    }
}

#[derive(Default)]
pub struct Judging {
    forecast: Option<&'static Definition>,
    has_timed_the_table: bool,
    pub records: Vec<Record>,
    /// Only the first failure is kept whole. A presentation error gives way to any later failure.
    pub failure: Option<Trial>,
    /// This is the failure's place among the records.
    pub place_of_the_failure: usize,
    /// These are the stated time limit and the one that replaced it, if this machine needs more.
    pub raised: Option<(Duration, Duration)>,
    /// The lightest input whose time-out was excused had this many steps.
    excused_from: Option<u64>,
    /// This counts each input that was excused, or was skipped as being at least as heavy.
    pub left_out: usize,
    /// This is `None` unless the hard inputs were run. Only one that failed has a record.
    pub hard_passed: Option<usize>,
}

impl Judging {
    pub fn new(forecast: Option<&'static Definition>) -> Judging {
        Judging {
            forecast,
            ..Judging::default()
        }
    }

    /// Returns what the case's runs cost. This may raise the solution's time limit, for this case
    /// and every later run.
    fn run_case(&mut self, solution: &mut Solution, case: &Case) -> Result<Duration> {
        let heavy_steps = self
            .forecast
            .and_then(|it| it.steps_beyond_boj(&case.input));
        if self.excused_from.is_some() && heavy_steps >= self.excused_from {
            self.left_out += 1;
            return Ok(Duration::ZERO);
        }
        let mut trial = Trial::new(solution, case)?;
        if solution.find_refusals_in(&trial.run, &case.input)? {
            trial = Trial::new(solution, case)?;
        }
        let mut cost = trial.run.usage.cost();
        // An excuse is for a program that is only slow, and that has shown it can pass a case.
        let has_passed = self.passed() > 0 || self.verdict() == Verdict::PresentationError;
        let is_excused = heavy_steps.is_some() && trial.was_only_slow() && has_passed;
        if trial.run.usage.stop == Stop::Cpu && !is_excused && self.raise_the_limit(solution) {
            trial = Trial::new(solution, case)?;
            cost += trial.run.usage.cost();
        }
        self.record(solution, &trial);
        if is_excused {
            self.excused_from = heavy_steps;
            self.left_out += 1;
        } else if !trial.passed() && !self.is_settled() && trial.verdict != self.verdict() {
            self.fail(trial);
        }
        Ok(cost)
    }

    fn record(&mut self, solution: &Solution, trial: &Trial) {
        self.records.push(Record {
            name: trial.case.name.clone(),
            verdict: trial.verdict,
            usage: Usage {
                memory_kb: trial.run.usage.memory_kb.max(solution.meter.least_kb),
                ..trial.run.usage
            },
            reason: (!trial.passed()).then(|| trial.reason()),
        });
    }

    fn fail(&mut self, trial: Trial) {
        (self.failure, self.place_of_the_failure) = (Some(trial), self.records.len() - 1);
    }

    /// Returns whether no later case can change the verdict. A presentation error says that every
    /// value is right, so it stands only once every case has run.
    fn is_settled(&self) -> bool {
        !matches!(
            self.verdict(),
            Verdict::Accepted | Verdict::PresentationError
        )
    }

    /// Returns whether the limit rose. The machine is measured once, and only after a time-out.
    fn raise_the_limit(&mut self, solution: &mut Solution) -> bool {
        let definition = match self.forecast {
            Some(definition) if !self.has_timed_the_table => definition,
            _ => return false,
        };
        self.has_timed_the_table = true;
        let Some(table) = yardstick::time_the_table(solution, definition) else {
            return false;
        };
        let stated = solution.limits.cpu;
        solution.limits.cpu = yardstick::fair_limit(stated, table);
        self.raised = Some((stated, solution.limits.cpu)).filter(|(stated, fair)| fair > stated);
        self.raised.is_some()
    }

    pub fn passed(&self) -> usize {
        let records = self.records.iter();
        records.filter(|it| it.verdict == Verdict::Accepted).count()
    }

    pub fn record_of_the_failure(&self) -> Option<&Record> {
        self.failure
            .as_ref()
            .map(|_| &self.records[self.place_of_the_failure])
    }

    /// Returns the longest time and the most kilobytes of any run that counts.
    pub fn peaks(&self) -> (Duration, u64) {
        let (mut cpu, mut memory_kb) = (Duration::ZERO, 0);
        for record in &self.records {
            if record.verdict == Verdict::Accepted || self.failure.is_some() {
                cpu = cpu.max(record.usage.cpu);
                memory_kb = memory_kb.max(record.usage.memory_kb);
            }
        }
        (cpu, memory_kb)
    }

    pub fn verdict(&self) -> Verdict {
        let failure = self.failure.as_ref();
        failure.map_or(Verdict::Accepted, |trial| trial.verdict)
    }
}
