//! Measures why a solution that is right on tiny inputs runs out of time or memory.
use super::lab::{Lab, AT_ONCE};
use super::Finding;
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::problem::{Case, Question};

/// Unpayable questions are timed at these amounts. Each is about twice the one before.
const AMOUNTS_TO_TIME: [u64; 4] = [999, 1999, 3999, 7999];

pub fn explain(lab: &mut Lab, failure: &Trial) -> Result<Finding> {
    let (definition, limits) = (lab.definition, lab.terms.limits);
    let is_memory = failure.verdict == Verdict::MemoryLimit;
    let (used, limit): (fn(&Trial) -> u64, u64) = match failure.verdict {
        Verdict::OutputLimit => return Ok(Finding::new(message!("floods"))),
        Verdict::MemoryLimit => (|it| it.run.usage.memory_kb / 1024, limits.memory_kb / 1024),
        // It has passed far larger inputs, so how its time grows is not the cause.
        _ if failure.case.is_hard() => {
            let steps = definition.work(&failure.case.input);
            return Ok(Finding::new(message!("slow-when-small", steps)));
        }
        _ => (
            |it| it.run.usage.cpu.as_millis() as u64,
            limits.cpu.as_millis() as u64,
        ),
    };
    // A later probe may come from a batch, which measures nothing.
    let idle = lab
        .probes()
        .iter()
        .take(AT_ONCE)
        .map(used)
        .min()
        .unwrap_or(0);
    let unpayable = |amount: u64| definition.case(&[(definition.unpayable_question)(amount)]);
    // A search may be quick on the inputs that are timed here, and explode on the one that failed.
    let has_a_table = lab.method().is_some_and(|it| it.has_a_table);
    let was_stopped = |trial: &Trial| !trial.verdict.ran_to_its_end();

    let cases = [unpayable(AMOUNTS_TO_TIME[0])?]
        .into_iter()
        .chain(with_amounts_of_one(lab, failure));
    let trials = lab.run_all(&cases.collect::<Vec<Case>>())?;
    let is_costly = |it: &&Trial| it.verdict == failure.verdict || 2 * used(it) > limit + idle;
    // Trying every combination is slow for an amount of 1 too, but that is not what to mend.
    let explodes = was_stopped(&trials[0]) && !has_a_table;
    if let Some(one) = trials.get(1).filter(|it| is_costly(it) && !explodes) {
        let hint = if is_memory {
            message!(
                "memory-ignores-the-amount",
                megabytes = used(one).min(limit)
            )
        } else {
            message!("time-ignores-the-amount", ms = used(one).min(limit))
        };
        return Ok(Finding {
            counterexample: was_stopped(one).then(|| one.clone()),
            is_slow_by_a_factor: has_a_table && !is_memory && !was_stopped(one),
            ..Finding::new(hint)
        });
    } else if was_stopped(&trials[0]) {
        let hint = message!(
            "search-explodes",
            steps = definition.work(&trials[0].case.input)
        );
        return Ok(Finding {
            counterexample: Some(trials[0].clone()),
            ..Finding::new(hint)
        });
    } else if is_memory {
        let hint = message!("memory-grows", megabytes = idle.max(1), limit);
        return Ok(Finding::new(hint));
    }
    let mut before = used(&trials[0]);
    for pair in AMOUNTS_TO_TIME.windows(2) {
        let trial = lab.run(&unpayable(pair[1])?)?;
        let ms = used(&trial).min(limit);
        if is_steep(idle, before, ms, limit) {
            let (small, large) = (pair[0], pair[1]);
            let hint = message!("time-grows-steeply", small, before, large, ms);
            return Ok(Finding::new(hint));
        } else if !trial.passed() {
            break;
        }
        before = ms;
    }
    let steps = definition.work(&failure.case.input);
    let hint = message!("slow-when-large", ms = idle, steps);
    Ok(Finding {
        is_slow_by_a_factor: has_a_table,
        ..Finding::new(hint)
    })
}

/// Lowers each amount to 1. If the problem then forbids the coins, they all become 1 too.
fn with_amounts_of_one(lab: &Lab, failure: &Trial) -> Option<Case> {
    let mut questions: Vec<Question> = lab.questions(failure);
    questions.iter_mut().for_each(|it| it.amount = 1);
    lab.definition.case(&questions).ok().or_else(|| {
        let coins = questions.iter_mut().flat_map(|it| &mut it.coins);
        coins.for_each(|coin| coin.value = 1);
        lab.definition.case(&questions).ok()
    })
}

/// Returns whether twice the amount took nearer four times as long than twice, the program's start
/// aside. A time that is small beside the limit may be noise, and one at the limit was cut short.
fn is_steep(idle: u64, before: u64, after: u64, limit: u64) -> bool {
    let [small, large] = [before, after].map(|time| time.saturating_sub(idle));
    after >= limit || (large >= limit / 8 && large >= 3 * small)
}

#[cfg(test)]
mod tests {
    #[test]
    fn growth_is_steep_when_it_is_nearer_fourfold_than_twofold_and_above_the_noise() {
        for (idle, before, after, is_steep) in [
            (20, 80, 260, true),
            (20, 140, 260, false),
            (20, 21, 40, false),
            (200, 250, 400, true),
            (20, 600, 1000, true),
        ] {
            assert_eq!(
                super::is_steep(idle, before, after, 1000),
                is_steep,
                "{before} {after}"
            );
        }
    }
}
