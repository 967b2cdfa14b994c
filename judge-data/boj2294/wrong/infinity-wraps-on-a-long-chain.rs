//! "infinity" grows by 1 at each level of the recursion, and wraps on a long chain.
//!
//! Hint: huge-negative
//! Verdict: WA
const INFINITY: i32 = i32::MAX - 4999;

fn fewest(left: i32, coins: &[i32], memo: &mut [Option<i32>]) -> i32 {
    if left <= 0 {
        return if left == 0 { 0 } else { INFINITY };
    }
    if let Some(known) = memo[left as usize] {
        return known;
    }
    let mut best = i32::MAX;
    for coin in coins {
        best = best.min(fewest(left - coin, coins, memo).wrapping_add(1));
    }
    *memo[left as usize].insert(best)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> i32 { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let coins: Vec<i32> = (0..kinds).map(|_| next()).collect();
    let answer = fewest(amount, &coins, &mut vec![None; amount as usize + 1]);
    println!("{}", if answer < INFINITY { answer } else { -1 });
}
