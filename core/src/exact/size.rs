//! Upper bounds on the length of a count, in bits.
use super::Coin;
use std::f64::consts::LN_2;

/// For ways with order ignored. The count is below 2 to this power.
///
/// With F the generating function, any x = e^-t below 1 gives count ≤ F(x) / x^amount. That bounds
/// the ways to pay the amount or less, so one coin, which the others then fix, is left out of F.
pub fn unordered_bits(coins: &[Coin], amount: u64) -> f64 {
    let log_bound = |t: f64| -> f64 {
        let log_factor = |coin: &Coin| {
            let (step, choices) = (coin.value as f64 * t, coin.most_in(amount) as f64 + 1.0);
            ln(decayed(step * choices) / decayed(step))
        };
        coins.iter().skip(1).map(log_factor).sum::<f64>() + amount as f64 * t
    };
    // The bound is convex in t. Wherever the descent stops, it holds.
    let mut t = 1.0 / (amount as f64 + 1.0);
    let mut least = log_bound(t);
    for stride in [4.0, 0.25, 2.0, 0.5, 1.4, 0.7, 1.15, 0.87] {
        loop {
            let next = log_bound(t * stride);
            if next > least - 0.1 {
                break;
            }
            (t, least) = (t * stride, next);
        }
    }
    // Rounding errors are far smaller than the bit added.
    least / LN_2 + 1.0
}

/// For ordered ways: if the powers x^coin add up to at most 1, then count ≤ 1 / x^amount.
pub fn ordered_bits(coins: &[Coin], amount: u64) -> f64 {
    let (mut low, mut high) = (1e-20_f64, 100.0);
    for _ in 0..16 {
        let t = (low * high).sqrt();
        let powers = coins
            .iter()
            .map(|coin| 1.0 - decayed(t * coin.value as f64));
        if powers.sum::<f64>() > 1.0 {
            low = t;
        } else {
            high = t;
        }
    }
    amount as f64 * high / LN_2 + 1.0
}

// These two are our own because loading the system's maths library takes longer than answering a
// small question, and so that every machine computes the same estimate.

/// 1 − e^-x, for x above 0.
fn decayed(x: f64) -> f64 {
    if x > 40.0 {
        1.0
    } else if x > 0.125 {
        let half = decayed(x / 2.0);
        half * (2.0 - half)
    } else {
        (1..9)
            .rev()
            .fold(0.0, |tail, k| x * (1.0 / f64::from(k)) * (1.0 - tail))
    }
}

/// The natural logarithm: the binary exponent, and the series for 2 artanh z on the rest.
fn ln(x: f64) -> f64 {
    let exponent = x.to_bits() >> 52;
    let rest = x / f64::from_bits(exponent << 52);
    let z = (rest - 1.0) / (rest + 1.0);
    let series = (0..10)
        .rev()
        .fold(0.0, |tail, k| 2.0 / f64::from(2 * k + 1) + z * z * tail);
    (exponent as f64 - 1023.0) * LN_2 + z * series
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_functions_agree_with_the_standard_library() {
        for x in (-500..500).map(|power| 1.1_f64.powi(power)) {
            assert!((ln(x) - x.ln()).abs() < 1e-10, "{x}");
            assert!((decayed(x) / (-x).exp_m1() + 1.0).abs() < 1e-10, "{x}");
        }
    }
}
