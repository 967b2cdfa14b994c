//! Plans a count of ways, order ignored, for any number of coins.
//!
//! The count is the coefficient of `x^amount` in a product: `1 / (1 − x^coin)` for each coin, and
//! `1 − x^(coin × (stock + 1))` for each stock that can run out.
use super::halving::{Factor, Schedule};
use super::lanes::{Cell, Row};
use super::moduli;
use crate::coin::Coin;
use crate::natural::Natural;
use crate::plan::budget::{Cost, MAX_BYTES};
use crate::plan::size;
use crate::plan::{progress::Meter, reduced::Reduced};
use std::thread;

/// The least work for each thread. A thread and a fresh row take about a millisecond to start, and
/// the benchmark's `spread-million`, which is under twice this, is slower with two.
const THREAD_NANOS: f64 = 3e6;
/// Half of a common first-level cache.
const CACHE_BYTES: f64 = 16e3;
/// About the least that a term costs: 60 rounds of four steps.
const TERM_NANOS: f64 = 1e4;
/// A list of this many terms takes 16 MB.
const MAX_TERMS: u64 = 1 << 20;
/// Two remainders by a modulus up to this add up within a `u32`.
const NARROW_MODULUS: u64 = 1 << 31;

/// A coefficient to add to the count, or to take from it.
#[derive(Clone, Copy)]
struct Term {
    index: u64,
    negative: bool,
}

/// The rows that each term needs.
#[derive(Clone, Copy)]
struct Rows {
    moduli: usize,
    cell_bytes: usize,
}

pub struct Plan {
    schedule: Schedule,
    /// The first has the largest index.
    terms: Vec<Term>,
    rows: Rows,
    cost: Cost,
}

impl Plan {
    /// For [`Plan::run_modulo`] if there is a `modulus`, and else for [`Plan::run`].
    pub fn new(coins: &[Coin], amount: u64, modulus: Option<u64>) -> (Plan, Cost) {
        let question = Reduced::new(coins, amount);
        let index = smaller_side(&question.coins, question.amount);
        let rows = match modulus {
            None => Rows {
                moduli: moduli::needed(size::unordered_bits(&question.coins, index)),
                cell_bytes: 4,
            },
            Some(modulus) => Rows {
                moduli: 1,
                cell_bytes: if modulus <= NARROW_MODULUS { 4 } else { 8 },
            },
        };
        let whole = Term {
            index,
            negative: false,
        };
        let plan = Plan::priced(&factors(&question.coins, index), vec![whole], rows);
        let plan = plan.with_outsized_factors_expanded(f64::INFINITY);
        let cost = plan.cost;
        (plan, cost)
    }

    fn priced(factors: &[Factor], terms: Vec<Term>, rows: Rows) -> Plan {
        let schedule = Schedule::new(factors, terms[0].index, rows.cell_bytes);
        let mut cost = schedule.cost(rows.cell_bytes);
        cost.nanos *= terms.len() as f64 * rows.moduli as f64;
        Plan {
            schedule,
            terms,
            rows,
            cost,
        }
    }

    /// The row is as long as the powers' sum. So a few outsized factors, from a huge coin or a huge
    /// stock, can be cheaper to multiply out. A coin of 1e17 in an amount of 1e18 becomes eleven
    /// terms, one for each number of it, and each term has a short row.
    fn with_outsized_factors_expanded(self, nanos_to_beat: f64) -> Plan {
        // A plan that does not fit is beaten by any that does, however slow.
        let nanos_to_beat = match self.cost.fits() {
            true => nanos_to_beat.min(self.cost.nanos),
            false => nanos_to_beat,
        };
        let Some((&largest, others)) = self.schedule.factors.split_last() else {
            return self;
        };
        let copies = |term: &Term| match largest.divides {
            true => term.index / largest.power + 1,
            false => (term.index / largest.power + 1).min(2),
        };
        let terms = self.terms.iter().map(copies).fold(0, u64::saturating_add);
        let sum: f64 = others.iter().map(|factor| factor.power as f64).sum();
        // Each expansion at least doubles the terms, so `MAX_TERMS` allows only twenty of them.
        let outsized = largest.power as f64 * f64::from(MAX_TERMS.ilog2()) > sum;
        let too_slow = terms as f64 * TERM_NANOS > nanos_to_beat;
        if !outsized || terms > MAX_TERMS || too_slow {
            return self;
        }
        let expand = |term: &Term| {
            let Term { index, negative } = *term;
            (0..copies(term)).map(move |copy| Term {
                index: index - copy * largest.power,
                negative: negative ^ (copy == 1 && !largest.divides),
            })
        };
        let terms = self.terms.iter().flat_map(expand).collect();
        let other = Plan::priced(others, terms, self.rows);
        let other = other.with_outsized_factors_expanded(nanos_to_beat);
        if other.cost.share() < self.cost.share() {
            other
        } else {
            self
        }
    }

