//! Mistake: cells are 16 bits wide, and wrap
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (kinds, amount) = (next(), next());
    let coins: Vec<usize> = (0..kinds).map(|_| next()).collect();
    let mut ways = vec![0_u16; amount + 1];
    ways[0] = 1;
    for &coin in &coins {
        for j in coin..=amount {
            ways[j] = ways[j].wrapping_add(ways[j - coin]);
        }
    }
    println!("{}", ways[amount]);
}
