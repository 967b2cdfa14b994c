//! Kinds of coin, and a question cut down to what matters.
use crate::Error;

const MAX_AMOUNT: u64 = 2 * 10_u64.pow(18);

/// A kind of coin: its value, and how many there are.
///
/// # Examples
/// ```
/// use coin_core::exact::{self, Coin};
///
/// // No 5, one 5 or two, and the rest in 1s.
/// let coins = [Coin::unlimited(1), Coin::limited(5, 2)];
/// assert_eq!(exact::ways(&coins, 100), Ok(3.into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coin {
    pub(crate) value: u64,
    pub(crate) stock: u64,
}

impl Coin {
    /// As many coins of `value` as a payment needs.
    ///
    /// # Examples
    /// ```
    /// use coin_core::exact::{self, Coin};
    ///
    /// assert_eq!(exact::fewest(&[Coin::unlimited(5)], 20), Ok(Some(vec![4])));
    /// ```
    pub fn unlimited(value: u64) -> Coin {
        Coin::limited(value, u64::MAX)
    }

    /// `stock` coins of `value`.
    ///
    /// # Examples
    /// ```
    /// use coin_core::exact::{self, Coin};
    ///
    /// assert_eq!(exact::fewest(&[Coin::limited(5, 3)], 20), Ok(None));
    /// ```
    pub fn limited(value: u64, stock: u64) -> Coin {
        Coin { value, stock }
    }

    /// The most of this coin that a payment of `amount` can hold.
    pub(crate) fn most_in(self, amount: u64) -> u64 {
        self.stock.min(amount / self.value)
    }

    pub(crate) fn can_run_out(self, amount: u64) -> bool {
        self.stock < amount / self.value
    }
}

pub fn all_unlimited(values: &[u64]) -> Vec<Coin> {
    values.iter().copied().map(Coin::unlimited).collect()
}

pub fn check(coins: &[Coin], amount: u64) -> Result<(), Error> {
    if coins.iter().any(|coin| coin.value == 0) {
        Err(Error::Invalid("a coin is 0".into()))
    } else if amount > MAX_AMOUNT {
        Err(Error::Limit("the amount is over the limit of 2e18".into()))
    } else {
        Ok(())
    }
}

pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}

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
            // The smallest question that cannot be paid either.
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
