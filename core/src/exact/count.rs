//! Plans a count of ways, order ignored.
//!
//! The count is the coefficient of `x^amount` in a product: `1 / (1 − x^coin)` for each coin, and
//! `1 − x^(coin × (stock + 1))` for each stock that can run out.
use super::budget::{Cost, MAX_BYTES};
use super::coin::{Coin, Reduced};
use super::halving::{self, Factor};
use super::{lanes::Row, moduli, size, Natural};
use std::thread;

/// Less work than this is done before threads would pay for their start.
const THREAD_NANOS: f64 = 1e6;
const CACHE_BYTES: f64 = 16e3;
/// The least that a term is taken to cost.
const TERM_NANOS: f64 = 1e4;
const MAX_TERMS: u64 = 1 << 20;

/// A coefficient to add to the count, or to take from it.
#[derive(Clone, Copy)]
struct Term {
    index: u64,
    negative: bool,
}

pub struct Plan {
    factors: Vec<Factor>,
    terms: Vec<Term>,
    moduli: usize,
    cost: Cost,
}

impl Plan {
    pub fn new(coins: &[Coin], amount: u64) -> (Plan, Cost) {
        let Reduced { coins, amount, .. } = Reduced::new(coins, amount);
        // Choosing what to pay is choosing what to keep, and the smaller amount is cheaper.
        let worth = coins.iter().fold(0_u64, |worth, coin| {
            worth.saturating_add(coin.value.saturating_mul(coin.stock))
        });
        let index = worth
            .checked_sub(amount)
            .map_or(amount, |kept| kept.min(amount));

        let mut factors = Vec::new();
        for coin in coins.iter().filter(|coin| coin.value <= index) {
            let mut push = |power, divides| factors.push(Factor { power, divides });
            push(coin.value, true);
            if coin.can_run_out(index) {
                push(coin.value * (coin.stock + 1), false);
            }
        }
        factors.sort_unstable();
        let whole = Term {
            index,
            negative: false,
        };
        let moduli = moduli::needed(size::unordered_bits(&coins, index));
        let plan = Plan::priced(factors, vec![whole], moduli).cheapest(f64::INFINITY);
        let cost = plan.cost;
        (plan, cost)
    }

    fn priced(factors: Vec<Factor>, terms: Vec<Term>, moduli: usize) -> Plan {
        let mut cost = halving::cost(&factors, terms[0].index);
        cost.nanos *= terms.len() as f64 * moduli as f64;
        Plan {
            factors,
            terms,
            moduli,
            cost,
        }
    }

    /// The row is as long as the powers' sum. So a few outsized factors, from a huge coin or a huge
    /// stock, can be cheaper to multiply out, with a short row for each term.
    fn cheapest(self, nanos_to_beat: f64) -> Plan {
        let nanos_to_beat = nanos_to_beat.min(self.cost.nanos);
        let Some((&largest, others)) = self.factors.split_last() else {
            return self;
        };
        let copies = |term: &Term| match largest.divides {
            true => term.index / largest.power + 1,
            false => (term.index / largest.power + 1).min(2),
        };
        let terms = self.terms.iter().map(copies).fold(0, u64::saturating_add);
        let sum: f64 = others.iter().map(|factor| factor.power as f64).sum();
        let outsized = largest.power as f64 * 20.0 > sum;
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
        let other = Plan::priced(others.to_vec(), terms, self.moduli).cheapest(nanos_to_beat);
        if other.cost.share() < self.cost.share() {
            other
        } else {
            self
        }
    }

    pub fn run(&self) -> Natural {
        let Cost { bytes, nanos } = self.cost;
        let mut threads = (nanos / THREAD_NANOS).min(MAX_BYTES / bytes).max(1.0) as usize;
        if threads > 1 {
            threads = threads.min(thread::available_parallelism().map_or(1, usize::from));
        }
        // Short rows go through the steps together, while they fit in the nearest cache.
        let batch = ((CACHE_BYTES / bytes) as usize).clamp(1, self.moduli.div_ceil(threads));
        moduli::recover(self.moduli, batch, threads, |moduli| {
            self.remainders(moduli)
        })
    }

    fn remainders(&self, moduli: &[u32]) -> Vec<u32> {
        let new_row = |&modulus: &u32| Row::new(self.cost.bytes as usize / 4, modulus);
        let mut rows: Vec<Row> = moduli.iter().map(new_row).collect();
        let mut sums = vec![0; moduli.len()];
        for term in &self.terms {
            let parts = halving::coefficient(&self.factors, term.index, &mut rows);
            for ((sum, part), modulus) in sums.iter_mut().zip(parts).zip(moduli) {
                *sum = (*sum + if term.negative { modulus - part } else { part }) % modulus;
            }
        }
        sums
    }
}
