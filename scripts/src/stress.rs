//! Looks for an input that a solution fails.
use crate::error::Result;
use crate::judge::Trial;
use crate::{problem::Problem, solution::Solution, text::Progress};
use std::time::{Duration, Instant};

pub struct Search {
    pub tried: u64,
    pub failure: Option<Trial>,
}

/// Tries every stored case, and then seeded inputs for `duration`.
pub fn search(
    problem: &Problem,
    solution: &Solution,
    seed: u64,
    duration: Duration,
    progress: Progress,
) -> Result<Search> {
    let mut started = None;
    let seeded = problem.definition("stress")?.random_cases(seed);
    let seeded =
        seeded.take_while(|_| started.get_or_insert_with(Instant::now).elapsed() < duration);
    let mut search = Search {
        tried: 0,
        failure: None,
    };
    for case in problem.cases()?.into_iter().map(Ok).chain(seeded) {
        search.tried += 1;
        progress(&format!("seed {seed}: input {}", search.tried));
        search.failure = Some(Trial::new(solution, &case?)?).filter(|trial| !trial.passed());
        if search.failure.is_some() {
            break;
        }
    }
    Ok(search)
}
