//! The fewest or most coins from up to three unlimited ones, in O(log amount).
//!
//! The best coin pays whatever the other two leave, so their counts x and y only have to leave a
//! multiple of it. A pair with more of both is worth more and scores worse. That leaves a staircase
//! of pairs, on which y falls as x rises. Its steps come in a few straight runs, and the best pair
//! of a run is at one of its ends.
use super::goal::Goal;
use crate::exact::congruence::{self, Solutions};
use crate::gcd::gcd;

pub const MAX_KINDS: usize = 3;

/// How many of each pay `amount` best. The `values` are ranked, the best for `goal` first.
pub fn best(values: &[u64], amount: u64, goal: Goal) -> Option<Vec<u64>> {
    // A coin above the amount is never used, so it can stand in for a missing one.
    let [base, a, b] = [0, 1, 2].map(|rank| values.get(rank).copied().unwrap_or(amount + 1));
    let worth = |(x, y): Pair| x * i128::from(a) + y * i128::from(b);
    let left = |pair: Pair| i128::from(amount) - worth(pair);

    let mut candidates = Vec::new();
    for run in staircase(base, a, b, amount)? {
        // Each step changes what is left by `gain`, and only the steps that leave something count.
        let (at_start, gain) = (left(run.start), -worth(run.step));
        let turning_point = (-at_start).checked_div(gain).unwrap_or(0);
        let ends = [0, turning_point, turning_point + 1, run.steps];
        candidates.extend(ends.map(|steps| run.after(steps.clamp(0, run.steps))));
    }
    let affordable = candidates.into_iter().filter(|&pair| left(pair) >= 0);
    let payments = affordable.map(|(x, y)| [left((x, y)) / i128::from(base), x, y]);
    let score = |counts: &[i128; 3]| i128::from(goal.score()) * counts.iter().sum::<i128>();
    let counts = payments.min_by_key(score)?.map(|count| count as u64);
    Some(counts[..values.len()].to_vec())
}

/// Counts of the second and the third coin.
type Pair = (i128, i128);

struct Run {
    start: Pair,
    step: Pair,
    steps: i128,
}

impl Run {
    fn after(&self, steps: i128) -> Pair {
        moved(self.start, self.step, steps)
    }
}

/// The pairs for which `a x + b y` leaves the amount's remainder by `base`, and which no other such
/// pair undercuts in both counts. `None` if there are no such pairs.
fn staircase(base: u64, a: u64, b: u64, amount: u64) -> Option<Vec<Run>> {
    // The least x that some y can complete, and that y.
    let Solutions { first: x, period } = congruence::solve(a, amount, gcd(b, base))?;
    let rest = amount % base + base - congruence::multiply(a, x, base);
    let y = congruence::solve(b, rest, base)?;
    let drop = congruence::solve(b, congruence::multiply(a, period, base), base)?.first;

    // Two moves lead from pair to pair, and neither lowers x: `down` lowers y, and `up` raises it.
    // Adding one to the other, as in Euclid's algorithm, gives each smaller drop in y in turn,
    // every one at the least price in x.
    let mut down: Pair = (period.into(), -i128::from(drop));
    let mut up: Pair = (0, y.period.into());
    let mut at: Pair = (x.into(), y.first.into());
    let straight = |start: Pair, step: Pair, steps: i128| Run { start, step, steps };
    let mut runs = vec![straight(at, down, 0)];
    while at.1 > 0 && down.1 < 0 && up.1 > 0 {
        let drop = -down.1;
        if drop <= at.1 {
            let run = straight(at, down, at.1 / drop);
            at = run.after(run.steps);
            runs.push(run);
        } else if up.1 >= drop {
            up = moved(up, down, up.1 / drop);
        } else {
            let until_it_fits = (drop - at.1 + up.1 - 1) / up.1;
            down = moved(down, up, until_it_fits.min(drop / up.1));
        }
    }
    Some(runs)
}

fn moved((x, y): Pair, (dx, dy): Pair, times: i128) -> Pair {
    (x + times * dx, y + times * dy)
}
