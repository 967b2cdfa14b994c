//! Chooses the hint: the most particular thing that the runs make certain.
use super::symptom::{self, Answers};
use super::{cause, checked, class::Class, compile, crash, form, lab::Lab, own_mistakes, Finding};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::{message::Message, process::Stop, solution::Solution};

/// What one run shows, with no other input to compare.
pub fn from_one_run(solution: &Solution, trial: &Trial) -> Result<Finding> {
    if trial.run.usage.stop == Stop::Blocked {
        return Ok(Finding::new(message!("blocked")));
    } else if trial.verdict == Verdict::TimeLimit {
        return Ok(Finding::default());
    }
    let checked = checked::run(solution, trial, None)?;
    Ok(checked.fault.unwrap_or_else(|| match trial.verdict {
        Verdict::RuntimeError => crash::explain(solution, trial),
        Verdict::OutputLimit => Finding::new(message!("floods")),
        _ => Finding {
            hint: form::in_the_spacing(trial),
            ..Finding::default()
        },
    }))
}

/// The widest class whose tiny failures have an explanation. The story then keeps to it.
pub fn class_to_explain(lab: &Lab, failure: &Trial) -> Class {
    let is_explained = |&class: &Class| {
        let tiny = lab.tiny_failure(failure, class);
        let tiny = tiny.filter(|tiny| tiny.verdict == Verdict::WrongAnswer);
        tiny.is_some_and(|tiny| {
            let plain = form::at_a_glance(lab.definition.asks, tiny);
            plain.is_some() || within(lab, class, tiny).is_some()
        })
    };
    let explained = Class::ALL.into_iter().find(is_explained);
    explained.unwrap_or(Class::Any)
}

/// `shown` is the failure that the user sees. It is replaced if another shows the hint better.
pub fn find(lab: &mut Lab, shown: &mut Trial) -> Result<Finding> {
    (lab.progress)(message!("progress-explaining"));
    if shown.verdict == Verdict::WrongAnswer {
        if let Some(mistake) = own_mistakes::find(lab)? {
            let hint = message!("own-mistake", mistake);
            return Ok(Finding::in_the_numbers(Some(hint)));
        }
    }
    let listing = lab.solution.listing.as_ref();
    let silent = listing.filter(|_| shown.run.succeeded() && shown.run.stdout.is_empty());
    if let Some(hint) = silent.and_then(compile::no_program) {
        return Ok(Finding::new(hint));
    }
    let is_plain = form::at_a_glance(lab.definition.asks, shown).is_some();
    let everywhere = (shown.verdict == Verdict::WrongAnswer && !is_plain)
        .then(|| within(lab, Class::Any, shown))
        .flatten();
    if everywhere.is_none() {
        if let Some(hint) = symptom::solves_another_problem(lab, shown)? {
            return Ok(Finding::new(hint));
        }
    }
    let checked = checked::run(lab.solution, shown, Some(lab.definition.asks))?;
    if let Some(fault) = checked.fault {
        return crash::with_its_occasion(lab, shown, fault);
    }
    Ok(match shown.verdict {
        Verdict::WrongAnswer => for_a_wrong_answer(lab, shown, everywhere, checked)?,
        Verdict::RuntimeError => {
            crash::with_its_occasion(lab, shown, crash::explain(lab.solution, shown))?
        }
        Verdict::OutputLimit => Finding::new(message!("floods")),
        Verdict::MemoryLimit => Finding::new(message!("hungry-when-tiny")),
        _ => Finding::new(message!("never-ends")),
    })
}

/// What all the answers of one class have in common.
fn within(lab: &Lab, class: Class, shown: &Trial) -> Option<Message> {
    let answers = Answers::new(lab, class, shown);
    match class {
        // Many mistakes print one thing for every input, and a model would only be one of them.
        Class::Any => symptom::always_the_same(lab, shown, &answers)
            .or_else(|| cause::one_mistake(lab, class, shown))
            .or_else(|| answers.exact_pattern()),
        Class::Unpayable => answers.infinity_printed(),
        _ => cause::one_mistake(lab, class, shown).or_else(|| answers.shift()),
    }
}

/// `everywhere` is what holds on every input tried, if anything does.
fn for_a_wrong_answer(
    lab: &mut Lab,
    shown: &mut Trial,
    everywhere: Option<Message>,
    checked: checked::Checked,
) -> Result<Finding> {
    let plain = form::at_a_glance(lab.definition.asks, shown);
    if let Some(warning) = checked.warning {
        return Ok(warning);
    } else if plain.is_none() && everywhere.is_none() && symptom::varies(lab, shown)? {
        return Ok(Finding::new(message!("answers-vary")));
    } else if let Some(unset) = checked.unset_memory {
        return Ok(unset);
    } else if let Some(hint) = plain {
        return Ok(Finding::new(hint));
    } else if everywhere.is_some() {
        return Ok(Finding::in_the_numbers(everywhere));
    } else if symptom::is_right_case_by_case(lab, shown)? {
        return Ok(Finding::new(message!("kept-between-cases")));
    }
    let with_detail = |hint: Message, detail: Option<Message>| Finding {
        detail,
        ..Finding::in_the_numbers(Some(hint))
    };
    if let Some(hint) = cause::after_more_cases(lab)? {
        return Ok(with_detail(hint, None));
    }
    for class in Class::ALL.into_iter().skip(1) {
        if class.holds(lab.definition, &shown.case) && !lab.is_right_when_tiny() {
            if let Some(hint) = within(lab, class, shown) {
                return Ok(with_detail(hint, class.scope()));
            }
        }
    }
    if let Some((hint, its_failure)) = cause::one_of_two_mistakes(lab) {
        *shown = its_failure;
        return Ok(with_detail(hint, Some(message!("scope-one-of-two"))));
    }
    let cure = symptom::in_what_cures_it(lab, shown)?;
    let answers = Answers::new(lab, Class::Any, shown);
    let otherwise = match lab.is_right_when_tiny() {
        true => Some(answers.only_when_large()),
        false => answers.tendency(),
    };
    Ok(Finding::in_the_numbers(cure.or(otherwise)))
}
