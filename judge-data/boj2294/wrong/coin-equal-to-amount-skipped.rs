//! Mistake: a coin equal to the amount is skipped
//! Verdict: WA
const NONE: i32 = 1_000_000;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    let mut fewest = vec![NONE; amount + 1];
    fewest[0] = 0;
    for &coin in coins.iter().filter(|&&coin| coin < amount) {
        for j in coin..=amount {
            fewest[j] = fewest[j].min(fewest[j - coin] + 1);
        }
    }
    println!(
        "{}",
        if fewest[amount] < NONE {
            fewest[amount]
        } else {
            -1
        }
    );
}
