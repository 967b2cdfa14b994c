//! All coins are taken and the excess is given back greedily, largest first.
//!
//! Hint: greedy-give-back
//! Verdict: WA
const VALUES: [usize; 4] = [1, 5, 10, 25];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let stocks = [next(), next(), next(), next()];
    let worth: usize = (0..4).map(|kind| stocks[kind] * VALUES[kind]).sum();
    let (mut used, mut excess) = (stocks, worth.saturating_sub(amount));
    for kind in (0..4).rev() {
        let count = stocks[kind].min(excess / VALUES[kind]);
        used[kind] -= count;
        excess -= count * VALUES[kind];
    }
    if worth < amount || excess > 0 {
        used = [0; 4];
    }
    println!("{} {} {} {}", used[0], used[1], used[2], used[3]);
}
