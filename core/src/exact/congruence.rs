//! Linear congruences.
use crate::gcd::gcd;

/// Every `first + k × period`, where `first` is below `period`.
#[derive(Clone, Copy)]
pub struct Solutions {
    pub first: u64,
    pub period: u64,
}

/// Each x for which `factor × x` and `target` leave the same remainder by `modulus`.
pub fn solve(factor: u64, target: u64, modulus: u64) -> Option<Solutions> {
    let divisor = gcd(factor, modulus);
    let period = modulus / divisor;
    (target % divisor == 0).then(|| Solutions {
        first: multiply(target / divisor, inverse(factor / divisor, period), period),
        period,
    })
}

pub fn multiply(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

/// The inverse of a number that shares no divisor with `modulus`, by Euclid's algorithm.
pub fn inverse(number: u64, modulus: u64) -> u64 {
    // Each pair is a remainder, and the multiple of `number` that leaves it.
    let (mut older, mut newer) = ((modulus, 0_i128), (number % modulus, 1));
    while newer.0 > 0 {
        let quotient = i128::from(older.0 / newer.0);
        (older, newer) = (newer, (older.0 % newer.0, older.1 - quotient * newer.1));
    }
    older.1.rem_euclid(modulus.into()) as u64
}
