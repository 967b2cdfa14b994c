//! It takes the largest coin that fits.
//!
//! Hint: greedy
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let mut coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    coins.sort();
    let (mut left, mut used) = (amount, 0);
    for coin in coins.iter().rev() {
        used += left / coin;
        left %= coin;
    }
    println!("{}", if left == 0 { used as i32 } else { -1 });
}
