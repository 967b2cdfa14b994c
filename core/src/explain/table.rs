//! The textbook table, for any kind of cell.
use crate::plan::budget::{self, Cost};
use crate::{coin::Coin, Error};
use crate::{natural::Natural, plan::progress::Meter};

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

/// What one cell takes: its memory, and the time to absorb another.
pub type CellCost = (f64, f64);

/// A row for each coin, with order ignored. `cell_cost` gives a cell's cost at an amount.
pub fn unordered<C: Cell>(
    coins: &[Coin],
    amount: u64,
    cell_cost: impl Fn(u64) -> CellCost,
) -> Result<Vec<Vec<C>>, Error> {
    let passes = |amount: u64| coins.iter().map(|&coin| passes(coin, amount)).sum();
    build(coins, amount, cell_cost, passes, |above, kind| {
        next_row(above, coins[kind])
    })
}

/// A row for each coin, in which any coin so far may come last.
pub fn ordered(
    coins: &[Coin],
    amount: u64,
    cell_cost: impl Fn(u64) -> CellCost,
) -> Result<Vec<Vec<Natural>>, Error> {
    let passes = |_| (coins.len() as f64 + 2.0).powi(2) / 2.0;
    build(coins, amount, cell_cost, passes, |_, kind| {
        let mut row = vec![Natural::amount_zero()];
        for j in 1..=amount {
            let mut ways = Natural::default();
            for coin in coins[..=kind].iter().filter(|coin| coin.value <= j) {
                ways.add(&row[(j - coin.value) as usize]);
            }
            row.push(ways);
        }
        row
    })
}

/// Fills the table if it fits the budget, given how many `passes` over a row it takes in all.
fn build<C: Cell>(
    coins: &[Coin],
    amount: u64,
    cell_cost: impl Fn(u64) -> CellCost,
    passes: impl Fn(u64) -> f64,
    next_row: impl Fn(&[C], usize) -> Vec<C>,
) -> Result<Vec<Vec<C>>, Error> {
    budget::check(coins, amount)?;
    let cost = budget::admit(amount, |amount| {
        let (bytes, nanos) = cell_cost(amount);
        let cells = amount as f64 + 1.0;
        let cost = Cost {
            bytes: bytes * cells * (coins.len() as f64 + 1.0),
            nanos: nanos * cells * passes(amount),
        };
        (cost, cost)
    })?;
    let meter = Meter::new(cost, coins.len() as f64);
    let mut before_any_coin = vec![C::default(); amount as usize + 1];
    before_any_coin[0] = C::amount_zero();
    let mut rows: Vec<Vec<C>> = Vec::with_capacity(coins.len());
    for kind in 0..coins.len() {
        rows.push(next_row(rows.last().unwrap_or(&before_any_coin), kind));
        meter.advance(1.0);
    }
    Ok(rows)
}

/// How often [`next_row`] walks a row.
fn passes(coin: Coin, amount: u64) -> f64 {
    match coin.can_run_out(amount) {
        true => f64::from(1 + 2 * (coin.stock + 1).ilog2()),
        false => 2.0,
    }
}

fn next_row<C: Cell>(above: &[C], coin: Coin) -> Vec<C> {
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
    // Say the row counts the payments with 0 to 2 of this coin, which is `allowed` = 3 choices.
    // Adding the row to itself, shifted by three coins, gives those with 0 to 5. Adding the row
    // above, shifted by six, gives 0 to 6. Doubling and adding one in that way reaches any stock,
    // and nothing is subtracted, so it works for the fewest coins too.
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
