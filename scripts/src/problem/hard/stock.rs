//! The families for counting ways that only a limited stock has.
use super::ways::MOST_WAYS;
use super::{draw, pick_a_value, with_the_best_amount, Supply, STEPS_WITH_STOCKS};
use crate::problem::question::{limited, Question};
use crate::random::Random;

/// Each stock is one short of all that fit in the amount, or just enough, or has one to spare.
pub fn has_stocks_that_just_run_out(random: &mut Random, supply: Supply) -> Question {
    let mut question = draw(random, supply);
    while question.amount > 1 && fitting_counts(&question) * question.amount > STEPS_WITH_STOCKS {
        question.amount /= 2;
    }
    if random.between(0, 1) == 0 {
        let value = pick_a_value(random, &question.values());
        question.amount = (question.amount / value).max(1) * value;
    }
    for coin in &mut question.coins {
        let fitting = question.amount / coin.value;
        coin.stock = (fitting + random.between(0, 2)).clamp(2, 1001) - 1;
    }
    question
}

fn fitting_counts(question: &Question) -> u64 {
    let coins = question.coins.iter();
    coins.map(|coin| question.amount / coin.value).sum()
}

/// The amount is what some or all of the whole stocks are worth, give or take one coin, so the
/// count changes with any one unit of those.
pub fn spends_whole_stocks(random: &mut Random, supply: Supply) -> Question {
    let mut question = draw(random, supply);
    let (spends_all, mut worth) = (random.between(0, 1) == 0, 0);
    let share = 2 * question.amount / question.coins.len() as u64;
    for coin in &mut question.coins {
        coin.stock = coin.stock.min(share / coin.value).max(1);
        if spends_all || random.between(0, 1) == 0 {
            worth += coin.value * coin.stock;
        }
    }
    let value = pick_a_value(random, &question.values());
    question.amount = (worth + value).saturating_sub(value * random.pick(&[0, 1, 1, 2, 2, 3]));
    question
}

/// The amount is nearly the whole stock's worth. It has as few ways as what is kept has, but the
/// cells on the way to it are huge.
pub fn lies_beyond_huge_cells(random: &mut Random, _: Supply) -> Question {
    let shapes = [(10, 22, 1), (16, 7, 3), (24, 3, 12), (42, 1, 9), (70, 1, 2)];
    let (kinds, stock, largest) = random.pick(&shapes);
    let mut row = |_| (random.between(1, largest), stock + random.between(0, 1));
    let mut question = limited(0, (0..kinds).map(&mut row));
    question.amount = question.coins.iter().map(|it| it.value * it.stock).sum();
    let (ways, half) = (question.ways(), question.amount as usize / 2);
    with_the_best_amount(random, question, |amount| {
        (amount > half && (1..=MOST_WAYS).contains(&ways[amount])).then_some(())
    })
}
