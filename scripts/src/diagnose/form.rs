//! Output that is wrong in its form, whatever its numbers.
use crate::judge::{self, Trial, Verdict};
use crate::message::Message;
use crate::problem::{Asks, Comparison, Tolerance};
use crate::text::{self, tokens};

/// A language prints one of these for a sum with a missing value in it.
const NOT_A_NUMBER: [&str; 3] = ["NaN", "nan", "undefined"];
/// A language prints one of these for no value at all.
const NO_VALUE: [&str; 2] = ["None", "null"];

pub struct Flaw {
    pub hint: Message,
    /// This is the word that the hint is about, if it may be in a string of the source.
    pub text: Option<String>,
}

impl From<Message> for Flaw {
    fn from(hint: Message) -> Flaw {
        Flaw { hint, text: None }
    }
}

/// Returns a flaw that one wrong output shows by itself, with no need to try other inputs.
pub fn flaw_in_one_output(asks: Asks, trial: &Trial) -> Option<Flaw> {
    if trial.verdict != Verdict::WrongAnswer {
        return None;
    }
    match asks {
        Asks::Fewest => in_the_form(trial).or_else(|| huge_negative(trial).map(Flaw::from)),
        _ => in_the_form(trial),
    }
}

/// The right answer must be whole numbers. An "infinity" in the output counts as a number.
fn in_the_form(trial: &Trial) -> Option<Flaw> {
    let (expected, actual) = (tokens(&trial.case.expected), tokens(&trial.run.stdout));
    let printed = |words: &[&str]| actual.iter().find(|word| words.contains(word));
    let value = |word: &str| word.parse::<f64>().ok();
    let is_fraction = |word: &&&str| {
        word.contains(['.', 'e', 'E'])
            && value(word).is_some_and(|it| {
                it.abs() < 1e9 || expected.iter().any(|right| value(right) == Some(it))
            })
    };
    let hint = if actual.iter().any(|word| word.contains(char::is_control)) {
        message!("control-character")
    } else if let Some(word) = printed(&NOT_A_NUMBER) {
        message!("not-a-number", word)
    } else if let Some(word) = printed(&NO_VALUE) {
        message!("prints-no-value", word)
    } else if let Some(&word) = actual.iter().find(|word| value(word).is_none()) {
        return Some(Flaw {
            hint: message!("other-text", word = text::cut(word)),
            text: Some(word.into()),
        });
    } else if let Some(word) = actual.iter().find(is_fraction) {
        message!("not-whole", word = text::cut(word))
    } else {
        in_the_spacing(trial)?
    };
    Some(hint.into())
}

/// No count of coins is negative, so a number that is far below 0 has wrapped or was never a count.
fn huge_negative(trial: &Trial) -> Option<Message> {
    let mut numbers = tokens(&trial.run.stdout).into_iter().flat_map(str::parse);
    let number: i64 = numbers.find(|&number| number < -(1 << 30))?;
    // Coins may have been added to the lowest byte.
    let [_, second, third, fourth, ..] = number.to_le_bytes();
    if second == third && third == fourth && second != 0 {
        Some(message!("bytes-repeat"))
    } else {
        Some(message!("huge-negative"))
    }
}

/// This holds for an answer of any kind.
pub fn in_the_spacing(trial: &Trial) -> Option<Message> {
    let (expected, actual) = (tokens(&trial.case.expected), tokens(&trial.run.stdout));
    let (wanted, found) = (expected.len(), actual.len());
    if trial.verdict != Verdict::WrongAnswer || found == wanted {
        None
    } else if found == 0 {
        Some(message!("prints-nothing"))
    } else if expected.concat() == actual.concat() && found < wanted {
        Some(message!("run-together"))
    } else if found > wanted {
        Some(message!("too-many-values", found, wanted))
    } else {
        Some(message!("too-few-values", found, wanted))
    }
}

/// This holds if no tolerance is set, and a loose one would accept the output.
pub fn in_the_digits(comparison: Comparison, trial: &Trial) -> Option<Message> {
    let loose = Comparison {
        tolerance: Some(Tolerance::for_real_numbers(1e-2)),
        ..comparison
    };
    let is_close = judge::has_the_values(&trial.run.stdout, &trial.case.expected, loose);
    (is_close && comparison.tolerance.is_none()).then_some(message!("other-digits"))
}
