//! Searches for one changed line with which a solution passes every stored case.
//!
//! Edited copies are sifted in batches on small inputs. A copy that is left is then built and
//! judged as the learner's own file would be, so no fix is ever shown on a batch's word alone.
use super::{Basis, Story};
use crate::edit::{self, Edit, Syntax};
use crate::error::Result;
use crate::judge::{Judging, Record, Verdict};
use crate::message::Progress;
use crate::problem::{Case, Definition};
use crate::solution::batch::{Batch, Test};
use crate::solution::{Line, Listing, Solution};
use crate::threads;
use std::time::Duration;

/// A longer source is no beginner's solution to one of these problems.
const MOST_SOURCE_BYTES: usize = 32 << 10;
/// A round holds at most this much source text, so that a long program gets fewer edits.
const BYTES_IN_A_ROUND: usize = 320 << 10;
/// These are the edits in each round. The first round is short, since it holds most fixes.
const COMPILED_ROUNDS: &[usize] = &[100, 240, 240];
const INTERPRETED_ROUNDS: &[usize] = &[100, 300, 600, 1000];
const MOST_CONFIRMATIONS: usize = 4;
/// An edit to the line that a crash names moves ahead by this many ranks.
const HEAD_START_OF_A_NAMED_LINE: u32 = 2;
/// A time-out on an input that is heavier than BOJ's is excused, so it is not worth a long wait.
const TIME_FOR_A_HEAVY_INPUT: Duration = Duration::from_millis(500);

pub struct Fix {
    pub line: Line,
    /// This is the line as the learner wrote it, with its indentation.
    pub original: String,
    /// This is the whole changed line, with its indentation. It is empty if the line is deleted.
    pub text: String,
    pub cases_passed: usize,
    /// These are heavier than BOJ's, and the changed program was too slow on them.
    pub cases_left_out: usize,
}

pub struct Search<'a> {
    pub definition: &'static Definition,
    pub stored: &'a [Case],
    pub solution: &'a Solution<'a>,
    pub story: &'a Story,
    pub is_strict: bool,
    pub progress: Progress<'a>,
}

impl Search<'_> {
    pub fn run(&self) -> Result<Option<Fix>> {
        let (Some(syntax), Some(listing)) = (self.solution.syntax(), &self.solution.listing) else {
            return Ok(None);
        };
        if !self.story.may_have_a_fix || listing.text.len() > MOST_SOURCE_BYTES {
            return Ok(None);
        } else if let Some(line) = edit::risky_line(&listing.text, syntax) {
            return Err(message!("not-edited", line).into());
        }
        self.find(self.story, listing, syntax)
    }

    fn find(&self, story: &Story, listing: &Listing, syntax: Syntax) -> Result<Option<Fix>> {
        // A fault that only a checked build shows is sure to be gone only in a checked build.
        let checked = match story.finding.basis {
            Basis::CheckedBuild => self.solution.checked(),
            _ => None,
        };
        let mut sieve = Sieve {
            solution: checked.as_ref().map_or(self.solution, |(it, _)| it),
            syntax,
            source: &listing.text,
            tests: self.tests(&story.trial.case),
        };
        let edits = likeliest_first(listing, syntax, story.finding.line.as_ref());
        let rounds = in_rounds(&edits, syntax, listing.text.len());
        let total: usize = rounds.iter().map(|round| round.len()).sum();
        let (mut tried, mut confirmations) = (0, 0);
        for round in rounds {
            (self.progress)(message!("progress-editing", tried, total));
            tried += round.len();
            let mut survivors = sieve.sift(round)?;
            while let Some((edit, others)) = survivors.split_first() {
                (self.progress)(message!("progress-confirming", line = edit.line));
                match self.confirm(edit, listing, &story.trial.case)? {
                    Confirmation::Passed(fix) => return Ok(Some(fix)),
                    Confirmation::Failed(case) => sieve.tests.push(self.test(&case)),
                    Confirmation::NotBuilt => {}
                }
                confirmations += 1;
                if confirmations == MOST_CONFIRMATIONS {
                    return Ok(None);
                }
                survivors = sieve.sift(others)?;
            }
        }
        Ok(None)
    }

    /// The counterexample comes first if it is small, since nearly every edit fails on it.
    fn tests(&self, counterexample: &Case) -> Vec<Test> {
        let probes = self.definition.probes();
        let mut others: Vec<Test> = probes.iter().rev().map(|it| self.test(it)).collect();
        let legal = self.stored.iter().filter(|case| case.is_legal);
        others.extend(legal.map(|it| self.test(it)).filter(Test::is_small));
        let counterexample = self.test(counterexample);
        let place = if counterexample.is_small() { 0 } else { 3 };
        others.insert(place, counterexample);
        others
    }

    fn test(&self, case: &Case) -> Test {
        Test {
            work: self.definition.work(&case.input),
            case: case.clone(),
        }
    }

    fn confirm(&self, edit: &Edit, listing: &Listing, shown: &Case) -> Result<Confirmation> {
        let edited = self.solution.with_text(edit.apply(&listing.text));
        let (Some(edited), Some(line)) = (edited, listing.line(edit.line)) else {
            return Ok(Confirmation::NotBuilt);
        };
        let mut cases: Vec<&Case> = self.stored.iter().collect();
        if cases.iter().all(|case| case.input != shown.input) {
            cases.insert(0, shown);
        }
        let forecast = (!self.is_strict).then_some(self.definition);
        let mut cases_passed = 0;
        for judging in threads::in_shares(&cases, |share| judge(&edited, forecast, &share)) {
            let judging = judging?;
            if let Some(failure) = judging.failure {
                return Ok(Confirmation::Failed(failure.case));
            }
            // Only a stored case has a name.
            let is_counted = |it: &&Record| it.verdict == Verdict::Accepted && !it.name.is_empty();
            cases_passed += judging.records.iter().filter(is_counted).count();
        }
        Ok(Confirmation::Passed(Fix {
            original: listing
                .text
                .lines()
                .nth(edit.line - 1)
                .unwrap_or_default()
                .into(),
            line,
            text: edit.text.clone(),
            cases_passed,
            cases_left_out: self.stored.len().saturating_sub(cases_passed),
        }))
    }
}

