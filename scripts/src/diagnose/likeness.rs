//! What all the answers to one class of inputs have in common.
use super::cause::{self, Likeness};
use super::symptom::{self, Answers};
use super::{class::Class, form, lab::Lab};
use crate::judge::{Trial, Verdict};
use crate::message::Message;

pub fn in_a_class(lab: &Lab, class: Class, shown: &Trial) -> Option<Likeness> {
    let answers = Answers::new(lab, class, shown);
    let one_mistake = || cause::one_mistake(lab.runs(), class, shown);
    let plain = |hint: Message| Likeness {
        hint,
        needs_a_payable_amount: false,
    };
    match class {
        // Many mistakes print one thing for every input, and a model would only be one of them.
        Class::Any => symptom::always_the_same(lab, shown, &answers)
            .map(plain)
            .or_else(one_mistake)
            .or_else(|| answers.exact_pattern().map(plain)),
        Class::Unpayable => answers.infinity_printed().map(plain),
        _ => one_mistake().or_else(|| answers.shift().map(plain)),
    }
}

/// Returns the widest class whose tiny failures have an explanation. The story then keeps to it.
pub fn widest_explained_class(lab: &Lab, failure: &Trial) -> Class {
    let is_explained = |&class: &Class| match lab.tiny_failure(failure, class) {
        Some(tiny) if tiny.verdict == Verdict::WrongAnswer => {
            form::flaw_in_one_output(lab.definition.asks, tiny).is_some()
                || in_a_class(lab, class, tiny).is_some()
        }
        _ => false,
    };
    let explained = Class::ALL.into_iter().find(is_explained);
    explained.unwrap_or(Class::Any)
}
