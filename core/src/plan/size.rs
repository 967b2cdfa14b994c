//! Upper bounds on the length of a count, in bits.
use crate::coin::Coin;
use std::f64::consts::LN_2;

/// For ways with order ignored. The count is below 2 to this power.
///
/// Let F(x) be the sum of `ways[j] × x^j`. No term is negative, so for any x = e^-t below 1 the
/// count is at most F(x) / x^amount, and the search is for the t that makes this least. The same
/// bound holds for the ways to pay the amount or less. So the smallest coin, whose count the other
/// coins then decide, is left out of F.
pub fn unordered_bits(coins: &[Coin], amount: u64) -> f64 {
    let groups = grouped(coins, amount);
    let log_bound = |t: f64| -> f64 {
        let log_factor = |(place, group): (usize, &Group)| {
            // The logarithm of 1 + x^value + ... + x^(value × most), a geometric series.
            let step = group.value * t;
            let series = (-step * (group.most + 1.0)).exp_m1() / (-step).exp_m1();
            (group.kinds - f64::from(place == 0)) * series.ln()
        };
        groups.iter().enumerate().map(log_factor).sum::<f64>() + amount as f64 * t
    };
    // The logarithm is convex in t, so ever finer strides close in on its least value. It is a
    // true bound wherever they stop.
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

/// For ordered ways. If the powers x^coin add up to at most 1, then by induction the count is at
/// most 1 / x^amount. This bisects for the largest such x = e^-t.
pub fn ordered_bits(coins: &[Coin], amount: u64) -> f64 {
    let groups = grouped(coins, amount);
    let (mut low, mut high) = (1e-20_f64, 100.0);
    for _ in 0..16 {
        let t = (low * high).sqrt();
        let power = |group: &Group| group.kinds * (-t * group.value).exp();
        if groups.iter().map(power).sum::<f64>() > 1.0 {
            low = t;
        } else {
            high = t;
        }
    }
    amount as f64 * high / LN_2 + 1.0
}

/// Some kinds, each taken to have the least value and the largest stock among them. That can only
/// raise a bound.
struct Group {
    value: f64,
    most: f64,
    kinds: f64,
}

/// The first thousand kinds stand alone. Later ones are sized up in growing groups, so that a million
/// take milliseconds, and the bound is about a thousandth higher.
fn grouped(coins: &[Coin], amount: u64) -> Vec<Group> {
    let mut coins = coins.to_vec();
    coins.sort_unstable_by_key(|coin| coin.value);
    let (mut groups, mut start) = (Vec::new(), 0);
    while let Some(first) = coins.get(start) {
        let len = 1 + start / 1000;
        let members = &coins[start..coins.len().min(start + len)];
        let most = members.iter().map(|coin| coin.most_in(amount)).max();
        groups.push(Group {
            value: first.value as f64,
            most: most.unwrap_or(0) as f64,
            kinds: members.len() as f64,
        });
        start += members.len();
    }
    groups
}
