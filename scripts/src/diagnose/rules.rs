//! Chooses the hint. The first rule that holds gives it, so the most particular rules come first.
use super::checked::{self, Checked};
use super::symptom::{self, Answers};
use super::{cause, class::Class, crash, form, lab::Lab, own_mistakes, source, Finding};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::{message::Message, process::Stop, solution::Solution};

type HintRule = fn(&mut Inquiry) -> Result<Option<Finding>>;

const RULES: &[HintRule] = &[
    answers_as_a_users_wrong_solution,
    has_no_program,
    reopens_standard_input,
    solves_another_problem,
    fails_a_check,
    crashes,
    is_stopped_on_a_tiny_input,
    // Every rule from here on is about a wrong answer.
    has_a_grave_warning,
    varies_from_run_to_run,
    reads_unset_memory,
    prints_in_the_wrong_form,
    makes_one_mistake_on_every_input,
    keeps_something_between_cases,
    makes_one_mistake_on_larger_inputs,
    makes_one_mistake_on_a_class_of_inputs,
    makes_one_of_a_pair_of_mistakes,
    fails_only_on_certain_coins,
    is_only_seen_to_be_wrong,
];

struct Inquiry<'a, 'b> {
    lab: &'a mut Lab<'b>,
    /// This is the failure that the user sees. A rule may replace it with one that suits its hint.
    shown: &'a mut Trial,
    /// This is what is wrong with the output's form, if anything is.
    in_the_form: Option<Message>,
    /// This is what the answers to every input have in common, if anything.
    on_every_input: Option<Message>,
    /// A checked build is slow to make, so the first rule that needs one makes it.
    checked: Option<Checked>,
}

pub fn find(lab: &mut Lab, shown: &mut Trial) -> Result<Finding> {
    (lab.progress)(message!("progress-explaining"));
    let in_the_form = form::fault_in_one_output(lab.definition.asks, shown);
    let on_every_input = match (shown.verdict, &in_the_form) {
        (Verdict::WrongAnswer, None) => common_to_a_class(lab, Class::Any, shown),
        _ => None,
    };
    let mut inquiry = Inquiry {
        lab,
        shown,
        in_the_form,
        on_every_input,
        checked: None,
    };
    for rule in RULES {
        if let Some(finding) = rule(&mut inquiry)? {
            return Ok(finding);
        }
    }
    Ok(Finding::default())
}

/// Returns what one run shows, where there is no other input to compare it with.
pub fn from_one_run(solution: &Solution, trial: &Trial) -> Result<Finding> {
    if trial.run.usage.stop == Stop::Blocked {
        return Ok(Finding::new(message!("blocked")));
    } else if let Some(finding) = source::reopened_stream(solution) {
        return Ok(finding);
    } else if trial.verdict == Verdict::TimeLimit {
        return Ok(Finding::default());
    }
    let checked = checked::run(solution, trial, None)?;
    Ok(checked.fault.unwrap_or_else(|| match trial.verdict {
        Verdict::RuntimeError => crash::explain(solution, trial),
        Verdict::OutputLimit => Finding::new(message!("floods")),
        _ => {
            let hint =
                form::in_the_spacing(trial).or(form::in_the_digits(solution.comparison, trial));
            hint.map_or_else(Finding::default, Finding::new)
        }
    }))
}

/// Returns the widest class whose tiny failures have an explanation. The story then keeps to it.
pub fn class_to_explain(lab: &Lab, failure: &Trial) -> Class {
    let is_explained = |&class: &Class| match lab.tiny_failure(failure, class) {
        Some(tiny) if tiny.verdict == Verdict::WrongAnswer => {
            form::fault_in_one_output(lab.definition.asks, tiny).is_some()
                || common_to_a_class(lab, class, tiny).is_some()
        }
        _ => false,
    };
    let explained = Class::ALL.into_iter().find(is_explained);
    explained.unwrap_or(Class::Any)
}

