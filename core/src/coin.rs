use super::error::Error;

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

    /// What one coin is worth.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(coin_core::exact::Coin::limited(5, 3).value(), 5);
    /// ```
    pub fn value(self) -> u64 {
        self.value
    }

    /// How many there are, or `None` if they are unlimited.
    ///
    /// # Examples
    /// ```
    /// use coin_core::exact::Coin;
    ///
    /// assert_eq!(Coin::limited(5, 3).stock(), Some(3));
    /// assert_eq!(Coin::unlimited(5).stock(), None);
    /// ```
    pub fn stock(self) -> Option<u64> {
        Some(self.stock).filter(|&stock| stock < u64::MAX)
    }

    pub(crate) fn all_unlimited(values: &[u64]) -> Vec<Coin> {
        values.iter().copied().map(Coin::unlimited).collect()
    }

    pub(crate) fn all_limited(kinds: &[(u64, u64)]) -> Vec<Coin> {
        let coin = |&(value, stock): &(u64, u64)| Coin::limited(value, stock);
        kinds.iter().map(coin).collect()
    }

    /// A coin of 0 would give endless ways.
    pub(crate) fn check_all(coins: &[Coin]) -> Result<(), Error> {
        if coins.iter().any(|coin| coin.value == 0) {
            return Err(Error::Invalid("a coin is 0".into()));
        }
        Ok(())
    }

    /// The most of this coin that a payment of `amount` can hold.
    pub(crate) fn most_in(self, amount: u64) -> u64 {
        self.stock.min(amount / self.value)
    }

    pub(crate) fn can_run_out(self, amount: u64) -> bool {
        self.stock < amount / self.value
    }
}
