//! The fewest or most coins for any stock and any amount, one digit of the amount at a time.
//!
//! Think of column addition. In radix 2, the first round decides which coins to take an odd number
//! of times, and only a choice that gives the amount's last bit survives. The rest of each coin
//! comes in pairs, so the next round asks the same of half the amount. The row holds the best score
//! for each carry into the higher digits, and no carry is larger than the coins' sum.
use super::goal::Goal;
use crate::exact::radix;
use crate::lots::lots;
use crate::plan::{budget::Cost, progress::Meter, reduced::Reduced};

/// The score of a carry that no choice of coins reaches.
///
/// Each coin moves a score by 1, and no payment has more than 2e18 coins. So a reached cell stays
/// below half of this number, and an unreached one stays above half, whatever is added to it.
const UNPAID: i64 = 1 << 62;

// Measured with `most 1e18 2..300x1e14`. Even a lot that is offered to no cell takes about this
// much memory, for its `Lot` and the `Vec` for its choices.
const LOT_BYTES: f64 = 64.0;
const LOT_NANOS: f64 = 50.0;
const CELL_NANOS: f64 = 1.5;
const NEW_CELL_NANOS: f64 = 4.0;

/// Some coins of one kind, which are taken together or not at all.
struct Lot {
    place: usize,
    coins: u64,
    /// What they add to the carry.
    cells: u64,
    /// The row's length once they have been offered.
    len: u64,
}

struct Round {
    lots: Vec<Lot>,
    radix: u64,
    digit: u64,
}

/// What is still undecided of one kind: up to `packs` packs of `coins` coins, each worth `cells`.
struct Undecided {
    place: usize,
    packs: u64,
    coins: u64,
    cells: u64,
    can_run_out: bool,
}

impl Undecided {
    /// How many packs this round may take. Later rounds take them `radix` at a time.
    fn settle(&mut self, radix: u64) -> u64 {
        // From a stock of 7 in radix 3, this round takes up to 4 and later ones up to 3. Together
        // they reach every count up to 7, and no more.
        let now = match self.packs.checked_sub(radix - 1) {
            None => self.packs,
            Some(spare) if self.can_run_out => radix - 1 + spare % radix,
            Some(_) => radix - 1,
        };
        self.packs = (self.packs - now).div_ceil(radix);
        self.coins = self.coins.saturating_mul(radix);
        now
    }
}

pub struct Plan {
    kinds: usize,
    rounds: Vec<Round>,
    longest_row: u64,
    pub cost: Cost,
}

impl Plan {
    pub fn new(question: &Reduced) -> Plan {
        let mixed = Plan::with(question, |kinds| {
            radix::cheapest(kinds.iter().rev().map(|kind| kind.cells))
        });
        if mixed.cost.fits() || mixed.rounds.iter().all(|round| round.radix == 2) {
            return mixed;
        }
        // Each radix was the best for its own round, but radix 2 throughout may still fit.
        Plan::with(question, |_| 2)
    }

    /// Planning stops as soon as the cost is past the budget.
    fn with(question: &Reduced, choose_radix: fn(&[Undecided]) -> u64) -> Plan {
        let mut plan = Plan {
            kinds: question.coins.len(),
            rounds: Vec::new(),
            longest_row: 1,
            cost: Cost::default(),
        };
        let (mut amount, mut len) = (question.amount, 1);
        let kinds = question.coins.iter().enumerate();
        let mut kinds: Vec<Undecided> = kinds
            .map(|(place, coin)| Undecided {
                place,
                packs: coin.most_in(amount),
                coins: 1,
                cells: coin.value,
                can_run_out: coin.can_run_out(amount),
            })
            .collect();
        while amount > 0 && plan.cost.fits() {
            kinds.retain(|kind| kind.packs > 0 && kind.cells <= amount);
            // Small lots first, so that the row stays short for longer.
            kinds.sort_by_key(|kind| kind.cells);
            let radix = choose_radix(&kinds);
            let mut offered = Vec::new();
            for kind in &mut kinds {
                if kind.cells % radix == 0 {
                    kind.cells /= radix;
                    continue;
                }
                let coins_in_pack = kind.coins;
                for packs in lots(kind.settle(radix).min(amount / kind.cells)) {
                    len = (len + packs * kind.cells).min(amount + 1);
                    offered.push(Lot {
                        place: kind.place,
                        coins: packs * coins_in_pack,
                        cells: packs * kind.cells,
                        len,
                    });
                }
            }
            offered.iter().for_each(|lot| plan.charge(lot));
            let digit = amount % radix;
            plan.rounds.push(Round {
                lots: offered,
                radix,
                digit,
            });
            (amount, len) = (amount / radix, radix::len_after_keeping(len, radix, digit));
        }
        plan
    }

