//! Picks the method for the fewest or the most coins.
use super::coin::{self, Coin, Reduced};
use super::{budget, pay_by_bits, pay_by_residues};
use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Fewest,
    Most,
}

pub fn best(coins: &[Coin], amount: u64, goal: Goal) -> Result<Option<Vec<u64>>, Error> {
    coin::check(coins, amount)?;
    let question = Reduced::new(coins, amount);
    let by_residues = pay_by_residues::cost(&question, goal);
    let by_bits = pay_by_bits::cost(&question);
    let is_cheaper = by_residues.nanos < by_bits.nanos || !by_bits.fits();
    let shortcut =
        (by_residues.fits() && is_cheaper).then(|| pay_by_residues::best(&question, goal));
    let counts = match shortcut {
        Some(pay_by_residues::Outcome::Best(counts)) => Some(counts),
        Some(pay_by_residues::Outcome::Unpayable) => None,
        _ if by_bits.fits() => pay_by_bits::best(&question, goal),
        _ => {
            let cost_at = |smaller| pay_by_bits::cost(&Reduced::new(coins, smaller));
            return Err(budget::refusal(amount, by_bits, cost_at));
        }
    };
    Ok(counts.map(|counts| {
        let mut used = vec![0; coins.len()];
        (question.places.iter().zip(counts)).for_each(|(&place, count)| used[place] = count);
        used
    }))
}
