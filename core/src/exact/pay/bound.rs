//! The fewest coins, when greedy plainly cannot be beaten.
//!
//! Take the largest coins in stock for as long as they fit. No other coins of that number are worth
//! more, so if something is left, every payment needs at least one coin more. If one coin pays
//! exactly what is left, this payment is the best.
use crate::coin::Coin;

/// How many of each coin, if the bound is met. The coins may be in any order.
pub fn fewest(coins: &[Coin], amount: u64) -> Option<Vec<u64>> {
    // Narrow places keep a million kinds within a few megabytes.
    let mut places: Vec<u32> = (0..u32::try_from(coins.len()).ok()?).collect();
    places.retain(|&place| coins[place as usize].value <= amount);
    places.sort_unstable_by_key(|&place| (coins[place as usize].value, place));
    let mut largest_first = places.iter().rev().map(|&place| place as usize);

    let (mut counts, mut left) = (vec![0; coins.len()], amount);
    for place in largest_first.by_ref() {
        counts[place] = coins[place].most_in(left);
        left -= counts[place] * coins[place].value;
        if counts[place] < coins[place].stock {
            break;
        }
    }
    if left > 0 {
        let pays_the_rest = |&place: &usize| coins[place].value == left && coins[place].stock > 0;
        counts[largest_first.find(pays_the_rest)?] = 1;
    }
    Some(counts)
}
