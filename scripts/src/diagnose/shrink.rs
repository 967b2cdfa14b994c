//! Makes a failing input smaller, while it stays legal, in its class, and fails in the same way.
use super::lab::{Lab, AT_ONCE};
use super::{class::Class, likeness, smaller};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::problem::{Case, Question};

/// Shrinking may take this many runs. A heavy input counts as several.
#[derive(Clone, Copy)]
pub struct Effort {
    from_a_probe: u64,
    from_a_large_input: u64,
}

impl Effort {
    /// A failing probe is tiny already, so it gets far fewer runs.
    pub const QUICK: Effort = Effort {
        from_a_probe: 4,
        from_a_large_input: 60,
    };
    pub const THOROUGH: Effort = Effort {
        from_a_probe: 600,
        from_a_large_input: 600,
    };
}

/// Python takes about as long for this much work as it takes to start ten times.
const WORK_OF_A_RUN: u64 = 2_000_000;
/// A run that has to be stopped lasts the whole time limit, so `QUICK` allows only one.
const RUNS_IN_A_STOP: u64 = 60;
/// A batch of inputs in one JVM costs about this many runs. It holds up to 100 small inputs.
const RUNS_IN_A_BATCH: u64 = 4;
const WORK_OF_A_BATCH: u64 = 20_000_000;
const WORK_OF_A_RUN_IN_A_BATCH: u64 = WORK_OF_A_BATCH / 100;

/// What this returns comes from a real run, since the learner is shown it.
pub fn shrink(lab: &mut Lab, failure: &Trial, effort: Effort) -> Result<Trial> {
    if lab.is_only_costly(failure) {
        return Ok(failure.clone());
    }
    let class = likeness::widest_explained_class(lab, failure);
    let smallest = smallest_in(class, lab, failure, effort)?;
    let real = Some(lab.real(smallest)?).filter(|it| !it.passed());
    Ok(real.unwrap_or_else(|| failure.clone()))
}

fn smallest_in(class: Class, lab: &mut Lab, failure: &Trial, effort: Effort) -> Result<Trial> {
    let was_stopped = !failure.verdict.ran_to_its_end();
    let is_better = |tiny: &&Trial| {
        was_stopped
            || tiny.case.size() < failure.case.size()
            || !class.holds(lab.definition, &failure.case)
    };
    let tiny = lab.tiny_failure(failure, class);
    let best = tiny.filter(is_better).unwrap_or(failure).clone();
    let starts_tiny = tiny.is_some();
    if starts_tiny && (!best.verdict.ran_to_its_end() || best.has_a_plain_crash()) {
        return Ok(best);
    }
    let runs_left = if starts_tiny {
        effort.from_a_probe
    } else {
        effort.from_a_large_input
    };
    let mut shrinker = Shrinker {
        lab,
        class,
        best,
        runs_left,
    };
    shrinker.descend()?;
    if shrinker.runs_left == 0 && !starts_tiny {
        shrinker.lab.notes.push(message!("shrinking-cut-short"));
    }
    Ok(shrinker.best)
}

struct Shrinker<'a, 'b> {
    lab: &'a mut Lab<'b>,
    class: Class,
    best: Trial,
    runs_left: u64,
}

impl Shrinker<'_, '_> {
    /// Tries every edit in turn, until none helps or no runs are left.
    fn descend(&mut self) -> Result<()> {
        // After a success the edits go on from where they were, and start over only at the end.
        let mut resume = 0;
        while self.runs_left > 0 {
            let (numbers, sum) = self.best.case.size();
            (self.lab.progress)(message!("progress-shrinking", numbers, sum));
            // A batch keeps only the outputs of runs that end well, so it cannot shrink a crash.
            let is_wrong = self.best.verdict == Verdict::WrongAnswer;
            if is_wrong && self.lab.has_a_batch() && self.take_the_smallest_of_a_batch()? {
                continue;
            }
            match self.first_success(resume)? {
                Some(place) => resume = place,
                None if resume > 0 => resume = 0,
                None => break,
            }
        }
        Ok(())
    }

    /// Tries many edits at once, and says whether one gave a new best.
    fn take_the_smallest_of_a_batch(&mut self) -> Result<bool> {
        let (questions, mut work) = (self.lab.questions(&self.best), 0);
        let is_affordable = |case: &Case| {
            work += WORK_OF_A_RUN_IN_A_BATCH + self.lab.definition.work(&case.input);
            work <= WORK_OF_A_BATCH
        };
        let candidates = smaller::inputs(&questions).filter_map(|edited| self.case(&edited));
        let mut cases: Vec<Case> = candidates.take_while(is_affordable).collect();
        self.lab.run_in_the_batch(&cases)?;
        self.runs_left = self.runs_left.saturating_sub(RUNS_IN_A_BATCH);
        cases.sort_by_cached_key(Case::size);
        let fails = |case: &&Case| {
            let in_batch = self.lab.batch_trial_on(&case.input);
            in_batch.is_some_and(|trial| trial.fails_like(&self.best))
        };
        let Some(smallest) = cases.iter().find(fails) else {
            return Ok(false);
        };
        self.best = self.lab.run(smallest)?;
        Ok(true)
    }

    /// Returns the place of the first edit from `resume` on that gives a new best.
    fn first_success(&mut self, resume: usize) -> Result<Option<usize>> {
        let questions = self.lab.questions(&self.best);
        let mut edits = smaller::inputs(&questions).enumerate().skip(resume);
        while self.runs_left > 0 {
            let worth_a_run = |(place, edited): (usize, Vec<_>)| Some((place, self.case(&edited)?));
            let candidates = edits.by_ref().filter_map(worth_a_run).take(AT_ONCE);
            let (places, cases): (Vec<usize>, Vec<Case>) = candidates.unzip();
            if cases.is_empty() {
                break;
            }
            let trials = self.lab.run_all(&cases)?;
            let runs: u64 = trials.iter().map(|trial| self.charge(trial)).sum();
            self.runs_left = self.runs_left.saturating_sub(runs);
            let mut results = places.into_iter().zip(trials);
            if let Some((place, trial)) = results.find(|it| it.1.fails_like(&self.best)) {
                self.best = trial;
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Returns these questions as a case, if it could be the new best.
    fn case(&self, questions: &[Question]) -> Option<Case> {
        let definition = self.lab.definition;
        let input = (definition.write)(questions);
        let known = self
            .lab
            .trial_on(&input)
            .or(self.lab.batch_trial_on(&input));
        let may_fail = known.is_none_or(|it| it.fails_like(&self.best));
        let is_smaller = Case::size_of(&input) < self.best.case.size();
        let case = (may_fail && is_smaller).then(|| definition.case(questions))?;
        case.ok().filter(|case| self.class.holds(definition, case))
    }

    fn charge(&self, trial: &Trial) -> u64 {
        if trial.verdict.ran_to_its_end() {
            1 + self.lab.definition.work(&trial.case.input) / WORK_OF_A_RUN
        } else {
            RUNS_IN_A_STOP
        }
    }
}
