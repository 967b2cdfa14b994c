//! What the runs themselves show, with no model of a mistake.
mod numbers;

pub use numbers::Answers;

use super::lab::{Lab, AT_ONCE};
use super::{class::Class, Finding};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::message::Message;
use crate::problem::{self, Asks, Case, Question};
use crate::text::{self, tokens};
use std::{collections::BTreeSet, time::Duration};

pub fn always_the_same(lab: &Lab, shown: &Trial, answers: &Answers) -> Option<Message> {
    let (answered, printed) = (
        lab.runs().answered(Class::OneCase),
        tokens(&shown.run.stdout),
    );
    let is_the_same = answered.iter().all(|it| tokens(&it.run.stdout) == printed);
    if !is_the_same || answered.len() < lab.probes().len() / 2 {
        return None;
    }
    let output = text::cut(&printed.join(" "));
    Some(match (lab.definition.asks, &*output) {
        (Asks::Ways, "0") => message!("always-no-way"),
        (Asks::Fewest, "0") => message!("always-no-coins"),
        (Asks::Fewest, _) if answers.give_up() => message!("always-unpaid", output),
        _ => message!("always-the-same", output),
    })
}

/// Returns whether the same input gives another output when it is run again.
pub fn varies(lab: &Lab, shown: &Trial) -> Result<bool> {
    let again = lab.run_afresh(lab.terms, &vec![shown.case.clone(); AT_ONCE])?;
    let differs = |it: &Trial| it.verdict.ran_to_its_end() && it.run.stdout != shown.run.stdout;
    Ok(again.iter().any(differs))
}

/// Returns whether the input has several cases, and each is right when it comes alone.
pub fn is_right_case_by_case(lab: &mut Lab, shown: &Trial) -> Result<bool> {
    let questions = lab.questions(shown);
    let alone = questions.chunks(1).map(|it| lab.definition.case(it));
    let alone: Vec<Case> = alone.collect::<Result<_>>()?;
    Ok(alone.len() > 1 && lab.run_all(&alone)?.iter().all(Trial::passed))
}

/// Returns whether a solution that fails most tiny inputs passes those of another problem.
pub fn solves_another_problem(lab: &Lab, shown: &Trial) -> Result<Option<Message>> {
    let could_be_reading =
        shown.run.stderr.is_empty() || shown.crash.is_none_or(|it| it.may_be_in_reading());
    if !lab.fails_most_probes() || !could_be_reading {
        return Ok(None);
    }
    // Input of another form may send it into an endless loop.
    let mut hasty = lab.terms;
    let first = &lab.probes()[0];
    hasty.limits.cpu = Duration::from_millis(100);
    if first.verdict.ran_to_its_end() {
        hasty.limits.cpu += 4 * first.run.usage.cpu;
    }
    for other in problem::ALL
        .iter()
        .filter(|it| it.name != lab.definition.name)
    {
        let (probes, mut passes) = (other.probes(), true);
        for cases in probes.rchunks(AT_ONCE).take(3) {
            passes = passes && lab.run_afresh(hasty, cases)?.iter().all(Trial::passed);
        }
        if passes {
            return Ok(Some(message!("another-problem", other = other.number())));
        }
    }
    Ok(None)
}

/// This is a change to a question's coins that leaves its answer as it is, and the hint for a
/// solution which passes only after it.
type CoinChange = (fn(&mut Question), Message);

const TOO_LARGE: CoinChange = (
    |it| it.coins.retain(|coin| coin.value <= it.amount),
    message!("coin-above-the-amount"),
);
const UNSORTED: CoinChange = (|it| it.coins.sort_unstable(), message!("unsorted-coins"));
const REPEATED: CoinChange = (
    |it| {
        let mut seen = BTreeSet::new();
        it.coins.retain(|coin| seen.insert(coin.value));
    },
    message!("repeated-coins"),
);

/// Returns what sets apart the coins of the inputs that fail, if anything does.
///
/// Most inputs have several kinds, in no order, so neither may replace a fault that a check has
/// named. Some probes have coins that are out of order or repeated, so those are no cause if every
/// probe passes.
pub fn coins_that_fail(lab: &mut Lab, shown: &Trial, known: &Finding) -> Result<Option<Message>> {
    if !known.is_erratic && crashes_with_two_kinds(lab, shown) {
        return Ok(Some(message!("crashes-with-two-kinds")));
    }
    let changes = match known.crash {
        _ if lab.is_right_when_tiny() => vec![TOO_LARGE],
        Some(_) => vec![TOO_LARGE, REPEATED],
        None => vec![TOO_LARGE, UNSORTED, REPEATED],
    };
    for (change, hint) in changes {
        let changed = |trial: &Trial| {
            let mut questions = lab.questions(trial);
            questions.iter_mut().for_each(change);
            (questions != lab.questions(trial)).then_some(questions)
        };
        // The change must affect every input that failed, in whatever way it failed.
        let failures = lab.trials.iter().filter(|it| !it.passed());
        let all_changed: Option<Vec<_>> =
            [shown].into_iter().chain(failures).map(changed).collect();
        // Taking away the only coin leaves no legal input, so another failure may have to do.
        let mut all_changed = all_changed.iter().flatten();
        if let Some(case) = all_changed.find_map(|it| lab.definition.case(it).ok()) {
            if lab.run(&case)?.passed() {
                return Ok(Some(hint));
            }
        }
    }
    Ok(None)
}

fn crashes_with_two_kinds(lab: &Lab, shown: &Trial) -> bool {
    let has_two_kinds = |trial: &Trial| lab.questions(trial).iter().any(|it| it.coins.len() > 1);
    let mut trials = lab.trials.iter();
    shown.verdict == Verdict::RuntimeError
        && lab.probes().iter().any(has_two_kinds)
        && trials.all(|trial| has_two_kinds(trial) == trial.fails_like(shown))
}
