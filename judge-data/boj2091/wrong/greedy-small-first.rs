//! Greedy from the smallest coin, which can leave a rest that nothing pays.
//!
//! Hint: greedy-small-first
//! Verdict: WA
const VALUES: [usize; 4] = [1, 5, 10, 25];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let stocks = [next(), next(), next(), next()];
    let mut left = amount;
    let used = [0, 1, 2, 3].map(|kind| {
        let count = stocks[kind].min(left / VALUES[kind]);
        left -= count * VALUES[kind];
        count
    });
    let used = if left == 0 { used } else { [0; 4] };
    println!("{} {} {} {}", used[0], used[1], used[2], used[3]);
}
