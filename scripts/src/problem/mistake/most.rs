//! Mistakes in paying with the most coins of 1, 5, 10 and 25.
use super::model::{Guess, Mistake, Model};
use crate::problem::question::{payments_in_cents, Question, UNLIMITED};
use crate::text;

type Payment = [u64; 4];

fn print(payment: Option<Payment>) -> Guess {
    Guess::Prints(text::join(payment.unwrap_or_default(), " "))
}

fn total(payment: &Payment) -> u64 {
    payment.iter().sum()
}

fn most(question: &Question) -> Option<Payment> {
    payments_in_cents(question).max_by_key(total)
}

/// The right search, once `change` has been made to the stock of each of `kinds`.
fn with_stocks(kinds: &'static [usize], change: fn(u64) -> u64) -> Model {
    Model::new(|question| print(most(question))).after(move |question| {
        for &kind in kinds {
            question.coins[kind].1 = change(question.coins[kind].1);
        }
    })
}

pub fn all() -> Vec<Mistake> {
    const EACH: &[usize] = &[0, 1, 2, 3];
    let printing = |text: &'static str, find: fn(&Question) -> Option<Payment>| {
        Mistake::new(text, [Model::new(move |question| print(find(question)))])
    };
    vec![
        printing("the fewest coins are found, not the most", fewest),
        printing(
            "the payment with the fewest 25s is taken, though one more can keep more 1s",
            |it| payments_in_cents(it).next(),
        ),
        printing(
            "the payment with the most 5s is taken, though it can have fewer coins",
            |it| payments_in_cents(it).max_by_key(|used| (used[1], used[0], used[2])),
        ),
        printing("the counts are printed from the 25s down", |it| {
            most(it).map(|[ones, fives, tens, quarters]| [quarters, tens, fives, ones])
        }),
        printing(
            "greedy from the smallest coin, which can leave a rest that nothing pays",
            |it| greedy(it, it.amount, [0, 1, 2, 3]),
        ),
        printing(
            "greedy from the largest coin, which aims at the fewest coins",
            |it| greedy(it, it.amount, [3, 2, 1, 0]),
        ),
        printing(
            "all coins are taken and the excess is given back greedily, largest first",
            |it| {
                let worth: u64 = it.coins.iter().map(|coin| coin.0 * coin.1).sum();
                let given_back = greedy(it, worth.checked_sub(it.amount)?, [3, 2, 1, 0])?;
                Some([0, 1, 2, 3].map(|kind| it.coins[kind].1 - given_back[kind]))
            },
        ),
        printing(
            "each amount keeps one payment and grows it a coin at a time, which can spend a stock \
             too soon",
            one_payment_for_each_amount,
        ),
        Mistake::new(
            "-1 is printed where the amount cannot be paid, in place of four zeros",
            [Model::new(|it| {
                most(it).map_or(Guess::number(-1), |used| print(Some(used)))
            })],
        ),
        Mistake::new(
            "a stock is ignored, as if that coin were unlimited",
            [&[0][..], &[1], &[2], &[3], EACH].map(|kinds| with_stocks(kinds, |_| UNLIMITED)),
        ),
        Mistake::new(
            "the last coin of each stock is never used",
            [with_stocks(EACH, |stock| stock.saturating_sub(1))],
        ),
        Mistake::new(
            "one coin more than the stock is used",
            [with_stocks(EACH, |stock| stock + 1)],
        ),
        Mistake::new(
            "at most 9999 coins of a kind are used",
            [with_stocks(EACH, |stock| stock.min(9999))],
        ),
    ]
}

fn fewest(question: &Question) -> Option<Payment> {
    let with_most_fives = |[ones, fives, tens, quarters]: Payment| {
        let traded = (ones / 5).min(question.coins[1].1 - fives);
        [ones - 5 * traded, fives + traded, tens, quarters]
    };
    payments_in_cents(question)
        .map(with_most_fives)
        .min_by_key(total)
}

fn greedy(question: &Question, mut left: u64, order: [usize; 4]) -> Option<Payment> {
    let mut used = [0; 4];
    for kind in order {
        let (value, stock) = question.coins[kind];
        used[kind] = stock.min(left / value);
        left -= used[kind] * value;
    }
    (left == 0).then_some(used)
}

fn one_payment_for_each_amount(question: &Question) -> Option<Payment> {
    let mut best = vec![Some([0; 4])];
    for j in 1..=question.amount {
        let with_one_more = |kind: usize| {
            let (value, stock) = question.coins[kind];
            let mut used: Payment = best[j.checked_sub(value)? as usize]?;
            used[kind] += 1;
            (used[kind] <= stock).then_some(used)
        };
        best.push((0..4).filter_map(with_one_more).max_by_key(total));
    }
    best[question.amount as usize]
}
