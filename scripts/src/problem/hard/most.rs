//! The families for the most coins of 1, 5, 10 and 25 cents.
use super::{Supply, LARGEST_AMOUNT};
use crate::problem::question::{payments_in_cents, purse, Question, CENTS};
use crate::random::Random;
use std::cmp::Reverse;

/// A family takes the hardest of one of these numbers of purses.
const DRAWS: [usize; 3] = [6, 30, 120];

type Payment = [u64; 4];

/// The best payment spends whole stocks, or would be another with one unit less of some stock.
pub fn needs_every_unit(random: &mut Random, _: Supply) -> Question {
    let mut question = hardest(random, |_, _| 0);
    let payments: Vec<Payment> = payments_in_cents(&question).collect();
    if !payments.is_empty() {
        for (coin, used) in question.coins.iter_mut().zip(random.pick(&payments)) {
            coin.stock = (used + random.pick(&[0, 1, 1, 1, 2])).saturating_sub(1);
        }
    }
    question
}

/// The best payment leaves many 1s, 5s or 10s unused, and spends larger coins in their place.
pub fn leaves_small_coins_unused(random: &mut Random, _: Supply) -> Question {
    let kind = random.between(0, 2) as usize;
    hardest(random, |question, payments| {
        let larger = question.coins.iter().zip(payments[0]).skip(kind + 1);
        let worth: u64 = larger.map(|(coin, used)| coin.value * used).sum();
        let coin = question.coins[kind];
        (coin.stock - payments[0][kind]).min(worth / coin.value)
    })
}

/// Another payment has nearly as many coins as the best, though it is far from it.
pub fn has_a_close_rival(random: &mut Random, _: Supply) -> Question {
    hardest(random, |_, payments| {
        let [best, rival, ..] = payments else {
            return 0;
        };
        let distance: u64 = best.iter().zip(rival).map(|(a, b)| a.abs_diff(*b)).sum();
        100 * distance / (1 + count(best) - count(rival))
    })
}

/// The best payment is not among those with the fewest 25s, or with the fewest 10s.
pub fn spends_more_quarters_than_it_must(random: &mut Random, _: Supply) -> Question {
    let kind = random.pick(&[2, 3, 3]);
    hardest(random, |_, payments| {
        let fewest = payments.iter().map(|it| it[kind]).min();
        payments[0][kind] - fewest.unwrap_or(0)
    })
}

/// A small purse that is hard gets many more coins of one kind, and an amount that needs them all.
/// The stock may go on to its bound, and a few 1s make up the largest amount.
pub fn has_one_huge_stock(random: &mut Random, supply: Supply) -> Question {
    let mut question = has_a_close_rival(random, supply);
    let coin = &mut question.coins[random.between(0, 3) as usize];
    let more = random.skewed((LARGEST_AMOUNT - question.amount) / coin.value);
    coin.stock = random.pick(&[coin.stock + more, coin.stock + more, LARGEST_AMOUNT]);
    question.amount += more * coin.value;
    let rest = LARGEST_AMOUNT - question.amount;
    if rest < coin.value {
        question.coins[0].stock += rest;
        question.amount += rest;
    }
    question
}

/// Returns the purse with the highest score. That is worked out from its payments, the best first.
fn hardest(random: &mut Random, score: impl Fn(&Question, &[Payment]) -> u64) -> Question {
    let scored = |question: &Question| {
        let mut payments: Vec<Payment> = payments_in_cents(question).collect();
        payments.sort_by_key(|it| Reverse(count(it)));
        (!payments.is_empty()).then(|| score(question, &payments))
    };
    let size = random.pick(&[30, 60, 60, 150, 150, 300, 300, 800]);
    let drawn = (0..random.pick(&DRAWS)).map(|_| draw(random, size));
    drawn.max_by_key(scored).expect("some purse is drawn")
}

/// Each stock is none, a few, or worth up to `size`.
fn draw(random: &mut Random, size: u64) -> Question {
    let stocks = CENTS.map(|value| match random.between(0, 5) {
        0 => 0,
        1 | 2 => random.between(0, 4),
        _ => random.between(0, size / value + 1),
    });
    let worth: u64 = stocks[0] + 5 * stocks[1] + 10 * stocks[2] + 25 * stocks[3];
    purse(random.between(1, worth.clamp(1, 2 * size)), stocks)
}

fn count(payment: &Payment) -> u64 {
    payment.iter().sum()
}
