//! One coefficient of a generating function, by halving its index.
//!
//! This is the method of Bostan and Mori (arXiv:2008.08822) with the fraction left in factors,
//! so that it only adds and subtracts. The fraction is a row of coefficients, at first `[1]`, times
//! the factors. Each round makes every factor a function of x², and then only the cells with the
//! index's parity matter:
//!
//! - an even power is one already;
//! - an odd `1 / (1 − x^p)` is `(1 + x^p) / (1 − x^2p)`, and `1 + x^p` goes into the row;
//! - an odd `1 − x^p` goes into the row itself.
use super::budget::{Cost, MAX_NANOS};
use super::coin::gcd;
use super::lanes::{self, Row};

/// `1 − x^power`, above or below the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Factor {
    pub power: u64,
    pub divides: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Multiply by `1 + x^power`.
    Add(u64),
    /// Multiply by `1 − x^power`.
    Subtract(u64),
    /// Keep the cells of one parity.
    Keep(u64),
}

/// An action on the row, and the row's length after it.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub action: Action,
    pub len: u64,
}

/// The coefficient of `x^index`, by each row's modulus.
pub fn coefficient(factors: &[Factor], index: u64, rows: &mut [Row]) -> Vec<u32> {
    if index % unit(factors) != 0 {
        return vec![0; rows.len()];
    }
    schedule(factors, index, |index| index % 2).for_each(|step| lanes::apply(step, rows));
    rows.iter_mut().map(Row::restart).collect()
}

/// The most that [`coefficient`] costs up to `index`, or some cost past the time limit.
pub fn cost(factors: &[Factor], index: u64) -> Cost {
    // Keeping the even cells always leaves the longer row.
    let mut cost = Cost::default();
    for Step { action, len } in schedule(factors, index, |_| 0) {
        let cells = match action {
            Action::Add(power) | Action::Subtract(power) => len.saturating_sub(power),
            Action::Keep(_) => 4 * len,
        };
        // Longer rows fall out of the caches.
        let nanos_per_cell = if len < 1 << 22 { 0.15 } else { 0.4 };
        cost.nanos += 40.0 + cells as f64 * nanos_per_cell;
        cost.bytes = cost.bytes.max(4.0 * len as f64);
        if cost.nanos > MAX_NANOS {
            break;
        }
    }
    cost
}

fn unit(factors: &[Factor]) -> u64 {
    let powers = factors.iter().map(|factor| factor.power);
    powers.fold(0, |unit, power| gcd(power, unit)).max(1)
}

fn schedule(factors: &[Factor], index: u64, parity: fn(u64) -> u64) -> impl Iterator<Item = Step> {
    let unit = unit(factors);
    let (mut factors, mut index, mut len) = (factors.to_vec(), index / unit, 1);
    factors.iter_mut().for_each(|factor| factor.power /= unit);
    let round = move || {
        if index == 0 {
            return None;
        }
        // Small powers first, so that the row stays short for longer.
        factors.retain(|factor| factor.power <= index);
        factors.sort_unstable();
        let mut steps = Vec::with_capacity(factors.len() + 1);
        factors.retain_mut(|Factor { power, divides }| {
            if *power % 2 == 0 {
                *power /= 2;
                return true;
            }
            len = (len + *power).min(index + 1);
            let action = match divides {
                true => Action::Add(*power),
                false => Action::Subtract(*power),
            };
            steps.push(Step { action, len });
            *divides
        });
        len = (len + 1 - parity(index)) / 2;
        let action = Action::Keep(parity(index));
        steps.push(Step { action, len });
        index /= 2;
        Some(steps)
    };
    std::iter::from_fn(round).flatten()
}
