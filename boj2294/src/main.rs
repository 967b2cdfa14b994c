//! BOJ 2294 동전 2: the fewest coins that pay an amount.
use coin_core::{fewest, input};

fn main() {
    input::solve(|input| {
        let kinds = input.number("the number of coins", 0, 1000)?;
        let amount = input.amount()?;
        let mut coins = Vec::new();
        for _ in 0..kinds {
            coins.push(input.coin()?);
        }
        Ok(match fewest::count(&coins, amount)? {
            Some(count) => format!("{}\n", count),
            None => "-1\n".to_string(),
        })
    })
}
