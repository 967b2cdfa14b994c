//! The inner loops of halving: one copy of the code, also built for AVX2.
//!
//! They index rather than call helpers such as `array::from_fn`: a helper that is not inlined is
//! not built for AVX2, and is ten times slower.
use super::halving::{Action, Step};

/// Cells are copied out a block at a time, which lets overlapping ranges vectorise.
const BLOCK: usize = 32;

/// Remainders, with zeros before and after them, so that every loop runs in whole blocks.
pub struct Row {
    cells: Vec<u32>,
    /// Where cell 0 is: at the start of a cache line, and at least a block in.
    origin: usize,
    modulus: u32,
}

/// Applies `step` to each of `rows`.
#[allow(unsafe_code)]
pub fn apply(step: Step, rows: &mut [Row]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2(step: Step, rows: &mut [Row]) {
            portable(step, rows)
        }
        // SAFETY: the body is safe code, and this processor has AVX2.
        return unsafe { with_avx2(step, rows) };
    }
    portable(step, rows)
}

#[inline(always)]
fn portable(step: Step, rows: &mut [Row]) {
    for row in rows {
        row.apply(step);
    }
}

impl Row {
    /// The row `[1]`, with room for `len` cells.
    pub fn new(len: usize, modulus: u32) -> Row {
        let mut cells = vec![0; len + 6 * BLOCK];
        let origin = BLOCK + cells.as_ptr().align_offset(64) % BLOCK;
        cells[origin] = 1;
        Row {
            cells,
            origin,
            modulus,
        }
    }

    /// Replaces a row of at most one cell with `[1]`, and gives its old cell 0.
    pub fn restart(&mut self) -> u32 {
        self.cells[self.origin + 1..][..BLOCK].fill(0);
        std::mem::replace(&mut self.cells[self.origin], 1)
    }

    /// Cells past the length, up to the end of its block, are true or lie past the index.
    #[inline(always)]
    fn apply(&mut self, step: Step) {
        let (len, modulus) = ((step.len as usize).next_multiple_of(BLOCK), self.modulus);
        match step.action {
            // Of the two candidates, the wrong one is larger, or has wrapped round to be.
            Action::Add(shift) => self.combine(len, shift as usize, |cell, below| {
                let sum = cell.wrapping_add(below);
                sum.min(sum.wrapping_sub(modulus))
            }),
            Action::Subtract(shift) => self.combine(len, shift as usize, |cell, below| {
                let difference = cell.wrapping_sub(below);
                difference.min(difference.wrapping_add(modulus))
            }),
            Action::Keep(parity) => self.keep(len.max(BLOCK), parity as usize),
        }
    }

    /// `row[j] = merge(row[j], row[j - shift])` with `j` descending from `len`.
    #[inline(always)]
    fn combine(&mut self, len: usize, shift: usize, merge: impl Fn(u32, u32) -> u32) {
        let mut rest = &mut self.cells[..self.origin + len];
        while rest.len() > self.origin + shift {
            let start = rest.len() - BLOCK;
            let (block, below) = (&rest[start..][..BLOCK], &rest[start - shift..][..BLOCK]);
            let mut merged = [0; BLOCK];
            for j in 0..BLOCK {
                merged[j] = merge(block[j], below[j]);
            }
            rest[start..].copy_from_slice(&merged);
            rest = &mut rest[..start];
        }
    }

    /// `row[j] = row[2 * j + parity]` for each `j` below `len`, and zeros after.
    #[inline(always)]
    fn keep(&mut self, len: usize, parity: usize) {
        let row = &mut self.cells[self.origin..];
        for done in (0..len).step_by(BLOCK) {
            let pairs = &row[2 * done + parity..][..2 * BLOCK];
            let mut kept = [0; BLOCK];
            for j in 0..BLOCK {
                kept[j] = pairs[2 * j];
            }
            row[done..][..BLOCK].copy_from_slice(&kept);
        }
        row[len..2 * len + BLOCK].fill(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_agree_with_the_definition() {
        const MODULUS: u64 = (1 << 31) - 1;
        for (len, shift) in (1..140).flat_map(|len| (1..70).map(move |shift| (len, shift))) {
            // Powers of 16807 spread evenly over the remainders.
            let powers = std::iter::successors(Some(shift), |power| Some(power * 16807 % MODULUS));
            let old: Vec<u64> = powers.take(len as usize).collect();
            let at = |j: u64| old.get(j as usize).copied().unwrap_or(0);
            for (action, len) in [
                (Action::Add(shift), len + shift),
                (Action::Subtract(shift), len),
                (Action::Keep(shift % 2), (len + 1 - shift % 2) / 2),
            ] {
                let cell = |j: u64| match action {
                    Action::Add(_) => at(j) + at(j.wrapping_sub(shift)),
                    Action::Subtract(_) => at(j) + MODULUS - at(j.wrapping_sub(shift)),
                    Action::Keep(parity) => at(2 * j + parity),
                };
                let expected: Vec<u32> = (0..len).map(|j| (cell(j) % MODULUS) as u32).collect();
                for path in [apply, portable] {
                    let mut row = Row::new(300, MODULUS as u32);
                    let cells = row.cells[row.origin..].iter_mut();
                    cells.zip(&old).for_each(|(cell, &old)| *cell = old as u32);
                    path(Step { action, len }, std::slice::from_mut(&mut row));
                    assert!(
                        row.cells[row.origin..].starts_with(&expected),
                        "{action:?} {len}"
                    );
                }
            }
        }
    }
}
