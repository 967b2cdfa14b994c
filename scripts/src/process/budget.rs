//! One allowance of time and disk for many runs.
use super::{Limits, Program, Run};
use crate::{error::Result, threads, workspace::Workspace};
use std::time::{Duration, Instant};
use std::{cell::Cell, env};

/// Each of two workers has one folder at a time, and a build may grow between two looks at it.
const FOLDER_BYTES: u64 = 100 << 20;
/// Starting a process takes at least this long, beside what the process is charged for.
const COST_OF_A_START: Duration = Duration::from_millis(2);
/// On a busy machine the runs take longer than they cost, but they end after this many times as
/// long.
const PATIENCE: u32 = 4;

/// Tests choose another number with a variable, so that none depends on the machine's speed.
pub fn seconds_of_a_budget(seconds: u16) -> Duration {
    let chosen = env::var("COIN_JUDGE_SEARCH_SECONDS").ok();
    let seconds = chosen.and_then(|it| it.parse().ok()).unwrap_or(seconds);
    Duration::from_secs(seconds.into())
}

/// A budget counts what the runs cost, not what a clock shows, so it allows the same work on a busy
/// machine as on a quiet one.
pub struct Budget {
    allowed: Duration,
    spent: Cell<Duration>,
    last_stop: Instant,
    is_awaited: fn() -> bool,
}

impl Budget {
    pub fn new(allowed: Duration) -> Budget {
        Budget {
            allowed,
            spent: Cell::default(),
            last_stop: Instant::now() + PATIENCE * allowed,
            is_awaited: || true,
        }
    }

    pub fn of_seconds(seconds: u16) -> Budget {
        Budget::new(seconds_of_a_budget(seconds))
    }

    /// Makes the budget count as spent once no one waits for the result.
    pub fn while_true(self, is_awaited: fn() -> bool) -> Budget {
        Budget { is_awaited, ..self }
    }

    pub fn left(&self) -> Duration {
        if !(self.is_awaited)() {
            return Duration::ZERO;
        }
        let on_the_clock = self.last_stop.saturating_duration_since(Instant::now());
        on_the_clock.min(self.allowed.saturating_sub(self.spent.get()))
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero()
    }

    pub fn charge(&self, cost: Duration) {
        self.spent.set(self.spent.get() + cost + COST_OF_A_START);
    }

    /// Returns `limits`, with a stop for a run that would take more than is left.
    pub fn cap(&self, limits: Limits) -> Limits {
        Limits {
            cost: self.left(),
            folder_bytes: FOLDER_BYTES,
            ..limits
        }
    }

    pub fn run(
        &self,
        workspace: &Workspace,
        program: &Program,
        input: &str,
        limits: Limits,
    ) -> Result<Run> {
        let run = super::run(workspace, program, input, self.cap(limits))?;
        self.charge(run.usage.cost());
        Ok(run)
    }

    /// Shares `items` between the workers. Each may spend all that is left, and since
    /// they work side by side, only the one that spends the most is charged.
    pub fn in_shares<'a, T: Sync, R: Send>(
        &self,
        items: &'a [T],
        work: impl Fn(Vec<&'a T>, &Budget) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        let (allowed, last_stop) = (self.left(), self.last_stop);
        let is_awaited = self.is_awaited;
        let shares = threads::in_shares(items, |share| {
            let its_own = Budget {
                allowed,
                spent: Cell::default(),
                last_stop,
                is_awaited,
            };
            (work(share, &its_own), its_own.spent.get())
        });
        self.charge(shares.iter().map(|it| it.1).max().unwrap_or_default());
        shares.into_iter().map(|it| it.0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn workers_side_by_side_cost_as_much_as_the_dearer_one() {
        let hours = |count: u64| Duration::from_secs(3600 * count);
        let budget = Budget::new(hours(10));
        let have_most_left = budget.in_shares(&[3, 5], |share, its_own| {
            its_own.charge(hours(*share[0]));
            Ok(its_own.left() > hours(6))
        });
        assert_eq!(have_most_left.unwrap(), [true, false]);
        assert_eq!(budget.left(), hours(5) - 2 * COST_OF_A_START);
    }
}
