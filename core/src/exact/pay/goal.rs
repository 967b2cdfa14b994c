//! What the methods for a best payment aim at, and what they can conclude.
use crate::coin::Coin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Fewest,
    Most,
}

impl Goal {
    /// What one coin adds to a score that should be low.
    pub fn score(self) -> i64 {
        match self {
            Goal::Fewest => 1,
            Goal::Most => -1,
        }
    }

    /// The places of `kinds` ascending coins, the one that serves this goal best first.
    pub fn ranking(self, kinds: usize) -> Vec<usize> {
        match self {
            Goal::Fewest => (0..kinds).rev().collect(),
            Goal::Most => (0..kinds).collect(),
        }
    }
}

pub enum Outcome {
    /// How many of each coin.
    Best(Vec<u64>),
    Unpayable,
    /// This method cannot tell, and another must.
    Unknown,
}

impl Outcome {
    /// The best payment from unlimited coins is also the best from a stock that holds it.
    pub fn if_in_stock(counts: Vec<u64>, coins: &[Coin]) -> Outcome {
        let mut pairs = counts.iter().zip(coins);
        if pairs.all(|(&count, coin)| count <= coin.stock) {
            Outcome::Best(counts)
        } else {
            Outcome::Unknown
        }
    }
}
