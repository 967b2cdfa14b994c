//! Ways are enumerated one at a time, with no table.
//!
//! Verdict: TLE
fn ways(kinds: &[(usize, usize)], left: usize) -> u64 {
    match kinds.split_last() {
        None => u64::from(left == 0),
        Some((&(coin, stock), rest)) => (0..=stock.min(left / coin))
            .map(|count| ways(rest, left - count * coin))
            .sum(),
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let kinds: Vec<(usize, usize)> = (0..next()).map(|_| (next(), next())).collect();
    println!("{}", ways(&kinds, amount));
}
