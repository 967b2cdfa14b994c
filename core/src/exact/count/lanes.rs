//! A polynomial's coefficients modulo a number, and the inner loops that change them.
//!
//! The loops use plain indexing. A helper such as `array::from_fn` may not be inlined, and is then
//! not built for AVX2 and ten times slower.
use crate::exact::vector;

/// Cells are read a block at a time before any is written. That lets the compiler update them
/// together, even where the cells read overlap the cells written.
const BLOCK: usize = 64;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Multiply by `1 + x^shift`.
    Add(u64),
    /// The same for two shifts at once, which goes through the row once instead of twice.
    AddTwo(u64, u64),
    /// Multiply by `1 − x^shift`.
    Subtract(u64),
    /// Divide by `1 − x^shift`.
    Accumulate(u64),
    /// Keep the cells whose index ends in one digit.
    Keep { radix: u64, digit: u64 },
}

/// An action on the row, and the row's length after it.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub action: Action,
    pub len: u64,
}

/// A remainder, in a type that can hold the sum of two.
pub trait Cell: Copy + From<u8> {
    fn plus(self, other: Self, modulus: Self) -> Self;
    fn minus(self, other: Self, modulus: Self) -> Self;
}

// Each result is worked out with and without the modulus. The wrong one is either too large or has
// wrapped round to be, so the minimum picks the right one with no branch.
macro_rules! cell {
    ($type:ty) => {
        impl Cell for $type {
            #[inline(always)]
            fn plus(self, other: Self, modulus: Self) -> Self {
                let sum = self.wrapping_add(other);
                sum.min(sum.wrapping_sub(modulus))
            }

            #[inline(always)]
            fn minus(self, other: Self, modulus: Self) -> Self {
                let difference = self.wrapping_sub(other);
                difference.min(difference.wrapping_add(modulus))
            }
        }
    };
}
cell!(u32);
cell!(u64);

/// The row has a block of zeros before it and several after it, so that every loop can run in
/// whole blocks. Such a loop also writes the few cells between the row's length and the end of its
/// last block. That does no harm: they get their true coefficients, or lie past the one wanted.
pub struct Row<C> {
    cells: Vec<C>,
    /// Where cell 0 is: at the start of a cache line, and at least a block in.
    origin: usize,
    /// From here on, every cell is 0.
    zero_from: usize,
    modulus: C,
}

/// Applies `step` to each of `rows`.
pub fn apply<C: Cell>(step: Step, rows: &mut [Row<C>]) {
    vector::fastest(
        #[inline(always)]
        || {
            for row in rows {
                row.apply(step);
            }
        },
    );
}

impl<C: Cell> Row<C> {
    /// A row with room for `len` cells, to be started before use.
    pub fn new(len: usize) -> Row<C> {
        let mut cells = Vec::<C>::with_capacity(len + 6 * BLOCK);
        let origin = BLOCK + cells.as_ptr().align_offset(64) % BLOCK;
        cells.resize(origin + BLOCK, C::from(0));
        Row {
            cells,
            origin,
            zero_from: 0,
            modulus: C::from(0),
        }
    }

    /// Becomes the polynomial 1. The modulus must be above 1.
    pub fn start(&mut self, modulus: C) {
        self.clear_from(0);
        (self.cells[self.origin], self.zero_from, self.modulus) = (C::from(1), 1, modulus);
    }

    pub fn constant_term(&self) -> C {
        self.cells[self.origin]
    }

    #[inline(always)]
    fn apply(&mut self, step: Step) {
        let (len, modulus) = ((step.len as usize).next_multiple_of(BLOCK), self.modulus);
        // Zeros are written as the row grows. Memory that came zeroed from the system would be
        // read first and written later, which costs two page faults instead of one.
        let padded = self.origin + len + 3 * BLOCK;
        if self.cells.len() < padded {
            self.cells.resize(padded, C::from(0));
        }
        self.zero_from = self.zero_from.max(len);
        match step.action {
            Action::Add(shift) => self.descend(len, shift, |a, b| a.plus(b, modulus)),
            Action::AddTwo(a, b) => self.add_two(len, a as usize, b as usize),
            Action::Subtract(shift) => self.descend(len, shift, |a, b| a.minus(b, modulus)),
            Action::Accumulate(shift) => self.accumulate(len, shift as usize),
            Action::Keep { radix: 2, digit } => self.keep_half(len, digit as usize),
            Action::Keep { radix, digit } => {
                self.keep(step.len as usize, radix as usize, digit as usize)
            }
        }
    }

    /// `row[j] = merge(row[j], row[j - shift])` with `j` descending from `len`.
    #[inline(always)]
    fn descend(&mut self, len: usize, shift: u64, merge: impl Fn(C, C) -> C) {
        let shift = shift.min(len as u64) as usize;
        let mut rest = &mut self.cells[..self.origin + len];
        while rest.len() > self.origin + shift {
            let start = rest.len() - BLOCK;
            let (block, below) = (&rest[start..][..BLOCK], &rest[start - shift..][..BLOCK]);
            let mut merged = [C::from(0); BLOCK];
            for j in 0..BLOCK {
                merged[j] = merge(block[j], below[j]);
            }
            rest[start..].copy_from_slice(&merged);
            rest = &mut rest[..start];
        }
    }