enum Confirmation {
    Passed(Fix),
    Failed(Case),
    NotBuilt,
}

fn judge(
    solution: &Solution,
    forecast: Option<&'static Definition>,
    cases: &[&&Case],
) -> Result<Judging> {
    let (mut solution, mut judging) = (solution.clone(), Judging::new(forecast));
    let is_heavy =
        |case: &Case| forecast.is_some_and(|it| it.steps_beyond_boj(&case.input).is_some());
    let (heavy, light): (Vec<&Case>, Vec<&Case>) =
        cases.iter().copied().partition(|it| is_heavy(it));
    for case in light.into_iter().chain(heavy) {
        if is_heavy(case) {
            solution.limits.cpu = solution.limits.cpu.min(TIME_FOR_A_HEAVY_INPUT);
        }
        judging.run_case(&mut solution, case)?;
        if judging.failure.is_some() {
            break;
        }
    }
    Ok(judging)
}

fn likeliest_first(listing: &Listing, syntax: Syntax, named: Option<&Line>) -> Vec<Edit> {
    let mut edits = edit::edits(&listing.text, syntax);
    edits.sort_by_key(|edit| {
        if named.is_some_and(|line| line.number == edit.line) {
            edit.rank
        } else {
            edit.rank + HEAD_START_OF_A_NAMED_LINE
        }
    });
    edits
}

fn in_rounds(mut edits: &[Edit], syntax: Syntax, source_bytes: usize) -> Vec<&[Edit]> {
    let sizes = match syntax {
        Syntax::Python | Syntax::JavaScript => INTERPRETED_ROUNDS,
        _ => COMPILED_ROUNDS,
    };
    let mut rounds = Vec::new();
    for &size in sizes {
        let size = size.min(BYTES_IN_A_ROUND / source_bytes.max(1));
        let (round, later) = edits.split_at(size.min(edits.len()));
        rounds.push(round);
        edits = later;
    }
    rounds
}

struct Sieve<'a> {
    solution: &'a Solution<'a>,
    syntax: Syntax,
    source: &'a str,
    tests: Vec<Test>,
}

impl Sieve<'_> {
    /// Returns the edits that pass every test, in their order.
    fn sift(&self, edits: &[Edit]) -> Result<Vec<Edit>> {
        let mut passed = Vec::new();
        for survivors in threads::in_shares(edits, |share| self.sift_one_batch(&share)) {
            passed.extend(survivors?);
        }
        Ok(edits
            .iter()
            .filter(|it| passed.contains(it))
            .cloned()
            .collect())
    }

    fn sift_one_batch<'e>(&self, edits: &[&'e Edit]) -> Result<Vec<&'e Edit>> {
        let mut sources = vec![self.source.to_string()];
        sources.extend(edits.iter().map(|edit| edit.apply(self.source)));
        let batch = Batch::of_copies(self.solution, self.syntax, &sources)?;
        // If the source passes as it is, the batch does not show its fault, and can tell nothing.
        let [false, passed @ ..] = &batch.run(&self.tests)?[..] else {
            return Ok(Vec::new());
        };
        let survivors = edits
            .iter()
            .zip(passed)
            .filter(|(_, &has_passed)| has_passed);
        Ok(survivors.map(|(&edit, _)| edit).collect())
    }
}
