//! The fewest or most coins for any stock and any amount, by halving.
//!
//! Round `k` decides which coins to take in lots of 2^k. Those lots settle bit `k` of the amount,
//! so the row holds only the carry into the higher bits, which the coins' sum bounds.
use super::budget::Cost;
use super::{coin::Reduced, pay::Goal};

/// A score is within the amount of this if unpaid, and of 0 if paid.
const UNPAID: i64 = 1 << 62;

/// One lot that may be taken, and the row's length after it.
struct Lot {
    place: usize,
    len: u64,
}

/// The lots of each round. One or two lots of each size add up to any count in stock.
fn rounds(question: &Reduced) -> impl Iterator<Item = Vec<Lot>> + '_ {
    let Reduced { coins, amount, .. } = question;
    let mut stocks: Vec<u64> = coins.iter().map(|coin| coin.most_in(*amount)).collect();
    let mut len = 1;
    (0..u64::BITS - amount.leading_zeros()).map(move |bit| {
        let mut lots = Vec::new();
        for (place, stock) in stocks.iter_mut().enumerate() {
            // Without a limit to respect, the binary digits of the count will do.
            let two = *stock % 2 == 0 && coins[place].can_run_out(*amount);
            let taken = (1 + u64::from(two)).min(*stock);
            *stock = (*stock / 2).saturating_sub(two.into());
            for _ in 0..taken {
                len = (len + coins[place].value).min((amount >> bit) + 1);
                lots.push(Lot { place, len });
            }
        }
        len = (len + 1 - (amount >> bit) % 2) / 2;
        lots
    })
}

pub fn cost(question: &Reduced) -> Cost {
    let (mut cost, mut longest) = (Cost::default(), 0.0);
    for lot in rounds(question).flatten() {
        let cells = lot.len.saturating_sub(question.coins[lot.place].value) as f64;
        let growth = (lot.len as f64 - longest).max(0.0);
        longest += growth;
        cost.bytes += 64.0 + cells / 8.0 + 8.0 * growth;
        cost.nanos += 50.0 + 1.5 * cells + 4.0 * growth;
        if cost.share() > 1e3 {
            break;
        }
    }
    cost
}

pub fn best(question: &Reduced, goal: Goal) -> Option<Vec<u64>> {
    let Reduced { coins, amount, .. } = question;
    let parity = |bit: usize| (amount >> bit) as usize % 2;
    let longest = rounds(question).flatten().map(|lot| lot.len).max();
    let mut scores = Vec::with_capacity(longest.unwrap_or(1) as usize);
    scores.push(0);
    let mut choices = Vec::new();
    for (bit, lots) in rounds(question).enumerate() {
        let score = if goal == Goal::Fewest { 1 } else { -1 } << bit;
        let offer = |Lot { place, len }| {
            scores.resize(len as usize, UNPAID);
            (
                place,
                offer(&mut scores, coins[place].value as usize, score),
            )
        };
        choices.push(lots.into_iter().map(offer).collect::<Vec<_>>());
        let mut carry = 0..;
        scores.retain(|_| carry.next().is_some_and(|carry| carry % 2 == parity(bit)));
    }
    scores.first().filter(|&&score| score < UNPAID / 2)?;

    let (mut counts, mut carry) = (vec![0; coins.len()], 0);
    for (bit, lots) in choices.iter().enumerate().rev() {
        carry = 2 * carry + parity(bit);
        for (place, taken) in lots.iter().rev() {
            let before = carry.checked_sub(coins[*place].value as usize);
            if let Some(before) = before.filter(|j| taken[j / 64] >> (j % 64) & 1 == 1) {
                carry = before;
                counts[*place] += 1 << bit;
            }
        }
    }
    Some(counts)
}

/// Takes one lot wherever it lowers the score. Bit `j` of the result says that cell `j` did.
fn offer(scores: &mut [i64], value: usize, score: i64) -> Vec<u64> {
    let cells = scores.len().saturating_sub(value);
    let mut taken = vec![0; cells.div_ceil(64)];
    for (word, bits) in taken.iter_mut().enumerate().rev() {
        for j in (64 * word..cells.min(64 * word + 64)).rev() {
            let with_lot = scores[j] + score;
            *bits = *bits << 1 | u64::from(with_lot < scores[j + value]);
            scores[j + value] = scores[j + value].min(with_lot);
        }
    }
    taken
}
