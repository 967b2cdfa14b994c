//! Mistake: answers are remembered by amount alone, though the coins change
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let mut known = std::collections::HashMap::new();
    for _ in 0..next() {
        let kinds = next();
        let coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
        let amount = next();
        let mut ways = vec![0_u64; amount + 1];
        ways[0] = 1;
        for &coin in &coins {
            for j in coin..=amount {
                ways[j] = ways[j].saturating_add(ways[j - coin]);
            }
        }
        println!("{}", known.entry(amount).or_insert(ways[amount]));
    }
}
