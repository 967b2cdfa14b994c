//! Mistake: there is room for only 99 kinds of coin
//! Verdict: WA
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let amount = next();
    let kinds: Vec<(usize, usize)> = (0..next()).map(|_| (next(), next())).collect();
    let mut ways = vec![0_u64; amount + 1];
    ways[0] = 1;
    for &(coin, stock) in kinds.iter().take(99) {
        for j in (1..=amount).rev() {
            for count in 1..=stock.min(j / coin) {
                ways[j] = ways[j].saturating_add(ways[j - count * coin]);
            }
        }
    }
    println!("{}", ways[amount]);
}
