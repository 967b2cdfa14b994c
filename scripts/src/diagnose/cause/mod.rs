//! Names a mistake when a model of it answers as the solution does, and no other mistake's do.
use super::class::Class;
use super::lab::{Lab, Runs};
use super::mistake::{Catalogue, Guess, Mistake, Model, Slip};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::message::Message;
use crate::problem::{Asks, Question};
use crate::text::tokens;
use std::{cmp::Reverse, collections::BTreeSet};

/// Fewer shared wrong answers than this, for each mistake in a model, may be chance.
pub const EVIDENCE: usize = 2;
/// At most this many stored cases are run to find evidence, or to choose between mistakes.
const MOST_CONFIRMATIONS: usize = 4;
/// The models are plain loops, and more work than this for each would keep the user waiting.
const MOST_WORK: u64 = 30_000_000;
/// There are thousands of pairs of slips, so they are tried on tiny inputs only.
const MOST_WORK_FOR_PAIRS: u64 = 1000;

/// Among so many, some pair fits nearly any program that prints little but 0, 1 or -1. So the wrong
/// answers must take this many different values.
const VARIETY_FOR_PAIRS: usize = 4;
/// A larger answer to a tiny input is no count of coins, but a program's "infinity".
const MOST_COINS_WHEN_TINY: u8 = 100;

/// This is what all the answers to some inputs have in common.
pub struct Likeness {
    pub hint: Message,
    /// Where nothing pays the amount, greedy is wrong only if it also fails to say so. So its hint
    /// goes with an amount that can be paid.
    pub needs_a_payable_amount: bool,
}

/// A witness is a run that a model has to agree with.
struct Witness<'a> {
    trial: &'a Trial,
    questions: Vec<Question>,
    /// This is the "infinity" that the program prints in place of -1, if it makes that mistake too.
    infinity: Option<f64>,
}

/// A suspect is a model that agrees with every witness.
struct Suspect {
    mistakes: Vec<&'static Mistake>,
    model: Model,
    /// Suspects rank by how many wrong answers they foretold, and then by how plain their style is.
    closeness: (usize, Reverse<usize>),
}

/// Names the one mistake that fits every run of `class`, if it is also what makes `shown` wrong.
pub fn one_mistake(runs: Runs, class: Class, shown: &Trial) -> Option<Likeness> {
    let suspects = single_suspects(runs, class);
    let hint = common_hints(&suspects).into_iter().next()?;
    let questions = runs.definition.questions(&shown.case.input);
    let mut its_own = suspects.iter().filter(|it| it.mistakes[0].hint == hint);
    let is_wrong_there =
        |it: &&Suspect| is_surely_wrong(&guesses(&it.model, &questions), &shown.case.expected);
    let needs_a_payable_amount = its_own.find(is_wrong_there)?.model.is_greedy;
    Some(Likeness {
        hint,
        needs_a_payable_amount,
    })
}

/// Runs the lightest stored cases that could add evidence, or tell the suspects apart.
pub fn after_more_cases(lab: &mut Lab) -> Result<Option<Message>> {
    let mut suspects = single_suspects(lab.runs(), Class::Any);
    if suspects.is_empty() {
        return Ok(None);
    }
    let (mut cases, mut runs) = (lab.stored.clone(), 0);
    cases.retain(|it| {
        lab.definition.work(&it.input) <= MOST_WORK && lab.trial_on(&it.input).is_none()
    });
    for case in cases {
        let questions = lab.definition.questions(&case.input);
        let best = suspects.iter().map(|it| it.closeness).max();
        let all: Vec<Vec<Guess>> = suspects
            .iter()
            .filter(|it| Some(it.closeness) == best)
            .map(|it| guesses(&it.model, &questions))
            .collect();
        let is_thin = suspects.iter().all(|it| it.closeness.0 < EVIDENCE);
        let adds_evidence = is_thin && all.iter().any(|it| is_surely_wrong(it, &case.expected));
        if adds_evidence || all.iter().any(|guesses| *guesses != all[0]) {
            let trial = &lab.run(&case)?;
            let witness = Witness {
                trial,
                questions,
                infinity: None,
            };
            suspects.retain_mut(|it| {
                let evidence = if trial.run.succeeded() {
                    witness.evidence_for(&it.model)
                } else {
                    Some(0)
                };
                it.closeness.0 += evidence.unwrap_or(0);
                evidence.is_some()
            });
            runs += 1;
            if runs == MOST_CONFIRMATIONS || !common_hints(&suspects).is_empty() {
                break;
            }
        }
    }
    Ok(common_hints(&suspects).into_iter().next())
}

