//! A breadth-first search does not mark the amounts it has seen.
//!
//! Hint: search-explodes
//! Verdict: MLE
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    let mut level = vec![0];
    for used in 1..=amount {
        level = level
            .iter()
            .flat_map(|paid| coins.iter().map(move |coin| paid + coin))
            .filter(|&paid| paid <= amount)
            .collect();
        if level.contains(&amount) {
            return println!("{}", used);
        }
    }
    println!("-1");
}
