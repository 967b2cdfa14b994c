//! BOJ 2293 동전 1: the ways to pay an amount, in 4 MB.
use coin_core::{input, unbounded};

fn main() {
    input::solve(|input| {
        let kinds = input.number("the number of coins", 0, 1000)?;
        let amount = input.amount()?;
        let coins: Result<Vec<u64>, _> = (0..kinds).map(|_| input.coin()).collect();
        Ok(format!("{}\n", unbounded::ways(&coins?, amount)?))
    })
}
