//! A question cut down to what matters.
use crate::{coin::Coin, gcd::gcd};

/// A question with only the coins that can be used, ascending, in the largest unit that fits.
pub struct Reduced {
    pub coins: Vec<Coin>,
    pub amount: u64,
    pub unit: u64,
    /// Where each coin stood in the caller's list.
    pub places: Vec<usize>,
}

impl Reduced {
    pub fn new(coins: &[Coin], amount: u64) -> Reduced {
        let mut places: Vec<usize> = (0..coins.len()).collect();
        places.retain(|&place| coins[place].most_in(amount) > 0);
        places.sort_by_key(|&place| coins[place].value);
        let usable = || places.iter().map(|&place| coins[place]);
        let unit = usable().fold(0, |unit, coin| gcd(coin.value, unit)).max(1);
        let worth: u128 = usable()
            .map(|coin| u128::from(coin.value * coin.most_in(amount)))
            .sum();
        if amount % unit != 0 || worth < amount.into() {
            // The amount cannot be paid: it is no multiple of the coins' divisor, or they are worth
            // too little. "Pay 1 with no coins" has the same answer, and every method finds that at
            // once, so none needs a special case.
            return Reduced {
                coins: Vec::new(),
                amount: 1,
                unit,
                places: Vec::new(),
            };
        }
        Reduced {
            coins: usable()
                .map(|coin| Coin::limited(coin.value / unit, coin.stock))
                .collect(),
            amount: amount / unit,
            unit,
            places,
        }
    }
}
