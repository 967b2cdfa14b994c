//! A set of unlimited coins, for the questions that have no amount.
pub mod frobenius;
pub mod greedy;

use crate::plan::budget::MAX_EXACT_AMOUNT;
use crate::{coin::Coin, gcd::gcd, Error};

pub struct System {
    /// Distinct and ascending, in units.
    pub values: Vec<u64>,
    /// The divisor that all the coins share.
    pub unit: u64,
}

impl System {
    pub fn new(coins: &[u64]) -> Result<System, Error> {
        Coin::check_all(&Coin::all_unlimited(coins))?;
        if coins.is_empty() {
            return Err(Error::Invalid("there are no coins".into()));
        } else if coins.iter().any(|&coin| coin > MAX_EXACT_AMOUNT) {
            return Err(Error::Limit("a coin is over the limit of 2e18".into()));
        }
        let unit = coins.iter().fold(0, |unit, &coin| gcd(coin, unit));
        let mut values: Vec<u64> = coins.iter().map(|coin| coin / unit).collect();
        values.sort_unstable();
        values.dedup();
        Ok(System { values, unit })
    }
}