/// Returns what all the answers to one class of inputs have in common.
fn common_to_a_class(lab: &Lab, class: Class, shown: &Trial) -> Option<Message> {
    let answers = Answers::new(lab, class, shown);
    let one_mistake = || cause::one_mistake(lab.runs(), class, shown);
    match class {
        // Many mistakes print one thing for every input, and a model would only be one of them.
        Class::Any => symptom::always_the_same(lab, shown, &answers)
            .or_else(one_mistake)
            .or_else(|| answers.exact_pattern()),
        Class::Unpayable => answers.infinity_printed(),
        _ => one_mistake().or_else(|| answers.shift()),
    }
}

impl Inquiry<'_, '_> {
    /// Shows another failure, and returns true, if a real run prints the same.
    fn show_instead(&mut self, failure: Trial) -> Result<bool> {
        let real = self.lab.real(failure.clone())?;
        let is_the_same = real.fails_like(&failure) && real.run.stdout == failure.run.stdout;
        if is_the_same {
            *self.shown = real;
        }
        Ok(is_the_same)
    }

    /// Where nothing pays the amount, greedy is wrong only if it also fails to say so. So its hint
    /// goes with an amount that can be paid.
    fn show_what_greedy_misses(&mut self, hint: &Message) -> Result<()> {
        let is_payable = |it: &Trial| Class::Payable.holds(self.lab.definition, &it.case);
        if hint.id.starts_with("greedy") && !is_payable(self.shown) {
            if let Some(failure) = self.lab.tiny_failure(self.shown, Class::Payable) {
                self.show_instead(failure.clone())?;
            }
        }
        Ok(())
    }

    fn checked(&mut self) -> Result<&mut Checked> {
        let checked = match self.checked.take() {
            Some(checked) => checked,
            None => checked::run(
                self.lab.solution,
                self.shown,
                Some(self.lab.definition.asks),
            )?,
        };
        Ok(self.checked.insert(checked))
    }
}

fn answers_as_a_users_wrong_solution(it: &mut Inquiry) -> Result<Option<Finding>> {
    if it.shown.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let mistake = own_mistakes::find(it.lab)?;
    Ok(mistake.map(|mistake| Finding::in_the_numbers(message!("own-mistake", mistake))))
}

fn has_no_program(it: &mut Inquiry) -> Result<Option<Finding>> {
    let is_silent = it.shown.run.succeeded() && it.shown.run.stdout.is_empty();
    Ok(match &it.lab.solution.listing {
        Some(listing) if is_silent => listing.why_it_is_no_program().map(Finding::new),
        _ => None,
    })
}

fn reopens_standard_input(it: &mut Inquiry) -> Result<Option<Finding>> {
    if !it.lab.fails_most_probes() {
        return Ok(None);
    }
    Ok(source::reopened_stream(it.lab.solution))
}

fn solves_another_problem(it: &mut Inquiry) -> Result<Option<Finding>> {
    if it.on_every_input.is_some() {
        return Ok(None);
    }
    Ok(symptom::solves_another_problem(it.lab, it.shown)?.map(Finding::new))
}

fn fails_a_check(it: &mut Inquiry) -> Result<Option<Finding>> {
    let Some(fault) = it.checked()?.fault.take() else {
        return Ok(None);
    };
    crash::sharpen_by_the_inputs(it.lab, it.shown, fault).map(Some)
}

fn crashes(it: &mut Inquiry) -> Result<Option<Finding>> {
    if it.shown.verdict != Verdict::RuntimeError {
        return Ok(None);
    }
    let finding = crash::explain(it.lab.solution, it.shown);
    crash::sharpen_by_the_inputs(it.lab, it.shown, finding).map(Some)
}

fn is_stopped_on_a_tiny_input(it: &mut Inquiry) -> Result<Option<Finding>> {
    Ok(Some(Finding::new(match it.shown.verdict {
        Verdict::OutputLimit => message!("floods"),
        Verdict::MemoryLimit => message!("hungry-when-tiny"),
        Verdict::TimeLimit => message!("never-ends"),
        _ => return Ok(None),
    })))
}

