//! One amount and its coins: what every problem asks about, and what generators build.
use super::reader::{Bounds, Reader};
use crate::{error::Result, random::Random};
use std::collections::VecDeque;

pub const UNLIMITED: u64 = u64::MAX;
pub const CENTS: [u64; 4] = [1, 5, 10, 25];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coin {
    pub value: u64,
    /// This may be [`UNLIMITED`].
    pub stock: u64,
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub amount: u64,
    pub coins: Vec<Coin>,
}

/// Each of `rows` is a value and its stock, as an input lists them.
pub fn limited(amount: u64, rows: impl IntoIterator<Item = (u64, u64)>) -> Question {
    let rows = rows.into_iter();
    let coins = rows.map(|(value, stock)| Coin { value, stock }).collect();
    Question { amount, coins }
}

pub fn unlimited(amount: u64, values: impl IntoIterator<Item = u64>) -> Question {
    limited(amount, values.into_iter().map(|value| (value, UNLIMITED)))
}

/// A purse holds these stocks of the coins 1, 5, 10 and 25.
pub fn purse(amount: u64, stocks: [u64; 4]) -> Question {
    limited(amount, CENTS.into_iter().zip(stocks))
}

pub fn multiples(step: u64, count: u64) -> impl DoubleEndedIterator<Item = u64> + Clone {
    (1..=count).map(move |times| step * times)
}

/// Draws up to `kinds` distinct coins in no order. They often share a divisor, or all but one do.
pub fn random(random: &mut Random, size: u64, kinds: u64, largest: u64) -> Question {
    if is_time_for_a_corner(random, size) {
        let count = random.between(1, 2);
        return unlimited(corner_amount(random), random.distinct(count, 1, 4));
    }
    let amount = random.skewed(size.min(10_000));
    let high = random.skewed(largest.min(size + size / 4));
    let (count, low) = (
        random.skewed(kinds.min(size / 2)),
        random.skewed(high).div_ceil(3),
    );
    let mut values = random.distinct(count, low, high);
    if random.between(0, 3) == 0 {
        let divisor = random.between(2, 5);
        values
            .iter_mut()
            .skip(1)
            .for_each(|value| *value = (*value / divisor).max(1) * divisor);
        values.sort_unstable();
        values.dedup();
    }
    unlimited(amount, random.shuffled(values))
}

/// Draws the amount, the number of kinds and each distinct value with no regard to one another.
pub fn unrelated(random: &mut Random, size: u64, kinds: u64, largest: u64) -> Question {
    let mut values = Vec::new();
    for _ in 0..random.skewed(size.min(kinds)) {
        let value = random.skewed(size.min(largest));
        if !values.contains(&value) {
            values.push(value);
        }
    }
    unlimited(random.skewed(size.min(10_000)), values)
}

/// One or two tiny coins with the largest amounts make the longest chains and the deepest
/// recursions. Drawing each number on its own would almost never give them.
pub fn is_time_for_a_corner(random: &mut Random, size: u64) -> bool {
    size >= 10_000 && random.between(0, 3) == 0
}

pub fn corner_amount(random: &mut Random) -> u64 {
    10_001 - random.skewed(4)
}

/// For the coins 1, 5, 10 and 25, this gives a payment for each number of 25s and 10s that has one.
/// The rest takes as few 5s as the 1s allow.
pub fn payments_in_cents(question: &Question) -> impl Iterator<Item = [u64; 4]> + '_ {
    let stock = |kind: usize| question.coins[kind].stock;
    (0..=stock(3).min(question.amount / 25)).flat_map(move |quarters| {
        let rest = question.amount - 25 * quarters;
        (0..=stock(2).min(rest / 10)).filter_map(move |tens| {
            let rest = rest - 10 * tens;
            let fives = rest.saturating_sub(stock(0)).div_ceil(5);
            (fives <= stock(1).min(rest / 5)).then(|| [rest - 5 * fives, fives, tens, quarters])
        })
    })
}

impl Question {
    /// The plainest table takes one step for each amount and kind, or for each amount and coin of a
    /// stock.
    pub fn work(&self) -> u64 {
        let steps = |coin: &Coin| {
            if coin.stock == UNLIMITED {
                1
            } else {
                coin.stock
            }
        };
        self.amount * self.coins.iter().map(steps).sum::<u64>()
    }

    /// Counts what three plain loops spend on a limited stock. A count that fits in the amount is
    /// one step. Loops with no early exit also test each count that does not, at about a third of
    /// the cost.
    pub fn steps_of_three_loops(&self) -> u64 {
        let updates = |&Coin { value, stock }: &Coin| {
            let counts = stock.min(self.amount / value);
            counts * (self.amount + 1) - value * counts * (counts + 1) / 2
        };
        let updates: u64 = self.coins.iter().map(updates).sum();
        updates + (self.work() - updates) / 3
    }

