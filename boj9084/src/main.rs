//! BOJ 9084 동전: the ways to pay an amount with unlimited coins.
use coin_core::{input, unbounded};

fn main() {
    input::solve(|input| {
        let mut output = String::new();
        for _ in 0..input.number("the number of cases", 0, 1000)? {
            let mut coins = Vec::new();
            for _ in 0..input.number("the number of coins", 0, 1000)? {
                coins.push(input.coin()?);
            }
            let amount = input.amount()?;
            output += &format!("{}\n", unbounded::ways(&coins, amount)?);
        }
        Ok(output)
    })
}
