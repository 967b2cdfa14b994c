//! BOJ 2091 동전: pay an amount with the most coins of 1, 5, 10 and 25.
use coin_core::{input, pick};

fn main() {
    input::solve(|input| {
        let amount = input.amount()?;
        let mut kinds = Vec::new();
        for &coin in &[1, 5, 10, 25] {
            kinds.push((coin, input.number("a stock", 0, u64::MAX)?));
        }
        let used = pick::most(&kinds, amount)?.unwrap_or_else(|| vec![0; 4]);
        Ok(format!("{} {} {} {}\n", used[0], used[1], used[2], used[3]))
    })
}
