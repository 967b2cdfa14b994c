/// The greatest common divisor, by Euclid's algorithm. That of `a` and 0 is `a`.
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
