//! Small inputs that are hard, because their answers hang on what a shortcut would skip.
//!
//! A family draws some coins, fills a table, and then takes the amount that suits it best. That is
//! far cheaper than to draw whole inputs until one is hard.
mod bounds;
mod fewest;
mod most;
mod stock;
mod ways;

use super::question::{limited, Coin, Question, UNLIMITED};
use crate::random::Random;

/// A plain table takes about this many steps on a question, so 500 take Python under a second.
const STEPS: [u64; 8] = [200, 400, 1000, 2000, 3000, 5000, 8000, 24_000];
/// Three plain loops take at most about this many steps on a limited stock.
const STEPS_WITH_STOCKS: u64 = 60_000;

const LARGEST_AMOUNT: u64 = 10_000;

/// A supply says which coins a statement allows.
#[derive(Clone, Copy)]
pub struct Supply {
    pub most_kinds: u64,
    pub has_repeats: bool,
    pub has_stocks: bool,
    /// This is the largest coin, if a coin may be larger than the amount.
    pub coin_above_the_amount: Option<u64>,
}

/// What a family returns need not be legal, and is then drawn again.
pub type Family = fn(&mut Random, Supply) -> Question;

/// A family that is listed twice has two turns.
pub const FEWEST: &[Family] = &[
    fewest::avoids_the_largest_coins,
    fewest::needs_one_rank,
    fewest::needs_many_kinds,
    fewest::avoids_the_largest_coins,
    fewest::needs_many_small_coins,
    fewest::needs_one_rank,
    is_barely_payable,
    has_coins_near_a_fraction_of_the_amount,
    bounds::has_the_most_kinds,
    bounds::has_the_largest_amount,
];

pub const WAYS: &[Family] = &[
    ways::needs_every_coin,
    ways::lies_beside_huge_cells,
    is_barely_payable,
    ways::is_large,
    has_coins_near_a_fraction_of_the_amount,
    bounds::has_the_most_kinds,
    bounds::has_the_largest_amount,
];

pub const WAYS_FROM_A_STOCK: &[Family] = &[
    ways::needs_every_coin,
    stock::has_stocks_that_just_run_out,
    ways::lies_beside_huge_cells,
    stock::spends_whole_stocks,
    is_barely_payable,
    stock::lies_beyond_huge_cells,
    ways::is_large,
    has_coins_near_a_fraction_of_the_amount,
    bounds::has_the_most_kinds,
    bounds::has_the_largest_amount,
    bounds::has_a_large_stock_that_runs_out,
];

pub const MOST: &[Family] = &[
    most::needs_every_unit,
    most::leaves_small_coins_unused,
    most::has_a_close_rival,
    most::spends_more_quarters_than_it_must,
    most::needs_every_unit,
    most::leaves_small_coins_unused,
    most::has_a_close_rival,
    most::spends_more_quarters_than_it_must,
    most::has_one_huge_stock,
];

/// The amount has the fewest ways of any near it, or is one of the last that have none.
fn is_barely_payable(random: &mut Random, supply: Supply) -> Question {
    let question = draw(random, supply);
    let (ways, least) = (question.ways(), u64::from(random.between(0, 3) > 0));
    let reach = 2 * question.values().into_iter().max().unwrap_or(1);
    let score = |amount: usize| {
        let rarity = u64::MAX - ways[amount];
        (ways[amount] >= least).then_some((amount as u64 >= reach, rarity))
    };
    with_the_best_amount(random, question, score)
}

/// Some coins lie at or beside the amount, its half or its third, or leave just another coin.
fn has_coins_near_a_fraction_of_the_amount(random: &mut Random, supply: Supply) -> Question {
    let mut question = draw(random, supply).with_ways_at_most(1 << 30);
    // A multiple of 12 has a whole half, third and quarter.
    question.amount -= question.amount % random.pick(&[1, 12, 12]);
    for _ in 0..random.between(1, 4) {
        let other = pick_a_value(random, &question.values());
        let left = random.pick(&[0, 0, 1, other]);
        let value = question.amount.saturating_sub(left) / random.pick(&[1, 1, 2, 2, 3, 4]);
        let stock = draw_a_stock(random, supply, 5);
        add(&mut question, Coin { value, stock }, supply);
    }
    question
}

