//! Exact answers at any size.
//!
//! Each function picks its own method, and estimates the cost before it starts.
//!
//! # Errors
//! [`Error::Invalid`] for a coin of 0. [`Error::Limit`] for an amount over 2e18, or for work past
//! about 1 GB or half a minute of one core; the message names the limit, and an amount that would
//! fit. It comes within a second, except that [`fewest`] and [`most`] first do the work where only
//! that can tell whether there is an answer.
//!
//! # Examples
//! ```
//! use coin_core::exact::{self, Coin};
//!
//! let ways = exact::ways(&[1, 2].map(Coin::unlimited), 10_u64.pow(18))?;
//! assert_eq!(ways.to_string(), "500000000000000001");
//! # Ok::<(), coin_core::Error>(())
//! ```
mod count;
mod pay;
mod system;

// These serve more than one of the three topics above.
mod congruence;
mod paths;
mod radix;
mod vector;

pub use self::system::greedy::GreedyFailure;
pub use crate::{coin::Coin, natural::Natural, plan::progress::with_progress};

use self::count::{floor_sum, ordered, ordered_modulo, unordered};
use self::pay::Goal;
use self::system::{frobenius, greedy};
use crate::plan::{budget, reduced::Reduced};
use crate::{modular, Error};

/// The ways to pay `amount`, order ignored.
///
/// O(log amount) for up to three kinds. For more unlimited ones, at worst
/// O(kinds × min(amount, sum of coins) × log amount) additions.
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
    budget::check(coins, amount)?;
    if let Some(ways) = floor_sum::ways(&Reduced::new(coins, amount)) {
        return Ok(Natural::from_wide(ways));
    }
    Ok(budget::admit(amount, |amount| unordered::Plan::new(coins, amount, None))?.run())
}

/// [`ways`] modulo `modulus`, which need not be prime. The answer's length then costs nothing.
///
/// # Errors
/// See [the module](self). The modulus must be from 1 to 1e18.
///
/// # Examples
/// ```
/// use coin_core::exact::{self, Coin};
///
/// let coins = [1, 5, 10, 25].map(Coin::unlimited);
/// assert_eq!(exact::ways_modulo(&coins, 100, 100), Ok(42));
/// ```
pub fn ways_modulo(coins: &[Coin], amount: u64, modulus: u64) -> Result<u64, Error> {
    budget::check(coins, amount)?;
    modular::check_modulus(modulus)?;
    if let Some(ways) = floor_sum::ways(&Reduced::new(coins, amount)) {
        return Ok((ways % u128::from(modulus)) as u64);
    }
    let plan = |amount: u64| unordered::Plan::new(coins, amount, Some(modulus));
    Ok(budget::admit(amount, plan)?.run_modulo(modulus))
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
    let coins = Coin::all_unlimited(coins);
    budget::check(&coins, amount)?;
    Ok(budget::admit(amount, |amount| ordered::Plan::new(&coins, amount))?.run())
}

/// [`ordered_ways`] modulo `modulus`, which need not be prime.
///
/// O(kinds × amount) or O(largest coin² × log amount), whichever is less.
///
/// # Errors
/// See [the module](self). The modulus must be from 1 to 1e18.
///
/// # Examples
/// ```
/// // The 274 ways of BOJ 9095's sample.
/// assert_eq!(coin_core::exact::ordered_ways_modulo(&[1, 2, 3], 10, 100), Ok(74));
/// ```
pub fn ordered_ways_modulo(coins: &[u64], amount: u64, modulus: u64) -> Result<u64, Error> {
    let coins = Coin::all_unlimited(coins);
    budget::check(&coins, amount)?;
    modular::check_modulus(modulus)?;
    Ok(budget::admit(amount, |amount| ordered_modulo::Plan::new(&coins, amount))?.run(modulus))
}

/// How many of each coin pay `amount` with the fewest coins, or `None` if it cannot be paid.
///
/// With unlimited coins, O(log amount) for up to three kinds, and O(kinds × largest coin) for an
/// amount past that coin's square. At worst O(kinds × min(amount, sum of coins) × log amount).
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
/// O(log amount) for up to three unlimited kinds. At worst
/// O(kinds × min(amount, sum of coins) × log amount).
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

/// The smallest amount that greedy pays with more of these unlimited coins than it needs, or
/// `None` if greedy is always best. O(kinds³).
///
/// # Errors
/// [`Error::Invalid`] unless the coins' common divisor is one of them, and for a coin of 0.
/// [`Error::Limit`] for a coin over 2e18, or work past the budget.
///
/// # Examples
/// ```
/// assert_eq!(coin_core::exact::greedy_failure(&[1, 5, 10, 25]), Ok(None));
/// ```
pub fn greedy_failure(coins: &[u64]) -> Result<Option<GreedyFailure>, Error> {
    greedy::first_failure(coins)
}

/// The largest amount that these unlimited coins cannot pay, or `None` if they pay every amount.
/// O(1) for two coins, and O(kinds × smallest coin) for more.
///
/// # Errors
/// [`Error::Invalid`] if the coins share a divisor, and for a coin of 0. [`Error::Limit`] for a
/// coin over 2e18, or work past the budget.
///
/// # Examples
/// ```
/// assert_eq!(coin_core::exact::frobenius(&[6, 9, 20]), Ok(Some(43)));
/// ```
pub fn frobenius(coins: &[u64]) -> Result<Option<u128>, Error> {
    frobenius::largest_unpayable(coins)
}
