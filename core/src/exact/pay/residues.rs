//! The fewest or most coins as a shortest path, at a cost that ignores the amount.
//!
//! The base is the best coin: the largest for the fewest, the smallest for the most. It pays all
//! that it can, and the other coins are there only to make the remainder come out. Each of them
//! loses its distance from the base: with the base 10, a 7 pays 3 less than a coin could have. The
//! best payment is the one that loses least.
//!
//! That path may be worth more than the amount, or need more coins than are in stock. Then this
//! method cannot tell, and the digits must.
use super::goal::{Goal, Outcome};
use super::staircase;
use crate::coin::Coin;
use crate::exact::paths::{self, UNREACHED};
use crate::plan::{budget::Cost, progress::Meter, reduced::Reduced};

/// A step back along the path. Measured with `fewest 1e18 100000007 100000006 50000003 25000000`.
const TRACE_NANOS: f64 = 20.0;

/// A coin other than the base.
struct Step {
    place: usize,
    coin: Coin,
    cells: u64,
    loss: i64,
}

pub struct Plan<'a> {
    question: &'a Reduced,
    goal: Goal,
    base_place: usize,
    base: Coin,
    /// The least loss first.
    steps: Vec<Step>,
    /// If no coin can be skipped.
    pub cost: Cost,
}

impl<'a> Plan<'a> {
    pub fn new(question: &'a Reduced, goal: Goal) -> Option<Plan<'a>> {
        let ranking = goal.ranking(question.coins.len());
        let (&base_place, others) = ranking.split_first()?;
        let base = question.coins[base_place];
        let step = |&place: &usize| {
            let coin = question.coins[place];
            Step {
                place,
                coin,
                cells: coin.value % base.value,
                // The extra 1 makes the shorter of two equal paths win, since it is less likely to
                // overpay. It never lets a worse path win: with the base 10, a worse path to the
                // same remainder loses at least 10 more, and the extras add up to at most 9.
                loss: coin.value.abs_diff(base.value) as i64 + 1,
            }
        };
        let steps: Vec<Step> = others.iter().map(step).collect();
        let mut cost = paths::table_cost(base.value);
        let relax_nanos = |step: &Step| paths::relax_nanos(base.value, step.cells);
        cost.nanos += steps.iter().map(relax_nanos).sum::<f64>() + TRACE_NANOS * base.value as f64;
        Some(Plan {
            question,
            goal,
            base_place,
            base,
            steps,
            cost,
        })
    }

    /// Gives up after about `patience` nanoseconds, unless by then it is sure of an answer within
    /// the budget. The error is the cost that stopped it.
    pub fn run(&self, patience: f64) -> Result<Outcome, Cost> {
        let cells = self.base.value;
        let (mut spent, mut sure) = (0.0, false);
        let mut spend = |nanos: f64, loss_so_far: i64| {
            spent += nanos;
            sure = sure || (spent > patience && self.is_sure(loss_so_far));
            let cost = Cost {
                nanos: spent,
                ..self.cost
            };
            (sure || spent <= patience).then_some(()).ok_or(cost)
        };
        let table_cost = paths::table_cost(cells);
        if !table_cost.fits() {
            return Err(table_cost);
        }
        spend(table_cost.nanos, UNREACHED)?;
        let meter = Meter::new(self.cost, self.steps.len() as f64);
        let mut losses = paths::table(cells);
        let wanted = (self.question.amount % cells) as usize;
        for step in &self.steps {
            // Skip a coin that better coins can stand in for, or that loses more than a whole path.
            if step.loss < losses[step.cells as usize].min(losses[wanted]) {
                spend(paths::relax_nanos(cells, step.cells), losses[wanted])?;
                paths::relax(&mut losses, step.cells as usize, step.loss, step.loss);
            }
            meter.advance(1.0);
        }
        if losses[wanted] == UNREACHED {
            return Ok(Outcome::Unpayable);
        }
        let path_len = self
            .steps
            .first()
            .map_or(0, |step| self.most_of(step, losses[wanted]));
        spend(TRACE_NANOS * path_len as f64, losses[wanted])?;
        Ok(self.trace(&losses, wanted))
    }

    /// The most of one coin on a shortest path that loses at most `loss`.
    fn most_of(&self, step: &Step, loss: i64) -> u64 {
        ((loss / step.loss) as u64).min(self.base.value - 1)
    }

    /// Whether the work fits the budget, and the shortest path must be a payment, given that some
    /// path loses only `loss`.
    fn is_sure(&self, loss: i64) -> bool {
        let amount = self.question.amount;
        let loss = loss.min(self.loss_of_three_best().unwrap_or(UNREACHED));
        let in_stock = |step: &Step| {
            !step.coin.can_run_out(amount) || self.most_of(step, loss) <= step.coin.stock
        };
        // The path must not be worth more than the amount, and there are two ways to know that.
        // A shortest path visits no remainder twice, so with the base 10 it has at most 9 coins:
        // it fits if 10 of any one coin do.
        let fits_by_length = |step: &Step| self.base.value <= amount / step.coin.value;
        // The first step also gives the most worth for each unit of loss, so the path fits if it
        // would with all of `loss` spent on that coin.
        let fits_by_loss = |step: &Step| ((loss / step.loss) as u64) < amount / step.coin.value;
        let is_affordable =
            self.steps.iter().all(fits_by_length) || self.steps.first().is_some_and(fits_by_loss);
        let is_in_stock = !self.base.can_run_out(amount) && self.steps.iter().all(in_stock);
        self.cost.fits() && is_affordable && is_in_stock
    }

    /// A loss that is known without any table.
    fn loss_of_three_best(&self) -> Option<i64> {
        let others = self.steps.iter().map(|step| step.coin.value);
        let values: Vec<u64> = [self.base.value]
            .into_iter()
            .chain(others.take(2))
            .collect();
        let counts = staircase::best(&values, self.question.amount, self.goal)?;
        let losses = self.steps.iter().zip(&counts[1..]);
        Some(losses.map(|(step, &count)| step.loss * count as i64).sum())
    }

    /// Follows the shortest path back from `cell`. Its coins can come in any order.
    fn trace(&self, losses: &[i64], mut cell: usize) -> Outcome {
        let Reduced { coins, amount, .. } = self.question;
        let (mut counts, mut left) = (vec![0; coins.len()], *amount);
        for step in &self.steps {
            loop {
                let before = (cell + losses.len() - step.cells as usize) % losses.len();
                if losses[before] + step.loss != losses[cell] {
                    break;
                } else if left < step.coin.value {
                    return Outcome::Unknown;
                }
                (cell, left) = (before, left - step.coin.value);
                counts[step.place] += 1;
            }
        }
        counts[self.base_place] = left / self.base.value;
        Outcome::if_in_stock(counts, coins)
    }
}
