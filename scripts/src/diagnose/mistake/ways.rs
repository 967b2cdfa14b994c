//! Mistakes in counting ways.
use super::model::{Guess, Marks};
use super::Mistake;
use crate::problem::{Coin, Question};

pub const IN_ANY_COUNT: &[Mistake] = &[
    Mistake {
        hint: message!("replaces-the-ways"),
        slips: &[|it| it.merge = |_, source, _| source],
    },
    Mistake {
        hint: message!("index-wraps"),
        slips: &[|it| it.source = |at| (at.rest() >= -1).then_some(at.rest())],
    },
    Mistake {
        hint: message!("only-multiples"),
        slips: &[|it| {
            it.source = |at| at.rest_if(at.fitting() * at.coin == at.j);
            it.merge = |cell, _, _| cell.saturating_add(1);
        }],
    },
    Mistake {
        hint: message!("two-starts"),
        slips: &[
            |it| it.marks = Marks::BeforeEachKind(|cell| cell.saturating_add(1)),
            |it| it.marks = Marks::BeforeEachKind(|_| 1),
            |it| it.marks = Marks::BeforeAllKinds(|_| 1),
        ],
    },
    Mistake {
        hint: message!("coin-cell-set"),
        slips: &[|it| (it.base, it.marks) = (&[0], Marks::BeforeEachKind(|_| 1))],
    },
    Mistake {
        hint: message!("coins-marked-first"),
        slips: &[|it| (it.base, it.marks) = (&[0], Marks::BeforeAllKinds(|_| 1))],
    },
    Mistake {
        hint: message!("loops-swapped"),
        slips: &[|it| (it.amounts_outside, it.ascending) = (true, true)],
    },
];

pub const FROM_A_STOCK: &[Mistake] = &[
    Mistake {
        hint: message!("stock-one-short"),
        slips: &[|it| it.counts = |stock| 1..=stock - 1],
    },
    Mistake {
        hint: message!("each-kind-once"),
        slips: &[|it| it.counts = |_| 1..=1],
    },
    Mistake {
        hint: message!("none-counted-twice"),
        slips: &[|it| it.counts = |stock| 0..=stock],
    },
    Mistake {
        hint: message!("index-wraps"),
        slips: &[|it| it.source = |at| (at.j >= at.coin).then_some(at.rest())],
    },
    Mistake {
        hint: message!("none-is-lost"),
        slips: &[
            |it| it.carries = |j, _| j == 0,
            |it| it.carries = |_, _| false,
        ],
    },
    Mistake {
        hint: message!("stock-ignored"),
        slips: &[|it| (it.ascending, it.counts) = (true, |_| 1..=1)],
    },
    Mistake {
        hint: message!("kind-on-top-of-itself"),
        slips: &[|it| it.ascending = true],
    },
    Mistake {
        hint: message!("inexact-then-subtracted"),
        slips: &[
            |it| it.method = |_, it| two_passes(it, 1.0, |a: f64, b| a + b, |a, b| a - b),
            |it| it.method = |_, it| two_passes(it, 1, u64::saturating_add, u64::saturating_sub),
        ],
    },
    Mistake {
        hint: message!("value-and-stock-swapped"),
        slips: &[|it| it.misread(|it| it.coins.iter_mut().for_each(swap_value_and_stock))],
    },
    Mistake {
        hint: message!("equal-coins-told-apart"),
        slips: &[|it| it.misread(|it| in_lots(it, |stock| vec![1; stock as usize]))],
    },
    Mistake {
        hint: message!("counts-combined"),
        slips: &[|it| it.misread(|it| in_lots(it, |stock| (1..=stock).collect()))],
    },
    Mistake {
        hint: message!("binary-splitting"),
        slips: &[|it| it.misread(|it| in_lots(it, powers_of_two_and_the_rest))],
    },
    Mistake {
        hint: message!("repeated-value-joined"),
        slips: &[
            |it| it.misread(|it| join_repeats(it, |earlier, later| earlier + later)),
            |it| it.misread(|it| join_repeats(it, |_, later| later)),
        ],
    },
];

fn swap_value_and_stock(coin: &mut Coin) {
    (coin.value, coin.stock) = (coin.stock, coin.value);
}

fn powers_of_two_and_the_rest(stock: u64) -> Vec<u64> {
    let powers = (0..(stock + 1).ilog2()).map(|bit| 1 << bit);
    let rest = stock - powers.clone().sum::<u64>();
    powers.chain((rest > 0).then_some(rest)).collect()
}

/// Splits each stock into lots, and makes each lot one coin that can be used once.
fn in_lots(question: &mut Question, lots: fn(stock: u64) -> Vec<u64>) {
    for coin in std::mem::take(&mut question.coins) {
        for lot in lots(coin.stock) {
            let value = lot * coin.value;
            question.coins.push(Coin { value, stock: 1 });
        }
    }
}

fn join_repeats(question: &mut Question, join: fn(u64, u64) -> u64) {
    question.coins.sort_by_key(|coin| coin.value);
    question.coins.dedup_by(|later, earlier| {
        if later.value == earlier.value {
            earlier.stock = join(earlier.stock, later.stock);
        }
        later.value == earlier.value
    });
}

/// Runs the fast method with a type of cell that cannot subtract exactly.
fn two_passes<Cell: Copy + Default + ToString>(
    question: &Question,
    one: Cell,
    add: fn(Cell, Cell) -> Cell,
    subtract: fn(Cell, Cell) -> Cell,
) -> Guess {
    let amount = question.amount as usize;
    let mut ways = vec![Cell::default(); amount + 1];
    ways[0] = one;
    for &Coin { value, stock } in &question.coins {
        let (coin, span) = (value as usize, (value * (stock + 1)) as usize);
        (coin..=amount).for_each(|j| ways[j] = add(ways[j], ways[j - coin]));
        (span..=amount)
            .rev()
            .for_each(|j| ways[j] = subtract(ways[j], ways[j - span]));
    }
    Guess::Prints(ways[amount].to_string())
}
