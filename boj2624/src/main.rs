//! BOJ 2624 동전 바꿔주기: ways from a limited stock.
use coin_core::{bounded, input};

fn main() {
    input::solve(|input| {
        let amount = input.amount()?;
        let mut kinds = Vec::new();
        for _ in 0..input.number("the number of coins", 0, 1000)? {
            kinds.push((input.coin()?, input.number("a stock", 0, u64::MAX)?));
        }
        Ok(format!("{}\n", bounded::ways(&kinds, amount)?))
    })
}