    pub fn run(&self) -> Natural {
        let (Cost { bytes, nanos }, count) = (self.cost, self.rows.moduli);
        let mut threads = (nanos / THREAD_NANOS).min(MAX_BYTES / bytes).max(1.0) as usize;
        if threads > 1 {
            threads = threads.min(thread::available_parallelism().map_or(1, usize::from));
        }
        // Short rows go through the steps together, while they fit in the nearest cache.
        let batch = ((CACHE_BYTES / bytes) as usize).clamp(1, count.div_ceil(threads));
        let meter = self.meter();
        moduli::recover(count, batch, threads, |moduli, rows| {
            self.remainders(moduli, rows, &meter)
        })
    }

    pub fn run_modulo(&self, modulus: u64) -> u64 {
        let meter = self.meter();
        match modulus {
            1 => 0,
            ..=NARROW_MODULUS => {
                self.remainders(&[modulus as u32], &mut Vec::new(), &meter)[0].into()
            }
            _ => self.remainders(&[modulus], &mut Vec::new(), &meter)[0],
        }
    }

    fn meter(&self) -> Meter {
        let coefficients = self.terms.len() as f64 * self.rows.moduli as f64;
        Meter::new(self.cost, coefficients * self.schedule.nanos)
    }

    /// `rows` may be left from an earlier call. Fresh memory costs as much as a short count.
    fn remainders<C: Cell>(&self, moduli: &[C], rows: &mut Vec<Row<C>>, meter: &Meter) -> Vec<C> {
        rows.resize_with(moduli.len(), || {
            Row::new(self.schedule.longest_row as usize)
        });
        let mut sums = vec![C::from(0); moduli.len()];
        for term in &self.terms {
            let parts = self.schedule.coefficient(term.index, moduli, rows, meter);
            for ((sum, part), &modulus) in sums.iter_mut().zip(parts).zip(moduli) {
                *sum = match term.negative {
                    true => sum.minus(part, modulus),
                    false => sum.plus(part, modulus),
                };
            }
        }
        sums
    }
}

/// Choosing which coins to pay is choosing which to keep, so both amounts have the same count.
fn smaller_side(coins: &[Coin], amount: u64) -> u64 {
    let worth = coins.iter().fold(0_u64, |worth, coin| {
        worth.saturating_add(coin.value.saturating_mul(coin.stock))
    });
    let kept = worth.checked_sub(amount);
    kept.map_or(amount, |kept| kept.min(amount))
}

/// The factors that affect the coefficients up to `index`, ascending.
fn factors(coins: &[Coin], index: u64) -> Vec<Factor> {
    let mut factors = Vec::new();
    for coin in coins.iter().filter(|coin| coin.value <= index) {
        let mut push = |power: u64, divides: bool| factors.push(Factor { power, divides });
        push(coin.value, true);
        if coin.can_run_out(index) {
            push(coin.value * (coin.stock + 1), false);
        }
    }
    factors.sort_unstable();
    factors
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each was timed at 16 to 23 seconds on one core, which is too long to run here.
    #[test]
    fn questions_that_take_less_than_the_budget_fit_it() {
        for (values, stock, amount) in [
            (233..=5149, 99_999, 516_832),
            (171_320..=171_348, u64::MAX, 1_905_038_583_493_285),
            (4566..=11_563, 100, 785_072),
        ] {
            let coins: Vec<Coin> = values.map(|value| Coin::limited(value, stock)).collect();
            assert!(Plan::new(&coins, amount, None).1.fits(), "{amount}");
        }
    }
}
