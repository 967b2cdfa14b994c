//! Each amount tries the coins from the largest down, and stops at one that is worse than its best.
//!
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let mut coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    coins.sort();
    let mut fewest = vec![amount + 1; amount + 1];
    fewest[0] = 0;
    for j in 1..=amount {
        for &coin in coins.iter().rev().filter(|&&coin| coin <= j) {
            match fewest[j - coin] + 1 {
                count if count > amount => {}
                count if count > fewest[j] => break,
                count => fewest[j] = count,
            }
        }
    }
    let count = fewest[amount];
    println!("{}", if count > amount { -1 } else { count as i32 });
}
