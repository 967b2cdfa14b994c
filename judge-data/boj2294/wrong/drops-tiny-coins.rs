//! Unless there is a 1, it drops each coin below a thousandth of the largest that fits.
//!
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let mut coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    coins.sort();
    coins.retain(|&coin| coin <= amount);
    let largest = coins.last().copied().unwrap_or(0);
    if !coins.contains(&1) {
        coins.retain(|&coin| 1000 * coin >= largest);
    }
    let mut fewest = vec![amount + 1; amount + 1];
    fewest[0] = 0;
    for coin in coins {
        for j in coin..=amount {
            fewest[j] = fewest[j].min(fewest[j - coin] + 1);
        }
    }
    let count = fewest[amount];
    println!("{}", if count > amount { -1 } else { count as i32 });
}
