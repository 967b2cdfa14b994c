//! Coins are added largest first, so those to come often share a divisor.
//! Only the cells a multiple of it below the amount can still matter.

/// The gcd of each prefix.
pub fn divisors(coins: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut gcd = 0;
    let with = |mut coin| {
        while coin > 0 {
            gcd %= coin;
            std::mem::swap(&mut gcd, &mut coin);
        }
        gcd
    };
    coins.map(with).collect()
}

/// Keeps every `step`th cell back from the last, less the leading zeros.
pub fn thin<T: Copy + Default + PartialEq>(row: &mut [T], step: usize) -> &mut [T] {
    let last = row.len() - 1;
    if step > 1 {
        (1..=last / step).for_each(|back| row[last - back] = row[last - back * step]);
    }
    let first = (last - last / step..last).find(|&j| row[j] != T::default());
    &mut row[first.unwrap_or(last)..]
}