fn has_a_grave_warning(it: &mut Inquiry) -> Result<Option<Finding>> {
    Ok(it.checked()?.warning.take())
}

fn varies_from_run_to_run(it: &mut Inquiry) -> Result<Option<Finding>> {
    let is_explained = it.in_the_form.is_some() || it.on_every_input.is_some();
    let varies = !is_explained && symptom::varies(it.lab, it.shown)?;
    Ok(varies.then(|| Finding::erratic(message!("answers-vary"))))
}

fn reads_unset_memory(it: &mut Inquiry) -> Result<Option<Finding>> {
    Ok(it.checked()?.unset_memory.take())
}

fn prints_in_the_wrong_form(it: &mut Inquiry) -> Result<Option<Finding>> {
    let Some(hint) = it.in_the_form.take() else {
        return Ok(None);
    };
    let word = form::other_text(it.shown).filter(|_| hint.id == "other-text");
    let line = word.and_then(|word| source::line_that_prints(it.lab.solution, word));
    Ok(Some(Finding {
        line,
        ..Finding::new(hint)
    }))
}

fn makes_one_mistake_on_every_input(it: &mut Inquiry) -> Result<Option<Finding>> {
    let Some(hint) = it.on_every_input.take() else {
        return Ok(None);
    };
    it.show_what_greedy_misses(&hint)?;
    Ok(Some(Finding::in_the_numbers(hint)))
}

fn keeps_something_between_cases(it: &mut Inquiry) -> Result<Option<Finding>> {
    let holds = symptom::is_right_case_by_case(it.lab, it.shown)?;
    Ok(holds.then(|| Finding::new(message!("kept-between-cases"))))
}

fn makes_one_mistake_on_larger_inputs(it: &mut Inquiry) -> Result<Option<Finding>> {
    Ok(cause::after_more_cases(it.lab)?.map(Finding::in_the_numbers))
}

fn makes_one_mistake_on_a_class_of_inputs(it: &mut Inquiry) -> Result<Option<Finding>> {
    if it.lab.is_right_when_tiny() {
        return Ok(None);
    }
    let narrower = Class::ALL.into_iter().skip(1);
    let mut classes = narrower.filter(|class| class.holds(it.lab.definition, &it.shown.case));
    let found =
        classes.find_map(|class| Some((common_to_a_class(it.lab, class, it.shown)?, class)));
    let Some((hint, class)) = found else {
        return Ok(None);
    };
    it.show_what_greedy_misses(&hint)?;
    Ok(Some(in_some_answers(
        hint,
        class.doubt(it.lab.definition.asks),
    )))
}

fn makes_one_of_a_pair_of_mistakes(it: &mut Inquiry) -> Result<Option<Finding>> {
    let Some((hint, its_failure)) = cause::one_of_two_mistakes(it.lab.runs()) else {
        return Ok(None);
    };
    let holds = it.show_instead(its_failure)?;
    Ok(holds.then(|| in_some_answers(hint, Some(message!("likely-one-of-two")))))
}

fn fails_only_on_certain_coins(it: &mut Inquiry) -> Result<Option<Finding>> {
    Ok(symptom::coins_that_fail(it.lab, it.shown)?.map(Finding::in_the_numbers))
}

fn is_only_seen_to_be_wrong(it: &mut Inquiry) -> Result<Option<Finding>> {
    let answers = Answers::new(it.lab, Class::Any, it.shown);
    let hint = if it.lab.is_right_when_tiny() {
        Some(answers.only_when_large())
    } else {
        answers.tendency()
    };
    Ok(Some(Finding {
        hint,
        is_in_the_numbers: true,
        ..Finding::default()
    }))
}

fn in_some_answers(hint: Message, doubt: Option<Message>) -> Finding {
    Finding {
        doubt,
        ..Finding::in_the_numbers(hint)
    }
}
