//! What a solution must pass, and in which order.
use super::{hard::HardInputs, heavy::Excuses, Judging, Reason, Trial, Verdict};
use crate::error::{Error, Result};
use crate::message::Progress;
use crate::problem::{Case, Definition, StatedLimits, Stored, HARD_INPUTS};
use crate::process::{Budget, Stop};
use crate::rules::{Ground, Inspection};
use crate::solution::{yardstick, Crash, Solution};
use crate::threads::WORKERS;
use std::{mem, time::Duration};

/// A fix is held to the same plan as the verdict.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub stated: StatedLimits,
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
        solution: &Solution,
        further: impl Iterator<Item = Result<Case>>,
        progress: Progress,
    ) -> Result<Judging> {
        let mut course = Course {
            plan: self,
            inspection: Inspection::new(solution, self.stated)?,
            judging: Judging {
                total: self.cases.len(),
                ..Judging::default()
            },
            failure: None,
            excuses: Excuses::new(self.forecast),
            has_timed_the_table: false,
        };
        match course.run(further, progress) {
            Err(error) if !course.is_too_large_to_start(&error) => Err(error),
            _ => Ok(course.finish()),
        }
    }
}

/// A course is a judging that is under way.
struct Course<'a> {
    plan: Plan<'a>,
    inspection: Inspection<'a>,
    judging: Judging,
    failure: Option<Trial>,
    excuses: Excuses,
    has_timed_the_table: bool,
}

