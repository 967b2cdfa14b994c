//! What a kernel accepts.
use super::{Coin, Error};

pub const MAX_KERNEL_AMOUNT: u64 = 1_000_000;

/// The amount as an index, if a kernel can take this question.
pub fn check(coins: &[Coin], amount: u64) -> Result<usize, Error> {
    Coin::check_all(coins)?;
    if amount > MAX_KERNEL_AMOUNT {
        return Err(Error::Limit(format!(
            "the amount is over {}",
            MAX_KERNEL_AMOUNT
        )));
    }
    Ok(amount as usize)
}
