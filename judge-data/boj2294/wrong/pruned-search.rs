//! A pruned search explodes on an amount that cannot be paid.
//!
//! Verdict: TLE
const NONE: i32 = 1_000_000;

fn search(coins: &[usize], left: usize, used: i32, best: &mut i32) {
    if left == 0 {
        *best = used.min(*best);
    } else if let Some((&coin, rest)) = coins.split_last() {
        if used + ((left / coin) as i32) < *best {
            for count in (0..=left / coin).rev() {
                search(rest, left - count * coin, used + count as i32, best);
            }
        }
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let mut coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    coins.sort();
    let mut best = NONE;
    search(&coins, amount, 0, &mut best);
    println!("{}", if best < NONE { best } else { -1 });
}
