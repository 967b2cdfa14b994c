//! Chooses the hint: the most particular thing that the runs make certain.
use super::{cause, crash, lab::Lab, own_mistakes, symptom};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::process::Stop;

const BLOCKED: &str =
    "it was asleep or blocked, not computing; it should not sleep, wait for a key, or read from \
     anything but standard input";
const FLOOD: &str =
    "it prints far more than the answer; look for a print inside a loop, or a loop that never \
     ends";

/// What one run shows, with no other to compare.
pub fn from_one_run(trial: &Trial) -> Option<String> {
    match trial.verdict {
        Verdict::OutputLimit => Some(FLOOD.into()),
        Verdict::TimeLimit if trial.run.usage.stop == Stop::Blocked => Some(BLOCKED.into()),
        Verdict::RuntimeError => crash::explain(trial),
        Verdict::WrongAnswer => symptom::in_the_form(std::slice::from_ref(trial)),
        _ => None,
    }
}

/// `shown` is the failure that the user sees.
pub fn find(lab: &mut Lab, shown: &Trial, after_lighter_cases: bool) -> Result<Option<String>> {
    (lab.progress)("looking for the cause");
    match shown.verdict {
        Verdict::WrongAnswer => for_a_wrong_answer(lab, shown),
        Verdict::RuntimeError => for_a_crash(lab, shown),
        _ => {
            Ok(from_one_run(shown).or_else(|| Some(past_a_limit(lab, shown, after_lighter_cases))))
        }
    }
}

fn for_a_wrong_answer(lab: &mut Lab, shown: &Trial) -> Result<Option<String>> {
    let matched = |mistake: &str| Ok(Some(format!("your answers match: {mistake}")));
    if let Some(mistake) = own_mistakes::find(lab)? {
        return matched(&mistake);
    }
    // Many mistakes print one thing for every input, and a model would only be one of them.
    let constant = symptom::always_the_same(lab);
    if constant.is_none() {
        if let Some(mistake) = cause::find(lab)? {
            return matched(mistake);
        }
    }
    match symptom::in_the_form(&lab.trials).or(constant) {
        None => symptom::in_the_answers(lab, shown),
        plain => Ok(plain),
    }
}

/// What the crash means, and when it happens.
fn for_a_crash(lab: &mut Lab, shown: &Trial) -> Result<Option<String>> {
    let meaning = crash::explain(shown);
    if !crash::may_be_in_the_table(shown) {
        return Ok(meaning);
    }
    let occasion = match cause::find(lab)? {
        Some(mistake) => Some(mistake.into()),
        None => symptom::in_what_cures_it(lab, shown)?,
    };
    let parts = meaning.into_iter().chain(occasion);
    Ok(parts.reduce(|meaning, occasion| format!("{meaning}. Also, {occasion}")))
}

fn past_a_limit(lab: &Lab, shown: &Trial, after_lighter_cases: bool) -> String {
    let advice = lab.definition.when_slow;
    let is_time = shown.verdict == Verdict::TimeLimit;
    if !lab.probes().iter().all(Trial::passed) {
        return match is_time {
            true => {
                "it does not finish even on a tiny input; look for a loop or a recursion that \
                 never ends, such as one that reads past the end of the input, or for work that \
                 ignores the input's size"
            }
            false => {
                "it runs out of memory even on a tiny input; look for a recursion or a queue that \
                 never ends, or a table far larger than the input needs"
            }
        }
        .into();
    }
    if is_time && lab.definition.is_heavier_than_boj(&shown.case.input) {
        let passed = if after_lighter_cases {
            "every lighter case"
        } else {
            "every tiny input"
        };
        return format!(
            "your answers were right as far as it got, on {passed}. This input is legal, but \
             heavier than BOJ's seem to have been: BOJ accepted a loop over every count of every \
             coin. For the faster method, {advice}"
        );
    }
    let fault = if is_time {
        "too slow"
    } else {
        "uses too much memory"
    };
    format!("it is right on every tiny input, but {fault} on this one; {advice}")
}
