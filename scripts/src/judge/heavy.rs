//! Inputs that are heavier than BOJ's, on which a time-out is excused.
use crate::problem::{Case, Definition};
use crate::process;
use std::{cell::OnceCell, time::Duration};

/// A table in Python takes a third of this on the heaviest case, and three loops take minutes.
const SECONDS_IN_A_HURRY: u16 = 1;

#[derive(Clone, Copy)]
pub struct HeavyInput {
    steps: u64,
    /// This replaces a longer limit on time. It is only for our own cases, since only of those is
    /// it known that a light case rejects whatever they reject.
    pub hurried_limit: Option<Duration>,
}

pub struct Excuses {
    /// Without this, no input is heavy.
    forecast: Option<&'static Definition>,
    our_cases: OnceCell<Vec<Case>>,
    excused: Vec<HeavyInput>,
}

impl Excuses {
    pub fn new(forecast: Option<&'static Definition>) -> Excuses {
        Excuses {
            forecast,
            our_cases: OnceCell::new(),
            excused: Vec::new(),
        }
    }

    /// Returns `None` for a case that is light. `limit` is the program's usual one.
    pub fn weigh(&self, case: &Case, limit: Duration) -> Option<HeavyInput> {
        let definition = self.forecast?;
        let steps = definition.steps_beyond_boj(&case.input)?;
        let ours = || {
            self.our_cases
                .get_or_init(|| definition.generated().unwrap_or_default())
        };
        let short = process::seconds_of_a_budget(SECONDS_IN_A_HURRY);
        let is_hurried = short < limit && ours().iter().any(|it| it.input == case.input);
        Some(HeavyInput {
            steps,
            hurried_limit: is_hurried.then_some(short),
        })
    }

    pub fn excuse(&mut self, input: HeavyInput) {
        self.excused.push(input);
    }

    /// Returns whether an input that is no heavier has been excused, after no less time.
    pub fn cover(&self, input: HeavyInput) -> bool {
        self.excused.iter().any(|it| {
            it.steps <= input.steps && (it.hurried_limit.is_none() || input.hurried_limit.is_some())
        })
    }
}
