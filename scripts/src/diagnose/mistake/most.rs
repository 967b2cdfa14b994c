//! Mistakes in paying with the most coins of 1, 5, 10 and 25.
use super::model::{Guess, Model};
use super::{textbook, Mistake};
use crate::problem::{payments_in_cents, Coin, Question, UNLIMITED};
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

pub const RIGHT: Model = {
    let mut model = textbook::WAYS;
    model.method = |_, question| print(most(question));
    model
};

fn change_stocks(question: &mut Question, change: fn(u64) -> u64) {
    question
        .coins
        .iter_mut()
        .for_each(|coin| coin.stock = change(coin.stock));
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        hint: message!("first-payment-kept"),
        slips: &[|it| it.method = |_, it| print(payments_in_cents(it).next())],
    },
    Mistake {
        hint: message!("greedy-small-first"),
        slips: &[|it| it.be_greedy(|_, it| print(greedy(it, it.amount, [0, 1, 2, 3])))],
    },
    Mistake {
        hint: message!("greedy-large-first"),
        slips: &[|it| it.be_greedy(|_, it| print(greedy(it, it.amount, [3, 2, 1, 0])))],
    },
    Mistake {
        hint: message!("greedy-give-back"),
        slips: &[|it| it.be_greedy(|_, it| print(give_back(it)))],
    },
    Mistake {
        hint: message!("one-payment-per-amount"),
        slips: &[|it| it.method = |_, it| print(one_payment_for_each_amount(it))],
    },
    Mistake {
        hint: message!("stock-ignored"),
        slips: &[
            |it| it.misread(|it| it.coins[0].stock = UNLIMITED),
            |it| it.misread(|it| it.coins[1].stock = UNLIMITED),
            |it| it.misread(|it| it.coins[2].stock = UNLIMITED),
            |it| it.misread(|it| it.coins[3].stock = UNLIMITED),
            |it| it.misread(|it| change_stocks(it, |_| UNLIMITED)),
        ],
    },
    Mistake {
        hint: message!("stock-one-short"),
        slips: &[|it| it.misread(|it| change_stocks(it, |stock| stock.saturating_sub(1)))],
    },
];

/// Takes every coin, and gives the excess back from the largest down.
fn give_back(question: &Question) -> Option<Payment> {
    let mut worths = question
        .coins
        .iter()
        .map(|coin| coin.value.checked_mul(coin.stock));
    let worth = worths.try_fold(0_u64, |sum, worth| sum.checked_add(worth?))?;
    let given_back = greedy(question, worth.checked_sub(question.amount)?, [3, 2, 1, 0])?;
    Some([0, 1, 2, 3].map(|kind| question.coins[kind].stock - given_back[kind]))
}

fn greedy(question: &Question, mut left: u64, order: [usize; 4]) -> Option<Payment> {
    let mut used = [0; 4];
    for kind in order {
        let Coin { value, stock } = question.coins[kind];
        used[kind] = stock.min(left / value);
        left -= used[kind] * value;
    }
    (left == 0).then_some(used)
}

fn one_payment_for_each_amount(question: &Question) -> Option<Payment> {
    let mut best = vec![Some([0; 4])];
    for j in 1..=question.amount {
        let with_one_more = |kind: usize| {
            let Coin { value, stock } = question.coins[kind];
            let mut used: Payment = best[j.checked_sub(value)? as usize]?;
            used[kind] += 1;
            (used[kind] <= stock).then_some(used)
        };
        best.push((0..4).filter_map(with_one_more).max_by_key(total));
    }
    best[question.amount as usize]
}
