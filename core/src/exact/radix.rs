//! Which digit of the amount to settle next.
//!
//! A round in radix p settles the amount's last digit, and divides the amount by p. A coin that p
//! divides cannot change that digit, and is simply divided too. Any other coin lengthens the row
//! by p − 1 times its value. Powers of 10 thus need only short rows in the radices 2 and 5.

/// Larger primes would rarely win, and each one costs planning time in every round.
const PRIMES: [u64; 11] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31];

/// The radix that lengthens the row least. It is quickest with the largest `values` first.
pub fn cheapest(values: impl Iterator<Item = u64> + Clone) -> u64 {
    let (mut best, mut least) = (2, u128::MAX);
    for prime in PRIMES {
        let mut undivided = values.clone().filter(|value| value % prime != 0);
        let growth = undivided.try_fold(0, |growth: u128, value| {
            Some(growth + u128::from(prime - 1) * u128::from(value)).filter(|&more| more < least)
        });
        if let Some(growth) = growth.filter(|&growth| growth < least) {
            (best, least) = (prime, growth);
        }
    }
    best
}

/// The length of a row of `len` cells, once it keeps only those whose last digit is `digit`.
pub fn len_after_keeping(len: u64, radix: u64, digit: u64) -> u64 {
    len.saturating_sub(digit).div_ceil(radix)
}
