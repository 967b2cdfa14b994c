//! Shortest paths between the remainders modulo one coin, where each other coin is a step.
//!
//! The coins are added one at a time, as in the round robin of Böcker and Lipták (Algorithmica 48,
//! 2007). That method walks round the table step by step, and so misses the cache at every cell.
//! This one visits each cell twice, in runs of neighbours.
//!
//! Picture the table as a circle on which a step goes `up` from the low cells and `down` from the
//! high ones. With 10 cells and a step of 3, the cells 0 to 6 go up 3, and 7 to 9 go down 7. Now
//! fold away the top three cells: they hand their costs on to 0, 1 and 2, and the cells 4 to 6 go
//! straight down 4, at the cost of two steps. That is a smaller circle of the same form, and the
//! spans shrink as in Euclid's algorithm. When one is 0, the cells that are left are final. Each
//! folded cell then takes its cost from the cell that leads to it, last folded first.
use super::vector;
use crate::plan::budget::Cost;

/// The cost of a cell that no path reaches. It is above any true cost, and twice it fits an `i64`.
pub const UNREACHED: i64 = i64::MAX / 2;

// Measured with `frobenius` on 30 coins near 1.1e8, and for the runs with
// `frobenius 1e8..100000020`.
const NEW_CELL_NANOS: f64 = 5.0;
const CELL_NANOS: f64 = 2.5;
const RUN_NANOS: f64 = 6.0;

pub fn table_cost(cells: u64) -> Cost {
    Cost {
        bytes: 8.0 * cells as f64,
        nanos: NEW_CELL_NANOS * cells as f64,
    }
}

/// What [`relax`] takes.
pub fn relax_nanos(cells: u64, step: u64) -> f64 {
    let (mut long, mut short, mut runs) = (cells, step, 0);
    while short > 0 {
        runs += long / short;
        (long, short) = (short, long % short);
    }
    CELL_NANOS * cells as f64 + RUN_NANOS * runs as f64
}

/// The table before any coin, in which only the remainder 0 is reached.
pub fn table(cells: u64) -> Vec<i64> {
    let mut costs = vec![UNREACHED; cells as usize];
    costs[0] = 0;
    costs
}

/// Lets every path take any number of steps of `step` cells. A step costs `weight`, or
/// `wrapping_weight` if it passes the end of the table.
pub fn relax(costs: &mut [i64], step: usize, weight: i64, wrapping_weight: i64) {
    let edge = |span: usize, weight: i64| Edge { span, weight };
    let mut circle = Circle {
        up: edge(step, weight),
        down: edge(costs.len() - step, wrapping_weight),
    };
    let mut stages = Vec::new();
    while circle.run() > 0 {
        stages.push(circle);
        circle = circle.folded(circle.folds());
    }
    vector::fastest(
        #[inline(always)]
        || {
            for stage in &stages {
                for folds in 0..stage.folds() {
                    stage.folded(folds).hand_on(costs);
                }
            }
            for stage in stages.iter().rev() {
                for folds in (0..stage.folds()).rev() {
                    stage.folded(folds).take_back(costs);
                }
            }
        },
    );
}

#[derive(Clone, Copy)]
struct Edge {
    span: usize,
    weight: i64,
}

/// The first `up.span + down.span` cells of the table.
#[derive(Clone, Copy)]
struct Circle {
    up: Edge,
    down: Edge,
}

impl Circle {
    /// How many cells one fold takes off the top.
    #[inline(always)]
    fn run(self) -> usize {
        self.up.span.min(self.down.span)
    }

    /// How many folds it takes until the longer edge is the shorter.
    #[inline(always)]
    fn folds(self) -> usize {
        self.up.span.max(self.down.span) / self.run()
    }

    /// Each fold joins the shorter edge on to the longer.
    #[inline(always)]
    fn folded(self, folds: usize) -> Circle {
        let Circle { mut up, mut down } = self;
        let (long, short) = match up.span > down.span {
            true => (&mut up, down),
            false => (&mut down, up),
        };
        let added = short.weight.saturating_mul(folds as i64);
        long.span -= folds * short.span;
        long.weight = long.weight.saturating_add(added).min(UNREACHED);
        Circle { up, down }
    }

    /// The cells below the next fold, and the cells in it.
    #[inline(always)]
    fn split(self, costs: &mut [i64]) -> (&mut [i64], &mut [i64]) {
        let len = self.up.span + self.down.span;
        costs[..len].split_at_mut(len - self.run())
    }

    /// `costs[j - down] = min(costs[j - down], costs[j] + weight)` for each `j` in the fold.
    #[inline(always)]
    fn hand_on(self, costs: &mut [i64]) {
        let (below, fold) = self.split(costs);
        let start = below.len() - self.down.span;
        lower(&mut below[start..], fold, self.down.weight);
    }

    /// `costs[j] = min(costs[j], costs[j - up] + weight)` for each `j` in the fold.
    #[inline(always)]
    fn take_back(self, costs: &mut [i64]) {
        let (below, fold) = self.split(costs);
        lower(fold, &below[below.len() - self.up.span..], self.up.weight);
    }
}

#[inline(always)]
fn lower(costs: &mut [i64], sources: &[i64], weight: i64) {
    for (cost, source) in costs.iter_mut().zip(sources) {
        // This is the minimum, by the sign of the difference. `min` would become a masked store,
        // which is several times slower on AMD's processors.
        let gain = source + weight - *cost;
        *cost += gain & (gain >> 63);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_agrees_with_two_laps_from_every_cell() {
        for (cells, step) in (1..50).flat_map(|cells| (0..cells).map(move |step| (cells, step))) {
            let scattered = |cell: usize| ((cell + step) * (cell + 7919) % 211) as i64;
            let mut folded: Vec<i64> = (0..cells).map(scattered).collect();
            let mut walked = folded.clone();
            relax(&mut folded, step, 2, 5);
            for start in 0..cells {
                for from in (0..2 * cells).map(|steps| (start + steps * step) % cells) {
                    let weight = if from + step < cells { 2 } else { 5 };
                    let to = (from + step) % cells;
                    walked[to] = walked[to].min(walked[from] + weight);
                }
            }
            assert_eq!(folded, walked, "{cells} {step}");
        }
    }
}
