//! Runs edited copies on small inputs: in batches, or one by one where a batch cannot imitate the
//! solution.
use super::control::Control;
use crate::diagnose::Story;
use crate::edit::{self, Edit, Syntax};
use crate::error::Result;
use crate::problem::{Case, Definition, Stored};
use crate::process::Budget;
use crate::solution::batch::{self, Batch, Checks, Ending, Task, Test, Until};
use crate::{rules::Terms, solution::Solution, threads::WORKERS};
use std::time::Duration;

/// The sieve has this many of the hard inputs, or half as many where each run is costly. They only
/// spare most wrong copies a whole judging.
const HARD_TESTS: usize = 32;
/// The first round is short, since it holds most fixes. Each later one is three times as long,
/// but in Java, where a round costs little more than its start, the second is as long as can be.
const FIRST_ROUND: usize = 100;
/// A round holds at most this much source text.
const BYTES_IN_A_ROUND: usize = 1 << 20;
/// A round of fewer edits than this gains too little from a batch, and is run one by one.
const SHORTEST_BATCHED_ROUND: usize = 3 * WORKERS;
const TIME_FOR_A_SMALL_INPUT: Duration = Duration::from_millis(250);

pub struct Sieve<'a> {
    solution: &'a Solution<'a>,
    terms: Terms,
    syntax: Syntax,
    source: &'a str,
    definition: &'static Definition,
    control: Control<'a>,
    has_a_lone_control: bool,
    /// A checked build is sifted with light checks, unless only the others show its fault.
    checks: Checks,
    /// This allows for what the solution does whatever its input.
    extra_time: Duration,
    counterexample: Test,
    tests: Vec<Test>,
    /// These are for copies that are run one by one, which costs far more.
    fewer_tests: Vec<Test>,
    /// These are the edits in the next round, and in the longest.
    round: usize,
    longest_round: usize,
}

/// This is what one worker found out about its share of a round.
enum Share {
    /// This says whether each edit passed. One that was not tried is `None`, or is missing at the
    /// end.
    Tried(Vec<Option<bool>>),
    TooLarge,
    NotImitated,
}

impl<'a> Sieve<'a> {
    pub fn new(
        solution: &'a Solution<'a>,
        terms: Terms,
        syntax: Syntax,
        source: &'a str,
        definition: &'static Definition,
        stored: &[Stored],
        story: &'a Story,
    ) -> Sieve<'a> {
        let test = |case: Case| Test::new(definition, case);
        let probes: Vec<Test> = definition.probes().into_iter().rev().map(test).collect();
        let legal = stored.iter().filter_map(Stored::if_legal).cloned();
        let stored: Vec<Test> = legal.map(test).filter(Test::is_small).collect();
        let hard = (1..=HARD_TESTS).flat_map(|number| definition.hard_input(number));
        let hard: Vec<Test> = hard.map(test).filter(Test::is_small).collect();
        let mut tests = [&probes[..], &stored, &hard].concat();
        let mut fewer_tests = [&probes[..6], &hard[..hard.len() / 2]].concat();
        // The counterexample comes first if it is small, since nearly every edit fails on it.
        let counterexample = test(story.trial.case.clone());
        let place = if counterexample.is_small() { 0 } else { 3 };
        tests.insert(place, counterexample.clone());
        fewer_tests.insert(place, counterexample.clone());

        // A batch saves only the start of each run, and not the program's own work.
        if story.cost_when_tiny() > solution.built().language.longest_start {
            tests.clone_from(&fewer_tests);
        }

