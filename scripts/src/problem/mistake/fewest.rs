//! Mistakes in finding the fewest coins.
use super::misreading;
use super::model::{Guess, Mistake, Model};
use super::textbook::{Table, Update, FEWEST, INFINITY};
use crate::problem::question::Question;

pub fn all() -> Vec<Mistake> {
    let mut mistakes = misreading::in_any_table(FEWEST);
    mistakes.extend(in_the_update());
    mistakes.extend(with_infinity());
    mistakes.extend(in_other_methods());
    mistakes
}

/// With the coins in the outer loop, and with the amounts.
fn in_either_order(tables: impl IntoIterator<Item = Table>) -> impl Iterator<Item = Table> {
    let both = |table: Table| {
        [false, true].map(|amounts_outside| Table {
            amounts_outside,
            ..table
        })
    };
    tables.into_iter().flat_map(both)
}

type Merge = fn(cell: i64, source: i64, Update) -> i64;

fn merging(text: &'static str, merges: &[Merge]) -> Mistake {
    let tables = merges.iter().map(|&merge| Table { merge, ..FEWEST });
    Mistake::new(text, in_either_order(tables))
}

fn descending(model: Model) -> Model {
    model.after(|it| it.coins.sort_by(|a, b| b.cmp(a)))
}

/// Greedy with backtracking, and a table with no minimum, have the same answers.
fn first_or_last_payment() -> Mistake {
    let first: Merge = |cell, source, _| {
        if cell < INFINITY {
            cell
        } else {
            cell.min(source + 1)
        }
    };
    let last: Merge = |cell, source, _| if source < INFINITY { source + 1 } else { cell };
    merging(
        "an amount keeps the first or the last payment found for it, which need not be the best; \
         try every coin, and keep the minimum",
        &[first, last, |_, source, _| source + 1],
    )
}

fn in_the_update() -> Vec<Mistake> {
    vec![
        first_or_last_payment(),
        merging(
            "0 for every amount that can be paid; the update lacks its + 1 for the coin just used",
            &[|cell, source, _| cell.min(source)],
        ),
        merging(
            "the + 1 is in the wrong place; it belongs to `fewest[j - coin]` alone, inside the \
             minimum",
            &[
                |cell, source, _| cell.min(source) + 1,
                |cell, source, _| (cell + 1).min(source),
            ],
        ),
        merging(
            "the amount itself whenever it can be paid; the update adds the coin's value, and \
             should add 1",
            &[|cell, source, at| cell.min(source + at.coin)],
        ),
        merging(
            "the most coins, not the fewest; check the direction of the comparison",
            &[|cell, source, _| match (cell, source) {
                (_, INFINITY) => cell,
                (INFINITY, _) => source + 1,
                _ => cell.max(source + 1),
            }],
        ),
        Mistake::new(
            "each coin is used at most once; the amounts must run upward, and a table with a row \
             for each coin must read `j - coin` from the same row",
            [Table {
                ascending: false,
                ..FEWEST
            }],
        ),
        Mistake::new(
            "the amount 1 starts as paid by one coin, though there may be no coin of 1",
            [Table {
                base: &[0, 1],
                ..FEWEST
            }],
        ),
        Mistake::new(
            "as many of a coin as fit are taken, plus the table's entry for the remainder; taking \
             fewer can be better, so add one coin at a time",
            in_either_order([Table {
                source: |at| at.rest_if_any().map(|_| at.j % at.coin),
                merge: |cell, source, at| cell.min(source + at.j / at.coin),
                ..FEWEST
            }]),
        ),
    ]
}

