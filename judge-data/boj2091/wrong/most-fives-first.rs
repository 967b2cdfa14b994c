//! Mistake: the payment with the most 5s is taken, though it can have fewer coins
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let stocks = [next(), next(), next(), next()];
    let mut used = [0; 4];
    for quarters in 0..=stocks[3].min(amount / 25) {
        for tens in 0..=stocks[2].min((amount - 25 * quarters) / 10) {
            let rest = amount - 25 * quarters - 10 * tens;
            let fives = rest.saturating_sub(stocks[0]).div_ceil(5);
            if fives <= stocks[1].min(rest / 5) {
                let found = [rest - 5 * fives, fives, tens, quarters];
                if (found[1], found[0], found[2]) >= (used[1], used[0], used[2]) {
                    used = found;
                }
            }
        }
    }
    println!("{} {} {} {}", used[0], used[1], used[2], used[3]);
}
