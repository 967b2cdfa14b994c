//! Mistakes in finding the fewest coins.
use super::model::{Guess, Slip};
use super::textbook::INFINITY;
use super::{Mistake, ORDERS};
use crate::problem::Question;

/// For the fewest coins, either loop may go outside.
pub const STYLES: &[Slip] = &[
    ORDERS[0],
    |it| it.amounts_outside = true,
    ORDERS[1],
    |it| (it.amounts_outside, _) = (true, ORDERS[1](it)),
    ORDERS[2],
    |it| (it.amounts_outside, _) = (true, ORDERS[2](it)),
];

pub const MISTAKES: &[Mistake] = &[
    // Greedy with backtracking, and a table with no minimum, have the same answers.
    Mistake {
        hint: message!("first-or-last-payment"),
        slips: &[
            |it| {
                it.merge = |cell, source, _| {
                    if cell < INFINITY {
                        cell
                    } else {
                        cell.min(source + 1)
                    }
                }
            },
            |it| it.merge = |cell, source, _| if source < INFINITY { source + 1 } else { cell },
            |it| it.merge = |_, source, _| source + 1,
        ],
    },
    // Without this mistake in the list, a program that makes it would get the hint above,
    // since the two give much the same answers to tiny inputs.
    Mistake {
        hint: message!("most-not-fewest"),
        slips: &[|it| {
            it.merge = |cell, source, _| match (cell, source) {
                (_, INFINITY) => cell,
                (INFINITY, _) => source + 1,
                _ => cell.max(source + 1),
            }
        }],
    },
    Mistake {
        hint: message!("as-many-as-fit"),
        slips: &[|it| {
            it.source = |at| at.rest_if_any().map(|_| at.j - at.fitting() * at.coin);
            it.merge = |cell, source, at| cell.min(source + at.fitting());
        }],
    },
    Mistake {
        hint: message!("infinity-too-small"),
        slips: &[
            |it| it.blank = |amount| amount,
            |it| it.blank = |_| 100,
            |it| it.blank = |_| 101,
            |it| it.blank = |_| 1000,
            |it| it.blank = |_| 1001,
            |it| it.blank = |_| 9999,
            |it| it.blank = |_| 10_000,
        ],
    },
    // Here a blank cell is replaced by any candidate, but is not kept out of the sum.
    Mistake {
        hint: message!("adds-to-the-mark"),
        slips: &[
            |it| {
                it.blank = |_| -1;
                it.merge = |cell, source, _| {
                    if cell == -1 {
                        source + 1
                    } else {
                        cell.min(source + 1)
                    }
                };
            },
            |it| {
                it.blank = |_| 0;
                it.merge = |cell, source, _| {
                    if cell == 0 {
                        source + 1
                    } else {
                        cell.min(source + 1)
                    }
                };
            },
        ],
    },
    Mistake {
        hint: message!("greedy"),
        slips: &[
            |it| it.be_greedy(|_, question| or_none(greedy_from(0, question))),
            // This one does not notice when something is left.
            |it| it.be_greedy(|_, question| or_none(Some(take_largest(0, question).0))),
        ],
    },
    Mistake {
        hint: message!("greedy-from-each-coin"),
        slips: &[|it| {
            it.be_greedy(|_, question| {
                let starts = 0..question.coins.len();
                or_none(
                    starts
                        .filter_map(|start| greedy_from(start, question))
                        .min(),
                )
            })
        }],
    },
    Mistake {
        hint: message!("path-in-the-memo"),
        slips: &[|it| {
            it.method = |_, question| {
                let mut memo = vec![None; question.amount as usize + 1];
                or_none(with_path_in_the_memo(
                    question,
                    question.amount,
                    0,
                    &mut memo,
                ))
            }
        }],
    },
];

fn or_none(count: Option<u64>) -> Guess {
    Guess::number(count.map_or(-1, |count| count as i64))
}

/// Returns how many coins greedy takes once it has passed over the `start` largest, and what it
/// leaves.
fn take_largest(start: usize, question: &Question) -> (u64, u64) {
    let mut values = question.values();
    values.sort_unstable();
    let (mut taken, mut left) = (0, question.amount);
    for &coin in values.iter().rev().skip(start).filter(|&&coin| coin > 0) {
        (taken, left) = (taken + left / coin, left % coin);
    }
    (taken, left)
}

fn greedy_from(start: usize, question: &Question) -> Option<u64> {
    let (taken, left) = take_largest(start, question);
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
        .filter(|coin| coin.value > 0)
        .filter_map(|coin| left.checked_sub(coin.value));
    let best = rests
        .filter_map(|rest| with_path_in_the_memo(question, rest, taken + 1, memo))
        .min();
    *memo[left as usize].insert(best)
}
