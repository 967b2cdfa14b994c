//! Greedy is tried from each starting coin, which still misses mixtures.
//!
//! Hint: greedy-from-each-coin
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let mut coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    coins.sort();
    let greedy = |top: usize| {
        let (mut left, mut used) = (amount, 0);
        for coin in coins[..=top].iter().rev() {
            used += left / coin;
            left %= coin;
        }
        (left == 0).then_some(used as i32)
    };
    println!("{}", (0..kinds).filter_map(greedy).min().unwrap_or(-1));
}