fn with_infinity() -> Vec<Mistake> {
    let blank = |blank: fn(i64) -> i64| Table { blank, ..FEWEST };
    // Here a blank cell is replaced by any candidate, but is not kept out of the sum.
    let unguarded = |blank: fn(i64) -> i64, merge: Merge| Table {
        blank,
        merge,
        ..FEWEST
    };
    vec![
        Mistake::new(
            "\"infinity\" is too small, in the table or in the final test, so a true answer is \
             taken for it; an answer can be as large as the amount, up to 10000",
            [blank(|amount| amount), blank(|_| 101), blank(|_| 1001), blank(|_| 10_000)],
        ),
        Mistake::new(
            "1 is added to the -1 or 0 that marks an amount which cannot be paid, so it passes for \
             a cheap payment; skip such cells, or mark them with a large number",
            in_either_order([
                unguarded(|_| -1, |cell, source, _| match cell {
                    -1 => source + 1,
                    _ => cell.min(source + 1),
                }),
                unguarded(|_| 0, |cell, source, _| match cell {
                    0 => source + 1,
                    _ => cell.min(source + 1),
                }),
            ]),
        ),
        Mistake::new(
            "\"infinity\" plus one wraps to a negative number; use a smaller one, such as 100001",
            in_either_order([Table {
                blank: |_| i32::MAX.into(),
                merge: |cell, source, _| cell.min((source as i32).wrapping_add(1).into()),
                ..FEWEST
            }]),
        ),
        Mistake::new(
            "\"infinity\" grows by 1 at each level of the recursion, and wraps on a long chain \
             that cannot be paid; use a smaller one, or do not add to it",
            // The longest chain has 5000 links, so this is the widest margin that can fail.
            [Model::new(|question| top_down(question, i32::MAX - 4999))],
        ),
        Mistake::new(
            "0 is printed where the amount cannot be paid, in place of -1",
            [Table {
                finish: |cell, blank| Guess::number(if cell == blank { 0 } else { cell }),
                ..FEWEST
            }],
        ),
    ]
}

/// A recursion that gives `infinity` below 0, and always adds 1 to the best that it gets back.
fn top_down(question: &Question, infinity: i32) -> Guess {
    let mut fewest = vec![0_i32];
    for j in 1..=question.amount {
        let below = |&(coin, _): &(u64, u64)| match j.checked_sub(coin) {
            Some(rest) => fewest[rest as usize].wrapping_add(1),
            None => infinity.wrapping_add(1),
        };
        fewest.push(question.coins.iter().map(below).min().unwrap_or(infinity));
    }
    let answer = fewest[question.amount as usize];
    Guess::number(if answer >= infinity {
        -1
    } else {
        answer.into()
    })
}

fn in_other_methods() -> Vec<Mistake> {
    let or_none = |count: Option<u64>| Guess::number(count.map_or(-1, |count| count as i64));
    let by_greedy = Model::new(move |it| or_none(greedy(&it.coins, it.amount)));
    let from_each_coin = Model::new(move |it| {
        let starts = 0..it.coins.len();
        or_none(
            starts
                .filter_map(|start| greedy(&it.coins[start..], it.amount))
                .min(),
        )
    });
    let along_the_path = Model::new(move |it| {
        let mut memo = vec![None; it.amount as usize + 1];
        or_none(with_path_in_the_memo(it, it.amount, 0, &mut memo))
    });
    vec![
        Mistake::new(
            "greedy: the largest coin that fits is not always the best; keep the minimum over \
             every coin",
            [descending(by_greedy)],
        ),
        Mistake::new(
            "greedy is tried from each starting coin, which still misses mixtures",
            [descending(from_each_coin)],
        ),
        Mistake::new(
            "the memo stores the count along the path so far, and another path then reuses it; \
             store only the coins that the rest needs",
            [along_the_path],
        ),
    ]
}

fn greedy(coins: &[(u64, u64)], mut left: u64) -> Option<u64> {
    let mut taken = 0;
    for &(coin, _) in coins {
        (taken, left) = (taken + left / coin, left % coin);
    }
    (left == 0).then_some(taken)
}

fn with_path_in_the_memo(
    question: &Question,
    left: u64,
    taken: u64,
    memo: &mut [Option<Option<u64>>],
) -> Option<u64> {
    // Only tiny inputs can match, and the limit keeps this recursion off the end of the stack.
    if left == 0 || taken > 1000 {
        return Some(taken);
    } else if let Some(known) = memo[left as usize] {
        return known;
    }
    let rests = question
        .coins
        .iter()
        .filter_map(|coin| left.checked_sub(coin.0));
    let best = rests
        .filter_map(|rest| with_path_in_the_memo(question, rest, taken + 1, memo))
        .min();
    *memo[left as usize].insert(best)
}