    /// `row[j] += row[j - a] + row[j - b] + row[j - a - b]` with `j` descending from `len`.
    #[inline(always)]
    fn add_two(&mut self, len: usize, a: usize, b: usize) {
        // Below here some of the terms are missing, and the shifts are added one after the other.
        let low = (a + b).next_multiple_of(BLOCK).min(len);
        let modulus = self.modulus;
        let row = &mut self.cells[self.origin..][..len];
        for start in (low..len).step_by(BLOCK).rev() {
            let (w, x) = (&row[start..][..BLOCK], &row[start - a..][..BLOCK]);
            let (y, z) = (&row[start - b..][..BLOCK], &row[start - a - b..][..BLOCK]);
            let mut sums = [C::from(0); BLOCK];
            for j in 0..BLOCK {
                sums[j] = (w[j].plus(x[j], modulus)).plus(y[j].plus(z[j], modulus), modulus);
            }
            row[start..][..BLOCK].copy_from_slice(&sums);
        }
        for shift in [a, b] {
            self.descend(low, shift as u64, |cell, below| cell.plus(below, modulus));
        }
    }

    /// `row[j] += row[j - shift]` with `j` ascending to `len`.
    #[inline(always)]
    fn accumulate(&mut self, len: usize, shift: usize) {
        let mut below: &[C] = &[];
        for chunk in self.cells[self.origin..][..len].chunks_mut(shift) {
            for (cell, &below) in chunk.iter_mut().zip(below) {
                *cell = cell.plus(below, self.modulus);
            }
            below = chunk;
        }
    }

    /// `row[j] = row[radix * j + digit]` for each `j` below `len`, and zeros after.
    #[inline(always)]
    fn keep(&mut self, len: usize, radix: usize, digit: usize) {
        let row = &mut self.cells[self.origin..];
        for j in 0..len {
            row[j] = row[radix * j + digit];
        }
        self.clear_from(len);
    }

    /// The same for radix 2, which is nearly every round, in blocks.
    #[inline(always)]
    fn keep_half(&mut self, len: usize, digit: usize) {
        let row = &mut self.cells[self.origin..];
        for done in (0..len).step_by(BLOCK) {
            let pairs = &row[2 * done + digit..][..2 * BLOCK];
            let mut kept = [C::from(0); BLOCK];
            for j in 0..BLOCK {
                kept[j] = pairs[2 * j];
            }
            row[done..][..BLOCK].copy_from_slice(&kept);
        }
        self.clear_from(len);
    }

    #[inline(always)]
    fn clear_from(&mut self, len: usize) {
        self.cells[self.origin..][len..self.zero_from].fill(C::from(0));
        self.zero_from = len;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODULUS: u64 = (1 << 31) - 1;

    /// Cell `j` after `action` on `old`.
    fn by_definition(action: Action, old: &[u64], j: u64) -> u64 {
        let at = |j: u64| old.get(j as usize).copied().unwrap_or(0);
        match action {
            Action::Add(shift) => at(j) + at(j.wrapping_sub(shift)),
            Action::AddTwo(a, b) => [0, a, b, a + b]
                .map(|back| at(j.wrapping_sub(back)))
                .iter()
                .sum(),
            Action::Subtract(shift) => at(j) + MODULUS - at(j.wrapping_sub(shift)),
            Action::Accumulate(shift) => (0..=j / shift).map(|k| at(j - k * shift)).sum(),
            Action::Keep { radix, digit } => at(radix * j + digit),
        }
    }

    #[test]
    fn both_builds_agree_with_the_definition() {
        for (len, shift) in (1..140).flat_map(|len| (1..70).map(move |shift| (len, shift))) {
            // Powers of 16807 spread evenly over the remainders.
            let powers = std::iter::successors(Some(shift), |power| Some(power * 16807 % MODULUS));
            let old: Vec<u64> = powers.take(len as usize).collect();
            let keep = |radix: u64| {
                let digit = shift % radix;
                let kept = (0..len).filter(|j| j % radix == digit).count();
                (Action::Keep { radix, digit }, kept as u64)
            };
            for (action, len) in [
                (Action::Add(shift), len + shift),
                (Action::AddTwo(shift / 3 + 1, shift), len + shift),
                (Action::Subtract(shift), len),
                (Action::Accumulate(shift), len),
                keep(2),
                keep(5),
            ] {
                let cell = |j: u64| (by_definition(action, &old, j) % MODULUS) as u32;
                let expected: Vec<u32> = (0..len).map(cell).collect();
                let mut rows = [(); 2].map(|_| Row::new(300));
                for row in &mut rows {
                    row.start(MODULUS as u32);
                    row.cells.resize(400, 0);
                    let cells = row.cells[row.origin..].iter_mut();
                    cells.zip(&old).for_each(|(cell, &old)| *cell = old as u32);
                    row.zero_from = old.len();
                }
                apply(Step { action, len }, &mut rows[..1]);
                rows[1].apply(Step { action, len });
                for row in rows {
                    let cells = &row.cells[row.origin..];
                    assert!(cells.starts_with(&expected), "{action:?} {len}");
                }
            }
        }
    }
}
