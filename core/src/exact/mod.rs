//! Exact answers at any size.
//!
//! Each function picks its own method, and estimates the cost before it starts.
//!
//! # Errors
//! [`Error::Invalid`] for a coin of 0. [`Error::Limit`], at once, for an amount over 2e18, or for
//! work past about 1 GB or half a minute of one core; the message names an amount that would fit.
//!
//! # Examples
//! ```
//! use coin_core::exact::{self, Coin};
//!
//! let ways = exact::ways(&[1, 2].map(Coin::unlimited), 10_u64.pow(18))?;
//! assert_eq!(ways.to_string(), "500000000000000001");
//! # Ok::<(), coin_core::Error>(())
//! ```
pub(crate) mod budget;
pub(crate) mod coin;
pub(crate) mod size;

mod count;
mod halving;
mod lanes;
mod moduli;
mod natural;
mod ordered;
mod pay;
mod pay_by_bits;
mod pay_by_residues;

pub use self::{coin::Coin, natural::Natural};

use self::pay::Goal;
use crate::Error;

/// The ways to pay `amount`, order ignored.
///
/// With unlimited coins, O(kinds × min(amount, sum of coins) × log amount) additions.
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// use coin_core::exact::{self, Coin};
///
/// let coins: Vec<Coin> = (1..=1000).map(|value| Coin::limited(value, 1)).collect();
/// assert_eq!(exact::ways(&coins, 1000)?.to_string(), "8635565795744155161506");
/// # Ok::<(), coin_core::Error>(())
/// ```
pub fn ways(coins: &[Coin], amount: u64) -> Result<Natural, Error> {
    coin::check(coins, amount)?;
    Ok(budget::admit(amount, |amount| count::Plan::new(coins, amount))?.run())
}

/// The ways to pay `amount` with unlimited coins, where each order counts.
///
/// O(kinds × amount) additions. The answer's length grows in step with the amount.
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// assert_eq!(coin_core::exact::ordered_ways(&[1, 2, 3], 4), Ok(7.into()));
/// ```
pub fn ordered_ways(coins: &[u64], amount: u64) -> Result<Natural, Error> {
    let coins = coin::all_unlimited(coins);
    coin::check(&coins, amount)?;
    Ok(budget::admit(amount, |amount| ordered::Plan::new(&coins, amount))?.run())
}

/// How many of each coin pay `amount` with the fewest coins, or `None` if it cannot be paid.
///
/// With unlimited coins and an amount past the largest coin's square, O(kinds × largest coin).
/// At worst O(kinds × min(amount, sum of coins) × log amount).
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// use coin_core::exact::{self, Coin};
///
/// let coins = [1, 9, 10].map(Coin::unlimited);
/// assert_eq!(exact::fewest(&coins, 12), Ok(Some(vec![2, 0, 1])));
/// ```
pub fn fewest(coins: &[Coin], amount: u64) -> Result<Option<Vec<u64>>, Error> {
    pay::best(coins, amount, Goal::Fewest)
}

/// How many of each coin pay `amount` with the most coins, or `None` if it cannot be paid.
///
/// At worst O(kinds × min(amount, sum of coins) × log amount).
///
/// # Errors
/// See [the module](self).
///
/// # Examples
/// ```
/// use coin_core::exact::{self, Coin};
///
/// let coins = [Coin::limited(1, 5), Coin::unlimited(5)];
/// assert_eq!(exact::most(&coins, 12), Ok(Some(vec![2, 2])));
/// ```
pub fn most(coins: &[Coin], amount: u64) -> Result<Option<Vec<u64>>, Error> {
    pay::best(coins, amount, Goal::Most)
}
