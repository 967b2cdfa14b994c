//! Ways to pay with unlimited coins, modulo a number.
use super::{limits, Coin, Error};

/// The ways to pay `amount`, order ignored, modulo `modulus`.
/// O(kinds × amount) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, an amount over 1,000,000, or a modulus that is not from 1 to 1e18.
///
/// # Examples
/// ```
/// // The sample of CSES 1636: 2+2+5, 3+3+3 and 2+2+2+3.
/// assert_eq!(coin_core::modular::ways(&[2, 3, 5], 9, 1_000_000_007), Ok(3));
/// ```
pub fn ways(coins: &[u64], amount: u64, modulus: u64) -> Result<u64, Error> {
    let last = check(coins, amount, modulus)?;
    let mut ways = vec![0; last + 1];
    ways[0] = 1 % modulus;
    // With the coins in the outer loop, each way is built in one order only.
    for coin in usable(coins, last) {
        for j in coin..=last {
            ways[j] = add(ways[j], ways[j - coin], modulus);
        }
    }
    Ok(ways[last])
}

/// The ways to pay `amount`, where each order counts, modulo `modulus`.
/// O(kinds × amount) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, an amount over 1,000,000, or a modulus that is not from 1 to 1e18.
///
/// # Examples
/// ```
/// // The sample of CSES 1635.
/// assert_eq!(coin_core::modular::ordered_ways(&[2, 3, 5], 9, 1_000_000_007), Ok(8));
/// ```
pub fn ordered_ways(coins: &[u64], amount: u64, modulus: u64) -> Result<u64, Error> {
    let last = check(coins, amount, modulus)?;
    let mut ways = vec![1 % modulus];
    extend_ordered(&mut ways, last, &usable(coins, last), modulus);
    Ok(ways[last])
}

/// Fills the row of ordered ways up to the amount `last`.
pub(crate) fn extend_ordered(ways: &mut Vec<u64>, last: usize, coins: &[usize], modulus: u64) {
    // With the amounts in the outer loop, any coin can be the last one.
    for j in ways.len()..=last {
        let mut sum = 0;
        for &coin in coins.iter().filter(|&&coin| coin <= j) {
            sum = add(sum, ways[j - coin], modulus);
        }
        ways.push(sum);
    }
}

/// `(a + b) % modulus` for two remainders, without the cost of a division.
pub(crate) fn add(a: u64, b: u64, modulus: u64) -> u64 {
    // A sum below the modulus wraps to a huge number when the modulus is taken off.
    (a + b).min((a + b).wrapping_sub(modulus))
}

pub(crate) fn check_modulus(modulus: u64) -> Result<(), Error> {
    if modulus == 0 {
        Err(Error::Invalid("the modulus is 0".into()))
    } else if modulus > 10_u64.pow(18) {
        Err(Error::Limit("the modulus is over the limit of 1e18".into()))
    } else {
        Ok(())
    }
}

fn check(coins: &[u64], amount: u64, modulus: u64) -> Result<usize, Error> {
    check_modulus(modulus)?;
    limits::check(&Coin::all_unlimited(coins), amount)
}

fn usable(coins: &[u64], amount: usize) -> Vec<usize> {
    let fitting = coins.iter().filter(|&&coin| coin <= amount as u64);
    fitting.map(|&coin| coin as usize).collect()
}
