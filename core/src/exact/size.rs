//! Upper bounds on the length of a count, in bits.
use super::Coin;
use std::f64::consts::LN_2;

/// For ways with order ignored. The count is below 2 to this power.
///
/// With F the generating function, any x = e^-t below 1 gives count ≤ F(x) / x^amount. That bounds
/// the ways to pay the amount or less, so one coin, which the others then fix, is left out of F.
pub fn unordered_bits(coins: &[Coin], amount: u64) -> f64 {
    let log_one_minus_power = |exponent: f64| (-(-exponent).exp_m1()).ln();
    let log_bound = |t: f64| -> f64 {
        let log_factor = |coin: &Coin| {
            let (step, choices) = (coin.value as f64 * t, coin.most_in(amount) as f64 + 1.0);
            log_one_minus_power(step * choices) - log_one_minus_power(step)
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
        let powers = coins.iter().map(|coin| (-t * coin.value as f64).exp());
        if powers.sum::<f64>() > 1.0 {
            low = t;
        } else {
            high = t;
        }
    }
    amount as f64 * high / LN_2 + 1.0
}
