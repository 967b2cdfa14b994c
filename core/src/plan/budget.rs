//! Refuses work that is known to be too large, before it starts.
//!
//! Estimates count operations at fixed prices, so what is refused does not depend on the machine's
//! speed or load. Each price stands beside its method, with the question that it was measured on:
//! a release build on one core of an AMD Zen 3, near the limit.
use crate::{coin::Coin, Error};

pub const MAX_EXACT_AMOUNT: u64 = 2 * 10_u64.pow(18);
pub const MAX_BYTES: f64 = 1e9;
pub const MAX_NANOS: f64 = 30e9;

/// What must hold of every question, whatever it costs.
pub fn check(coins: &[Coin], amount: u64) -> Result<(), Error> {
    Coin::check_all(coins)?;
    if amount > MAX_EXACT_AMOUNT {
        return Err(Error::Limit("the amount is over the limit of 2e18".into()));
    }
    Ok(())
}

/// Peak memory, and time on one core.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub bytes: f64,
    pub nanos: f64,
}

impl Cost {
    /// The larger share of either limit that this takes.
    pub fn share(self) -> f64 {
        (self.bytes / MAX_BYTES).max(self.nanos / MAX_NANOS)
    }

    pub fn fits(self) -> bool {
        self.share() <= 1.0
    }

    /// For a question that has no amount to lower.
    pub fn admit(self) -> Result<Cost, Error> {
        if !self.fits() {
            let why = format!("these coins would pass {}", self.limit_passed());
            return Err(Error::Limit(why));
        }
        Ok(self)
    }

    fn limit_passed(self) -> &'static str {
        if self.bytes > MAX_BYTES {
            "the memory limit of about 1 GB"
        } else {
            "the time limit of about 30 seconds"
        }
    }
}

/// The plan for `amount` if it fits, or else its [`refusal`].
pub fn admit<Plan>(amount: u64, plan: impl Fn(u64) -> (Plan, Cost)) -> Result<Plan, Error> {
    match plan(amount) {
        (wanted, cost) if cost.fits() => Ok(wanted),
        (_, cost) => Err(refusal(amount, cost, |smaller| plan(smaller).1)),
    }
}

/// Says which limit `cost` passes, and what smaller amount would fit.
pub fn refusal(amount: u64, cost: Cost, cost_at: impl Fn(u64) -> Cost) -> Error {
    let limit = cost.limit_passed();
    let round_amounts = (0..=18).flat_map(|zeros| [1, 2, 5].map(|lead| lead * 10_u64.pow(zeros)));
    let fitting = round_amounts
        .take_while(|&smaller| smaller < amount && cost_at(smaller).fits())
        .last();
    Error::Limit(format!(
        "this would pass {limit}; with these coins, an amount of {} would fit",
        fitting.unwrap_or(0)
    ))
}
