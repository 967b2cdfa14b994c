//! Ordered ways: `ways[j]` is the sum of `ways[j - coin]` over the coins.
use crate::coin::Coin;
use crate::natural::Natural;
use crate::plan::{budget::Cost, progress::Meter, reduced::Reduced, size};
use std::collections::VecDeque;

pub struct Plan {
    question: Reduced,
    cost: Cost,
}

impl Plan {
    pub fn new(coins: &[Coin], amount: u64) -> (Plan, Cost) {
        let mut question = Reduced::new(coins, amount);
        if question.coins.len() == 1 {
            // One coin has one way, whatever the amount.
            question.amount = 1;
        }
        let bits = size::ordered_bits(&question.coins, question.amount);
        let additions = question.amount as f64 * (question.coins.len() as f64 + 1.0);
        // The cells grow steadily, so the average one is half as long as the answer.
        let cost = Cost {
            bytes: window(&question) as f64 * Natural::bytes(bits),
            nanos: additions * Natural::add_nanos(bits / 2.0),
        };
        (Plan { question, cost }, cost)
    }

    pub fn run(&self) -> Natural {
        let Reduced { coins, amount, .. } = &self.question;
        let window = window(&self.question) as usize;
        // Cell `j` takes time in step with `j`.
        let meter = Meter::new(self.cost, (*amount as f64).powi(2) / 2.0);
        // `recent[k]` is `ways[j - 1 - k]`.
        let mut recent = VecDeque::with_capacity(window);
        recent.push_front(Natural::from(1));
        for j in 0..*amount {
            meter.advance(j as f64);
            let mut ways = Natural::default();
            let earlier = |coin: &Coin| recent.get(coin.value as usize - 1);
            coins
                .iter()
                .map_while(earlier)
                .for_each(|earlier| ways.add(earlier));
            recent.truncate(window - 1);
            recent.push_front(ways);
        }
        recent.pop_front().unwrap_or_default()
    }
}

/// How many cells back the recurrence looks.
fn window(question: &Reduced) -> u64 {
    question.coins.last().map_or(1, |coin| coin.value)
}
