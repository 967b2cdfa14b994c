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
    let (mut ways, mut unit) = (&mut table[..], 1);
    let divisors = row::divisors(coins.iter().copied());
    for (coin, shared) in coins.into_iter().zip(divisors).rev() {
        ways = row::thin(ways, (shared / unit) as usize);
        unit = shared;
        add_coin(ways, (coin / unit) as usize);
    }
    match ways[ways.len() - 1] {
        u32::MAX => Err(Error::Overflow),
        ways => Ok(ways.into()),
    }
}

// Cells saturate, so each is exact or visibly too large.
fn add_coin(ways: &mut [u32], coin: usize) {
    if coin < 8 {
        // Too short to vectorise: carry the sum along each residue instead.
        for start in 0..coin {
            let mut sum = 0;
            for cell in ways.iter_mut().skip(start).step_by(coin) {
                sum += u64::from(*cell);
                *cell = sum.min(u32::MAX.into()) as u32;
            }
        }
        return;
    }
    // Cells of one chunk do not depend on each other, so this vectorises.
    let mut below: &[u32] = &[];
    for chunk in ways.chunks_mut(coin) {
        for (cell, below) in chunk.iter_mut().zip(below) {
            *cell = cell.saturating_add(*below);
        }
        below = chunk;
    }
}
