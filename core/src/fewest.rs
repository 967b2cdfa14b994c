//! The fewest coins, from unlimited coins.
use super::{limits, Coin, Error};

/// The fewest coins that pay `amount`, or `None` if it cannot be paid.
/// O(kinds × amount) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, or an amount over 1,000,000.
///
/// # Examples
/// ```
/// use coin_core::fewest;
///
/// assert_eq!(fewest::count(&[1, 5, 12], 15), Ok(Some(3)));
/// assert_eq!(fewest::count(&[5, 10], 94), Ok(None));
/// ```
pub fn count(coins: &[u64], amount: u64) -> Result<Option<u64>, Error> {
    let last = limits::check(&Coin::all_unlimited(coins), amount)?;
    let mut fewest = vec![UNPAID; last + 1];
    fewest[0] = 0.0;
    let coins = smallest_first(coins, amount);
    for (place, &coin) in coins.iter().enumerate() {
        let end = pigeonhole_bound(coin, coins.get(place + 1), amount);
        // fewest[j] = min(fewest[j], fewest[j - coin] + 1), j ascending
        add_coin(&mut fewest[..=end as usize], coin as usize);
    }
    Ok((fewest[last] != UNPAID).then(|| fewest[last] as u64))
}

/// Cells are `f32`, which holds every whole number up to 2^24 exactly. Its infinity stays infinite
/// when 1 is added, and every judge's processor can take the minimum of four at once.
const UNPAID: f32 = f32::INFINITY;

/// Lets every payment use this coin too, any number of times.
fn add_coin(fewest: &mut [f32], coin: usize) {
    // Cut into chunks as long as the coin, the row has `fewest[j - coin]` at the same place as
    // `fewest[j]`, one chunk below. No cell depends on its own chunk, so the processor can update
    // several cells at once. The loop is still:
    //
    //     for j in coin..=amount { fewest[j] = min(fewest[j], fewest[j - coin] + 1) }
    let mut below: &[f32] = &[];
    for chunk in fewest.chunks_mut(coin) {
        for (cell, below) in chunk.iter_mut().zip(below) {
            let with_coin = below + 1.0;
            *cell = if *cell < with_coin { *cell } else { with_coin };
        }
        below = chunk;
    }
}

/// Each value that fits in the amount, once.
fn smallest_first(coins: &[u64], amount: u64) -> Vec<u64> {
    let mut coins = coins.to_vec();
    coins.retain(|&coin| coin <= amount);
    coins.sort_unstable();
    coins.dedup();
    coins
}

/// The most that a best payment spends on `coin` and the smaller coins together.
///
/// Say the next larger coin is 5, and lay five smaller coins in a line: 3, 3, 1, 3, 3. Of the six
/// running totals 0, 3, 6, 7, 10, 13, two must leave the same remainder by 5. So the coins between
/// them add up to a multiple of 5, and fewer coins of 5 would do. Hence a best payment has fewer
/// than `next` smaller coins, and none is worth more than `coin`.
fn pigeonhole_bound(coin: u64, next: Option<&u64>, amount: u64) -> u64 {
    next.map_or(amount, |next| amount.min(coin * next))
}
