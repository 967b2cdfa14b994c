//! Ways to make an input a little smaller.
use crate::problem::{Coin, Question, UNLIMITED};

/// Returns the input with fewer questions, and then with each question edited. Some are not legal.
pub fn inputs(questions: &[Question]) -> impl Iterator<Item = Vec<Question>> + '_ {
    let edited = questions.iter().enumerate().flat_map(|(at, question)| {
        let (before, after) = (&questions[..at], &questions[at + 1..]);
        edits(question)
            .into_iter()
            .map(move |edited| [before, &[edited], after].concat())
    });
    removals(questions).into_iter().chain(edited)
}

/// Returns `items` with each run of them removed, from runs of half the length down to single
/// items.
fn removals<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let len = items.len();
    let without = |size: usize| {
        let starts = (0..len).step_by(size);
        starts.map(move |start| [&items[..start], &items[len.min(start + size)..]].concat())
    };
    steps(len as u64 / 2)
        .flat_map(|size| without(size as usize))
        .collect()
}

/// Returns `most`, and then each power of two below it, descending.
fn steps(most: u64) -> impl Iterator<Item = u64> {
    let powers = (0..u64::BITS).rev().map(|shift| 1 << shift);
    let smaller = powers.filter(move |&power| power < most);
    (most > 0).then_some(most).into_iter().chain(smaller)
}

/// Returns smaller questions, with the boldest change first.
fn edits(question: &Question) -> Vec<Question> {
    let Question { amount, coins } = question;
    let mut edits = Vec::new();
    let mut add = |change: &dyn Fn(&mut Question)| {
        let mut edited = question.clone();
        change(&mut edited);
        edits.push(edited);
    };
    for fewer in removals(coins) {
        add(&|edited| edited.coins = fewer.clone());
    }
    for divisor in [10, 5, 3, 2] {
        add(&|edited| {
            edited.amount = amount.div_ceil(divisor);
            edited
                .coins
                .iter_mut()
                .for_each(|coin| coin.value = coin.value.div_ceil(divisor));
        });
    }
    for step in steps(amount - 1) {
        add(&|edited| edited.amount -= step);
    }
    for (at, &Coin { value, stock }) in coins.iter().enumerate() {
        // Taking whole coins off the amount keeps its remainder by that coin, which a fault may
        // need.
        for paid in steps(amount / value) {
            add(&|edited| edited.amount -= paid * value);
            add(&|edited| {
                edited.amount -= paid * value;
                edited.coins[at].stock = stock.saturating_sub(paid);
            });
        }
        for step in steps(value - 1) {
            add(&|edited| edited.coins[at].value -= step);
            add(&|edited| {
                edited.coins[at].value -= step;
                edited.amount = amount.saturating_sub(step);
            });
        }
        // An unlimited stock is not written, so edits to it are never smaller.
        if stock < UNLIMITED {
            for step in steps(stock) {
                add(&|edited| edited.coins[at].stock -= step);
            }
        }
    }
    edits
}
