//! The stock is split into lots of 1, 2, 4, ..., which counts some ways twice.
//!
//! Hint: binary-splitting
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let kinds: Vec<(usize, usize)> = (0..next()).map(|_| (next(), next())).collect();
    let mut ways = vec![0_u64; amount + 1];
    ways[0] = 1;
    for (coin, mut stock) in kinds {
        let mut count = 1;
        while stock > 0 {
            for j in (count * coin..=amount).rev() {
                ways[j] = ways[j].saturating_add(ways[j - count * coin]);
            }
            stock -= count;
            count = stock.min(2 * count);
        }
    }
    println!("{}", ways[amount]);
}