    /// A score takes 8 bytes, and each choice that is remembered takes one bit.
    fn charge(&mut self, lot: &Lot) {
        let offered = lot.len.saturating_sub(lot.cells) as f64;
        let new_cells = lot.len.saturating_sub(self.longest_row) as f64;
        self.longest_row = self.longest_row.max(lot.len);
        self.cost.bytes += LOT_BYTES + offered / 8.0 + 8.0 * new_cells;
        self.cost.nanos += LOT_NANOS + CELL_NANOS * offered + NEW_CELL_NANOS * new_cells;
    }

    pub fn run(&self, goal: Goal) -> Option<Vec<u64>> {
        let lots = || self.rounds.iter().flat_map(|round| &round.lots);
        let meter = Meter::new(self.cost, lots().map(|lot| lot.len as f64).sum());
        let mut scores = Vec::with_capacity(self.longest_row as usize);
        scores.push(0);
        let mut choices = Vec::new();
        for round in &self.rounds {
            for lot in &round.lots {
                scores.resize(lot.len as usize, UNPAID);
                let score = goal.score() * lot.coins as i64;
                choices.push(offer(&mut scores, lot.cells as usize, score));
                meter.advance(lot.len as f64);
            }
            let kept = radix::len_after_keeping(scores.len() as u64, round.radix, round.digit);
            for carry in 0..kept {
                scores[carry as usize] = scores[(carry * round.radix + round.digit) as usize];
            }
            scores.truncate(kept as usize);
        }
        scores.first().filter(|&&score| score < UNPAID / 2)?;
        self.trace(choices)
    }

    /// Undoes the rounds, from a carry of 0 after the last one.
    fn trace(&self, mut choices: Vec<Vec<u64>>) -> Option<Vec<u64>> {
        let (mut counts, mut carry) = (vec![0; self.kinds], 0);
        for round in self.rounds.iter().rev() {
            carry = carry * round.radix + round.digit;
            for lot in round.lots.iter().rev() {
                let taken = choices.pop()?;
                let was_taken = |j: &u64| taken[(j / 64) as usize] >> (j % 64) & 1 == 1;
                if let Some(before) = carry.checked_sub(lot.cells).filter(was_taken) {
                    carry = before;
                    counts[lot.place] += lot.coins;
                }
            }
        }
        Some(counts)
    }
}

/// `scores[j + cells] = min(scores[j + cells], scores[j] + score)` with `j` descending. Bit `j` of
/// the result says that the lot was taken there.
fn offer(scores: &mut [i64], cells: usize, score: i64) -> Vec<u64> {
    let offered = scores.len().saturating_sub(cells);
    let mut taken = vec![0; offered.div_ceil(64)];
    for (word, bits) in taken.iter_mut().enumerate().rev() {
        for j in (64 * word..offered.min(64 * word + 64)).rev() {
            let with_lot = scores[j] + score;
            *bits = *bits << 1 | u64::from(with_lot < scores[j + cells]);
            scores[j + cells] = scores[j + cells].min(with_lot);
        }
    }
    taken
}
