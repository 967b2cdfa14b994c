//! It starts from all the 1s, even if they exceed the amount, and gives back at most 30 of them.
//!
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> i64 { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let stocks = [next(), next(), next(), next()];
    let mut best = [0; 4];
    for ones in ((stocks[0] - 30).max(0)..=stocks[0]).filter(|&ones| ones <= amount) {
        for quarters in 0..=stocks[3].min((amount - ones) / 25) {
            let left = amount - ones - 25 * quarters;
            let tens = ((left - 5 * stocks[1]).max(0) + 9) / 10;
            let fives = (left - 10 * tens) / 5;
            let used = [ones, fives, tens, quarters];
            let pays = left % 5 == 0 && fives >= 0 && tens <= stocks[2];
            if pays && used.iter().sum::<i64>() > best.iter().sum() {
                best = used;
            }
        }
    }
    println!("{} {} {} {}", best[0], best[1], best[2], best[3]);
}
