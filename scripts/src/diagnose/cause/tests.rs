//! How much evidence it takes to name a mistake. Each output follows from the recurrence that it
//! names.
use super::*;
use crate::problem::{unlimited, Comparison, Definition, ALL};
use crate::{process::Limits, rules::Terms};

/// This is an amount, its coins, and what a program printed for them.
type Printed<'a> = (u64, &'a [u64], &'a str);

fn definition(number: &str) -> &'static Definition {
    ALL.iter().find(|it| it.number() == number).unwrap()
}

fn trials(number: &str, outputs: &[Printed]) -> Vec<Trial> {
    let trial = |&(amount, coins, printed): &Printed| {
        let case = definition(number).case(&[unlimited(amount, coins.iter().copied())]);
        Trial::of_an_output(
            &case.unwrap(),
            printed.into(),
            Terms::plain(Limits::GENEROUS, Comparison::AS_ON_BOJ),
        )
    };
    outputs.iter().map(trial).collect()
}

/// Returns the mistake that is named for the first output.
fn named(number: &str, class: Class, outputs: &[Printed]) -> Option<&'static str> {
    let (definition, trials) = (definition(number), &trials(number, outputs));
    one_mistake(Runs { definition, trials }, class, &trials[0]).map(|it| it.hint.id)
}

/// These count every order of the coins.
const ORDERED: [Printed; 2] = [(10, &[2, 3], "7"), (6, &[1, 3, 4], "9")];

#[test]
fn one_shared_wrong_answer_may_be_chance_and_two_are_not() {
    assert_eq!(named("2293", Class::Any, &ORDERED[..1]), None);
    assert_eq!(named("2293", Class::Any, &ORDERED), Some("loops-swapped"));
}

#[test]
fn one_answer_that_the_model_would_not_give_clears_it() {
    let outputs = [ORDERED[0], ORDERED[1], (3, &[1, 2], "2")];
    assert_eq!(named("2293", Class::Any, &outputs), None);
}

#[test]
fn a_mistake_is_not_named_for_an_input_that_it_answers_rightly() {
    let outputs = [(2, &[1][..], "1"), ORDERED[0], ORDERED[1]];
    assert_eq!(named("2293", Class::Any, &outputs), None);
}

#[test]
fn only_a_programs_own_infinity_may_stand_for_minus_one() {
    let with_each_coin_once = |unpaid: [&'static str; 3]| {
        let outputs = [
            (2, &[1][..], unpaid[0]),
            (6, &[3], unpaid[1]),
            (7, &[2, 3], unpaid[2]),
            (3, &[1, 2], "2"),
            (4, &[1, 3], "2"),
            (2, &[2], "1"),
            (1, &[2], "10001"),
        ];
        named("2294", Class::Payable, &outputs)
    };
    let (infinity, sums) = (["10001"; 3], ["20004", "20005", "30007"]);
    assert_eq!(with_each_coin_once(infinity), Some("each-coin-once"));
    assert_eq!(with_each_coin_once(sums), None);
}

#[test]
fn a_small_count_is_not_taken_for_a_grown_infinity() {
    let keeping_the_last_payment = |unpayable: &'static str| {
        let outputs = [
            (3, &[2, 1][..], "3"),
            (6, &[4, 3, 1], "6"),
            (2, &[1, 2], "1"),
            (3, &[2], unpayable),
        ];
        named("2294", Class::Any, &outputs)
    };
    assert_eq!(
        keeping_the_last_payment("10002"),
        Some("first-or-last-payment")
    );
    assert_eq!(keeping_the_last_payment("2"), None);
}

#[test]
fn a_pair_of_mistakes_needs_four_different_wrong_answers() {
    // These count every order of all the coins but the first.
    let outputs: [Printed; 5] = [
        (1, &[1], "0"),
        (10, &[1, 2, 3], "7"),
        (7, &[1, 2, 3], "3"),
        (12, &[9, 2, 3], "12"),
        (3, &[2, 1], "1"),
    ];
    let is_named = |outputs: &[Printed]| {
        let (definition, trials) = (definition("2293"), &trials("2293", outputs));
        one_of_two_mistakes(Runs { definition, trials }).is_some()
    };
    let too_alike = [outputs[0], (2, &[2], "0"), outputs[1], outputs[2]];
    assert!(is_named(&outputs) && !is_named(&too_alike));
}