impl Course<'_> {
    fn run(
        &mut self,
        mut further: impl Iterator<Item = Result<Case>>,
        progress: Progress,
    ) -> Result<()> {
        let plan = self.plan;
        for (number, stored) in (1..).zip(plan.cases) {
            progress(message!("progress-case", number, total = plan.cases.len()));
            self.inspection.terms.comparison = stored.comparison.unwrap_or(plan.stated.comparison);
            self.run_case(&stored.load()?)?;
            if plan.stops_at_a_failure && self.is_settled()
                || plan.budget.is_some_and(Budget::is_spent)
            {
                return Ok(());
            }
        }
        if let Some(definition) = plan.hard_inputs.filter(|_| !self.is_settled()) {
            self.run_hard_inputs(definition, progress)?;
        }
        while let Some(case) = (!self.is_settled()).then(|| further.next()).flatten() {
            self.run_case(&case?)?;
        }
        Ok(())
    }

    fn run_case(&mut self, case: &Case) -> Result<()> {
        // An excuse is for a program that is only slow, and that has shown it can pass a case.
        let has_passed = self.judging.passed() > 0 || self.failure.is_some() && !self.is_settled();
        let limit = self.inspection.terms.limits.cpu;
        let heavy = self.excuses.weigh(case, limit).filter(|_| has_passed);
        let time = heavy.and_then(|it| it.hurried_limit).unwrap_or(limit);
        // A program that needed longer than this for a lighter case would only be stopped.
        let is_hopeless = time < limit && self.judging.records.iter().any(|it| it.usage.cpu > time);
        if is_hopeless || heavy.is_some_and(|it| self.excuses.cover(it)) {
            self.judging.left_out += 1;
            self.judging.excused_after.get_or_insert(time);
            return Ok(());
        }
        let mut trial = self.trial_within(time, case)?;
        if let Some(heavy) = heavy.filter(|_| trial.was_only_slow()) {
            self.excuses.excuse(heavy);
            self.judging.left_out += 1;
            self.judging.excused_after.get_or_insert(time);
            self.judging.records.push(trial.record());
            return Ok(());
        }
        let has_more_time = trial.run.usage.stop == Stop::Cpu && self.raise_the_limit();
        if has_more_time || trial.verdict == Verdict::TimeLimit && time < limit {
            trial = self.trial(case)?;
        }
        if trial.verdict == Verdict::WrongAnswer && trial.terms.comparison.has_a_validator {
            let (case, passed) = (&case.name, self.judging.passed());
            let in_doubt = message!("package-has-a-validator", case, passed);
            return if self.is_settled() {
                Ok(())
            } else {
                Err(in_doubt.into())
            };
        }
        self.judging.records.push(trial.record());
        if self.is_news(&trial) {
            self.failure = Some(trial);
        }
        Ok(())
    }

    /// The trial keeps the usual terms, unless it was stopped for its time.
    fn trial_within(&mut self, time: Duration, case: &Case) -> Result<Trial> {
        let usual = mem::replace(&mut self.inspection.terms.limits.cpu, time);
        let trial = self.trial(case);
        self.inspection.terms.limits.cpu = usual;
        let mut trial = trial?;
        if trial.verdict != Verdict::TimeLimit {
            trial.terms = self.inspection.terms;
        }
        Ok(trial)
    }

    fn trial(&mut self, case: &Case) -> Result<Trial> {
        let (terms, budget) = (&mut self.inspection.terms, self.plan.budget);
        terms.limits = budget.map_or(terms.limits, |it| it.cap(terms.limits));
        let trial = Trial::inspected(&mut self.inspection, case)?;
        budget.inspect(|it| it.charge(trial.run.usage.cost()));
        Ok(trial)
    }

    /// Only an input that fails gets a record.
    fn run_hard_inputs(
        &mut self,
        definition: &'static Definition,
        progress: Progress,
    ) -> Result<()> {
        let solution = self.inspection.solution;
        let twin = solution.twin()?;
        let solutions: Vec<&Solution> = [solution].into_iter().chain(&twin).collect();
        let costs = self.judging.records.iter().map(|it| it.usage.cost());
        let cheapest_run = costs.min().unwrap_or_default();
        let mut inputs = HardInputs::new(definition, &self.inspection, &solutions, cheapest_run);
        let mut passed_alone = 0;
        while !self.is_settled() {
            let Some(mut trial) = inputs.next_failure(&mut self.inspection, progress)? else {
                break;
            };
            // Two runs at once may share a core's hardware, so only a run alone can be too slow.
            if trial.run.usage.stop == Stop::Cpu {
                self.raise_the_limit();
                trial = self.trial(&trial.case)?;
                passed_alone += usize::from(trial.passed());
            }
            if self.is_news(&trial) {
                self.judging.records.push(trial.record());
                self.failure = Some(trial);
            }
        }
        let (tally, budget) = (inputs.tally(), self.plan.budget);
        budget.inspect(|it| it.charge(tally.own_work / WORKERS as u32));
        self.judging.hard_passed = Some(tally.passed + passed_alone);
        if tally.judged < HARD_INPUTS && !self.is_settled() {
            let (judged, total, seconds) = (tally.judged, HARD_INPUTS, tally.own_work.as_secs());
            let note = message!("hard-inputs-cut-short", judged, total, seconds);
            self.judging.notes.push(note);
        }
        Ok(())
    }

    /// Returns whether the trial takes the place of the failure so far.
    fn is_news(&self, trial: &Trial) -> bool {
        let verdict_so_far = self.failure.as_ref().map(|it| it.verdict);
        !trial.passed() && !self.is_settled() && verdict_so_far != Some(trial.verdict)
    }

    /// A program that BOJ refuses for its size may not even start here.
    fn is_too_large_to_start(&self, error: &Error) -> bool {
        let mut grounds = self.inspection.refusals.iter().map(|it| it.ground);
        matches!(error, Error::Told(it) if it.id == "program-failed")
            && grounds.any(|it| matches!(it, Ground::Linking | Ground::Memory))
    }

    /// Returns whether no later case can change the verdict. A presentation error says that every
    /// value is right, so it stands only once every case has run.
    fn is_settled(&self) -> bool {
        self.failure
            .as_ref()
            .is_some_and(|it| it.verdict != Verdict::PresentationError)
    }

    /// Returns whether the limit rose. The machine is measured only at the first time-out.
    fn raise_the_limit(&mut self) -> bool {
        let Some(forecast) = self.plan.forecast.filter(|_| !self.has_timed_the_table) else {
            return false;
        };
        self.has_timed_the_table = true;
        let limits = &mut self.inspection.terms.limits;
        let table = yardstick::time_the_table(self.inspection.solution, forecast, limits.stack_kb);
        let stated = limits.cpu;
        limits.cpu = yardstick::fair_limit(stated, table.unwrap_or_default());
        if limits.cpu == stated {
            return false;
        }
        let (stated, fair) = (stated.as_millis(), limits.cpu.as_millis());
        let note = message!("limit-raised", stated, fair);
        self.judging.notes.push(note);
        true
    }

    /// A failure is no reason of its own if a refusal has already said why it would happen.
    fn finish(self) -> Judging {
        let Inspection {
            refusals,
            notes,
            terms,
            ..
        } = self.inspection;
        let is_explained = |failure: &Trial| {
            let is_hungry = failure.verdict == Verdict::MemoryLimit;
            refusals.iter().any(|refusal| match refusal.ground {
                Ground::Starting => failure.crash == Some(Crash::NoMain),
                Ground::Linking => is_hungry || failure.crash == Some(Crash::BadAccess),
                Ground::Memory => is_hungry,
                Ground::Compiling | Ground::Running => false,
            })
        };
        let failure = self.failure.filter(|it| !is_explained(it));
        let failure = failure.map(|it| Reason::Failure(it.into()));
        Judging {
            reasons: refusals
                .into_iter()
                .map(Reason::Refusal)
                .chain(failure)
                .collect(),
            notes: [notes, self.judging.notes].concat(),
            limits: Some(terms.limits),
            ..self.judging
        }
    }
}
