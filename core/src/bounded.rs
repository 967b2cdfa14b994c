//! Ways to pay from a limited stock.
use super::row::{self, Row, TOO_MANY};
use super::{limits, Coin, Error};

/// The ways to pay `amount` from `(coin, stock)` pairs, order ignored.
/// O(kinds × amount) time, O(amount) memory.
///
/// # Errors
/// A coin of 0, an amount over 1,000,000, or over 2^32 − 2 ways.
///
/// # Examples
/// ```
/// assert_eq!(coin_core::bounded::ways(&[(5, 3), (10, 2), (1, 5)], 20), Ok(4));
/// ```
pub fn ways(kinds: &[(u64, u64)], amount: u64) -> Result<u64, Error> {
    let coins = Coin::all_limited(kinds);
    let mut ways = Row::<u64>::new(limits::check(&coins, amount)?); // ways[0] = 1
    let mut ceiling = Ceiling(1);
    for turn in row::largest_first(&coins, amount) {
        ways.keep_every(turn.divisor);
        ways.skip_out_of_reach(turn.worth_to_come);
        let cells = ways.cells();
        let (step, stock) = (turn.step(), turn.coin.stock as usize);
        ceiling.make_room(cells, stock);
        add_unlimited(cells, step); // ways[j] += ways[j - step], j ascending
        remove_overdrawn(cells, step, stock); // ways[j] -= ways[j - (stock + 1) * step], descending
    }
    row::exact(ways.at_amount())
}

/// Lets every way use this coin any number of times, as if the stock had no end. The textbook's
/// `ways[j - coin]` lies `step` places back, since `keep_every` may have thinned the row.
fn add_unlimited(ways: &mut [u64], step: usize) {
    if step == 1 {
        return running_total(ways);
    }
    // Cut into chunks as long as the step, the row has `ways[j - step]` at the same place as
    // `ways[j]`, one chunk below. No cell depends on its own chunk, so the processor can add
    // several cells at once. The loop is still the textbook's, with the step for the coin:
    //
    //     for j in step..=last { ways[j] += ways[j - step] }
    let mut below: &[u64] = &[];
    for chunk in ways.chunks_mut(step) {
        for (cell, below) in chunk.iter_mut().zip(below) {
            *cell += below;
        }
        below = chunk;
    }
}

/// The same for a step of 1, whose chunks would be single cells: `ways[j] += ways[j - 1]`.
fn running_total(ways: &mut [u64]) {
    let mut total = 0;
    for cell in ways {
        total += *cell;
        *cell = total;
    }
}

/// Takes out the ways that use more of this coin than there are.
///
/// Such a way is `stock + 1` coins, and then any way at all to pay the rest. With three coins of
/// 5, the ways to pay 23 that use four or more are as many as all the ways to pay 3.
fn remove_overdrawn(ways: &mut [u64], step: usize, stock: usize) {
    // Going down leaves each lower cell unchanged until it has been read. In chunks again:
    //
    //     for j in (span..=last).rev() { ways[j] -= ways[j - span] }
    let span = (stock + 1) * step;
    let mut above: &mut [u64] = &mut [];
    for chunk in ways.chunks_mut(span).rev() {
        for (cell, below) in above.iter_mut().zip(&*chunk) {
            *cell -= below;
        }
        above = chunk;
    }
}

/// A number that no cell exceeds.
struct Ceiling(u64);

impl Ceiling {
    /// Caps the cells at `TOO_MANY`, if the next kind could make a sum wrap.
    ///
    /// Capping between a kind's two passes would spoil the subtraction. Between kinds it is safe:
    /// the two passes together only add cells up, so a count that includes a capped cell is at
    /// least `TOO_MANY` as well, and any smaller count is exact.
    fn make_room(&mut self, ways: &mut [u64], stock: usize) {
        // At worst, `add_unlimited` adds the whole row into one cell.
        if self.0 >= u64::MAX / (limits::MAX_KERNEL_AMOUNT + 1) {
            for cell in ways {
                *cell = TOO_MANY.min(*cell);
            }
            self.0 = TOO_MANY;
        }
        // After both passes a cell is the sum of one old cell for each count from 0 to `stock`.
        // With 3 coins in stock and no cell above 10, no cell will be above 40.
        self.0 *= stock as u64 + 1;
    }
}