/// Returns a mistake that is part of every pair which fits, and the smallest failure that it causes
/// alone.
pub fn one_of_two_mistakes(runs: Runs) -> Option<(Message, Trial)> {
    let mut witnesses = witnesses(runs, Class::OneCase);
    witnesses.retain(|it| it.work() <= MOST_WORK_FOR_PAIRS);
    let failures = witnesses.iter().filter(|it| !it.trial.passed());
    let outputs: BTreeSet<Vec<&str>> = failures.map(|it| tokens(&it.trial.run.stdout)).collect();
    if outputs.len() < VARIETY_FOR_PAIRS {
        return None;
    }
    let catalogue = Catalogue::new(runs.definition);
    let slips: Vec<_> = catalogue.slips().collect();
    let pairs = slips.iter().enumerate().flat_map(|(place, &second)| {
        let firsts = slips[..place]
            .iter()
            .filter(move |it| it.0.hint != second.0.hint);
        firsts.map(move |&first| vec![first, second])
    });
    let hints = common_hints(&suspects(&catalogue, pairs, &witnesses));
    let mut failures: Vec<&Witness> = witnesses.iter().filter(|it| !it.trial.passed()).collect();
    failures.sort_by_key(|it| it.trial.case.size());
    failures.into_iter().find_map(|failure| {
        let mut named = slips.iter().filter(|it| hints.contains(&it.0.hint));
        let (mistake, _) =
            named.find(|it| failure.evidence_for(&catalogue.model(&[it.1])) == Some(1))?;
        Some((mistake.hint.clone(), failure.trial.clone()))
    })
}

fn single_suspects(runs: Runs, class: Class) -> Vec<Suspect> {
    let mut witnesses = witnesses(runs, class);
    let mut work = 0;
    witnesses.retain(|it| {
        work += it.work();
        work <= MOST_WORK
    });
    // A failure that no model can be tried on leaves every one of them in doubt.
    let is_forbidden = |it: &Witness| it.questions.is_empty() && !it.trial.passed();
    if witnesses.iter().all(|it| it.trial.passed()) || witnesses.iter().any(is_forbidden) {
        return Vec::new();
    }
    let catalogue = Catalogue::new(runs.definition);
    suspects(&catalogue, catalogue.slips().map(|it| vec![it]), &witnesses)
}

/// The lightest failures come first, since they rule out the most at the least cost.
fn witnesses<'a>(runs: Runs<'a>, class: Class) -> Vec<Witness<'a>> {
    let infinity = match (runs.definition.asks, class) {
        (Asks::Fewest, Class::Any) => None,
        (Asks::Fewest, _) => printed_infinity(runs),
        _ => None,
    };
    let witness = |trial: &'a Trial| Witness {
        trial,
        questions: runs.definition.questions(&trial.case.input),
        infinity,
    };
    let mut witnesses: Vec<Witness> = runs.answered(class).into_iter().map(witness).collect();
    witnesses.sort_by_cached_key(|it| {
        (
            it.work() > MOST_WORK_FOR_PAIRS,
            it.trial.passed(),
            it.work(),
        )
    });
    witnesses
}

/// Returns what the program prints on the smallest input that nothing pays, if no count could be so
/// large.
fn printed_infinity(runs: Runs) -> Option<f64> {
    let number = printed_number(runs.answered(Class::Unpayable).first()?)?;
    (number > f64::from(MOST_COINS_WHEN_TINY)).then_some(number)
}

fn could_be_a_count(word: &str) -> bool {
    word.parse()
        .is_ok_and(|count: u8| count <= MOST_COINS_WHEN_TINY)
}

