//! The little of a big integer that counting needs.
use std::fmt;

// A decimal base makes printing linear.
const BASE: u64 = 10_u64.pow(18);

/// A whole number of any size, to print or compare.
///
/// # Examples
/// ```
/// use coin_core::exact::Natural;
///
/// assert_eq!(format!("{:>5}", Natural::from(242)), "  242");
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Natural {
    /// Lowest first, and the last is never 0.
    limbs: Vec<u64>,
}

impl Natural {
    /// The memory that a number of `bits` takes: 24 bytes for the `Vec`, 32 for the allocator's
    /// smallest block, and 8 for each limb of 59.8 bits.
    pub(crate) fn bytes(bits: f64) -> f64 {
        56.0 + bits / 7.0
    }

    /// The time that adding a number of `bits` takes. Measured with `count 1e6 1 2 --ordered`.
    pub(crate) fn add_nanos(bits: f64) -> f64 {
        5.0 + bits / 60.0
    }

    pub(crate) fn from_wide(mut number: u128) -> Natural {
        let mut natural = Natural::default();
        while number > 0 {
            natural.limbs.push((number % u128::from(BASE)) as u64);
            number /= u128::from(BASE);
        }
        natural
    }

    pub(crate) fn add(&mut self, other: &Natural) {
        if self.limbs.len() < other.limbs.len() {
            self.grow(other.limbs.len());
        }
        let mut carry = false;
        let mut add_limb = |limb: &mut u64, addend: u64| {
            let sum = *limb + addend + u64::from(carry);
            carry = sum >= BASE;
            *limb = sum.min(sum.wrapping_sub(BASE));
        };
        let (low, high) = self.limbs.split_at_mut(other.limbs.len());
        (low.iter_mut().zip(&other.limbs)).for_each(|(limb, &addend)| add_limb(limb, addend));
        high.iter_mut().for_each(|limb| add_limb(limb, 0));
        self.push(carry.into());
    }

    pub(crate) fn times(&self, factor: u32) -> Natural {
        let mut product = Natural::default();
        if factor > 0 {
            let mut carry = 0;
            for &limb in &self.limbs {
                carry += u128::from(limb) * u128::from(factor);
                product.limbs.push((carry % u128::from(BASE)) as u64);
                carry /= u128::from(BASE);
            }
            product.push(carry as u64);
        }
        product
    }

    pub(crate) fn remainder(&self, modulus: u32) -> u32 {
        let modulus = u64::from(modulus);
        let base = BASE % modulus;
        let fold = |rest: u64, limb: &u64| (rest * base + limb % modulus) % modulus;
        self.limbs.iter().rev().fold(0, fold) as u32
    }

    fn push(&mut self, carry: u64) {
        if carry > 0 {
            let top = self.limbs.len();
            self.grow(top + 1);
            self.limbs[top] = carry;
        }
    }

    // Tables hold millions of these, so none keeps spare room.
    fn grow(&mut self, len: usize) {
        self.limbs.reserve_exact(len - self.limbs.len());
        self.limbs.resize(len, 0);
    }
}

impl From<u64> for Natural {
    fn from(number: u64) -> Natural {
        Natural::from_wide(number.into())
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use fmt::Write;
        let mut limbs = self.limbs.iter().rev();
        let mut digits = limbs.next().unwrap_or(&0).to_string();
        limbs.try_for_each(|limb| write!(digits, "{limb:018}"))?;
        f.pad_integral(true, "", &digits)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_u128() {
        let edges = [0, 1, 9, BASE - 1, BASE, BASE + 1, 18 * BASE - 1, u64::MAX];
        for (a, b) in edges.iter().flat_map(|&a| edges.map(|b| (a, b))) {
            for factor in [0, 1, 10, 1_000_000_000, u32::MAX] {
                let mut number = Natural::from(a).times(factor).times(factor / 2);
                number.add(&b.into());
                let expected = a as u128 * factor as u128 * (factor / 2) as u128 + b as u128;
                assert_eq!(number.to_string(), expected.to_string());
                for modulus in [1, 7, 1 << 31, u32::MAX] {
                    let remainder = u128::from(number.remainder(modulus));
                    assert_eq!(remainder, expected % u128::from(modulus));
                }
            }
        }
    }

    #[test]
    fn a_carry_runs_through_every_limb() {
        let mut nines = Natural::default();
        for _ in 0..54 {
            nines = nines.times(10);
            nines.add(&9.into());
        }
        assert_eq!(nines.to_string(), "9".repeat(54));
        nines.add(&1.into());
        assert_eq!(nines.to_string(), format!("1{}", "0".repeat(54)));
    }

    #[test]
    fn fifty_factorial_is_as_published() {
        // OEIS A000142.
        assert_eq!(
            (1..=50)
                .fold(Natural::from(1), |n, k| n.times(k))
                .to_string(),
            "30414093201713378043612608166064768844377641568960512000000000000"
        );
    }
}
