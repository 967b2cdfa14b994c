//! Ordered ways: `ways[j]` is the sum of `ways[j - coin]` over the coins.
use super::coin::{Coin, Reduced};
use super::{budget::Cost, size, Natural};
use std::collections::VecDeque;

pub struct Plan(Reduced);

impl Plan {
    pub fn new(coins: &[Coin], amount: u64) -> (Plan, Cost) {
        let mut question = Reduced::new(coins, amount);
        if question.coins.len() == 1 {
            // One coin has one way, whatever the amount.
            question.amount = 1;
        }
        let bits = size::ordered_bits(&question.coins, question.amount);
        let plan = Plan(question);
        let additions = plan.0.amount as f64 * (plan.0.coins.len() as f64 + 1.0);
        let cost = Cost {
            bytes: plan.window() as f64 * Natural::bytes(bits),
            nanos: additions * Natural::add_nanos(bits / 2.0),
        };
        (plan, cost)
    }

    /// How many cells back the recurrence looks.
    fn window(&self) -> u64 {
        self.0.coins.last().map_or(1, |coin| coin.value)
    }

    pub fn run(&self) -> Natural {
        let window = self.window() as usize;
        // `recent[k]` is `ways[j - 1 - k]`.
        let mut recent = VecDeque::with_capacity(window);
        recent.push_front(Natural::from(1));
        for _ in 0..self.0.amount {
            let mut ways = Natural::default();
            let earlier = |coin: &Coin| recent.get(coin.value as usize - 1);
            (self.0.coins.iter().map_while(earlier)).for_each(|earlier| ways.add(earlier));
            recent.truncate(window - 1);
            recent.push_front(ways);
        }
        recent.pop_front().unwrap_or_default()
    }
}
