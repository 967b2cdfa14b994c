//! Takes a solution through the hard inputs in as little time as can be.
//!
//! Nothing here gives a verdict. A batch passes what it can, every other input gets a real run
//! under BOJ's rules, and a run that fails is handed to the course, as a stored case's is.
use super::{Trial, Verdict};
use crate::error::Result;
use crate::message::Progress;
use crate::problem::{Case, Definition, HARD_INPUTS};
use crate::process::{self, Limits};
use crate::solution::batch::{Reply, Unedited, Until};
use crate::{rules::Inspection, solution::Solution, threads};
use std::time::{Duration, Instant};
use std::{collections::VecDeque, ops::Range};

/// A program's own work on all the inputs may take this long. A plain table in Python needs a tenth
/// of it.
const SECONDS_OF_OWN_WORK: u16 = 24;
/// A program that runs as a command may be behind any launcher.
const LONGEST_START_OF_A_COMMAND: Duration = Duration::from_millis(300);
/// A batch is given up once this many of its starts in a row have not got past one input.
const MOST_IDLE_STARTS: u32 = 3;
/// The workers meet about this often, to show progress and to share what is left of the budget.
const TIME_OF_A_ROUND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub passed: usize,
    /// This is less than all of them only after a failure, or if the budget ran out.
    pub judged: usize,
    /// This leaves out the starting of processes, and any wait for a core.
    pub own_work: Duration,
}

pub struct HardInputs<'a> {
    shares: Vec<Share<'a>>,
    budget: Duration,
}

/// A share is the inputs of one worker, which judges them in their order.
struct Share<'a> {
    definition: &'static Definition,
    inspection: Inspection<'a>,
    batch: Option<Unedited<'a>>,
    idle_starts: u32,
    /// This much of a run's cost is put down to its start.
    start: Duration,
    numbers_to_draw: Range<usize>,
    untried: Vec<Case>,
    /// These are next to be judged, each with the batch's reply if it gave one.
    tried: VecDeque<(Case, Option<Reply>)>,
    /// The share stands still until the course has taken this.
    failure: Option<Trial>,
    has_wrong_blanks: bool,
    tally: Tally,
}

