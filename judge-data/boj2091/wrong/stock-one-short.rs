//! Mistake: the last coin of each stock is never used
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let stocks = [next(), next(), next(), next()].map(|stock| stock.saturating_sub(1));
    let mut used = [0; 4];
    for quarters in 0..=stocks[3].min(amount / 25) {
        for tens in 0..=stocks[2].min((amount - 25 * quarters) / 10) {
            let rest = amount - 25 * quarters - 10 * tens;
            let fives = rest.saturating_sub(stocks[0]).div_ceil(5);
            if fives <= stocks[1].min(rest / 5) {
                let found = [rest - 5 * fives, fives, tens, quarters];
                if found.iter().sum::<usize>() > used.iter().sum() {
                    used = found;
                }
            }
        }
    }
    println!("{} {} {} {}", used[0], used[1], used[2], used[3]);
}
