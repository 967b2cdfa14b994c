//! Ways to pay with unlimited coins.
use super::row::{self, Row};
use super::{limits, Coin, Error};

/// The ways to pay `amount`, order ignored. O(kinds × amount) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, an amount over 1,000,000, or over 2^32 − 2 ways.
///
/// # Examples
/// ```
/// // 1+1+1+1, 1+1+2, 1+3 and 2+2.
/// assert_eq!(coin_core::unbounded::ways(&[1, 2, 3], 4), Ok(4));
/// ```
pub fn ways(coins: &[u64], amount: u64) -> Result<u64, Error> {
    let coins = Coin::all_unlimited(coins);
    let mut ways = Row::<u32>::new(limits::check(&coins, amount)?); // ways[0] = 1
    for turn in row::largest_first(&coins, amount) {
        ways.keep_every(turn.divisor);
        if turn.is_last {
            return row::exact(top_up(ways.cells()));
        }
        add_coin(ways.cells(), turn.step()); // ways[j] += ways[j - step], j ascending
    }
    // No coin is small enough to use, which pays only the amount 0.
    Ok(u64::from(amount == 0))
}

/// Lets every way use this coin too, any number of times. The textbook's `ways[j - coin]` lies
/// `step` places back, since `keep_every` may have thinned the row.
///
/// Only the answer is promised to be small, so a cell stops at `u32::MAX` and never wraps. Every
/// sum that includes such a cell stops there too, and so any smaller cell is exact.
fn add_coin(ways: &mut [u32], step: usize) {
    // Cut into chunks as long as the step, the row has `ways[j - step]` at the same place as
    // `ways[j]`, one chunk below. No cell depends on its own chunk, so the processor can add
    // several cells at once. The loop is still the textbook's, with the step for the coin:
    //
    //     for j in step..=last { ways[j] += ways[j - step] }
    let mut below: &[u32] = &[];
    for chunk in ways.chunks_mut(step) {
        for (cell, below) in chunk.iter_mut().zip(below) {
            *cell = cell.saturating_add(*below);
        }
        below = chunk;
    }
}

/// The answer, when one coin is left and the row keeps only the cells that it can complete.
///
/// It completes each of them in one way. With the coin 3 and the amount 7, the answer is
/// `ways[1] + ways[4] + ways[7]`.
fn top_up(ways: &[u32]) -> u64 {
    ways.iter().map(|&cell| u64::from(cell)).sum()
}