impl<'a> HardInputs<'a> {
    /// Each of `solutions` is the same program in a folder of its own, and gets a worker.
    /// `cheapest_run` is the least that it has cost on a stored case.
    pub fn new(
        definition: &'static Definition,
        inspection: &Inspection,
        solutions: &[&'a Solution<'a>],
        cheapest_run: Duration,
    ) -> HardInputs<'a> {
        let built = solutions[0].built.as_ref();
        let longest_start =
            built.map_or(LONGEST_START_OF_A_COMMAND, |it| it.language.longest_start);
        let size = HARD_INPUTS / solutions.len();
        let share = |(place, &solution): (usize, &&'a Solution<'a>)| Share {
            definition,
            inspection: inspection.of_a_twin(solution),
            // A batch only saves time, so its own trouble leaves every input to the real runs.
            batch: Unedited::new(solution, inspection.terms.limits.memory_kb, Until::AFailure)
                .unwrap_or_default(),
            idle_starts: 0,
            // One start may well take twice as long as another.
            start: 2 * cheapest_run.min(longest_start),
            numbers_to_draw: 1 + place * size..1 + (place + 1) * size,
            untried: Vec::new(),
            tried: VecDeque::new(),
            failure: None,
            has_wrong_blanks: false,
            tally: Tally::default(),
        };
        HardInputs {
            shares: solutions.iter().enumerate().map(share).collect(),
            budget: process::seconds_of_a_budget(SECONDS_OF_OWN_WORK),
        }
    }

    /// Returns the next real run that failed, or `None` at the end. `inspection` gets the refusals
    /// that the runs up to it have shown.
    ///
    /// A later share is heard only once the earlier one has ended, so which worker is the faster
    /// never matters.
    pub fn next_failure(
        &mut self,
        inspection: &mut Inspection,
        progress: Progress,
    ) -> Result<Option<Trial>> {
        for place in 0..self.shares.len() {
            while self.shares[place].can_go_on(self.time_left()) {
                let number = self.tally().judged;
                progress(message!(
                    "progress-hard-inputs",
                    number,
                    total = HARD_INPUTS
                ));
                self.run_a_round(inspection.terms.limits)?;
            }
            let share = &mut self.shares[place];
            inspection.take_the_refusals_of(&share.inspection);
            if let Some(failure) = share.failure.take() {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    pub fn tally(&self) -> Tally {
        let tallies = || self.shares.iter().map(|it| it.tally);
        Tally {
            passed: tallies().map(|it| it.passed).sum(),
            judged: tallies().map(|it| it.judged).sum(),
            own_work: tallies().map(|it| it.own_work).sum(),
        }
    }

    fn time_left(&self) -> Duration {
        self.budget.saturating_sub(self.tally().own_work)
    }

    fn run_a_round(&mut self, limits: Limits) -> Result<()> {
        let left = self.time_left();
        let shares = self.shares.iter_mut().filter(|it| it.can_go_on(left));
        let shares: Vec<&mut Share> = shares.collect();
        let for_each = left / shares.len() as u32;
        let work = |share: &mut Share| share.work(limits, for_each);
        threads::side_by_side(shares, work).into_iter().collect()
    }
}

impl Share<'_> {
    /// An input at which the batch has stopped gets its real run even when no time is left.
    fn can_go_on(&self, time_left: Duration) -> bool {
        let has_untried = !self.untried.is_empty() || !self.numbers_to_draw.is_empty();
        self.failure.is_none() && (!self.tried.is_empty() || has_untried && !time_left.is_zero())
    }

    fn work(&mut self, limits: Limits, time: Duration) -> Result<()> {
        // The course may have raised the limit on time, and no other budget holds here.
        self.inspection.terms.limits = Limits {
            cost: Duration::MAX,
            ..limits
        };
        let end = self.tally.own_work + time;
        let started = Instant::now();
        while started.elapsed() < TIME_OF_A_ROUND {
            let time_left = end.saturating_sub(self.tally.own_work);
            if !self.can_go_on(time_left) {
                break;
            } else if let Some((case, reply)) = self.tried.pop_front() {
                self.judge(&case, reply)?;
            } else {
                self.try_the_next(time_left)?;
            }
        }
        Ok(())
    }

    fn judge(&mut self, case: &Case, reply: Option<Reply>) -> Result<()> {
        let (terms, is_charged) = (self.inspection.terms, reply.is_some());
        let refusals = self.inspection.refusals.len();
        let in_time = reply.filter(|it| it.time + self.start / 2 < terms.limits.cpu);
        let imitated = in_time.map(|it| Trial::of_an_output(case, it.output, terms));
        let trial = match imitated.filter(|it| !self.is_news(it)) {
            Some(imitated) => imitated,
            None => Trial::inspected(&mut self.inspection, case)?,
        };
        // The batch may have been given up only because it broke this same rule.
        if self.inspection.refusals.len() > refusals {
            self.idle_starts = 0;
        }
        if !is_charged {
            self.tally.own_work += trial.run.usage.cost().saturating_sub(self.start);
        }
        self.tally.judged += 1;
        self.tally.passed += usize::from(trial.passed());
        if self.is_news(&trial) {
            self.has_wrong_blanks |= trial.verdict == Verdict::PresentationError;
            self.failure = Some(trial);
        }
        Ok(())
    }

    /// Once the blanks are known to be wrong, only the values are left to judge.
    fn is_news(&self, trial: &Trial) -> bool {
        let is_known = self.has_wrong_blanks && trial.verdict == Verdict::PresentationError;
        !trial.passed() && !is_known
    }

    /// Tries as many inputs as one start of the batch gets through, and the one that stops it.
    fn try_the_next(&mut self, time_left: Duration) -> Result<()> {
        let wanted = if self.batch.is_some() { HARD_INPUTS } else { 1 };
        for number in self.numbers_to_draw.by_ref().take(wanted) {
            self.untried.push(self.definition.hard_input(number)?);
        }
        let replies = self.replies(time_left);
        let cases = self
            .untried
            .drain(..self.untried.len().min(replies.len() + 1));
        self.tried
            .extend(cases.zip(replies.into_iter().chain([None])));
        Ok(())
    }

    fn replies(&mut self, time_left: Duration) -> Vec<Option<Reply>> {
        let is_in_use = self.idle_starts < MOST_IDLE_STARTS;
        let Some(batch) = self.batch.as_ref().filter(|_| is_in_use) else {
            return Vec::new();
        };
        let (input, cost) = (batch.input(&self.untried), time_left + self.start);
        let Some(run) = self.inspection.run_a_batch(&batch.driver, &input, cost) else {
            self.idle_starts = MOST_IDLE_STARTS;
            return Vec::new();
        };
        self.tally.own_work += run.usage.cost().saturating_sub(self.start);
        let replies = Unedited::replies(&run);
        self.idle_starts = match replies.len() {
            0 | 1 => self.idle_starts + 1,
            _ => 0,
        };
        replies
    }
}
