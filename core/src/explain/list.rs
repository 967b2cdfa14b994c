//! A depth-first walk over the ways, which steps only where a way is known to lie.
use super::reach;
use crate::plan::{budget, reduced::Reduced};
use crate::{coin::Coin, Error};

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Ignored,
    Counts,
}

/// Some coins of one kind in a row.
#[derive(Clone, Copy)]
struct Run {
    kind: u32,
    count: u32,
}

pub struct Ways {
    question: Reduced,
    order: Order,
    /// `reach[j] > kind` if the kinds from `kind` on can pay `j`.
    reach: Vec<u32>,
    path: Vec<Run>,
    left: u64,
    started: bool,
}

impl Ways {
    pub fn new(coins: &[Coin], amount: u64, order: Order) -> Result<Ways, Error> {
        budget::check(coins, amount)?;
        let question = budget::admit(amount, |amount| {
            let question = Reduced::new(coins, amount);
            let smallest = question.coins.first();
            let longest_way = smallest.map_or(0, |coin| question.amount / coin.value);
            let mut cost = reach::cost(&question);
            // Each coin of a way takes 8 bytes on the path and 8 in the result, which may have
            // doubled its room.
            cost.bytes += 24.0 * longest_way as f64;
            (question, cost)
        })?;
        Ok(Ways {
            left: question.amount,
            reach: reach::build(&question),
            question,
            order,
            path: Vec::new(),
            started: false,
        })
    }

    /// The first kind still open once the walk has come to `kind`.
    fn first_open(&self, kind: u32) -> u32 {
        match self.order {
            Order::Ignored => kind,
            Order::Counts => 0,
        }
    }

    fn worth(&self, run: Run) -> u64 {
        self.question.coins[run.kind as usize].value * u64::from(run.count)
    }

    /// The first run, from `kind` with at most `cap` coins onward, that leaves a payable rest.
    fn next_run(&self, mut kind: u32, mut cap: u32) -> Option<Run> {
        while self.reach[self.left as usize] > self.first_open(kind) {
            let coin = self.question.coins.get(kind as usize)?;
            let longest = match self.order {
                Order::Ignored => coin.most_in(self.left),
                Order::Counts => coin.most_in(self.left).min(1),
            };
            let mut runs = (1..=cap.min(longest as u32))
                .rev()
                .map(|count| Run { kind, count });
            let rest = |run: Run| (self.left - self.worth(run)) as usize;
            if let Some(run) = runs.find(|&run| self.reach[rest(run)] > self.first_open(kind + 1)) {
                return Some(run);
            }
            (kind, cap) = (kind + 1, u32::MAX);
        }
        None
    }

    fn push(&mut self, run: Run) {
        self.left -= self.worth(run);
        self.path.push(run);
    }
}

impl Iterator for Ways {
    type Item = Vec<u64>;

    fn next(&mut self) -> Option<Vec<u64>> {
        // Back up to the last run that has an alternative.
        while std::mem::replace(&mut self.started, true) {
            let last = self.path.pop()?;
            self.left += self.worth(last);
            if let Some(run) = self.next_run(last.kind, last.count - 1) {
                self.push(run);
                break;
            }
        }
        while self.left > 0 {
            let kind = self
                .path
                .last()
                .map_or(0, |last| self.first_open(last.kind + 1));
            self.push(self.next_run(kind, u32::MAX)?);
        }
        let Reduced { coins, unit, .. } = &self.question;
        let spell = |run: &Run| {
            std::iter::repeat_n(coins[run.kind as usize].value * unit, run.count as usize)
        };
        Some(self.path.iter().flat_map(spell).collect())
    }
}
