//! The fewest or most coins as a shortest path, at a cost that ignores the amount.
//!
//! The base is the best coin: the largest for the fewest, the smallest for the most. Other coins
//! only mend the amount's residue, and each loses its distance from the base. The paths come from
//! the round robin of Böcker and Lipták (Algorithmica 48, 2007).
use super::coin::{gcd, Reduced};
use super::{budget::Cost, pay::Goal};

const UNREACHED: u64 = 1 << 62;

pub enum Outcome {
    Best(Vec<u64>),
    Unpayable,
    /// The shortest path overpays, or takes more coins than are in stock.
    Unknown,
}

/// The coins' places, best first.
fn ranking(question: &Reduced, goal: Goal) -> Vec<usize> {
    let places = 0..question.coins.len();
    match goal {
        Goal::Fewest => places.rev().collect(),
        Goal::Most => places.collect(),
    }
}

pub fn cost(question: &Reduced, goal: Goal) -> Cost {
    let base = ranking(question, goal)
        .first()
        .map(|&best| question.coins[best].value);
    let residues = base.unwrap_or(0) as f64;
    // The walk jumps about, so a long table misses the caches.
    let nanos_per_cell = if residues < 1e6 { 3.0 } else { 10.0 };
    Cost {
        bytes: 8.0 * residues,
        nanos: nanos_per_cell * residues * question.coins.len() as f64,
    }
}

pub fn best(question: &Reduced, goal: Goal) -> Outcome {
    let Reduced { coins, amount, .. } = question;
    let ranking = ranking(question, goal);
    let Some((&best, others)) = ranking.split_first() else {
        return Outcome::Unknown;
    };
    let base = coins[best].value;
    // Losses to one residue differ by whole bases, and a shortest path has fewer coins than that.
    // So the extra 1 only breaks ties, toward the path least likely to overpay.
    let edge = |place: usize| {
        let value = coins[place].value;
        ((value % base) as usize, value.abs_diff(base) + 1)
    };
    let mut loss = vec![UNREACHED; base as usize];
    loss[0] = 0;
    let mut residue = (amount % base) as usize;
    for (step, weight) in others.iter().map(|&place| edge(place)) {
        // Skip a coin that better coins can stand in for, or that loses more than the whole path.
        if weight < loss[step].min(loss[residue]) {
            relax(&mut loss, step, weight);
        }
    }

    if loss[residue] == UNREACHED {
        return Outcome::Unpayable;
    }
    let (mut counts, mut left) = (vec![0; coins.len()], *amount);
    for &place in others {
        let (step, weight) = edge(place);
        loop {
            let before = (residue + loss.len() - step) % loss.len();
            if loss[before] + weight != loss[residue] {
                break;
            } else if left < coins[place].value {
                return Outcome::Unknown;
            }
            (residue, left) = (before, left - coins[place].value);
            counts[place] += 1;
        }
    }
    counts[best] = left / base;
    match coins
        .iter()
        .zip(&counts)
        .all(|(coin, &count)| count <= coin.stock)
    {
        true => Outcome::Best(counts),
        false => Outcome::Unknown,
    }
}

/// Lets every path take any number of edges of `step` residues.
fn relax(loss: &mut [u64], step: usize, weight: u64) {
    let len = loss.len();
    let next = |at: usize| (at + step).min((at + step).wrapping_sub(len));
    let cycles = gcd(len as u64, step as u64) as usize;
    for start in 0..cycles {
        let (mut at, mut least) = (start, loss[start]);
        for _ in 0..len / cycles {
            at = next(at);
            least = loss[at].min(least + weight);
            loss[at] = least;
        }
        // A second lap matters only while it improves on the first.
        while least + weight < loss[next(at)] {
            (at, least) = (next(at), least + weight);
            loss[at] = least;
        }
    }
}
