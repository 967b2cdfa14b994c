//! With plenty of every coin it takes a shortcut, but one that gives the fewest coins.
//!
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (amount, [ones, fives, tens, quarters]) = (next(), [(); 4].map(|_| next()));
    let mut best = [0; 4];
    for d in 0..=quarters.min(amount / 25) {
        for c in 0..=tens.min((amount - 25 * d) / 10) {
            let rest = amount - 25 * d - 10 * c;
            let b = rest.saturating_sub(ones).div_ceil(5);
            if b <= fives.min(rest / 5) && rest - 4 * b + c + d > best.iter().sum() {
                best = [rest - 5 * b, b, c, d];
            }
        }
    }
    if ones.min(fives).min(tens).min(quarters) > 10 * amount {
        best = [
            amount % 5,
            amount % 25 % 10 / 5,
            amount % 25 / 10,
            amount / 25,
        ];
    }
    println!("{} {} {} {}", best[0], best[1], best[2], best[3]);
}
