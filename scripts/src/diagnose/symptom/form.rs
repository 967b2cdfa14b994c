//! Output that is wrong in its form, whatever its numbers.
use crate::judge::{Trial, Verdict};
use crate::text::tokens;

/// A test on the expected and the actual tokens, and what it means if every failure passes it.
type Form = (fn(expected: &[&str], actual: &[&str]) -> bool, &'static str);

const FORMS: [Form; 7] = [
    (
        |_, actual| actual.is_empty(),
        "it prints nothing where it fails; check that every path reaches the print, that the main \
         function is called, and that buffered output is flushed",
    ),
    (
        |expected, actual| expected.len() > 1 && expected.concat() == actual.concat(),
        "the right numbers are printed with nothing between them; end each with a space or a new \
         line",
    ),
    (
        |expected, actual| {
            let same_value = |(a, b): (&&str, &&str)| {
                matches!((a.parse::<f64>(), b.parse()), (Ok(a), Ok(b)) if a == b)
            };
            expected.len() == actual.len() && expected.iter().zip(actual).all(same_value)
        },
        "the right value is not printed as a plain whole number; use integers, not floats",
    ),
    (
        |expected, actual| {
            let joined = actual.join(" ");
            let numbers = joined.split(|c: char| !c.is_ascii_digit() && c != '-');
            let numbers: Vec<&str> = numbers.filter(|it| !it.is_empty()).collect();
            numbers != actual && contains_in_order(&numbers, expected)
        },
        "the right answer is there, but with other text around it; print the answer alone, with no \
         prompt, label or brackets",
    ),
    (
        |expected, actual| actual.len() > expected.len() && contains_in_order(actual, expected),
        "the right answer is there, but among other output; look for a print that is inside a \
         loop, or left from debugging, which belongs on standard error",
    ),
    (
        |expected, actual| actual.len() > expected.len(),
        "it prints more values than the answer has; look for a print that is inside a loop, or \
         left from debugging",
    ),
    (
        |expected, actual| actual.len() < expected.len(),
        "it prints fewer values than the answer has; check that every value is printed, and with \
         several cases, that the loop covers them all and the print is inside it",
    ),
];

/// What all the wrong answers among these trials have in common.
pub fn in_the_form(trials: &[Trial]) -> Option<String> {
    let is_wrong = |trial: &&Trial| trial.verdict == Verdict::WrongAnswer;
    let wrong: Vec<&Trial> = trials.iter().filter(is_wrong).collect();
    let holds = |form: &&Form| {
        let test = |it: &&Trial| (form.0)(&tokens(&it.case.expected), &tokens(&it.run.stdout));
        !wrong.is_empty() && wrong.iter().all(test)
    };
    FORMS.iter().find(holds).map(|form| form.1.into())
}

fn contains_in_order(all: &[&str], some: &[&str]) -> bool {
    let mut rest = all.iter();
    some.iter().all(|wanted| rest.any(|token| token == wanted))
}
