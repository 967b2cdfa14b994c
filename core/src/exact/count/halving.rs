//! One coefficient of a generating function, by halving its index.
//!
//! This is the method of Bostan and Mori (arXiv:2008.08822) with the fraction left in factors,
//! so that it only adds and subtracts. The fraction is a row of coefficients, at first `[1]`, times
//! the factors. Each round makes every factor a function of x², and then only the cells with the
//! index's parity matter:
//!
//! - an even power is one already;
//! - an odd `1 / (1 − x^c)` is `(1 + x^c) / (1 − x^2c)`, and `1 + x^c` goes into the row;
//! - an odd `1 − x^c` goes into the row itself.
//!
//! A round may divide by another prime p instead, if that divides the large powers. Then
//! `(1 − x^pc) / (1 − x^c)` takes the place of `1 + x^c`.
use super::lanes::{self, Action, Cell, Row, Step};
use crate::exact::radix;
use crate::gcd::gcd;
use crate::plan::budget::{Cost, MAX_BYTES, MAX_NANOS};
use crate::plan::progress::Meter;

// For cells of 4 bytes. Measured with `count 1e18 1..2200 --mod 998244353`, and for rows too long
// for any cache with five coins near 1.5e7. A cell takes from 0.08 to 0.15 ns, by the machine.
const STEP_NANOS: f64 = 40.0;
const CELL_NANOS: f64 = 0.12;
const FETCH_NANOS: f64 = 0.25;
const CACHED_CELLS: u64 = 1 << 22;
/// For each chunk of a running sum, which is short when the coin is small.
const CHUNK_NANOS: f64 = 3.0;

/// `1 − x^power`, above or below the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Factor {
    pub power: u64,
    pub divides: bool,
}

/// How to find the coefficients of a product, up to some index.
pub struct Schedule {
    /// Ascending.
    pub factors: Vec<Factor>,
    /// The divisor that all the powers share.
    unit: u64,
    /// One for each round.
    radices: Vec<u64>,
    pub longest_row: u64,
    /// For one coefficient and one modulus. It is only a lower bound if it passes the time limit.
    pub nanos: f64,
}

impl Schedule {
    pub fn new(factors: &[Factor], index: u64, cell_bytes: usize) -> Schedule {
        let mixed = Schedule::with(factors, index, |factors| {
            radix::cheapest(factors.iter().rev().map(|factor| factor.power))
        });
        if mixed.radices.iter().all(|&radix| radix == 2) {
            return mixed;
        }
        // Each radix was the best for its own round, but radix 2 throughout may still be quicker,
        // or fit the memory where they do not.
        let binary = Schedule::with(factors, index, |_| 2);
        let rank = |it: &Schedule| (it.cost(cell_bytes).bytes > MAX_BYTES, it.nanos);
        if rank(&mixed) < rank(&binary) {
            mixed
        } else {
            binary
        }
    }

    fn with(factors: &[Factor], index: u64, choose: fn(&[Factor]) -> u64) -> Schedule {
        let powers = factors.iter().map(|factor| factor.power);
        let mut schedule = Schedule {
            factors: factors.to_vec(),
            unit: powers.fold(0, |unit, power| gcd(power, unit)).max(1),
            radices: Vec::new(),
            longest_row: 1,
            nanos: 0.0,
        };
        let mut state = schedule.start(index);
        while state.index > 0 && schedule.nanos <= MAX_NANOS {
            let radix = choose(&state.factors);
            schedule.radices.push(radix);
            // The digit 0 leaves the longest row, so no index up to this one costs more.
            state.round(radix, 0, |step| {
                schedule.nanos += nanos(step);
                schedule.longest_row = schedule.longest_row.max(step.len);
            });
        }
        schedule
    }

    /// For one coefficient and one modulus, in cells of `cell_bytes`.
    pub fn cost(&self, cell_bytes: usize) -> Cost {
        Cost {
            bytes: cell_bytes as f64 * self.longest_row as f64,
            nanos: cell_bytes as f64 / 4.0 * self.nanos,
        }
    }

    /// The coefficient of `x^index` by each of `moduli`, worked out in a row for each.
    pub fn coefficient<C: Cell>(
        &self,
        index: u64,
        moduli: &[C],
        rows: &mut [Row<C>],
        meter: &Meter,
    ) -> Vec<C> {
        if index % self.unit != 0 {
            return vec![C::from(0); rows.len()];
        }
        for (row, &modulus) in rows.iter_mut().zip(moduli) {
            row.start(modulus);
        }
        let mut state = self.start(index);
        for &radix in &self.radices {
            state.round(radix, state.index % radix, |step| {
                lanes::apply(step, rows);
                meter.advance(rows.len() as f64 * nanos(step));
            });
        }
        rows.iter().map(Row::constant_term).collect()
    }

    fn start(&self, index: u64) -> State {
        let in_units = |factor: &Factor| Factor {
            power: factor.power / self.unit,
            ..*factor
        };
        let mut state = State {
            factors: self.factors.iter().map(in_units).collect(),
            index: index / self.unit,
            len: 1,
        };
        state.tidy();
        state
    }
}

fn nanos(Step { action, len }: Step) -> f64 {
    let above = |shift: u64| len.saturating_sub(shift) as f64;
    let (cells, chunks) = match action {
        Action::Add(shift) | Action::Subtract(shift) => (above(shift), 0),
        Action::AddTwo(a, b) => (above(a + b) + above(b), 0),
        Action::Accumulate(shift) => (above(shift), len / shift),
        // It reads and then clears `radix` cells for each one that it keeps.
        Action::Keep { radix, .. } => (2.0 * radix as f64 * len as f64, 0),
    };
    let fetched = match action {
        _ if len < CACHED_CELLS => 0.0,
        // Two additions in one pass fetch each cell from memory once.
        Action::AddTwo(_, b) => above(b),
        _ => cells,
    };
    STEP_NANOS + cells * CELL_NANOS + fetched * FETCH_NANOS + chunks as f64 * CHUNK_NANOS
}

/// Between two rounds: the factors not yet in the row, the index wanted, and the row's length.
struct State {
    factors: Vec<Factor>,
    index: u64,
    len: u64,
}

impl State {
    /// Drops the factors too large to matter. Small powers go first, so that the row stays short
    /// for longer.
    fn tidy(&mut self) {
        self.factors.retain(|factor| factor.power <= self.index);
        self.factors.sort_unstable();
    }

    fn round(&mut self, radix: u64, digit: u64, mut take: impl FnMut(Step)) {
        // An addition waits for the next, so that both can share one pass.
        let mut waiting = None;
        self.factors.retain_mut(|Factor { power, divides }| {
            if *power % radix == 0 {
                *power /= radix;
                return true;
            }
            let growth = power.saturating_mul(if *divides { radix - 1 } else { 1 });
            self.len = self.len.saturating_add(growth).min(self.index + 1);
            let len = self.len;
            let mut act = |action: Action| take(Step { action, len });
            if !*divides {
                act(Action::Subtract(*power));
            } else if radix > 2 {
                act(Action::Subtract(power.saturating_mul(radix)));
                act(Action::Accumulate(*power));
            } else if let Some(earlier) = waiting.take() {
                act(Action::AddTwo(earlier, *power));
            } else {
                waiting = Some(*power);
            }
            *divides
        });
        if let Some(action) = waiting.map(Action::Add) {
            let len = self.len;
            take(Step { action, len });
        }
        self.len = radix::len_after_keeping(self.len, radix, digit);
        take(Step {
            action: Action::Keep { radix, digit },
            len: self.len,
        });
        self.index /= radix;
        self.tidy();
    }
}
