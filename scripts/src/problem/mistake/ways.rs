//! Mistakes in counting ways.
use super::misreading::{self, changed};
use super::model::{Guess, Mistake, Model};
use super::textbook::{Marks, Table, Update, WAYS, WAYS_FROM_A_STOCK};
use crate::problem::question::Question;

fn in_any_count(right: Table) -> Vec<Mistake> {
    let merging = |merge: fn(i64, i64, Update) -> i64| Table { merge, ..right };
    let marking = |base: &'static [i64], marks: Marks| Table {
        base,
        marks,
        ..right
    };
    let mut mistakes = misreading::in_any_table(right);
    mistakes.extend([
        Mistake::new(
            "each coin's ways replace those found before, where they should add to them; check for \
             `=` in place of `+=`",
            [merging(|_, source, _| source)],
        ),
        Mistake::new(
            "1 for every amount that can be paid; the ways must be added up with `+=`, not set \
             with `=` or compared with `max`",
            [merging(|cell, source, _| cell.max(source))],
        ),
        Mistake::new(
            misreading::NEGATIVE_INDEX,
            [Table { source: |at| (at.rest() >= -1).then_some(at.rest()), ..right }],
        ),
        Mistake::new(
            "the update adds 1; a coin extends each way to pay the rest and makes no new one, so \
             it should add just `ways[j - coin]`",
            [
                merging(|cell, _, _| cell + 1),
                merging(|cell, source, _| cell + i64::from(source > 0)),
                merging(|cell, source, _| cell.saturating_add(source).saturating_add(1)),
                merging(|_, source, _| source + 1),
                merging(|cell, source, _| cell.max(source + 1)),
            ],
        ),
        Mistake::new(
            "a term of the update is added twice; check for `+=` where the right side already \
             holds the cell",
            [merging(|cell, source, _| cell.saturating_mul(2).saturating_add(source))],
        ),
        Mistake::new(
            "the update subtracts where it should add",
            [merging(|cell, source, _| cell.saturating_sub(source))],
        ),
        Mistake::new(
            "the ways to pay every amount up to this one, added up; either every cell starts at 1, \
             where only the amount 0 should, or the whole row is summed",
            [Table { blank: |_| 1, ..right }],
        ),
        Mistake::new(
            "the amount 1 starts with a way of its own; only the amount 0 should",
            [Table { base: &[1, 1], ..right }],
        ),
        Mistake::new(
            "ways are counted twice from the start; `ways[0] = 1` is the only starting value \
             needed, and it already counts each coin by itself",
            [
                marking(&[1], Marks::BeforeEachKind(|cell| cell + 1)),
                marking(&[1], Marks::BeforeEachKind(|_| 1)),
                marking(&[1], Marks::BeforeAllKinds(|_| 1)),
            ],
        ),
        Mistake::new(
            "the cell of each coin is set to 1, which erases the ways that other coins found \
             there; add 1 instead, or start from `ways[0] = 1`",
            [marking(&[0], Marks::BeforeEachKind(|_| 1))],
        ),
        Mistake::new(
            "every coin is marked before the loops begin, so some ways are counted in more than \
             one order; start from `ways[0] = 1` alone",
            [marking(&[0], Marks::BeforeAllKinds(|_| 1))],
        ),
        Mistake::new(
            "loops swapped, so orderings are counted: 1+2 and 2+1 are one way; the loop over the \
             coins goes outside, or a recursion must never go back to an earlier coin",
            [Table { amounts_outside: true, ascending: true, ..right }],
        ),
        Mistake::new(
            "cells are too narrow, and wrap; the answer needs 31 bits",
            [
                merging(|cell, source, _| ((cell + source) as u16).into()),
                merging(|cell, source, _| ((cell + source) as i16).into()),
            ],
        ),
        Mistake::new(
            "cells are 32-bit floats, which round past 2^24",
            [merging(|cell, source, _| (cell as f32 + source as f32) as i64)],
        ),
        Mistake::new(
            "the count is taken modulo a number near 10^9, which the problem does not ask for",
            [
                merging(|cell, source, _| (cell + source) % 1_000_000_007),
                merging(|cell, source, _| (cell + source) % 998_244_353),
            ],
        ),
        Mistake::new(
            "it fails just when some cell passes 64 bits; only the answer is promised to be small, \
             so let the other cells wrap",
            [Table { crashes: |_, cells| cells.contains(&i64::MAX), ..right }],
        ),
        Mistake::new(
            "-1 is printed where there are 0 ways",
            [Table {
                finish: |cell, _| Guess::number(if cell == 0 { -1 } else { cell }),
                ..right
            }],
        ),
    ]);
    mistakes
}

