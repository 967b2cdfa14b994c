//! The inner loops of halving: one copy of the code, also built for AVX2.
use super::halving::{Action, Step};

/// Applies `step` to a row of remainders.
#[allow(unsafe_code)]
pub fn apply(step: Step, row: &mut Vec<u32>, modulus: u32) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2(step: Step, row: &mut Vec<u32>, modulus: u32) {
            portable(step, row, modulus)
        }
        // SAFETY: the body is safe code, and this processor has AVX2.
        return unsafe { with_avx2(step, row, modulus) };
    }
    portable(step, row, modulus)
}

#[inline(always)]
fn portable(step: Step, row: &mut Vec<u32>, modulus: u32) {
    let len = step.len as usize;
    match step.action {
        // Of the two candidates, the wrong one is larger, or has wrapped round to be.
        Action::Add(shift) => combine(row, len, shift as usize, |cell, below| {
            let sum = cell.wrapping_add(below);
            sum.min(sum.wrapping_sub(modulus))
        }),
        Action::Subtract(shift) => combine(row, len, shift as usize, |cell, below| {
            let difference = cell.wrapping_sub(below);
            difference.min(difference.wrapping_add(modulus))
        }),
        Action::Keep(parity) => keep(row, len, parity as usize),
    }
}

/// Cells are copied out a block at a time, which lets overlapping ranges vectorise.
const BLOCK: usize = 32;

/// `row[j] = merge(row[j], row[j - shift])` with `j` descending from `len`.
#[inline(always)]
fn combine(row: &mut Vec<u32>, len: usize, shift: usize, merge: impl Fn(u32, u32) -> u32) {
    row.resize(len, 0);
    let mut rest = &mut row[..];
    while rest.len() >= shift + BLOCK {
        let start = rest.len() - BLOCK;
        let mut below = [0; BLOCK];
        below.copy_from_slice(&rest[start - shift..][..BLOCK]);
        let (lower, block) = rest.split_at_mut(start);
        for (cell, below) in block.iter_mut().zip(below) {
            *cell = merge(*cell, below);
        }
        rest = lower;
    }
    for j in (shift..rest.len()).rev() {
        rest[j] = merge(rest[j], rest[j - shift]);
    }
}

/// `row[j] = row[2 * j + parity]` for each `j` below `len`.
#[inline(always)]
fn keep(row: &mut Vec<u32>, len: usize, parity: usize) {
    let mut done = 0;
    while done + BLOCK < len {
        let pairs = &row[2 * done + parity..][..2 * BLOCK];
        let kept: [u32; BLOCK] = std::array::from_fn(|j| pairs[2 * j]);
        row[done..][..BLOCK].copy_from_slice(&kept);
        done += BLOCK;
    }
    for j in done..len {
        row[j] = row[2 * j + parity];
    }
    row.truncate(len);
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
                    let mut row: Vec<u32> = old.iter().map(|&cell| cell as u32).collect();
                    path(Step { action, len }, &mut row, MODULUS as u32);
                    assert_eq!(row, expected, "{action:?} on {len} cells");
                }
            }
        }
    }
}
