//! Cells saturate, and are then subtracted.
//!
//! Hint: inexact-then-subtracted
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let kinds: Vec<(usize, usize)> = (0..next()).map(|_| (next(), next())).collect();
    let mut ways = vec![0_u64; amount + 1];
    ways[0] = 1;
    for &(coin, stock) in &kinds {
        for j in coin..=amount {
            ways[j] = ways[j].saturating_add(ways[j - coin]);
        }
        let span = (stock + 1) * coin;
        for j in (span..=amount).rev() {
            ways[j] = ways[j].saturating_sub(ways[j - span]);
        }
    }
    println!("{}", ways[amount]);
}
