//! It leaves its loop once a cell is larger than any answer, though later cells may be small.
//!
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    for _ in 0..next() {
        let coins: Vec<usize> = (0..next()).map(|_| next()).collect();
        let amount = next();
        let mut ways = vec![0_i64; amount + 1];
        ways[0] = 1;
        for coin in coins {
            for j in coin..=amount {
                ways[j] += ways[j - coin];
                if ways[j] > i32::MAX.into() {
                    break;
                }
            }
        }
        println!("{}", ways[amount]);
    }
}
