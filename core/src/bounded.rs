//! Ways to pay from a limited stock.
use super::{limits, row, Error};

// `f64` vectorises on any judge, and is exact here: cells are capped at
// 2^32, so a sum of all of them is a whole number below 2^53.
const CAP: f64 = u32::MAX as f64;

/// The ways to pay `amount` from `(coin, stock)` pairs, order ignored.
///
/// For each kind, `ways[j] += ways[j - coin]` ascending, as if unlimited;
/// then `ways[j] -= ways[j - (stock + 1) * coin]` descending.
/// O(kinds × amount) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, an amount over 100,000, or over 2^32 − 2 ways.
///
/// # Examples
/// ```
/// assert_eq!(coin_core::bounded::ways(&[(5, 3), (10, 2), (1, 5)], 20), Ok(4));
/// ```
pub fn ways(kinds: &[(u64, u64)], amount: u64) -> Result<u64, Error> {
    let mut table = vec![0.0; limits::check(kinds.iter().map(|k| k.0), amount)? + 1];
    table[0] = 1.0;
    let mut kinds: Vec<_> = kinds.iter().map(|&(c, n)| (c, n.min(amount / c))).collect();
    kinds.retain(|kind| kind.1 > 0);
    kinds.sort_unstable();

    // Neighbours in `ways` lie `unit` apart, and its last cell is the amount.
    let (mut ways, mut unit) = (&mut table[..], 1);
    let (mut spent, mut left) = (0, kinds.iter().map(|k| k.0 * k.1).sum::<u64>());
    let divisors = row::divisors(kinds.iter().map(|k| k.0));
    for ((coin, stock), shared) in kinds.into_iter().zip(divisors).rev() {
        // Skip cells too low for what is left, or above all that is spent.
        let low = (ways.len() as u64 - 1).saturating_sub(left / unit) as usize;
        ways = row::thin(&mut ways[low..], (shared / unit) as usize);
        unit = shared;
        spent += coin * stock;
        left -= coin * stock;
        let high = ways
            .len()
            .saturating_sub((amount.saturating_sub(spent) / unit) as usize);
        add_kind(&mut ways[..high], (coin / unit) as usize, stock as usize);
    }
    match ways[ways.len() - 1] {
        ways if ways < CAP => Ok(ways as u64),
        _ => Err(Error::Overflow),
    }
}

// Cells of one chunk do not depend on each other, so both passes vectorise.
fn add_kind(ways: &mut [f64], coin: usize, stock: usize) {
    let mut below: &[f64] = &[];
    for chunk in ways.chunks_mut(coin) {
        chunk
            .iter_mut()
            .zip(below)
            .for_each(|(cell, below)| *cell += below);
        below = chunk;
    }
    let cap = |ways: f64| if ways < CAP { ways } else { CAP };
    let mut above: &mut [f64] = &mut [];
    for chunk in ways.chunks_mut((stock + 1) * coin).rev() {
        for (cell, below) in above.iter_mut().zip(&*chunk) {
            *cell = cap(*cell - below);
        }
        above = chunk;
    }
    above.iter_mut().for_each(|cell| *cell = cap(*cell));
}
