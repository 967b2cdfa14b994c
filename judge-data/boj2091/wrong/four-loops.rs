//! Every count of every coin is tried.
//!
//! Verdict: TLE
const VALUES: [usize; 4] = [1, 5, 10, 25];

fn search(
    stocks: &[usize; 4],
    kind: usize,
    left: usize,
    found: &mut [usize; 4],
    used: &mut [usize; 4],
) {
    if kind < 4 {
        for count in 0..=stocks[kind].min(left / VALUES[kind]) {
            found[kind] = count;
            search(stocks, kind + 1, left - count * VALUES[kind], found, used);
        }
    } else if left == 0 && found.iter().sum::<usize>() > used.iter().sum() {
        *used = *found;
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let stocks = [next(), next(), next(), next()];
    let mut used = [0; 4];
    search(&stocks, 0, amount, &mut [0; 4], &mut used);
    println!("{} {} {} {}", used[0], used[1], used[2], used[3]);
}
