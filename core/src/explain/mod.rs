//! The tables and the ways behind a number.
//!
//! # Errors
//! The same as in [`exact`](crate::exact). Here the cost grows in step with the amount.
//!
//! # Examples
//! ```
//! use coin_core::{exact::Coin, explain};
//!
//! let first = explain::ways(&[1, 2].map(Coin::unlimited), 3)?.next();
//! assert_eq!(first, Some(vec![1, 1, 1]));
//! # Ok::<(), coin_core::Error>(())
//! ```
mod list;
mod reach;
mod table;

use crate::{coin::Coin, Error};
use crate::{natural::Natural, plan::size};

/// A row for each coin: the ways to pay 0 to `amount` with that coin and those before it.
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// use coin_core::{exact::Coin, explain};
///
/// let table = explain::ways_table(&[1, 2, 3].map(Coin::unlimited), 7)?;
/// assert_eq!(table[2], [1, 1, 2, 3, 4, 5, 7, 8].map(Into::into));
/// # Ok::<(), coin_core::Error>(())
/// ```
pub fn ways_table(coins: &[Coin], amount: u64) -> Result<Vec<Vec<Natural>>, Error> {
    table::unordered(coins, amount, |amount| {
        let bits = size::unordered_bits(coins, amount);
        (Natural::bytes(bits), Natural::add_nanos(bits))
    })
}

/// A row for each unlimited coin, like [`ways_table`], but each order of a way counts.
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// let table = coin_core::explain::ordered_table(&[1, 2, 3], 4)?;
/// assert_eq!(table[2], [1, 1, 2, 4, 7].map(Into::into));
/// # Ok::<(), coin_core::Error>(())
/// ```
pub fn ordered_table(coins: &[u64], amount: u64) -> Result<Vec<Vec<Natural>>, Error> {
    let coins = Coin::all_unlimited(coins);
    table::ordered(&coins, amount, |amount| {
        let bits = size::ordered_bits(&coins, amount);
        (Natural::bytes(bits), Natural::add_nanos(bits))
    })
}

/// A row for each coin: the fewest coins that pay 0 to `amount` with that coin and those before it.
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// use coin_core::{exact::Coin, explain};
///
/// let table = explain::fewest_table(&[2, 3].map(Coin::unlimited), 3)?;
/// assert_eq!(table[1], [Some(0), None, Some(1), Some(1)]);
/// # Ok::<(), coin_core::Error>(())
/// ```
pub fn fewest_table(coins: &[Coin], amount: u64) -> Result<Vec<Vec<Option<u64>>>, Error> {
    // A cell is an `Option<u64>`. The time is a guess that never decides: memory runs out first.
    table::unordered(coins, amount, |_| (16.0, 3.0))
}

/// Each way to pay `amount` as its coins, ascending. The ways come lazily, in dictionary order.
///
/// Two kinds of one value are different letters of that dictionary, the one given first before the
/// other. Their values look alike, so such a list can repeat a line, and need not look sorted.
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// use coin_core::{exact::Coin, explain};
///
/// let ways: Vec<_> = explain::ways(&[1, 2, 3].map(Coin::unlimited), 4)?.collect();
/// assert_eq!(ways, [&[1, 1, 1, 1][..], &[1, 1, 2], &[1, 3], &[2, 2]]);
/// # Ok::<(), coin_core::Error>(())
/// ```
pub fn ways(coins: &[Coin], amount: u64) -> Result<impl Iterator<Item = Vec<u64>>, Error> {
    list::Ways::new(coins, amount, list::Order::Ignored)
}

/// Each way to pay `amount` with unlimited coins, in each order. They come lazily, in the same
/// dictionary order as [`ways`].
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// let ways: Vec<_> = coin_core::explain::ordered_ways(&[1, 2], 3)?.collect();
/// assert_eq!(ways, [&[1, 1, 1][..], &[1, 2], &[2, 1]]);
/// # Ok::<(), coin_core::Error>(())
/// ```
pub fn ordered_ways(coins: &[u64], amount: u64) -> Result<impl Iterator<Item = Vec<u64>>, Error> {
    list::Ways::new(&Coin::all_unlimited(coins), amount, list::Order::Counts)
}
