//! The textbook table, for any kind of cell.
use crate::exact::budget::{self, Cost};
use crate::exact::{coin, Coin, Natural};
use crate::Error;

/// What is known of one amount. The default is an amount that cannot be paid.
pub trait Cell: Clone + Default {
    fn amount_zero() -> Self;
    /// Takes in the payments of `lower`, each with `coins` more coins.
    fn absorb(&mut self, lower: &Self, coins: u64);
}

/// The number of ways.
impl Cell for Natural {
    fn amount_zero() -> Self {
        1.into()
    }
    fn absorb(&mut self, lower: &Self, _: u64) {
        self.add(lower);
    }
}

/// The fewest coins.
impl Cell for Option<u64> {
    fn amount_zero() -> Self {
        Some(0)
    }
    fn absorb(&mut self, lower: &Self, coins: u64) {
        if let Some(lower) = lower {
            *self = Some(self.unwrap_or(u64::MAX).min(lower + coins));
        }
    }
}

/// Whether it can be paid.
impl Cell for bool {
    fn amount_zero() -> Self {
        true
    }
    fn absorb(&mut self, lower: &Self, _: u64) {
        *self |= lower;
    }
}

/// A row for each coin. `cell_cost` gives a cell's bytes and nanoseconds at an amount.
pub fn build<C: Cell>(
    coins: &[Coin],
    amount: u64,
    cell_cost: impl Fn(u64) -> (f64, f64),
) -> Result<Vec<Vec<C>>, Error> {
    coin::check(coins, amount)?;
    budget::admit(amount, |amount| {
        let (bytes, nanos) = cell_cost(amount);
        let cells = amount as f64 + 1.0;
        let cost = Cost {
            bytes: bytes * cells * (coins.len() as f64 + 1.0),
            nanos: nanos * cells * passes(coins, amount),
        };
        ((), cost)
    })?;
    let first = first_row(amount);
    let mut rows: Vec<Vec<C>> = Vec::with_capacity(coins.len());
    for &coin in coins {
        rows.push(next_row(rows.last().unwrap_or(&first), coin));
    }
    Ok(rows)
}

/// The row before any coin.
pub fn first_row<C: Cell>(amount: u64) -> Vec<C> {
    let mut row = vec![C::default(); amount as usize + 1];
    row[0] = C::amount_zero();
    row
}

/// How often [`next_row`] walks a row, over all of `coins`.
pub fn passes(coins: &[Coin], amount: u64) -> f64 {
    let passes = |coin: &Coin| match coin.can_run_out(amount) {
        true => 1 + 2 * (coin.stock + 1).ilog2(),
        false => 2,
    };
    coins.iter().map(|coin| f64::from(passes(coin))).sum()
}

pub fn next_row<C: Cell>(above: &[C], coin: Coin) -> Vec<C> {
    let mut row = above.to_vec();
    let shift = |coins: u64| (coin.value * coins).min(above.len() as u64) as usize;
    if !coin.can_run_out(above.len() as u64 - 1) {
        let mut lower: &[C] = &[];
        for chunk in row.chunks_mut(shift(1)) {
            absorb_all(chunk, lower, 1);
            lower = chunk;
        }
        return row;
    }
    // The row allows fewer than `allowed` of this coin. That doubles, and grows by one, along the
    // binary digits of `stock + 1`. Nothing is subtracted, so any cell will do.
    let mut allowed = 1;
    for digit in (0..(coin.stock + 1).ilog2()).rev() {
        let mut higher: &mut [C] = &mut [];
        for chunk in row.chunks_mut(shift(allowed)).rev() {
            absorb_all(higher, chunk, allowed);
            higher = chunk;
        }
        allowed *= 2;
        if (coin.stock + 1) >> digit & 1 == 1 {
            absorb_all(&mut row[shift(allowed)..], above, allowed);
            allowed += 1;
        }
    }
    row
}

fn absorb_all<C: Cell>(cells: &mut [C], lower: &[C], coins: u64) {
    (cells.iter_mut().zip(lower)).for_each(|(cell, lower)| cell.absorb(lower, coins));
}
