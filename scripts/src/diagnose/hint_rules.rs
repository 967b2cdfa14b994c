//! Chooses the hint. The first rule that holds gives it, so the most particular rules come first.
use super::cause::{self, Likeness};
use super::checked::{self, Checked};
use super::symptom::{self, Answers};
use super::{
    class::Class, crash, form, lab::Lab, likeness, own_mistakes, resources, source, Finding,
};
use crate::error::Result;
use crate::judge::{Trial, Verdict};

type HintRule = fn(&mut Inquiry) -> Result<Option<Finding>>;

const RULES: &[HintRule] = &[
    is_only_costly,
    answers_as_a_users_wrong_solution,
    has_no_program,
    spoils_standard_input,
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
    /// This is the failure that the user sees, unless the finding brings its own.
    shown: &'a Trial,
    /// This is what is wrong with the output's form, if anything is.
    in_the_form: Option<form::Flaw>,
    /// This is what the answers to every input have in common, if anything.
    on_every_input: Option<Likeness>,
    /// A checked build is slow to make, so the first rule that needs one makes it.
    checked: Option<Checked>,
}

pub fn choose(lab: &mut Lab, shown: &Trial) -> Result<Finding> {
    (lab.progress)(message!("progress-explaining"));
    let in_the_form = form::flaw_in_one_output(lab.definition.asks, shown);
    let on_every_input = match (shown.verdict, &in_the_form) {
        (Verdict::WrongAnswer, None) => likeness::in_a_class(lab, Class::Any, shown),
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

impl Inquiry<'_, '_> {
    /// Returns a real run on the failure's input, if it prints the same.
    fn confirmed(&self, failure: &Trial) -> Result<Option<Trial>> {
        let real = self.lab.real(failure.clone())?;
        let is_the_same = real.fails_like(failure) && real.run.stdout == failure.run.stdout;
        Ok(is_the_same.then_some(real))
    }

    fn finding(&self, found: Likeness) -> Result<Finding> {
        let mut finding = Finding::in_the_numbers(found.hint);
        let is_payable = Class::Payable.holds(self.lab.definition, &self.shown.case);
        if found.needs_a_payable_amount && !is_payable {
            if let Some(failure) = self.lab.tiny_failure(self.shown, Class::Payable) {
                finding.counterexample = self.confirmed(failure)?;
            }
        }
        Ok(finding)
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

fn is_only_costly(it: &mut Inquiry) -> Result<Option<Finding>> {
    let holds = it.lab.is_only_costly(it.shown);
    holds
        .then(|| resources::explain(it.lab, it.shown))
        .transpose()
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

fn spoils_standard_input(it: &mut Inquiry) -> Result<Option<Finding>> {
    if !it.lab.fails_most_probes() {
        return Ok(None);
    }
    Ok(source::spoiled_input(it.lab.solution))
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
    let Some(form::Flaw { hint, text }) = it.in_the_form.take() else {
        return Ok(None);
    };
    Ok(Some(Finding {
        line: text.and_then(|text| source::line_that_prints(it.lab.solution, &text)),
        ..Finding::new(hint)
    }))
}

fn makes_one_mistake_on_every_input(it: &mut Inquiry) -> Result<Option<Finding>> {
    let found = it.on_every_input.take();
    found.map(|found| it.finding(found)).transpose()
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
        classes.find_map(|class| Some((likeness::in_a_class(it.lab, class, it.shown)?, class)));
    let Some((found, class)) = found else {
        return Ok(None);
    };
    Ok(Some(Finding {
        doubt: class.doubt(it.lab.definition.asks),
        ..it.finding(found)?
    }))
}

fn makes_one_of_a_pair_of_mistakes(it: &mut Inquiry) -> Result<Option<Finding>> {
    let Some((hint, its_failure)) = cause::one_of_two_mistakes(it.lab.runs()) else {
        return Ok(None);
    };
    Ok(it.confirmed(&its_failure)?.map(|failure| Finding {
        doubt: Some(message!("likely-one-of-two")),
        counterexample: Some(failure),
        ..Finding::in_the_numbers(hint)
    }))
}

fn fails_only_on_certain_coins(it: &mut Inquiry) -> Result<Option<Finding>> {
    Ok(
        symptom::coins_that_fail(it.lab, it.shown, &Finding::default())?
            .map(Finding::in_the_numbers),
    )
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