        let mut longest_round = BYTES_IN_A_ROUND / source.len().max(1);
        if matches!(syntax, Syntax::C | Syntax::Cpp) {
            longest_round = longest_round.min(WORKERS * batch::most_copies(source, syntax));
        }
        Sieve {
            solution,
            terms,
            syntax,
            source,
            definition,
            control: Control::new(definition, story),
            has_a_lone_control: false,
            checks: if story.finding.is_erratic {
                Checks::Light
            } else {
                Checks::AsBuilt
            },
            extra_time: 4 * story.cost_when_tiny(),
            counterexample,
            tests,
            fewer_tests,
            round: FIRST_ROUND.min(longest_round),
            longest_round,
        }
    }

    /// Makes every later copy pass this case too.
    pub fn add(&mut self, case: &Case) {
        let test = Test::new(self.definition, case.clone());
        self.tests.push(test.clone());
        self.fewer_tests.push(test);
    }

    /// Tries a round of the first edits, and takes out those that fail. The first that passes is
    /// taken out too, and returned.
    pub fn sift(&mut self, edits: &mut Vec<Edit>, budget: &Budget) -> Result<Option<Edit>> {
        let is_batched = self.round >= SHORTEST_BATCHED_ROUND;
        if !is_batched {
            self.require_the_control_alone(budget)?;
        }
        let size = if is_batched { self.round } else { WORKERS };
        edit::put_the_idle_last(edits, size, self.source, self.syntax);
        let round = &edits[..size.min(edits.len())];
        let left_before = budget.left();
        let shares = budget.in_shares(round, |share, budget| match is_batched {
            true => self.in_a_batch(&share, budget),
            false => Ok(Share::Tried(vec![self.passes_alone(share[0], budget)?])),
        })?;
        let mut passed: Vec<Option<bool>> = vec![None; edits.len()];
        let is_in_doubt = |share: &Share| !matches!(share, Share::Tried(_));
        if self.checks == Checks::Light && shares.iter().any(is_in_doubt) {
            self.checks = Checks::AsBuilt;
            return Ok(None);
        }
        for (first, share) in shares.into_iter().enumerate() {
            match share {
                Share::Tried(results) => {
                    for (place, result) in (first..).step_by(WORKERS).zip(results) {
                        passed[place] = result;
                    }
                }
                Share::TooLarge => self.longest_round = round.len() / 4,
                Share::NotImitated => self.longest_round = 0,
            }
        }
        // A build that the budget stops is all wasted, so the next round is one that should fit.
        let left = budget.left();
        let cost = left_before - left;
        let fitting = (round.len() as f64 * left.div_duration_f64(cost)) as usize;
        let next_round = match self.syntax {
            Syntax::Java => 4 * fitting,
            _ => fitting.min(3 * self.round),
        };
        let next_round = next_round.max(SHORTEST_BATCHED_ROUND);
        self.round = next_round.min(self.longest_round);
        // A worker stops at its first pass, so the first of all has no untried edit before it
        // unless the budget ran out.
        let first = passed.iter().position(|&it| it == Some(true));
        let first = first.map(|place| edits[place].clone());
        let mut passed = passed.into_iter();
        edits.retain(|edit| passed.next() != Some(Some(false)) && Some(edit) != first.as_ref());
        Ok(first)
    }

    fn in_a_batch(&self, edits: &[&Edit], budget: &Budget) -> Result<Share> {
        let mut sources = vec![self.source.to_string()];
        sources.extend(edits.iter().map(|edit| edit.apply(self.source)));
        let Some(mut batch) = Batch::of_copies(
            self.solution,
            self.syntax,
            self.terms.limits,
            &sources,
            self.checks,
            budget,
        )?
        else {
            return Ok(Share::TooLarge);
        };
        batch.extra_time = self.extra_time;
        if !self.control.holds_in(&mut batch, budget)? {
            return Ok(Share::NotImitated);
        }
        let tasks: Vec<Task> = (0..sources.len()).map(|it| (it, &*self.tests)).collect();
        Ok(match &batch.run(&tasks, Until::APass, budget)?[..] {
            // If the source passes as it is, the batch does not show its fault.
            [] | [Ending::PassedAll | Ending::NotBuilt | Ending::NoRoom, ..] => Share::NotImitated,
            [_, endings @ ..] => {
                let passed =
                    |it: &Ending| (*it != Ending::NoRoom).then_some(*it == Ending::PassedAll);
                Share::Tried(endings.iter().map(passed).collect())
            }
        })
    }

    /// This must come before any copy runs outside a batch. It holds once it has held.
    pub fn require_the_control_alone(&mut self, budget: &Budget) -> Result<()> {
        if self.has_a_lone_control {
            return Ok(());
        }
        let copy = self.solution.unedited_copy()?;
        let run = |test: &Test| self.run_alone(&copy, test, budget);
        let endings: Vec<Ending> = self.control.tests.iter().map(run).collect::<Result<_>>()?;
        let shows_its_fault = run(&self.counterexample)? != Ending::PassedAll;
        self.has_a_lone_control = shows_its_fault && self.control.holds_for(&endings, true);
        if self.has_a_lone_control || budget.is_spent() {
            return Ok(());
        }
        match self.syntax {
            Syntax::C | Syntax::Cpp => Err(message!("not-imitated-natively").into()),
            _ => Err(message!("not-imitated").into()),
        }
    }

    /// Returns `None` if the budget ran out first.
    fn passes_alone(&self, edit: &Edit, budget: &Budget) -> Result<Option<bool>> {
        if budget.is_spent() {
            return Ok(None);
        }
        let failed = || Ok((!budget.is_spent()).then_some(false));
        let Some(copy) = self.solution.copy_with(&edit.apply(self.source), budget)? else {
            return failed();
        };
        for test in &self.fewer_tests {
            if self.run_alone(&copy, test, budget)? != Ending::PassedAll {
                return failed();
            }
        }
        Ok(Some(true))
    }

    fn run_alone(&self, copy: &Solution, test: &Test, budget: &Budget) -> Result<Ending> {
        let mut terms = self.terms;
        terms.limits = budget.cap(terms.limits);
        terms.limits.cpu = match test.is_small() {
            true => TIME_FOR_A_SMALL_INPUT + self.extra_time,
            false => 2 * terms.limits.cpu + self.extra_time,
        };
        let run = terms.run(copy, &test.case)?;
        budget.charge(run.usage.cost());
        Ok(Ending::of(&run, &test.case.expected))
    }
}
