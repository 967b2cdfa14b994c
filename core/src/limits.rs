use super::Error;

pub const MAX_AMOUNT: u64 = 100_000;

/// The amount, as an index.
pub fn check(mut coins: impl Iterator<Item = u64>, amount: u64) -> Result<usize, Error> {
    if coins.any(|coin| coin == 0) {
        Err(Error::Invalid("a coin is 0".into()))
    } else if amount > MAX_AMOUNT {
        Err(Error::Limit(format!("the amount is over {}", MAX_AMOUNT)))
    } else {
        Ok(amount as usize)
    }
}
