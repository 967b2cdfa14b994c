//! Mistake: sums past the amount are written past the end of the table
//! Verdict: RE
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let kinds: Vec<(usize, usize)> = (0..next()).map(|_| (next(), next())).collect();
    let mut ways = vec![0_u64; 2 * amount + 1];
    ways[0] = 1;
    for &(coin, stock) in &kinds {
        for j in (0..amount).rev() {
            for count in 1..=stock {
                ways[j + count * coin] = ways[j + count * coin].saturating_add(ways[j]);
            }
        }
    }
    println!("{}", ways[amount]);
}
