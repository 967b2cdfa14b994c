//! Mistakes that any of the tables can have. With most of them the table is filled
//! rightly, but from a misread input.
use super::Mistake;
use crate::problem::{Coin, Question};

fn keep_kinds(question: &mut Question, keep: fn(place: usize, kinds: usize) -> bool) {
    let (kinds, mut places) = (question.coins.len(), 0..);
    let is_kept = |_: &Coin| places.next().is_some_and(|place| keep(place, kinds));
    question.coins.retain(is_kept);
}

pub const IN_ANY_TABLE: &[Mistake] = &[
    Mistake {
        hint: message!("kind-skipped"),
        slips: &[
            |it| it.misread(|it| keep_kinds(it, |place, _| place > 0)),
            |it| it.misread(|it| keep_kinds(it, |place, kinds| place + 1 < kinds)),
        ],
    },
    Mistake {
        hint: message!("only-first-kind"),
        slips: &[|it| it.misread(|it| it.coins.truncate(1))],
    },
    Mistake {
        hint: message!("only-last-kind"),
        slips: &[|it| it.misread(|it| keep_kinds(it, |place, kinds| place + 1 == kinds))],
    },
    Mistake {
        hint: message!("kind-pays-anything"),
        slips: &[
            |it| it.misread(|it| it.coins.iter_mut().take(1).for_each(|coin| coin.value = 1)),
            |it| {
                it.misread(|it| {
                    it.coins
                        .iter_mut()
                        .rev()
                        .take(1)
                        .for_each(|coin| coin.value = 1)
                })
            },
        ],
    },
    Mistake {
        hint: message!("overpaying-counts"),
        slips: &[
            |it| it.source = |at| (at.rest() > -at.coin).then_some(at.rest().max(0)),
            // A recursion starts from the first coin, which a table adds last.
            |it| {
                it.source = |at| (at.rest() > -at.coin).then_some(at.rest().max(0));
                it.misread(|it| it.coins.reverse());
            },
        ],
    },
    Mistake {
        hint: message!("only-multiples"),
        slips: &[|it| it.source = |at| at.rest_if(at.fitting() * at.coin == at.j)],
    },
    Mistake {
        hint: message!("index-wraps"),
        slips: &[
            |it| it.source = |at| Some(at.rest()),
            |it| it.source = |at| (at.j >= 1).then_some(at.rest()),
            |it| it.source = |at| (at.j >= at.place).then_some(at.rest()),
            |it| it.source = |at| (at.j > at.place).then_some(at.rest()),
        ],
    },
    Mistake {
        hint: message!("low-cells-not-copied"),
        slips: &[|it| it.carries = |j, coin| j >= coin || j == 0],
    },
    Mistake {
        hint: message!("stops-at-a-large-coin"),
        slips: &[
            |it| it.source = |at| at.rest_if(at.j >= at.largest),
            |it| {
                it.misread(|it| {
                    let fitting = it.coins.iter().take_while(|coin| coin.value <= it.amount);
                    it.coins.truncate(fitting.count());
                })
            },
        ],
    },
];

pub const OF_UNLIMITED_COINS: &[Mistake] = &[Mistake {
    hint: message!("each-coin-once"),
    slips: &[|it| (it.ascending, it.amounts_outside) = (false, false)],
}];
