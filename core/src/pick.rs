//! Which coins to pay with, from a limited stock.
use super::{limits, lots::lots, Coin, Error};

/// How many of each `(coin, stock)` pay `amount` with the most coins, or `None` if it cannot be
/// paid. O(kinds × amount × log stock) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, or an amount over 1,000,000.
///
/// # Examples
/// ```
/// let stock = [(1, 5), (5, 3), (10, 1), (25, 2)];
/// assert_eq!(coin_core::pick::most(&stock, 12), Ok(Some(vec![2, 2, 0, 0])));
/// ```
pub fn most(kinds: &[(u64, u64)], amount: u64) -> Result<Option<Vec<u64>>, Error> {
    let coins = Coin::all_limited(kinds);
    limits::check(&coins, amount)?;
    Ok(share_out(&coins, amount))
}

/// The most coins that pay each amount. It is negative where nothing does.
fn most_coins(coins: &[Coin], amount: u64) -> Vec<i32> {
    let mut most = vec![UNPAID; amount as usize + 1];
    most[0] = 0;
    for coin in coins {
        for lot in lots(coin.most_in(amount)) {
            // most[j] = max(most[j], most[j - lot * coin] + lot), j descending
            add_lot(&mut most, (lot * coin.value) as usize, lot as i32);
        }
    }
    most
}

/// So far below 0 that no number of coins lifts it there, and two of it still fit an `i32`.
const UNPAID: i32 = i32::MIN / 2;

/// Lets every payment take this lot, at most once.
fn add_lot(most: &mut [i32], worth: usize, lot: i32) {
    // No cell depends on its own chunk, so the processor can update several cells at once. The
    // loop is still:
    //
    //     for j in (worth..=amount).rev() { most[j] = max(most[j], most[j - worth] + lot) }
    let mut above: &mut [i32] = &mut [];
    for chunk in most.chunks_mut(worth).rev() {
        for (cell, below) in above.iter_mut().zip(&*chunk) {
            *cell = (*cell).max(below + lot);
        }
        above = chunk;
    }
}

/// The best payment. Tracing it back would need a row for each kind, so this finds the share of
/// the amount that each half of the kinds pays, and then does the same within each half.
fn share_out(coins: &[Coin], amount: u64) -> Option<Vec<u64>> {
    match *coins {
        [] => (amount == 0).then(Vec::new),
        [coin] => {
            let count = coin.most_in(amount);
            (count * coin.value == amount).then(|| vec![count])
        }
        _ => {
            let (left, right) = coins.split_at(coins.len() / 2);
            let share = best_share(left, right, amount)?;
            Some([share_out(left, share)?, share_out(right, amount - share)?].concat())
        }
    }
}

/// What `left` pays in the payment with the most coins, if there is a payment.
fn best_share(left: &[Coin], right: &[Coin], amount: u64) -> Option<u64> {
    let (left, right) = (most_coins(left, amount), most_coins(right, amount));
    let coins = |share: u64| left[share as usize] + right[(amount - share) as usize];
    (0..=amount)
        .max_by_key(|&share| coins(share))
        .filter(|&share| coins(share) >= 0)
}
