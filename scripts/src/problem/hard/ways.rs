//! The families for counting ways, with or without a stock.
use super::{add, draw, draw_a_stock, with_the_best_amount, Supply};
use crate::problem::question::{limited, Coin, Question};
use crate::random::Random;

/// Every statement allows this many ways.
pub const MOST_WAYS: u64 = (1 << 31) - 2;

/// Each coin is in some way, so the count changes if any one is taken away.
pub fn needs_every_coin(random: &mut Random, supply: Supply) -> Question {
    let question = draw(random, supply);
    let (ways, values) = (question.ways(), question.values());
    with_the_best_amount(random, question, |amount| {
        let rests = values
            .iter()
            .flat_map(|&it| amount.checked_sub(it as usize));
        let used = rests.filter(|&rest| ways[rest] > 0).count();
        (ways[amount] <= MOST_WAYS).then_some(used)
    })
}

/// The count is just below 2^31, or just below some smaller power of two.
pub fn is_large(random: &mut Random, supply: Supply) -> Question {
    let step = random.pick(&[1, 1, 2, 3]);
    let mut question = with_huge_cells(random, supply, step);
    for coin in draw(random, supply).coins.into_iter().take(3) {
        add(&mut question, coin, supply);
    }
    let halvings = random.pick(&[0, 0, 0, 3, 6, 14]);
    question.with_largest_payable_amount(MOST_WAYS >> halvings)
}

/// Small coins with a common divisor make huge cells. The amount is no multiple of that divisor, so
/// it needs one of a few large coins, which leave only a rest with a legal count.
pub fn lies_beside_huge_cells(random: &mut Random, supply: Supply) -> Question {
    let step = random.pick(&[2, 2, 3]);
    let mut question = with_huge_cells(random, supply, step);
    let small = question.clone().with_largest_payable_amount(MOST_WAYS / 3);
    question.amount += random.between(1, step - 1);
    for _ in 0..random.pick(&[1, 1, 2, 3]) {
        let rest = step * (random.skewed(small.amount / step + 1) - 1);
        let (value, stock) = (question.amount - rest, draw_a_stock(random, supply, 2));
        add(&mut question, Coin { value, stock }, supply);
    }
    question
}

/// Draws small multiples of `step`, and a multiple whose count has about 32 to 64 bits, or as many
/// as a small table can reach.
fn with_huge_cells(random: &mut Random, supply: Supply, step: u64) -> Question {
    let most_kinds = random.pick(&[8, 12, 17, 17, 40]).min(supply.most_kinds - 3);
    let kinds = random.between(most_kinds - 2, most_kinds);
    let largest = kinds + random.between(0, kinds / 2);
    let values = random.distinct(kinds, 1, largest).into_iter();
    let stock = draw_a_stock(random, supply, 1).max(200 / kinds);
    let rows = values.map(|value| (step * value, stock));
    let question = limited(step * (24_000 / kinds), rows);
    let bits = random.pick(&[32, 32, 33, 34, 36, 40, 42, 48, 56, 63]);
    let ways = question.ways();
    let most = ways.iter().fold(0, |most, &it| it.max(most)).min(1 << bits);
    let amount = ways.iter().position(|&it| it >= most).unwrap_or(0) as u64;
    let amount = amount + step * random.between(0, 30);
    Question { amount, ..question }
}
