//! It goes from the largest coin down, and stops once ten in a row have not improved its payment.
//!
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let mut coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    coins.sort();
    let mut fewest = vec![amount + 1; amount + 1];
    fewest[0] = 0;
    let mut idle = 0;
    for &coin in coins.iter().rev() {
        let before = fewest[amount];
        for j in coin..=amount {
            fewest[j] = fewest[j].min(fewest[j - coin] + 1);
        }
        let is_idle = before <= amount && fewest[amount] == before;
        idle = if is_idle { idle + 1 } else { 0 };
        if idle == 10 {
            break;
        }
    }
    let count = fewest[amount];
    println!("{}", if count > amount { -1 } else { count as i32 });
}
