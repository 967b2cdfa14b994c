//! What the tests share: seeded questions, and plain methods to check against.
// Each test file is a crate of its own, and uses only a part.
#![allow(dead_code)]
use coin_core::exact::Coin;

/// `(value, stock)`.
pub type Kind = (u64, u64);
pub const UNLIMITED: u64 = u64::MAX;

/// A linear congruential generator, with the constants of Knuth's MMIX.
pub struct Random(pub u64);

impl Random {
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        self.0 = (self.0.wrapping_mul(6364136223846793005)).wrapping_add(1442695040888963407);
        low + ((u128::from(self.0) * u128::from(high - low + 1)) >> 64) as u64
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() as u64 - 1) as usize]
    }

    /// From 1 to `high`, with small numbers as likely as large ones.
    pub fn up_to(&mut self, high: u64) -> u64 {
        let ceiling = high >> self.between(0, high.ilog2().into());
        self.between(1, ceiling)
    }

    /// Up to `count` kinds. Most share a divisor, and some stocks are empty or unlimited.
    pub fn kinds(&mut self, count: u64, largest: u64) -> Vec<Kind> {
        let (shared, count) = (self.pick(&[1, 1, 2, 3, 6, 10]), self.between(0, count));
        let kind = |_| {
            let value = self.up_to(largest) * self.pick(&[1, shared, shared, shared]);
            let stock = self.up_to(1000) - 1;
            (value, self.pick(&[stock, stock, UNLIMITED]))
        };
        (0..count).map(kind).collect()
    }
}

pub fn values(kinds: &[Kind]) -> Vec<u64> {
    kinds.iter().map(|kind| kind.0).collect()
}

pub fn unlimited(values: &[u64]) -> Vec<Kind> {
    values.iter().map(|&value| (value, UNLIMITED)).collect()
}

pub fn coins(kinds: &[Kind]) -> Vec<Coin> {
    kinds
        .iter()
        .map(|&(value, stock)| Coin::limited(value, stock))
        .collect()
}

/// Every list of up to three kinds with values 1 to 5 and a few stocks, with amounts 0 to 12.
pub fn small_questions() -> impl Iterator<Item = (Vec<Kind>, u64)> {
    let kind = |digit: u64| (digit % 5 + 1, [0, 1, 2, UNLIMITED][digit as usize / 5]);
    let lists = (0..=3).flat_map(move |len| {
        (0..20_u64.pow(len)).map(move |code| {
            (0..len)
                .map(|at| kind(code / 20_u64.pow(at) % 20))
                .collect()
        })
    });
    lists.flat_map(|kinds: Vec<Kind>| (0..=12).map(move |amount| (kinds.clone(), amount)))
}

/// Brute force: every payment, as a count of each kind.
pub fn payments(kinds: &[Kind], amount: u64) -> Vec<Vec<u64>> {
    let Some((&(value, stock), rest)) = kinds.split_first() else {
        return vec![Vec::new(); usize::from(amount == 0)];
    };
    let starting_with = |count: u64| {
        let tails = payments(rest, amount - count * value).into_iter();
        tails.map(move |tail| [vec![count], tail].concat())
    };
    (0..=stock.min(amount / value))
        .flat_map(starting_with)
        .collect()
}

/// One cell of the plain table.
#[derive(Clone, Copy, Default)]
pub struct Plain {
    /// Saturates.
    pub ways: u128,
    /// The fewest coins and the most.
    pub range: Option<(u64, u64)>,
}

/// The plain table's last row, from a loop over every count of every coin.
pub fn plain(kinds: &[Kind], amount: u64) -> Vec<Plain> {
    let mut row = vec![Plain::default(); amount as usize + 1];
    (row[0].ways, row[0].range) = (1, Some((0, 0)));
    for &(value, stock) in kinds {
        let mut extend = |to: u64, count: u64| {
            let from = row[(to - count * value) as usize];
            if let Some((fewest, most)) = from.range {
                let cell = &mut row[to as usize];
                let old = cell.range.unwrap_or((u64::MAX, 0));
                cell.ways = cell.ways.saturating_add(from.ways);
                cell.range = Some((old.0.min(fewest + count), old.1.max(most + count)));
            }
        };
        if stock == UNLIMITED {
            (value..=amount).for_each(|to| extend(to, 1));
        } else {
            for to in (0..=amount).rev() {
                (1..=stock.min(to / value)).for_each(|count| extend(to, count));
            }
        }
    }
    row
}

/// The ordered ways to pay each amount, by the recurrence.
pub fn plain_ordered(coins: &[u64], amount: u64) -> Vec<u128> {
    let mut row = vec![1_u128];
    for j in 1..=amount {
        let usable = coins.iter().filter(|&&coin| coin <= j);
        row.push(usable.map(|coin| row[(j - coin) as usize]).sum());
    }
    row
}

/// The number of coins in `used`, which must pay `amount` from the stock.
pub fn checked_total(used: Option<Vec<u64>>, kinds: &[Kind], amount: u64) -> Option<u64> {
    let used = used?;
    assert_eq!(used.len(), kinds.len());
    let pairs = || used.iter().zip(kinds);
    assert!(
        pairs().all(|(&count, kind)| count <= kind.1),
        "{used:?} from {kinds:?}"
    );
    assert_eq!(
        pairs().map(|(count, kind)| count * kind.0).sum::<u64>(),
        amount
    );
    Some(used.iter().sum())
}

/// The fields of each row below the heads.
pub fn rows(tsv: &str) -> impl Iterator<Item = Vec<&str>> {
    tsv.lines().skip(1).map(|line| line.split('\t').collect())
}
