//! Mistake: the count is taken modulo 1,000,000,007, which the problem does not ask for
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    let mut ways = vec![0_u64; amount + 1];
    ways[0] = 1;
    for &coin in &coins {
        for j in coin..=amount {
            ways[j] = (ways[j] + ways[j - coin]) % 1_000_000_007;
        }
    }
    println!("{}", ways[amount]);
}
