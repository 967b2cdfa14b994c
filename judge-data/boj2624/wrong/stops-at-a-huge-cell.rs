//! It leaves its loop over the count at a huge cell, though the cells beyond that may be small.
//!
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let mut ways = vec![0_u64; amount + 1];
    ways[0] = 1;
    for _ in 0..next() {
        let (coin, stock) = (next(), next());
        let mut row = vec![0_u64; amount + 1];
        for (j, &without) in ways.iter().enumerate() {
            for cell in row[j..].iter_mut().step_by(coin).take(stock + 1) {
                *cell = cell.saturating_add(without);
                if *cell >= 1 << 31 {
                    break;
                }
            }
        }
        ways = row;
    }
    println!("{}", ways[amount]);
}
