//! The inputs with which `stress` looks for a failure.
use crate::error::Result;
use crate::problem::{Case, Problem};
use std::time::{Duration, Instant};

/// Every stored case, and then seeded inputs for `duration`.
pub fn inputs(
    problem: &Problem,
    seed: u64,
    duration: Duration,
) -> Result<impl Iterator<Item = Result<Case>>> {
    let mut started = None;
    let seeded = problem.definition("stress")?.random_cases(seed);
    let seeded =
        seeded.take_while(move |_| started.get_or_insert_with(Instant::now).elapsed() < duration);
    Ok(problem.cases()?.into_iter().map(Ok).chain(seeded))
}
