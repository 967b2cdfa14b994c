//! What the runs themselves show, with no model of a mistake.
//!
//! Each sentence starts with what was seen, which is certain, and goes on to where to look.
mod form;
mod numbers;

pub use form::in_the_form;

use super::lab::Lab;
use crate::error::Result;
use crate::judge::Trial;
use crate::problem::{Asks, Question};
use crate::text::{self, tokens};

pub fn always_the_same(lab: &Lab) -> Option<String> {
    let finished = lab.probes().iter().filter(|it| it.run.succeeded());
    let single = finished.filter(|it| it.case.expected.lines().count() == 1);
    let outputs: Vec<Vec<&str>> = single.map(|it| tokens(&it.run.stdout)).collect();
    if outputs.len() < lab.probes().len() / 2 || outputs.iter().any(|it| *it != outputs[0]) {
        return None;
    }
    let output = text::cut(&outputs.first()?.join(" "));
    let causes = match (lab.definition.asks, &*output) {
        (Asks::Ways, "0") => {
            "the base case `ways[0] = 1` is missing or never read (as with `>` for `>=`), a loop \
             stops one short, the update reads the wrong cell or is not stored, or the wrong cell \
             is printed"
        }
        (Asks::Fewest, "0") => {
            "the table starts at 0 where it needs \"infinity\", so no minimum can change it, a \
             loop stops one short of the amount, or the wrong cell is printed"
        }
        (Asks::Fewest, _) => {
            "the base case `fewest[0] = 0` is missing, overwritten or never read, the loop stops \
             one short of the amount, the comparison never lets a cell change, or the final test \
             or the cell printed is wrong"
        }
        _ => "the table is never updated, or the wrong cell is printed",
    };
    Some(format!(
        "it prints {output} for every input tried. The usual causes: {causes}"
    ))
}

/// For wrong answers that no model fits. The most particular symptom comes first.
pub fn in_the_answers(lab: &mut Lab, shown: &Trial) -> Result<Option<String>> {
    if let Some(carried_over) = between_cases(lab, shown)? {
        return Ok(Some(carried_over));
    }
    let answers = numbers::Answers::new(lab);
    if let Some(pattern) = answers.exact_pattern() {
        return Ok(Some(pattern));
    }
    let cure = in_what_cures_it(lab, shown)?;
    if lab.probes().iter().all(Trial::passed) {
        return Ok(cure.or_else(|| Some(answers.only_when_large())));
    }
    Ok(cure.or_else(|| answers.tendency()))
}

fn between_cases(lab: &mut Lab, shown: &Trial) -> Result<Option<String>> {
    let questions = lab.questions(shown);
    if questions.len() < 2 {
        return Ok(None);
    }
    for question in questions {
        if !lab.passes(&[question])? {
            return Ok(None);
        }
    }
    let text = "each case is right alone, but not after another; something is kept from one case \
                to the next, so reset the whole table, the coins and any total for each";
    Ok(Some(text.into()))
}

/// A change to a question that leaves its answer as it is, and what it means if that cures it.
type Cure = (fn(&mut Question), &'static str);

const CURES: [Cure; 3] = [
    (
        |it| it.coins.retain(|coin| coin.0 <= it.amount),
        "it goes wrong only when a coin is larger than the amount; such a coin is allowed, and \
         must simply be skipped",
    ),
    (
        |it| it.coins.sort_unstable(),
        "it goes wrong only when the coins are not in ascending order; they may come in any order, \
         and that must not change the answer",
    ),
    (
        |it| {
            it.coins.sort_unstable();
            it.coins.dedup_by_key(|coin| coin.0);
        },
        "it goes wrong only when a value is repeated, which the problem allows",
    ),
];

/// Finds a change that would have made a difference to every failure, and does cure the one shown.
pub fn in_what_cures_it(lab: &mut Lab, shown: &Trial) -> Result<Option<String>> {
    for (cure, meaning) in CURES {
        let cured = |trial: &Trial| {
            let mut questions = lab.questions(trial);
            questions.iter_mut().for_each(cure);
            Some(questions).filter(|cured| *cured != lab.questions(trial))
        };
        let failures = lab.trials.iter().filter(|it| it.verdict == shown.verdict);
        let all_cured: Option<Vec<_>> = [shown].into_iter().chain(failures).map(cured).collect();
        // Taking away the only coin leaves no legal input, so another failure may have to do.
        let is_legal = |questions: &Vec<Question>| lab.definition.case(questions).is_ok();
        if let Some(questions) = all_cured.into_iter().flatten().find(is_legal) {
            if lab.passes(&questions)? {
                return Ok(Some(meaning.into()));
            }
        }
    }
    Ok(None)
}
