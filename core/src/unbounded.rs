//! Ways to pay with unlimited coins.
use super::{limits, row, Error};

/// The ways to pay `amount`, order ignored.
///
/// For each coin, `ways[j] += ways[j - coin]` with `j` ascending.
/// O(kinds × amount) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, an amount over 100,000, or over 2^32 − 2 ways.
///
/// # Examples
/// ```
/// // 1+1+1+1, 1+1+2, 1+3 and 2+2.
/// assert_eq!(coin_core::unbounded::ways(&[1, 2, 3], 4), Ok(4));
/// ```
pub fn ways(coins: &[u64], amount: u64) -> Result<u64, Error> {
    let mut table = vec![0; limits::check(coins.iter().copied(), amount)? + 1];
    table[0] = 1;
    let mut coins: Vec<u64> = coins.iter().copied().filter(|&c| c <= amount).collect();
    coins.sort_unstable();

    // Neighbours in `ways` lie `unit` apart, and its last cell is the amount.
    let (mut ways, mut unit, mut count) = (&mut table[..], 1, u64::from(amount == 0));
    let divisors = row::divisors(coins.iter().copied());
    for (i, shared) in divisors.into_iter().enumerate().rev() {
        ways = row::thin(ways, (shared / unit) as usize);
        unit = shared;
        match i {
            // The smallest coin tops up each cell that is left in one way.
            0 => count = ways.iter().map(|&cell| u64::from(cell)).sum(),
            _ => add_coin(ways, (coins[i] / unit) as usize),
        }
    }
    if count < u32::MAX.into() {
        Ok(count)
    } else {
        Err(Error::Overflow)
    }
}

// Cells saturate, so each is exact or visibly too large.
// Those of one chunk do not depend on each other, so this vectorises.
fn add_coin(ways: &mut [u32], coin: usize) {
    let mut below: &[u32] = &[];
    for chunk in ways.chunks_mut(coin) {
        for (cell, below) in chunk.iter_mut().zip(below) {
            *cell = cell.saturating_add(*below);
        }
        below = chunk;
    }
}
