//! What the runs themselves show, with no model of a mistake.
mod numbers;

pub use numbers::Answers;

use super::class::Class;
use super::lab::{self, Lab, AT_ONCE};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::message::Message;
use crate::problem::{self, Asks, Case, Question};
use crate::text::{self, tokens};
use std::time::Duration;

pub fn always_the_same(lab: &Lab, shown: &Trial, answers: &Answers) -> Option<Message> {
    let (answered, printed) = (lab.answered(Class::OneCase), tokens(&shown.run.stdout));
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

/// Whether the same input gives another output when it is run again.
pub fn varies(lab: &Lab, shown: &Trial) -> Result<bool> {
    let again = lab::side_by_side(lab.solution, &vec![shown.case.clone(); AT_ONCE])?;
    let differs = |it: &Trial| it.verdict.ran_to_its_end() && it.run.stdout != shown.run.stdout;
    Ok(again.iter().any(differs))
}

/// Whether the input has several cases, and each is right when it comes alone.
pub fn is_right_case_by_case(lab: &mut Lab, shown: &Trial) -> Result<bool> {
    let questions = lab.questions(shown);
    let alone = questions.chunks(1).map(|it| lab.definition.case(it));
    let alone: Vec<Case> = alone.collect::<Result<_>>()?;
    Ok(alone.len() > 1 && lab.run_all(&alone)?.iter().all(Trial::passed))
}

/// For a solution that fails most tiny inputs: whether it passes those of another problem.
pub fn solves_another_problem(lab: &Lab, shown: &Trial) -> Result<Option<Message>> {
    let failures = lab.probes().iter().filter(|it| !it.passed()).count();
    let could_be_reading =
        shown.run.stderr.is_empty() || shown.crash.is_none_or(|it| it.may_be_in_reading());
    if 2 * failures < lab.probes().len() || !could_be_reading {
        return Ok(None);
    }
    // Input of another form may send it into an endless loop.
    let mut hasty = lab.solution.clone();
    let quickest = lab
        .probes()
        .iter()
        .filter(|it| it.verdict.ran_to_its_end())
        .map(|it| it.run.usage.cpu)
        .min();
    hasty.limits.cpu = Duration::from_millis(100) + 4 * quickest.unwrap_or_default();
    for other in problem::ALL
        .iter()
        .filter(|it| it.name != lab.definition.name)
    {
        let (probes, mut passes) = (other.probes(), true);
        for cases in probes.rchunks(AT_ONCE).take(3) {
            passes = passes && lab::side_by_side(&hasty, cases)?.iter().all(Trial::passed);
        }
        if passes {
            return Ok(Some(message!("another-problem", other = other.number())));
        }
    }
    Ok(None)
}

/// A change to a question, and what it means if that cures a failure.
type Cure = (fn(&mut Question), Message);

/// The first three leave the answer as it is.
const CURES: &[Cure] = &[
    (
        |it| it.coins.retain(|coin| coin.0 <= it.amount),
        message!("coin-above-the-amount"),
    ),
    (|it| it.coins.sort_unstable(), message!("unsorted-coins")),
    (
        |it| {
            it.coins.sort_unstable();
            it.coins.dedup_by_key(|coin| coin.0);
        },
        message!("repeated-coins"),
    ),
    (
        |it| it.coins.truncate(1),
        message!("crashes-with-two-kinds"),
    ),
];

/// Finds a change that would have made a difference to every failure, and does cure one.
pub fn in_what_cures_it(lab: &mut Lab, shown: &Trial) -> Result<Option<Message>> {
    let is_crash = shown.verdict == Verdict::RuntimeError;
    // Any mistake with two kinds goes away with one, so that says something only if all such fail.
    let mut with_two = lab
        .probes()
        .iter()
        .filter(|it| lab.questions(it).iter().any(|it| it.coins.len() > 1));
    let cures = match is_crash && with_two.all(|it| it.fails_like(shown)) {
        true => &CURES[3..],
        false => &CURES[..3],
    };
    for (cure, meaning) in cures {
        let cured = |trial: &Trial| {
            let mut questions = lab.questions(trial);
            questions.iter_mut().for_each(cure);
            Some(questions).filter(|cured| *cured != lab.questions(trial))
        };
        let failures = lab.trials.iter().filter(|it| it.fails_like(shown));
        let all_cured: Option<Vec<_>> = [shown].into_iter().chain(failures).map(cured).collect();
        // Taking away the only coin leaves no legal input, so another failure may have to do.
        let mut legal = all_cured
            .iter()
            .flatten()
            .flat_map(|it| lab.definition.case(it));
        if let Some(case) = legal.next() {
            if !lab.run(&case)?.fails_like(shown) {
                return Ok(Some(meaning.clone()));
            }
        }
    }
    Ok(None)
}