    pub fn values(&self) -> Vec<u64> {
        self.coins.iter().map(|coin| coin.value).collect()
    }

    pub fn sorted(mut self) -> Question {
        self.coins.sort_unstable();
        self
    }

    pub fn reversed(mut self) -> Question {
        self.coins.reverse();
        self
    }

    pub fn shuffled(mut self, random: &mut Random) -> Question {
        self.coins = random.shuffled(self.coins);
        self
    }

    /// Returns the ways to pay 0 to the amount, from a loop over every count of every coin. Nothing
    /// is subtracted, so a cell is exact unless it has saturated.
    pub fn ways(&self) -> Vec<u64> {
        let mut ways = self.ways_before_any_coin();
        for &kind in &self.coins {
            self.add_kind(&mut ways, kind);
        }
        ways
    }

    /// Row `i` holds the ways with only the kinds from `i` on. The last row has no kinds.
    pub fn ways_from_each_kind(&self) -> Vec<Vec<u64>> {
        let mut ways = self.ways_before_any_coin();
        let mut rows = vec![ways.clone()];
        for &kind in self.coins.iter().rev() {
            self.add_kind(&mut ways, kind);
            rows.push(ways.clone());
        }
        rows.reverse();
        rows
    }

    fn ways_before_any_coin(&self) -> Vec<u64> {
        let mut ways = vec![0; self.amount as usize + 1];
        ways[0] = 1;
        ways
    }

    fn add_kind(&self, ways: &mut [u64], Coin { value, stock }: Coin) {
        let value = value as usize;
        if stock >= self.amount / value as u64 {
            (value..ways.len()).for_each(|j| ways[j] = ways[j].saturating_add(ways[j - value]));
            return;
        }
        let without = ways.to_vec();
        for count in 1..=stock as usize {
            for (cell, rest) in ways[count * value..].iter_mut().zip(&without) {
                *cell = cell.saturating_add(*rest);
            }
        }
    }

    /// Returns the fewest unlimited coins that pay 0 to the amount, by a breadth-first search.
    pub fn fewest(&self) -> Vec<Option<u64>> {
        let mut fewest = vec![None; self.amount as usize + 1];
        fewest[0] = Some(0);
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((paid, coins)) = queue.pop_front() {
            for next in self.coins.iter().map(|coin| paid + coin.value) {
                if let Some(cell @ None) = fewest.get_mut(next as usize) {
                    *cell = Some(coins + 1);
                    queue.push_back((next, coins + 1));
                }
            }
        }
        fewest
    }

    /// Lowers the amount to the largest one that has from 1 to `most` ways.
    pub fn with_largest_payable_amount(self, most: u64) -> Question {
        let amount = self
            .ways()
            .iter()
            .rposition(|ways| (1..=most).contains(ways));
        Question {
            amount: amount.unwrap_or(0) as u64,
            ..self
        }
    }

    /// Lowers the amount only if it has more than `most` ways.
    pub fn with_ways_at_most(self, most: u64) -> Question {
        match self.ways().pop() {
            Some(ways) if ways > most => self.with_largest_payable_amount(most),
            _ => self,
        }
    }

    /// Adds coins until there are exactly `target` ways. A coin above half the amount adds the ways
    /// to pay what it leaves, and nothing else.
    pub fn with_exactly(self, target: u64) -> Question {
        let mut question = self.with_largest_payable_amount(target);
        let (ways, amount) = (question.ways(), question.amount);
        let mut missing = target - ways[amount as usize];
        for left in (0..amount.div_ceil(2)).rev() {
            if (1..=missing).contains(&ways[left as usize]) {
                missing -= ways[left as usize];
                question.coins.push(Coin {
                    value: amount - left,
                    stock: 1,
                });
            }
        }
        question
    }
}

/// Writes `n k`, and then a coin on each line.
pub fn write_coin_lines(questions: &[Question]) -> String {
    let Question { amount, coins } = &questions[0];
    let lines = coins.iter().map(|coin| format!("{}\n", coin.value));
    format!("{} {amount}\n{}", coins.len(), lines.collect::<String>())
}

/// Reads what [`write_coin_lines`] writes, with the bounds that 2293 and 2294 share.
pub fn read_coin_lines(input: &mut Reader) -> Result<Vec<Question>> {
    let kinds = input.number("the number of coins", 1..=100)?;
    let amount = input.number("the amount", 1..=10_000)?;
    Ok(vec![unlimited(
        amount,
        input.numbers(kinds, "a coin", 1..=100_000)?,
    )])
}

/// Returns the line of output for a count of ways that the statement promises to be at most `most`.
pub fn count_ways(question: &Question, bounds: &mut Bounds, most: u64) -> Result<String> {
    let ways = question.ways()[question.amount as usize];
    Ok(bounds.check("the answer", 0..=most, ways)?.to_string())
}
