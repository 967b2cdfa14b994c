//! Picks the method for the fewest or the most coins: the cheapest that can tell.
mod bound;
mod digits;
mod goal;
mod residues;
mod staircase;

pub use self::goal::Goal;

use self::goal::Outcome;
use crate::plan::budget::{self, Cost, MAX_NANOS};
use crate::plan::reduced::Reduced;
use crate::{coin::Coin, Error};

pub fn best(coins: &[Coin], amount: u64, goal: Goal) -> Result<Option<Vec<u64>>, Error> {
    budget::check(coins, amount)?;
    if goal == Goal::Fewest {
        if let Some(counts) = bound::fewest(coins, amount) {
            return Ok(Some(counts));
        }
    }
    let question = Reduced::new(coins, amount);
    let outcome = match by_staircase(&question, goal) {
        Outcome::Unknown => by_a_table(&question, goal).map_err(|cost| {
            let cost_at = |less| digits::Plan::new(&Reduced::new(coins, less)).cost;
            budget::refusal(amount, cost, cost_at)
        })?,
        known => known,
    };
    Ok(match outcome {
        Outcome::Best(counts) => Some(scatter(&counts, &question.places, coins.len())),
        _ => None,
    })
}

/// By the residues, or else by digits. If neither can tell within the budget, gives a cost that
/// passes the limit which was met.
fn by_a_table(question: &Reduced, goal: Goal) -> Result<Outcome, Cost> {
    let by_digits = digits::Plan::new(question);
    match by_residues(question, goal, &by_digits) {
        Ok(Outcome::Unknown) | Err(_) if by_digits.cost.fits() => {
            let counts = by_digits.run(goal);
            Ok(counts.map_or(Outcome::Unpayable, Outcome::Best))
        }
        Ok(Outcome::Unknown) => Err(by_digits.cost),
        known_or_refused => known_or_refused,
    }
}

fn by_staircase(question: &Reduced, goal: Goal) -> Outcome {
    let Reduced { coins, amount, .. } = question;
    if coins.len() > staircase::MAX_KINDS {
        return Outcome::Unknown;
    }
    let ranking = goal.ranking(coins.len());
    let values: Vec<u64> = ranking.iter().map(|&place| coins[place].value).collect();
    match staircase::best(&values, *amount, goal) {
        Some(counts) => Outcome::if_in_stock(scatter(&counts, &ranking, coins.len()), coins),
        None => Outcome::Unpayable,
    }
}

/// Tries the residues, if they are cheaper than the `fallback` or it does not fit.
///
/// Only the work can tell how many coins it may skip, and whether its path is a payment. So with
/// nothing to fall back on, it gets the whole budget, whatever its estimate.
fn by_residues(question: &Reduced, goal: Goal, fallback: &digits::Plan) -> Result<Outcome, Cost> {
    match residues::Plan::new(question, goal) {
        Some(plan) if !fallback.cost.fits() => plan.run(MAX_NANOS),
        Some(plan) if plan.cost.nanos < fallback.cost.nanos => {
            plan.run(MAX_NANOS - fallback.cost.nanos)
        }
        _ => Ok(Outcome::Unknown),
    }
}

/// A list of `len` counts, with each of `counts` at its place and 0 elsewhere.
fn scatter(counts: &[u64], places: &[usize], len: usize) -> Vec<u64> {
    let mut scattered = vec![0; len];
    for (&place, &count) in places.iter().zip(counts) {
        scattered[place] = count;
    }
    scattered
}
