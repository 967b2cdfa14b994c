//! Mistakes that any of the tables can have. Most leave it right, but for another question.
use super::model::{Mistake, Model};
use super::textbook::{Table, Update};
use crate::problem::question::Question;

pub const NEGATIVE_INDEX: &str = "an index such as `j - coin` goes below 0, and Python reads a \
                                  negative index from the end of the list; test it first";

type Change = fn(&mut Question);

/// A model for each way in which the `right` table's question is changed.
pub fn changed(right: Table, text: &'static str, changes: &[Change]) -> Mistake {
    let model = |&change: &Change| Model::from(right).after(change);
    Mistake::new(text, changes.iter().map(model))
}

pub fn in_any_table(right: Table) -> Vec<Mistake> {
    let changed = |text: &'static str, changes: &[Change]| changed(right, text, changes);
    let reading = |source: fn(Update) -> Option<i64>| Table { source, ..right };
    let overpaying = reading(|at| (at.rest() > -at.coin).then_some(at.rest().max(0)));
    vec![
        changed(
            "the answer for one less than the amount; check which cell is printed, and that the \
             base case is at 0",
            &[|it| it.amount -= 1],
        ),
        changed(
            "the answer for one more than the amount; check which cell is printed",
            &[|it| it.amount += 1],
        ),
        changed(
            "the first kind of coin is never used; check where the loops over the coins start",
            &[|it| _ = it.coins.remove(0)],
        ),
        changed(
            "the last kind of coin is never used; check where the loops over the coins end, and \
             which row is printed",
            &[|it| _ = it.coins.pop()],
        ),
        changed(
            "only the first kind of coin counts; check that the loop over the coins goes on, that \
             the first does not take all it can, and which row is printed",
            &[|it| it.coins.truncate(1)],
        ),
        changed(
            "only the last kind of coin counts; check that each coin is stored, that the update is \
             inside the loop over the coins, and that it keeps what the earlier coins found",
            &[|it| _ = it.coins.drain(..it.coins.len() - 1)],
        ),
        changed(
            "the first or last kind pays any remainder, as if it were worth 1; it can pay only its \
             own multiples, so check the first row or the base case",
            &[
                |it| it.coins[0].0 = 1,
                |it| it.coins.last_mut().into_iter().for_each(|last| last.0 = 1),
            ],
        ),
        changed(
            "a coin's index is used in place of its value",
            &[
                |it| (1..).zip(&mut it.coins).for_each(|(n, coin)| coin.0 = n),
                |it| (0..).zip(&mut it.coins).for_each(|(n, coin)| coin.0 = n),
            ],
        ),
        changed(
            "each coin acts as if it were worth one more or one less; check the index `j - coin`",
            &[
                |it| it.coins.iter_mut().for_each(|coin| coin.0 += 1),
                |it| it.coins.iter_mut().for_each(|coin| coin.0 -= 1),
            ],
        ),
        changed(
            "a coin equal to the amount is skipped; check for `<` where `<=` is meant",
            &[|it| it.coins.retain(|coin| coin.0 != it.amount)],
        ),
        Mistake::new(
            "the update reads the cell just below, not the one a whole coin below",
            [reading(|at| at.rest_if_any().map(|_| at.j - 1))],
        ),
        Mistake::new(
            "the update goes back by the coin's number in the list, not by its value",
            [reading(|at| at.rest_if_any().map(|_| at.j - at.place - 1))],
        ),
        Mistake::new(
            "paying more than the amount counts as paying it; the base case is a rest of exactly \
             0, and a negative rest is a dead end",
            // A recursion starts from the first coin, which a table adds last.
            [overpaying.into(), Model::from(overpaying).after(|it| it.coins.reverse())],
        ),
        Mistake::new(
            "only multiples of each coin are updated; the loop over the amounts must go in steps \
             of 1",
            [reading(|at| at.rest_if_any().filter(|_| at.j % at.coin == 0))],
        ),
        Mistake::new(
NEGATIVE_INDEX,
            [
                reading(|at| Some(at.rest())),
                reading(|at| (at.j >= 1).then_some(at.rest())),
                reading(|at| (at.j >= at.place).then_some(at.rest())),
                reading(|at| (at.j > at.place).then_some(at.rest())),
            ],
        ),
        Mistake::new(
            "amounts below a coin lose what the earlier coins paid; in a table with a row for each \
             coin, copy those cells from the row above",
            [
                Table {
                    carries: Some(|j, coin| j >= coin || j == 0),
                    ..right
                },
            ],
        ),
        Mistake::new(
            "it fails just when the amount is 10000; the table needs 10001 cells",
            [Table {
                crashes: |question, _| question.amount == 10_000,
                ..right
            }],
        ),
    ]
}

const LARGE_COIN: &str =
    "it fails just when a coin is too large for the table; a coin may be larger than the amount, \
     so test it before using it as an index";

/// For a problem whose coins may be larger than the amount.
pub fn with_large_coins(right: Table) -> Mistake {
    let crashes = |it: &Question, _: &[i64]| it.coins.iter().any(|coin| coin.0 > it.amount);
    Mistake::new(LARGE_COIN, [Table { crashes, ..right }])
}

/// For a problem whose coins are up to 100,000, and come in any order.
pub fn in_any_order(right: Table) -> Vec<Mistake> {
    let crashes = |it: &Question, _: &[i64]| it.coins.iter().any(|coin| coin.0 > 10_000);
    vec![
        with_large_coins(right),
        Mistake::new(LARGE_COIN, [Table { crashes, ..right }]),
        Mistake::new(
            "the loop stops at the first coin that is too large, but coins come in any order; sort \
             them, or skip that coin and go on",
            [
                Model::from(right).after(|it| {
                    let fitting = it.coins.iter().take_while(|coin| coin.0 <= it.amount);
                    it.coins.truncate(fitting.count());
                }),
                stops_at_a_large_coin(right).into(),
            ],
        ),
        changed(
            right,
            "coins are stored in 16 bits, so a large one wraps to a small one",
            &[|it| it.coins.iter_mut().for_each(|coin| coin.0 %= 1 << 16)],
        ),
    ]
}

pub fn stops_at_a_large_coin(right: Table) -> Table {
    Table {
        source: |at| at.rest_if_any().filter(|_| at.j >= at.largest),
        ..right
    }
}

/// For a problem with up to `kinds` kinds.
pub fn room_for(right: Table, kinds: usize) -> Mistake {
    Mistake::new(
        "the last coin is lost when there are as many as the problem allows; check the array's \
         size",
        [Model::from(right).after(move |it| it.coins.truncate(kinds - 1))],
    )
}
