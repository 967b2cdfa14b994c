//! Makes a failing input smaller, while it stays legal and gets the same verdict.
use super::{edits, lab::Lab};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::problem::{Case, Question};
use crate::solution::Solution;

/// How many runs shrinking may take. A heavy input counts as several.
#[derive(Clone, Copy)]
pub struct Effort(u64);

impl Effort {
    /// A few seconds at most for Python, and usually far less.
    pub const QUICK: Effort = Effort(60);
    pub const THOROUGH: Effort = Effort(600);
}

/// Python takes about as long for this much work as it takes to start ten times.
const WORK_OF_A_RUN: u64 = 2_000_000;
/// A run that has to be stopped lasts the whole time limit, so `QUICK` allows only one.
const RUNS_IN_A_STOP: u64 = 60;
/// Near an input that had to be stopped, even a run that passes may take much of that time.
const RUNS_NEAR_A_STOP: u64 = 15;

pub fn shrink(lab: &mut Lab, failure: &Trial, effort: Effort) -> Result<Trial> {
    // A solution that is slow on a large input and also wrong on a tiny one had best hear that
    // first.
    let is_slow = !failure.verdict.ran_to_its_end();
    let fails_alike = |it: &&Trial| it.verdict == failure.verdict || (is_slow && !it.passed());
    let tiny = lab.probes().iter().find(fails_alike);
    let start = tiny.filter(|tiny| is_slow || tiny.case.size() < failure.case.size());
    if start.is_none() && is_slow && lab.definition.is_heavier_than_boj(&failure.case.input) {
        // Any smaller input that timed out would be too heavy as well.
        return Ok(failure.clone());
    }
    let (best, starts_tiny) = (start.unwrap_or(failure).clone(), start.is_some());
    let mut shrinker = Shrinker {
        lab,
        best,
        runs_left: effort.0,
        least_charge: 1,
    };
    if is_slow && !starts_tiny {
        for rung in edits::ladder(&shrinker.lab.questions(failure)) {
            if shrinker.offer(&rung)? {
                break;
            }
        }
        shrinker.least_charge = RUNS_NEAR_A_STOP;
    }
    shrinker.descend()?;
    if shrinker.runs_left == 0 && !starts_tiny {
        let note = "shrinking stopped at its limit of runs, so a smaller input may fail too";
        shrinker.lab.gave_up.push(note.into());
    }
    Ok(shrinker.best)
}

struct Shrinker<'a, 'b> {
    lab: &'a mut Lab<'b>,
    best: Trial,
    runs_left: u64,
    least_charge: u64,
}

impl Shrinker<'_, '_> {
    /// Tries every edit in turn, until none helps or no runs are left.
    fn descend(&mut self) -> Result<()> {
        // After a success the edits go on from where they were, and start over only at the end.
        let mut resume = 0;
        'edit: loop {
            let questions = self.lab.questions(&self.best);
            for (place, candidate) in edits::smaller(&questions).enumerate().skip(resume) {
                if self.runs_left == 0 {
                    return Ok(());
                } else if self.offer(&candidate)? {
                    resume = place;
                    continue 'edit;
                }
            }
            if std::mem::take(&mut resume) == 0 {
                return Ok(());
            }
        }
    }

    /// Whether these questions are the new best.
    fn offer(&mut self, questions: &[Question]) -> Result<bool> {
        let (definition, (numbers, sum)) = (self.lab.definition, self.best.case.size());
        let input = (definition.write)(questions);
        let is_worth_a_run = self.runs_left > 0 && Case::size_of(&input) < (numbers, sum);
        let Some(Ok(case)) = is_worth_a_run.then(|| definition.case(questions)) else {
            return Ok(false);
        };
        (self.lab.progress)(&format!(
            "shrinking: {numbers} numbers that add up to {sum}"
        ));
        let trial = match self.lab.recall(&input) {
            Some(known) => known.clone(),
            None => self.run(&case)?,
        };
        let fails_alike = trial.verdict == self.best.verdict;
        if fails_alike {
            self.best = trial;
        }
        Ok(fails_alike)
    }

    fn run(&mut self, case: &Case) -> Result<Trial> {
        let trial = match self.best.verdict.ran_to_its_end() {
            true => self.lab.run(case)?,
            false => Trial::new(&with_a_margin(self.lab.solution), case)?,
        };
        let runs = match trial.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => RUNS_IN_A_STOP,
            _ => self.least_charge + self.lab.definition.work(&case.input) / WORK_OF_A_RUN,
        };
        self.runs_left = self.runs_left.saturating_sub(runs);
        Ok(trial)
    }
}

/// An input that only just passed a limit might not fail again when the user tries it.
fn with_a_margin<'a>(solution: &Solution<'a>) -> Solution<'a> {
    let mut lenient = solution.clone();
    lenient.limits.cpu += solution.limits.cpu / 2;
    lenient.limits.memory_kb += solution.limits.memory_kb / 8;
    lenient.limits.stack_kb = lenient.limits.memory_kb;
    lenient
}
