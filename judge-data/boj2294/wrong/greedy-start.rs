//! When the coins are small, it pays all but about 1,000 with the largest one.
//!
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, mut amount) = (next(), next());
    let coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    let (largest, mut used) = (*coins.iter().max().unwrap(), 0);
    while amount > 1000 && largest <= 100 {
        (amount, used) = (amount - largest, used + 1);
    }
    let mut fewest = vec![amount + 1; amount + 1];
    fewest[0] = 0;
    for coin in coins {
        for j in coin..=amount {
            fewest[j] = fewest[j].min(fewest[j - coin] + 1);
        }
    }
    match fewest[amount] {
        count if count > amount => println!("-1"),
        count => println!("{}", used + count),
    }
}
