//! CSES 1635 Coin Combinations I: the ordered ways to pay an amount, modulo 10^9 + 7.
use coin_core::{input, modular};

fn main() {
    input::solve(|input| {
        let kinds = input.number("the number of coins", 0, 1000)?;
        let amount = input.number("the amount", 0, 1_000_000)?;
        let coins: Result<Vec<u64>, _> = (0..kinds).map(|_| input.coin()).collect();
        // For CSES 1636, where order is ignored, call `modular::ways` instead.
        let ways = modular::ordered_ways(&coins?, amount, 1_000_000_007)?;
        Ok(format!("{}\n", ways))
    })
}
