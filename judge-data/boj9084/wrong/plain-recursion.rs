//! Ways are enumerated one at a time, with no table.
//!
//! Verdict: TLE
fn ways(coins: &[usize], left: usize) -> u64 {
    match coins.split_last() {
        None => u64::from(left == 0),
        Some((&coin, rest)) => (0..=left / coin)
            .map(|count| ways(rest, left - count * coin))
            .sum(),
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    for _ in 0..next() {
        let kinds = next();
        let coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
        let amount = next();
        println!("{}", ways(&coins, amount));
    }
}