pub fn unlimited() -> Vec<Mistake> {
    let mut mistakes = in_any_count(WAYS);
    mistakes.push(Mistake::new(
        "each coin is used at most once; the amounts must run upward, and a table with a row for \
         each coin must read `j - coin` from the same row",
        [Table {
            ascending: false,
            ..WAYS
        }],
    ));
    mistakes
}

/// For a problem with several questions in one input.
pub fn between_cases() -> Vec<Mistake> {
    let answer =
        |question: &Question| Guess::number(last_cell(&mut WAYS.first_row(10_000), question));
    vec![
        Mistake::new(
            "the table is not cleared between cases",
            [Model::of_input(|questions| {
                let mut cells = WAYS.first_row(10_000);
                let answer = |question: &Question| Guess::number(last_cell(&mut cells, question));
                questions.iter().map(answer).collect()
            })],
        ),
        Mistake::new(
            "the list of coins is not cleared between cases",
            [false, true].map(|reads_only_the_first| {
                Model::of_input(move |questions| {
                    let mut coins = Vec::new();
                    let with_old_coins = |question: &Question| {
                        coins.extend(&question.coins);
                        let mut mixed = Question {
                            coins: coins.clone(),
                            ..*question
                        };
                        if reads_only_the_first {
                            mixed.coins.truncate(question.coins.len());
                        }
                        answer(&mixed)
                    };
                    questions.iter().map(with_old_coins).collect()
                })
            }),
        ),
        Mistake::new(
            "answers are remembered by amount alone, though the coins change between cases",
            [Model::of_input(move |questions| {
                let first_with = |amount: u64| questions.iter().find(|it| it.amount == amount);
                let remembered = questions.iter().filter_map(|it| first_with(it.amount));
                remembered.map(answer).collect()
            })],
        ),
        Mistake::new(
            "the tenth case is not answered; there may be up to 10",
            [Model::of_input(move |questions| {
                let unless_tenth = |(place, question)| match place {
                    9 => Guess::PrintsNothing,
                    _ => answer(question),
                };
                questions.iter().enumerate().map(unless_tenth).collect()
            })],
        ),
    ]
}

fn last_cell(cells: &mut [i64], question: &Question) -> i64 {
    WAYS.fill(cells, question);
    cells[question.amount as usize]
}

pub fn from_a_stock() -> Vec<Mistake> {
    const RIGHT: Table = WAYS_FROM_A_STOCK;
    let counting = |text: &'static str, counts| Mistake::new(text, [Table { counts, ..RIGHT }]);
    let mut mistakes = in_any_count(RIGHT);
    mistakes.extend([
        counting(
            "one coin of each stock is never used; the count must reach the stock itself",
            |stock| 1..=stock - 1,
        ),
        counting("one coin more than the stock is used", |stock| {
            1..=stock + 1
        }),
        counting("each kind is used at most once, whatever its stock", |_| {
            1..=1
        }),
        counting(
            "a kind is used only with its whole stock at once",
            |stock| stock..=stock,
        ),
        counting(
            "a kind is never used just once; the count starts at 1",
            |stock| 2..=stock,
        ),
        counting("at most 999 coins of a kind are used", |stock| {
            1..=stock.min(999)
        }),
        counting("stocks are stored in 8 bits, and wrap", |stock| {
            1..=stock % 256
        }),
        Mistake::new(
            "the ways that use none of a kind are counted twice; if the cell already holds them, \
             the count starts at 1, not 0",
            [
                Table {
                    counts: |stock| 0..=stock,
                    ..RIGHT
                },
                Table {
                    counts: |stock| 0..=stock - 1,
                    ..RIGHT
                },
            ],
        ),
        Mistake::new(
            misreading::NEGATIVE_INDEX,
            [Table {
                source: |at| (at.j >= at.coin).then_some(at.rest()),
                ..RIGHT
            }],
        ),
        Mistake::new(
            "the ways that use none of a kind are lost; each new row must start as a copy of the \
             row above",
            [
                Table {
                    carries: Some(|j, _| j == 0),
                    ..RIGHT
                },
                Table {
                    carries: Some(|_, _| false),
                    ..RIGHT
                },
            ],
        ),
        Mistake::new("the stock is ignored, as if coins were unlimited", [WAYS]),
        Mistake::new(
            "a kind is used again on top of itself, past its stock; in one row the amounts must \
             run downward, and with a row for each kind the update must read the row above",
            [Table {
                ascending: true,
                ..RIGHT
            }],
        ),
        Mistake::new(
            "the update goes back by one coin, whatever the count; it should go back by count × \
             coin",
            [
                Table {
                    source: |at| at.rest_if_any().map(|_| at.j - at.coin),
                    ..RIGHT
                },
                Table {
                    source: |at| (at.j >= at.coin).then_some(at.j - at.coin),
                    ..RIGHT
                },
            ],
        ),
        Mistake::new(
            "the search stops at the first coin too large for the rest, but coins come in any \
             order",
            [misreading::stops_at_a_large_coin(RIGHT)],
        ),
        Mistake::new(
            "it fails just when a stock is worth more than the table holds; test each sum against \
             the amount before using it as an index",
            [Table {
                crashes: |it, _| it.coins.iter().any(|coin| coin.0 * coin.1 > it.amount),
                ..RIGHT
            }],
        ),
        Mistake::new(
            "cells are floats that round, and are then subtracted",
            [two_passes(1.0, |a: f64, b| a + b, |a, b| a - b)],
        ),
        Mistake::new(
            "cells saturate, and are then subtracted",
            [two_passes(1, u64::saturating_add, u64::saturating_sub)],
        ),
    ]);
    mistakes.extend(misread_stocks());
    mistakes
}

