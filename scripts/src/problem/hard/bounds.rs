//! The families that each take one number to its bound, and keep the others small.
//!
//! A shortcut often starts only beyond some size. The stored cases have those sizes mostly
//! together, where one may hide the other.
use super::{add, draw_a_stock, pick_a_value, Supply, LARGEST_AMOUNT};
use crate::problem::question::{limited, Coin, Question};
use crate::random::Random;

const LARGEST_STOCK: u64 = 1000;
/// Three loops take the stock times the amount, so this allows just over a thousand coins of 2.
const AMOUNT_BESIDE_A_LARGE_STOCK: u64 = 2100;

/// A small amount has very many kinds beside it.
pub fn has_the_most_kinds(random: &mut Random, supply: Supply) -> Question {
    let kinds = at_or_below(random, supply.most_kinds);
    let mut question = limited(kinds * random.pick(&[1, 2, 3, 3, 6]), []);
    let count = random.between(1, 3);
    for value in random.distinct(count, 1, question.amount / 2) {
        let stock = draw_a_stock(random, supply, 9);
        add(&mut question, Coin { value, stock }, supply);
    }
    let question = question.with_largest_payable_amount(1 << 20);
    filled_up(random, supply, question, kinds)
}

/// A few kinds pay the largest amount, or one just below it.
pub fn has_the_largest_amount(random: &mut Random, supply: Supply) -> Question {
    let mut question = limited(LARGEST_AMOUNT - random.pick(&[0, 0, 0, 1, 7]), []);
    let (mut left, kinds) = (question.amount, random.pick(&[1, 2, 2, 2, 2, 3, 3, 3]));
    for kind in 1..=kinds {
        let most = if supply.has_stocks { 6 } else { left };
        let mut count = random.skewed(most.min(left));
        let value = if kind < kinds {
            random.skewed(left / count)
        } else {
            count = (1..=count).rfind(|it| left % it == 0).unwrap_or(1);
            left / count
        };
        let stock = draw_a_stock(random, supply, 1).max(count);
        add(&mut question, Coin { value, stock }, supply);
        left = (left - value * count).max(1);
    }
    question
}

/// A large stock is one short of the amount, or is all needed, among few kinds or very many.
pub fn has_a_large_stock_that_runs_out(random: &mut Random, supply: Supply) -> Question {
    // The larger stocks are costly and so few, and each has to count.
    let (size, most_kinds) = random.pick(&[
        (30, 12),
        (30, supply.most_kinds),
        (100, 12),
        (100, supply.most_kinds),
        (300, supply.most_kinds),
        (LARGEST_STOCK, supply.most_kinds),
    ]);
    let stock = at_or_below(random, size);
    let fitting = stock + u64::from(stock == LARGEST_STOCK || random.between(0, 3) > 0);
    let largest = AMOUNT_BESIDE_A_LARGE_STOCK / fitting;
    let any = random.skewed(largest);
    let value = random.pick(&[any, largest]);
    let question = limited(value * fitting, [(value, stock)]);
    let kinds = match stock == size {
        true => most_kinds,
        false => at_or_below(random, most_kinds),
    };
    filled_up(random, supply, question, kinds)
}

/// Draws `bound` itself as often as a number from the upper two thirds below it.
fn at_or_below(random: &mut Random, bound: u64) -> u64 {
    let below = random.between(bound.div_ceil(3), bound);
    random.pick(&[bound, below])
}

/// Adds large coins up to so many `kinds`. One, two or most of them add a way to pay, and the
/// others add none, so that a program which stops looking misses something.
fn filled_up(random: &mut Random, supply: Supply, mut question: Question, kinds: u64) -> Question {
    let (amount, ways) = (question.amount, question.ways());
    // No way has two coins from above half the amount, so each one counts by itself.
    let large = (amount / 2).max(amount.saturating_sub(3 * kinds)) + 1..=amount;
    let adds_a_way = |value: &u64| ways[(amount - value) as usize] > 0;
    let (needed, idle): (Vec<u64>, Vec<u64>) =
        random.shuffled(large).into_iter().partition(adds_a_way);

    let mut values = vec![pick_a_value(random, &needed)];
    values.extend(needed.iter().take(random.pick(&[0, 0, 1, needed.len()])));
    if let Some(largest) = supply.coin_above_the_amount {
        values.extend([largest].repeat(random.pick(&[0, 1])));
        values.extend(idle);
        values.extend(random.distinct(kinds, amount + 1, largest));
    } else {
        let any = if idle.is_empty() { needed } else { idle };
        values.extend(any.iter().cycle().take(kinds as usize));
    }
    let supply = Supply {
        most_kinds: kinds,
        ..supply
    };
    for value in values {
        let stock = draw_a_stock(random, supply, 1);
        add(&mut question, Coin { value, stock }, supply);
    }
    question
}
