//! The inputs with which `stress` looks for a failure.
use crate::error::Result;
use crate::problem::{Case, Definition};
use std::time::{Duration, Instant};

/// Returns seeded inputs, until `duration` has passed since the first was asked for.
pub fn inputs(
    definition: &Definition,
    seed: u64,
    duration: Duration,
) -> impl Iterator<Item = Result<Case>> + '_ {
    let mut started = None;
    let seeded = definition.random_cases(seed);
    seeded.take_while(move |_| started.get_or_insert_with(Instant::now).elapsed() < duration)
}
