//! Which coins to pay with, from a limited stock.
use super::{limits, Error};

/// How many of each `(coin, stock)` pay `amount` with the most coins, or `None`
/// if it cannot be paid.
///
/// For each lot of `n` coins, `most[j] = max(most[j], most[j - n * coin] + n)`
/// with `j` descending. O(kinds × amount × log stock) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, or an amount over 100,000.
///
/// # Examples
/// ```
/// let stock = [(1, 5), (5, 3), (10, 1), (25, 2)];
/// assert_eq!(coin_core::pick::most(&stock, 12), Ok(Some(vec![2, 2, 0, 0])));
/// ```
pub fn most(kinds: &[(u64, u64)], amount: u64) -> Result<Option<Vec<u64>>, Error> {
    limits::check(kinds.iter().map(|k| k.0), amount)?;
    Ok(share_out(kinds, amount))
}

// Finding what each half of the kinds pays spares a table row per kind.
fn share_out(kinds: &[(u64, u64)], amount: u64) -> Option<Vec<u64>> {
    match *kinds {
        [] => (amount == 0).then(Vec::new),
        [(coin, stock)] => {
            let count = amount / coin;
            (count * coin == amount && count <= stock).then(|| vec![count])
        }
        _ => {
            let (left, right) = kinds.split_at(kinds.len() / 2);
            let (share, _) = (0..)
                .zip(table(left, amount))
                .zip(table(right, amount).into_iter().rev())
                .map(|((share, left), right)| (share, left + right))
                .filter(|&(_, coins)| coins >= 0)
                .max_by_key(|&(_, coins)| coins)?;
            Some([share_out(left, share)?, share_out(right, amount - share)?].concat())
        }
    }
}

// The most coins for each amount, or a number far below 0.
fn table(kinds: &[(u64, u64)], amount: u64) -> Vec<i32> {
    let mut most = vec![i32::MIN / 2; amount as usize + 1];
    most[0] = 0;
    for &(coin, stock) in kinds {
        // Lots of 1, 2, 4, ... and the rest add up to any count in stock.
        let (mut lot, mut left) = (1, stock.min(amount / coin));
        while left > 0 {
            let mut above: &mut [i32] = &mut [];
            for chunk in most.chunks_mut((lot * coin) as usize).rev() {
                for (cell, below) in above.iter_mut().zip(&*chunk) {
                    *cell = (*cell).max(below + lot as i32);
                }
                above = chunk;
            }
            left -= lot;
            lot = left.min(2 * lot);
        }
    }
    most
}
