//! A solution against one case after another, and the verdict on them all.
mod trial;

pub use trial::{Trial, Verdict};

use crate::problem::{Case, Definition};
use crate::process::{Stop, Usage};
use crate::solution::{yardstick, Solution};
use crate::{error::Result, message::Message};
use std::time::Duration;

/// What is kept of each trial. Its input and its output may be megabytes long.
pub struct Record {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    pub reason: Option<Message>,
}

/// A time-out that does not count, since BOJ has no input so heavy.
pub struct Excused {
    work: u64,
    /// The inputs after it that were at least as heavy, and were not run.
    pub skipped: usize,
}

#[derive(Default)]
pub struct Judging {
    /// What is known of BOJ's machine and data. Without it, the stated limits hold on every case.
    forecast: Option<&'static Definition>,
    has_timed_the_table: bool,
    pub records: Vec<Record>,
    /// The first.
    pub failure: Option<Trial>,
    pub passed_in_another_layout: bool,
    /// The stated time limit and the one that replaced it, if this machine needs more.
    pub raised: Option<(Duration, Duration)>,
    pub excused: Option<Excused>,
}

impl Judging {
    pub fn new(forecast: Option<&'static Definition>) -> Judging {
        Judging {
            forecast,
            ..Judging::default()
        }
    }

    /// This may raise the solution's time limit, for this case and every later run.
    pub fn take(&mut self, solution: &mut Solution, case: &Case) -> Result<()> {
        let heavy_work = self
            .forecast
            .and_then(|it| it.steps_beyond_boj(&case.input));
        if let Some(excused) = self
            .excused
            .as_mut()
            .filter(|it| heavy_work >= Some(it.work))
        {
            excused.skipped += 1;
            return Ok(());
        }
        let mut trial = Trial::new(solution, case)?;
        let timed_out = trial.verdict == Verdict::TimeLimit && trial.run.usage.stop == Stop::Cpu;
        let excuse = heavy_work.filter(|_| timed_out);
        if timed_out && excuse.is_none() && self.raise_the_limit(solution) {
            trial = Trial::new(solution, case)?;
        }
        self.passed_in_another_layout |= trial.passed_in_another_layout();
        self.records.push(Record {
            name: case.name.clone(),
            verdict: trial.verdict,
            usage: trial.run.usage,
            reason: (!trial.passed()).then(|| trial.reason(solution.limits)),
        });
        if let Some(work) = excuse {
            let skipped = self.excused.as_ref().map_or(0, |earlier| earlier.skipped);
            self.excused = Some(Excused { work, skipped });
        } else if !trial.passed() {
            self.failure.get_or_insert(trial);
        }
        Ok(())
    }

    /// Whether the limit rose. It is measured once, and only after a time-out.
    fn raise_the_limit(&mut self, solution: &mut Solution) -> bool {
        let is_first_time = !std::mem::replace(&mut self.has_timed_the_table, true);
        let definition = self.forecast.filter(|_| is_first_time);
        let Some(table) = definition.and_then(|it| yardstick::time_the_table(solution, it)) else {
            return false;
        };
        let stated = solution.limits.cpu;
        solution.limits.cpu = yardstick::fair_limit(stated, table);
        self.raised = Some((stated, solution.limits.cpu)).filter(|(stated, fair)| fair > stated);
        self.raised.is_some()
    }

    pub fn verdict(&self) -> Verdict {
        let failure = self.failure.as_ref();
        failure.map_or(Verdict::Accepted, |trial| trial.verdict)
    }
}
