//! The hard inputs, which a solution runs once it has passed the stored cases.
//!
//! They judge answers and crashes, so a time-out neither passes nor fails. A batch may pass an
//! input, but only a real run may fail one.
use super::{Trial, Verdict};
use crate::error::Result;
use crate::problem::{Case, Definition, HARD_INPUTS};
use crate::process::{Budget, Limits};
use crate::solution::batch::{Reply, Unedited, Until};
use crate::{rules::Terms, solution::Solution, threads};

/// A batch needs a tenth of this, unless the program fills its largest table for every input.
const SECONDS_IN_A_BATCH: u16 = 12;
/// C++ on Linux needs under half of this, and Kotlin gets through only a few dozen inputs.
const SECONDS_OF_REAL_RUNS: u16 = 2;

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failure: Option<Trial>,
}

pub fn run(solution: &Solution, terms: Terms, definition: &Definition) -> Result<Tally> {
    // A command runs in the user's own folder, where two runs at once might spoil each other's
    // files.
    let workers = match solution.program.folder {
        Some(_) => threads::WORKERS,
        None => 1,
    };
    let numbers: Vec<usize> = (1..=HARD_INPUTS).collect();
    let parts: Vec<&[usize]> = numbers.chunks(HARD_INPUTS / workers).collect();
    let mut whole = Tally::default();
    for tally in threads::in_shares(&parts, |part| {
        run_part(solution, terms, definition, part[0])
    }) {
        let Tally { passed, failure } = tally?;
        whole.passed += passed;
        whole.failure = whole.failure.or(failure);
    }
    Ok(whole)
}

fn run_part(
    solution: &Solution,
    mut terms: Terms,
    definition: &Definition,
    numbers: &[usize],
) -> Result<Tally> {
    let cases = numbers.iter().map(|&it| definition.hard_input(it));
    let mut cases: Vec<Case> = cases.collect::<Result<_>>()?;
    // A batch only saves time, so its own trouble leaves every input to the real runs.
    let in_a_batch = passes_in_a_batch(solution, terms, &cases);
    let mut passes = in_a_batch.unwrap_or_default().into_iter();
    cases.retain(|_| passes.next() != Some(true));

    let mut tally = Tally {
        passed: numbers.len() - cases.len(),
        failure: None,
    };
    let budget = Budget::of_seconds(SECONDS_OF_REAL_RUNS);
    for case in cases.iter().take_while(|_| !budget.is_spent()) {
        terms.limits.cost = budget.left();
        let trial = Trial::new(solution, terms, case)?;
        budget.charge(trial.run.usage.cost());
        match trial.verdict {
            Verdict::Accepted | Verdict::PresentationError => tally.passed += 1,
            Verdict::TimeLimit => {}
            _ => {
                return Ok(Tally {
                    failure: Some(trial),
                    ..tally
                })
            }
        }
    }
    Ok(tally)
}

fn passes_in_a_batch(solution: &Solution, terms: Terms, cases: &[Case]) -> Result<Vec<bool>> {
    let Some(batch) = Unedited::new(solution, terms.limits.memory_kb, Until::TheEnd)? else {
        return Ok(Vec::new());
    };
    let (budget, driver) = (
        Budget::of_seconds(SECONDS_IN_A_BATCH),
        &batch.driver.program,
    );
    let run = budget.run(
        solution.workspace,
        driver,
        &batch.input(cases),
        Limits::GENEROUS,
    )?;
    let passes = |(case, reply): (&Case, Option<Reply>)| {
        let in_time = reply.filter(|it| it.time < terms.limits.cpu);
        in_time.is_some_and(|it| Trial::of_an_output(case, it.output, terms).passed())
    };
    Ok(cases
        .iter()
        .zip(Unedited::replies(&run))
        .map(passes)
        .collect())
}
