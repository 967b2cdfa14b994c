//! The fewest coins, from unlimited coins.
use super::{limits, Error};

/// The fewest coins that pay `amount`, or `None` if it cannot be paid.
///
/// For each coin, `fewest[j] = min(fewest[j], fewest[j - coin] + 1)` with `j` ascending.
/// O(kinds × amount) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, or an amount over 100,000.
///
/// # Examples
/// ```
/// use coin_core::fewest;
///
/// assert_eq!(fewest::count(&[1, 5, 12], 15), Ok(Some(3)));
/// assert_eq!(fewest::count(&[5, 10], 94), Ok(None));
/// ```
pub fn count(coins: &[u64], amount: u64) -> Result<Option<u64>, Error> {
    let last = limits::check(coins.iter().copied(), amount)?;
    // `f32` is exact to 2^24, has a true infinity, and vectorises on any judge.
    let mut fewest = vec![f32::INFINITY; last + 1];
    fewest[0] = 0.0;
    let mut coins: Vec<u64> = coins.iter().copied().filter(|&c| c <= amount).collect();
    coins.sort_unstable();
    coins.dedup();

    for (i, &coin) in coins.iter().enumerate() {
        // Among any `next` coins so far, some add up to a multiple of `next`, which
        // fewer coins of `next` would pay. So they never need to pass `coin * next`.
        let end = coins
            .get(i + 1)
            .map_or(amount, |next| amount.min(coin * next));
        add_coin(&mut fewest[..=end as usize], coin as usize);
    }
    Ok(fewest[last].is_finite().then(|| fewest[last] as u64))
}

// Cells of one chunk do not depend on each other, so this vectorises.
fn add_coin(fewest: &mut [f32], coin: usize) {
    let mut below: &[f32] = &[];
    for chunk in fewest.chunks_mut(coin) {
        for (cell, below) in chunk.iter_mut().zip(below) {
            let with_coin = below + 1.0;
            *cell = if *cell < with_coin { *cell } else { with_coin };
        }
        below = chunk;
    }
}
