//! The ways to pay with up to three coins, in O(log amount).
//!
//! The ways are the whole points of a triangle, and a sum of floors counts the points under a line.
//! The answer is below 2^121, so sums may wrap at 2^128 on the way and still end exact.
use crate::exact::congruence::{self, Solutions};
use crate::{coin::Coin, gcd::gcd, plan::reduced::Reduced};

/// The ways to pay from the stock, or `None` if there are more than three kinds.
pub fn ways(question: &Reduced) -> Option<u128> {
    let (coins, amount) = (&question.coins, question.amount);
    // A coin above the amount is never used, so it can stand in for a missing one.
    let values = [0, 1, 2].map(|place| coins.get(place).map_or(amount + 1, |coin| coin.value));
    (coins.len() <= 3).then(|| within_stocks(coins, values, amount))
}

/// Inclusion and exclusion: a way that overdraws a stock is `stock + 1` of that coin, and then any
/// way to pay the rest.
fn within_stocks(stocks: &[Coin], values: [u64; 3], amount: u64) -> u128 {
    let Some((coin, others)) = stocks.split_first() else {
        return unlimited(values, amount).unwrap_or(0);
    };
    let mut ways = within_stocks(others, values, amount);
    if coin.can_run_out(amount) {
        ways -= within_stocks(others, values, amount - coin.value * (coin.stock + 1));
    }
    ways
}

/// The solutions of `a x + b y + c z = amount`, or `None` if there are plainly none.
fn unlimited([a, b, c]: [u64; 3], amount: u64) -> Option<u128> {
    // What the coins of `c` leave must be a multiple of the divisor that `a` and `b` share.
    let shared = gcd(a, b);
    let Solutions { first, period } = congruence::solve(c, amount, shared)?;
    let largest_rest = amount.checked_sub(c.checked_mul(first)?)? / shared;
    // In units of that divisor, the possible rests are `lowest + t × stride` for t below `rests`.
    let (a, b, stride) = (a / shared, b / shared, c / (shared / period));
    let (lowest, rests) = (largest_rest % stride, largest_rest / stride + 1);

    // With u a − v b = 1, the solutions of a x + b y = m are x = u m − k b and y = k a − v m.
    // Neither is negative when k lies from ⌈v m / a⌉ to ⌊u m / b⌋.
    let u = congruence::inverse(a, b) + b;
    let [a, b, u, stride, lowest, rests] = [a, b, u, stride, lowest, rests].map(u128::from);
    let v = (u * a - 1) / b;
    let highest_ks = floor_sum(rests, u * stride, u * lowest, b);
    let lowest_ks = floor_sum(rests, v * stride, v * lowest + a - 1, a);
    Some(highest_ks.wrapping_sub(lowest_ks).wrapping_add(rests))
}

/// The sum of ⌊(slope × t + offset) / divisor⌋ for t below `count`, modulo 2^128.
fn floor_sum(count: u128, slope: u128, offset: u128, divisor: u128) -> u128 {
    if count == 0 {
        return 0;
    }
    let from_slope = (count * (count - 1) / 2).wrapping_mul(slope / divisor);
    let from_offset = count.wrapping_mul(offset / divisor);
    // Now the line is flatter than a diagonal. Counting its points by rows instead of columns
    // swaps the slope and the divisor, as a step of Euclid's algorithm does.
    let (slope, offset) = (slope % divisor, offset % divisor);
    let height = slope * count + offset;
    let by_rows = floor_sum(height / divisor, divisor, height % divisor, slope);
    from_slope.wrapping_add(from_offset).wrapping_add(by_rows)
}
