//! Each amount keeps one payment and grows it a coin at a time.
//!
//! Hint: one-payment-per-amount
//! Verdict: WA
const VALUES: [usize; 4] = [1, 5, 10, 25];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let stocks = [next(), next(), next(), next()];
    let mut best = vec![Some([0; 4])];
    for j in 1..=amount {
        let with = |kind: usize| {
            let mut used: [usize; 4] = best[j.checked_sub(VALUES[kind])?]?;
            used[kind] += 1;
            (used[kind] <= stocks[kind]).then_some(used)
        };
        best.push(
            (0..4)
                .filter_map(with)
                .max_by_key(|used| used.iter().sum::<usize>()),
        );
    }
    let used = best[amount].unwrap_or([0; 4]);
    println!("{} {} {} {}", used[0], used[1], used[2], used[3]);
}
