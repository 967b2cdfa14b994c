//! The unedited copy is the control. Unless it ends as the solution really did, what the edited
//! copies do beside it means nothing.
use crate::diagnose::Story;
use crate::error::Result;
use crate::judge::Trial;
use crate::problem::{Case, Definition};
use crate::process::Budget;
use crate::solution::batch::{Batch, Ending, Task, Test, Until, MOST_OUTPUT_BYTES};

const MOST_REAL_RUNS: usize = 6;
/// The control gets each of these in turn, until it does not run out of fuel.
const FUEL_FACTORS: [u64; 4] = [1, 4, 16, 64];

pub struct Control<'a> {
    real: Vec<&'a Trial>,
    /// Each of these expects what the real run of the same place printed.
    pub tests: Vec<Test>,
    /// What such a program prints may change with how it is built.
    is_erratic: bool,
}

impl<'a> Control<'a> {
    pub fn new(definition: &Definition, story: &'a Story) -> Control<'a> {
        let test = |trial: &Trial| {
            let expected = trial.run.stdout.as_str().into();
            Test::new(
                definition,
                Case {
                    expected,
                    ..trial.case.clone()
                },
            )
        };
        let can_be_repeated = |trial: &&Trial| {
            let is_short = trial.run.stdout.len() < MOST_OUTPUT_BYTES;
            trial.verdict.ran_to_its_end() && is_short && test(trial).is_small()
        };
        // The later runs have the larger inputs, whose answers are the least alike.
        let real = story.real_trials.iter().rev().filter(can_be_repeated);
        let real: Vec<&Trial> = real.take(MOST_REAL_RUNS).collect();
        Control {
            tests: real.iter().map(|trial| test(trial)).collect(),
            real,
            is_erratic: story.finding.is_erratic,
        }
    }

    /// Runs the batch's first copy, and gives every copy twice the fuel that this one needs.
    pub fn holds_in(&self, batch: &mut Batch, budget: &Budget) -> Result<bool> {
        let tasks: Vec<Task> = self.tests.chunks(1).map(|test| (0, test)).collect();
        for factor in FUEL_FACTORS {
            batch.fuel_factor = factor;
            let endings = batch.run(&tasks, Until::TheEnd, budget)?;
            if !endings.contains(&Ending::OutOfFuel) {
                batch.fuel_factor = 2 * factor;
                return Ok(self.holds_for(&endings, batch.is_native()));
            }
        }
        Ok(false)
    }

    /// `endings` are the unedited copy's on each of the tests. Where its surroundings are real, one
    /// that agrees is enough, since C and C++ need not give the same wrong answer in every build.
    pub fn holds_for(&self, endings: &[Ending], has_real_surroundings: bool) -> bool {
        let agrees = |(ending, real): (&Ending, &&Trial)| match ending {
            Ending::OutOfFuel | Ending::Stopped | Ending::NotBuilt | Ending::NoRoom => false,
            _ if self.is_erratic => true,
            Ending::PassedAll => real.run.succeeded(),
            Ending::Crash(name) => !real.run.succeeded() && real.run.stderr.contains(name),
            Ending::WrongAnswer => false,
        };
        let agreeing = endings.iter().zip(&self.real).filter(|&it| agrees(it));
        let agreeing = agreeing.count();
        agreeing == self.real.len() || (has_real_surroundings && agreeing > 0)
    }
}