/// Draws coins for the largest amount that is cheap with so many. They lie anywhere or close
/// together, may share a divisor but for a few, and may have a tiny coin beside them.
fn draw(random: &mut Random, supply: Supply) -> Question {
    // Many kinds are rare, since a program may fill a whole table for each, whatever the amount.
    let most_kinds = match random.between(0, 15) {
        0 => random.pick(&[40, 96]),
        _ => random.pick(&[2, 3, 4, 5, 6, 8, 8, 12, 12, 18]),
    };
    let kinds = random.between(most_kinds / 2 + 1, most_kinds);
    let kinds = kinds.min(supply.most_kinds - 2);
    let amount = (random.pick(&STEPS) / kinds).clamp(6 * kinds, LARGEST_AMOUNT);
    let divisor = match random.between(0, 3) {
        0 => random.between(2, 6),
        _ => 1,
    };
    let high = (amount / divisor / random.pick(&[1, 2, 3, 4, 6, 10, 20, 50])).max(kinds + 2);
    let low = random.pick(&[1, 1, high / 8, high / 3, high / 2, high - high / 4]);
    let mut values = random.distinct(kinds, low.max(1), high);
    let odd_ones = random.between(1, 2) as usize;
    for value in values.iter_mut().skip(odd_ones) {
        *value *= divisor;
    }
    match random.between(0, 5) {
        0 => values.push(1),
        1 => values.push(random.between(2, 7)),
        2 => values.push(pick_a_value(random, &values)),
        _ => {}
    }
    let mut question = limited(amount, []);
    let most_stock = (STEPS_WITH_STOCKS / (amount * kinds)).clamp(2, 1000);
    for value in values {
        let stock = draw_a_stock(random, supply, most_stock);
        add(&mut question, Coin { value, stock }, supply);
    }
    question
}

/// Shortcuts most often treat the smallest or the largest coin apart, so these are picked more
/// often.
fn pick_a_value(random: &mut Random, values: &[u64]) -> u64 {
    let any = random.pick(values);
    let [smallest, largest] = [u64::min, u64::max].map(|end| values.iter().copied().fold(any, end));
    random.pick(&[smallest, largest, any])
}

fn draw_a_stock(random: &mut Random, supply: Supply, most: u64) -> u64 {
    match supply.has_stocks {
        true => random.skewed(most),
        false => UNLIMITED,
    }
}

/// Adds the coin if the statement allows it.
fn add(question: &mut Question, coin: Coin, supply: Supply) {
    let is_new = supply.has_repeats || question.coins.iter().all(|it| it.value != coin.value);
    if coin.value > 0 && is_new && (question.coins.len() as u64) < supply.most_kinds {
        question.coins.push(coin);
    }
}

/// Lowers the amount to any one with the highest score. An amount with no score is never taken,
/// unless none has one.
fn with_the_best_amount<Score: Ord>(
    random: &mut Random,
    question: Question,
    score: impl Fn(usize) -> Option<Score>,
) -> Question {
    let amounts = 1..=question.amount;
    let scored = amounts.filter_map(|it| Some((score(it as usize)?, random.between(0, 9999), it)));
    Question {
        amount: scored.max().map_or(question.amount, |best| best.2),
        ..question
    }
}

/// Puts the coins in ascending, descending or any order, since a shortcut may depend on that.
pub fn in_some_order(random: &mut Random, question: Question) -> Question {
    match random.between(0, 3) {
        0 => question.sorted(),
        1 => question.sorted().reversed(),
        _ => question.shuffled(random),
    }
}
