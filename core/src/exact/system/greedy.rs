//! The smallest amount for which greedy takes more coins than it needs.
//!
//! Pearson (Operations Research Letters 33, 2005) shows where to look. Pay one less than some coin
//! greedily, keep that payment down to some smaller coin, and add one more of the smaller coin. If
//! greedy ever fails, one of those is a best payment of the smallest amount at which it does.
use super::System;
use crate::plan::{budget::Cost, progress::Meter};
use crate::Error;

/// One comparison in the search for the next coin. Measured with `greedy 1..15000`.
const COMPARISON_NANOS: f64 = 3.3;

/// An amount that greedy pays with more coins than it needs.
///
/// # Examples
/// ```
/// let failure = coin_core::exact::greedy_failure(&[1, 3, 4])?.unwrap();
/// assert_eq!(failure.amount, 6);
/// assert_eq!((failure.greedy, failure.fewest), (vec![2, 0, 1], vec![0, 2, 0]));
/// # Ok::<(), coin_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GreedyFailure {
    /// The amount.
    pub amount: u64,
    /// How many of each coin greedy takes.
    pub greedy: Vec<u64>,
    /// How many of each coin a best payment takes.
    pub fewest: Vec<u64>,
}

/// The best payment of a candidate amount: greedy on `start` down to `last`, and one more `last`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    amount: u64,
    coins: u64,
    start: u64,
    last: u64,
}

pub fn first_failure(coins: &[u64]) -> Result<Option<GreedyFailure>, Error> {
    let System { values, unit } = System::new(coins)?;
    if values[0] != 1 {
        return Err(Error::Invalid(format!(
            "greedy needs the coin {unit}, the coins' common divisor, or it can get stuck"
        )));
    }
    let Some(found) = search(&values)? else {
        return Ok(None);
    };
    let in_callers_order = |used: Vec<(u64, u64)>| {
        let mut counts = vec![0; coins.len()];
        for (value, count) in used {
            if let Some(place) = coins.iter().position(|&coin| coin == value * unit) {
                counts[place] += count;
            }
        }
        counts
    };
    let kept = greedy(&values, found.start).take_while(|&(value, _)| value >= found.last);
    Ok(Some(GreedyFailure {
        amount: found.amount * unit,
        greedy: in_callers_order(greedy(&values, found.amount).collect()),
        fewest: in_callers_order(kept.chain([(found.last, 1)]).collect()),
    }))
}

fn search(values: &[u64]) -> Result<Option<Candidate>, Error> {
    let kinds = values.len() as f64;
    let cost = Cost {
        bytes: 0.0,
        nanos: kinds * kinds / 2.0 * longest_payment(values) * kinds.log2() * COMPARISON_NANOS,
    };
    let meter = Meter::new(cost.admit()?, kinds * kinds / 2.0);
    let mut best: Option<Candidate> = None;
    for (place, coin) in values.iter().enumerate() {
        let start = coin - 1;
        let (mut left, mut taken) = (start, 0);
        for &last in values[..place].iter().rev() {
            (left, taken) = (left % last, taken + left / last);
            let candidate = Candidate {
                amount: start - left + last,
                coins: taken + 1,
                start,
                last,
            };
            let by_greedy = || greedy(values, candidate.amount).map(|used| used.1).sum();
            if best.is_none_or(|best| candidate < best) && candidate.coins < by_greedy() {
                best = Some(candidate);
            }
        }
        meter.advance(place as f64);
    }
    Ok(best)
}

/// The most kinds that greedy can use in one payment. After a coin, less than that coin is left,
/// and also less than the gap to the next larger one.
fn longest_payment(values: &[u64]) -> f64 {
    let (mut left, mut kinds) = (values[values.len() - 1], 1.0);
    while left > 0 {
        let usable = values.windows(2).take_while(|pair| pair[0] <= left);
        let rest = |pair: &[u64]| (pair[0] - 1).min(pair[1].min(left + 1) - pair[0] - 1);
        (left, kinds) = (usable.map(rest).max().unwrap_or(0), kinds + 1.0);
    }
    kinds
}

/// Each value that greedy uses, descending, and how many of it.
fn greedy(values: &[u64], mut left: u64) -> impl Iterator<Item = (u64, u64)> + '_ {
    std::iter::from_fn(move || {
        let value = *values[..values.partition_point(|&value| value <= left)].last()?;
        let count = left / value;
        left %= value;
        Some((value, count))
    })
}
