//! A table row is kept for every coin, which passes 4 MB.
//!
//! Hint: memory-grows
//! Verdict: MLE
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    let mut rows = vec![vec![0_u32; amount + 1]];
    rows[0][0] = 1;
    for (i, &coin) in coins.iter().enumerate() {
        let mut ways = rows[i].clone();
        for j in coin..=amount {
            ways[j] = ways[j].saturating_add(ways[j - coin]);
        }
        rows.push(ways);
    }
    println!("{}", rows[kinds][amount]);
}