fn misread_stocks() -> [Mistake; 6] {
    const RIGHT: Table = WAYS_FROM_A_STOCK;
    [
        changed(
            RIGHT,
            "the value and the stock are swapped; each line has the value first",
            &[|it| {
                it.coins
                    .iter_mut()
                    .for_each(|coin| *coin = (coin.1, coin.0))
            }],
        ),
        changed(
            RIGHT,
            "each coin is an item of its own, so equal coins are told apart",
            &[|it| in_lots(it, |stock| vec![1; stock as usize])],
        ),
        changed(
            RIGHT,
            "several counts of one kind are combined in one way; the loop over the count goes \
             inside the loop over the amounts",
            &[|it| in_lots(it, |stock| (1..=stock).collect())],
        ),
        changed(
            RIGHT,
            "the stock is split into lots of 1, 2, 4, ..., which counts some ways twice",
            &[|it| {
                in_lots(it, |stock| {
                    let powers = (0..(stock + 1).ilog2()).map(|bit| 1 << bit);
                    let rest = stock - powers.clone().sum::<u64>();
                    powers.chain((rest > 0).then_some(rest)).collect()
                })
            }],
        ),
        changed(
            RIGHT,
            "kinds of one value are merged, though each line is a kind of its own",
            &[|it| join_repeats(it, |earlier, later| earlier + later)],
        ),
        changed(
            RIGHT,
            "a repeated value replaces the earlier kind, though each line is a kind of its own",
            &[|it| join_repeats(it, |_, later| later)],
        ),
    ]
}

/// Replaces each kind with single items, each some number of its coins.
fn in_lots(question: &mut Question, lots: fn(stock: u64) -> Vec<u64>) {
    let items = |(coin, stock)| lots(stock).into_iter().map(move |lot| (lot * coin, 1));
    question.coins = question.coins.drain(..).flat_map(items).collect();
}

fn join_repeats(question: &mut Question, join: fn(u64, u64) -> u64) {
    question.coins.sort_by_key(|coin| coin.0);
    question.coins.dedup_by(|later, earlier| {
        if later.0 == earlier.0 {
            earlier.1 = join(earlier.1, later.1);
        }
        later.0 == earlier.0
    });
}

/// The fast method, in cells that cannot subtract exactly.
fn two_passes<Cell: Copy + Default + ToString + 'static>(
    one: Cell,
    add: fn(Cell, Cell) -> Cell,
    subtract: fn(Cell, Cell) -> Cell,
) -> Model {
    Model::new(move |question| {
        let amount = question.amount as usize;
        let mut ways = vec![Cell::default(); amount + 1];
        ways[0] = one;
        for &(coin, stock) in &question.coins {
            let (coin, span) = (coin as usize, (coin * (stock + 1)) as usize);
            (coin..=amount).for_each(|j| ways[j] = add(ways[j], ways[j - coin]));
            (span..=amount)
                .rev()
                .for_each(|j| ways[j] = subtract(ways[j], ways[j - span]));
        }
        Guess::Prints(ways[amount].to_string())
    })
}
