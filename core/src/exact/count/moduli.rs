//! Counts modulo several numbers, and joins the remainders by the Chinese remainder theorem.
//!
//! Remainders have no carries, so they vectorise, and each modulus can have its own thread.
use crate::exact::congruence;
use crate::{gcd::gcd, natural::Natural};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{sync::OnceLock, thread};

/// How many moduli pin down a number of `bits`.
pub fn needed(bits: f64) -> usize {
    // The first million moduli are all above 2^30.9.
    (bits / 30.9) as usize + 1
}

/// The number behind the `remainders` for `count` moduli, which it asks for `batch` at a time.
/// Each thread has a `Room` of its own to work in, which lasts from batch to batch.
pub fn recover<Room: Default>(
    count: usize,
    batch: usize,
    threads: usize,
    remainders: impl Fn(&[u32], &mut Room) -> Vec<u32> + Sync,
) -> Natural {
    let moduli = coprime_moduli(count);
    let jobs: Vec<_> = moduli
        .chunks(batch)
        .map(|moduli| (moduli, OnceLock::new()))
        .collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let mut room = Room::default();
        while let Some((moduli, result)) = jobs.get(next.fetch_add(1, Relaxed)) {
            result.get_or_init(|| remainders(moduli, &mut room));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(jobs.len()) {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });

    // Garner's method. Adding a multiple of the earlier moduli's product leaves their remainders
    // as they are, so each step adds the one multiple that makes the next remainder right.
    let (mut number, mut product) = (Natural::default(), Natural::from(1));
    let remainders = jobs.iter().flat_map(|job| job.1.get()).flatten();
    for (&modulus, &wanted) in moduli.iter().zip(remainders) {
        let gap = u64::from(wanted + modulus - number.remainder(modulus));
        let inverse = congruence::inverse(product.remainder(modulus).into(), modulus.into());
        number.add(&product.times((gap * inverse % u64::from(modulus)) as u32));
        product = product.times(modulus);
    }
    number
}

/// Counting never divides, so moduli need not be prime. Two remainders add up within a `u32`.
fn coprime_moduli(count: usize) -> Vec<u32> {
    let mut product = Natural::from(1);
    let is_new = |&modulus: &u32| {
        let coprime = gcd(modulus.into(), product.remainder(modulus).into()) == 1;
        if coprime {
            product = product.times(modulus);
        }
        coprime
    };
    (1..1 << 31)
        .rev()
        .step_by(2)
        .filter(is_new)
        .take(count)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_threads_recovers_the_number() {
        let power = (0..500).fold(Natural::from(1), |power, _| power.times(3));
        let remainders =
            |moduli: &[u32], _: &mut ()| moduli.iter().map(|&m| power.remainder(m)).collect();
        for (batch, threads) in [(1, 1), (99, 2), (4, 2), (1, 40)] {
            let count = needed(500.0 * 3_f64.log2());
            assert_eq!(recover(count, batch, threads, remainders), power);
        }
    }
}
