//! Ways to pay from a limited stock.
use super::{limits, row, Error};

const CAP: u64 = u32::MAX as u64;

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
    let mut table = vec![0; limits::check(kinds.iter().map(|k| k.0), amount)? + 1];
    table[0] = 1;
    let mut kinds: Vec<_> = kinds.iter().map(|&(c, n)| (c, n.min(amount / c))).collect();
    kinds.retain(|kind| kind.1 > 0);
    kinds.sort_unstable();

    // Neighbours in `ways` lie `unit` apart, and its last cell is the amount.
    let (mut ways, mut unit, mut spent, mut bound) = (&mut table[..], 1, 0, 1);
    let total: u64 = kinds.iter().map(|k| k.0 * k.1).sum();
    let divisors = row::divisors(kinds.iter().map(|k| k.0));
    for ((coin, stock), shared) in kinds.into_iter().zip(divisors).rev() {
        // Skip cells too low for what is left, or above all that is spent.
        let low = (ways.len() - 1).saturating_sub(((total - spent) / unit) as usize);
        ways = row::thin(&mut ways[low..], (shared / unit) as usize);
        unit = shared;
        spent += coin * stock;
        let above = (amount.saturating_sub(spent) / unit) as usize;
        let high = ways.len().saturating_sub(above);
        // Cap cells before a sum could wrap; they stay visibly too large.
        if bound >= u64::MAX / (amount + 1) {
            ways.iter_mut().for_each(|cell| *cell = CAP.min(*cell));
            bound = CAP;
        }
        bound *= stock + 1;
        add_kind(&mut ways[..high], (coin / unit) as usize, stock as usize);
    }
    match ways[ways.len() - 1] {
        CAP.. => Err(Error::Overflow),
        ways => Ok(ways),
    }
}

// A chunk's cells do not depend on each other, so long chunks vectorise.
fn add_kind(ways: &mut [u64], coin: usize, stock: usize) {
    let mut below: &[u64] = &[];
    if coin < 8 {
        (coin..ways.len()).for_each(|j| ways[j] += ways[j - coin]);
    } else {
        for chunk in ways.chunks_mut(coin) {
            chunk.iter_mut().zip(below).for_each(|(a, b)| *a += b);
            below = chunk;
        }
    }
    let mut above: &mut [u64] = &mut [];
    for chunk in ways.chunks_mut((stock + 1) * coin).rev() {
        above.iter_mut().zip(&*chunk).for_each(|(a, b)| *a -= b);
        above = chunk;
    }
}
