//! Mistake: the list of coins is not cleared between cases
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let mut coins = Vec::new();
    for _ in 0..next() {
        let kinds = next();
        coins.extend((0..kinds).map(|_| next()));
        let amount = next();
        let mut ways = vec![0_u64; amount + 1];
        ways[0] = 1;
        for &coin in &coins {
            for j in coin..=amount {
                ways[j] = ways[j].saturating_add(ways[j - coin]);
            }
        }
        println!("{}", ways[amount]);
    }
}