/// This reads Python's `inf` and JavaScript's `Infinity` too.
fn printed_number(trial: &Trial) -> Option<f64> {
    trial.run.stdout.trim().parse().ok()
}

/// Tries each set of slips in each style.
fn suspects(
    catalogue: &Catalogue,
    sets: impl Iterator<Item = Vec<(&'static Mistake, Slip)>>,
    witnesses: &[Witness],
) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for set in sets {
        for (plainness, &style) in catalogue.styles.iter().enumerate() {
            let slips: Vec<Slip> = [style]
                .into_iter()
                .chain(set.iter().map(|it| it.1))
                .collect();
            let model = catalogue.model(&slips);
            let evidence = witnesses.iter().map(|it| it.evidence_for(&model));
            if let Some(evidence) = evidence.sum::<Option<usize>>() {
                suspects.push(Suspect {
                    mistakes: set.iter().map(|it| it.0).collect(),
                    model,
                    closeness: (evidence, Reverse(plainness)),
                });
            }
        }
    }
    suspects
}

/// Returns the hints that all the closest suspects share, if their evidence is enough.
fn common_hints(suspects: &[Suspect]) -> Vec<Message> {
    let best = suspects.iter().max_by_key(|it| it.closeness);
    let Some(best) = best.filter(|it| it.closeness.0 >= EVIDENCE * it.mistakes.len()) else {
        return Vec::new();
    };
    let rivals = || suspects.iter().filter(|it| it.closeness == best.closeness);
    let is_common =
        |hint: &&Message| rivals().all(|it| it.mistakes.iter().any(|it| it.hint == **hint));
    let hints = best.mistakes.iter().map(|mistake| &mistake.hint);
    hints.filter(is_common).cloned().collect()
}

impl Witness<'_> {
    fn work(&self) -> u64 {
        self.questions.iter().map(Question::work).sum()
    }

    /// Returns `None` if the model disagrees with this run, 1 if it foretold a wrong answer, and
    /// else 0.
    fn evidence_for(&self, model: &Model) -> Option<usize> {
        let guesses = guesses(model, &self.questions);
        let both_say_unpayable = guesses == [Guess::number(-1)] && self.prints_its_infinity();
        let is_foretold = is_surely_wrong(&guesses, &self.trial.case.expected);
        (both_say_unpayable || fits(&guesses, self.trial)).then_some(usize::from(is_foretold))
    }

    /// An "infinity" may grow by 1 for each coin that is added to it.
    fn prints_its_infinity(&self) -> bool {
        let (Some(infinity), Some(number)) = (self.infinity, printed_number(self.trial)) else {
            return false;
        };
        number == infinity || (number - infinity).abs() <= self.questions[0].amount as f64
    }
}

fn guesses(model: &Model, questions: &[Question]) -> Vec<Guess> {
    questions.iter().map(|it| model.guess(it)).collect()
}

pub fn is_surely_wrong(guesses: &[Guess], expected: &str) -> bool {
    let is_wrong = |(guess, right): (&Guess, &str)| match guess {
        Guess::Prints(line) => line != right,
        Guess::PrintsSomeNumber | Guess::GivesUp => false,
        Guess::Crashes => true,
    };
    guesses.iter().zip(expected.lines()).any(is_wrong)
}

pub fn fits(guesses: &[Guess], trial: &Trial) -> bool {
    let should_crash = guesses.contains(&Guess::Crashes);
    let has_crashed = trial.verdict == Verdict::RuntimeError;
    if should_crash || has_crashed {
        return should_crash && has_crashed;
    }
    let mut actual = tokens(&trial.run.stdout).into_iter();
    let is_next = |guess: &Guess| match guess {
        Guess::Prints(line) => tokens(line).into_iter().all(|it| actual.next() == Some(it)),
        Guess::PrintsSomeNumber => actual.next().is_some(),
        Guess::GivesUp => actual.next().is_some_and(|word| !could_be_a_count(word)),
        Guess::Crashes => true,
    };
    guesses.iter().all(is_next) && actual.next().is_none()
}

#[cfg(test)]
mod tests;
