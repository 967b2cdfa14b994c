//! Mistake: kinds of one value are merged, though each line is a kind of its own
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let mut kinds = std::collections::BTreeMap::new();
    for _ in 0..next() {
        *kinds.entry(next()).or_insert(0) += next();
    }
    let mut ways = vec![0_u64; amount + 1];
    ways[0] = 1;
    for (coin, stock) in kinds {
        for j in (1..=amount).rev() {
            for count in 1..=stock.min(j / coin) {
                ways[j] = ways[j].saturating_add(ways[j - count * coin]);
            }
        }
    }
    println!("{}", ways[amount]);
}
