//! Mistake: the stock of 1s is ignored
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
            let fives = 0;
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
