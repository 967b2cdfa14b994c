//! Each amount keeps the first payment found for it.
//!
//! Hint: first-or-last-payment
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let mut coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    coins.sort();
    let mut first = vec![Some(0)];
    for j in 1..=amount {
        let usable = coins.iter().rev().filter(|&&coin| coin <= j);
        let rest = usable.filter_map(|coin| first[j - coin]).next();
        first.push(rest.map(|used| used + 1));
    }
    println!("{}", first[amount].unwrap_or(-1));
}
