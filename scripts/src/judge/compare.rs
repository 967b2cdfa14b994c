//! Compares an output with the answer: first their values, and then the blanks between those.
use crate::message::Message;
use crate::problem::{Comparison, Tolerance};
use crate::text::{self, tokens};

/// A message about blanks shows this many characters of a gap.
const MOST_BLANKS_SHOWN: usize = 12;

/// Returns whether the output has as many tokens as the answer, and each is right.
pub fn has_the_values(output: &str, answer: &str, comparison: Comparison) -> bool {
    let mut found = output.split_ascii_whitespace();
    let is_next = |right: &str| {
        found
            .next()
            .is_some_and(|it| is_alike(it, right, comparison))
    };
    answer.split_ascii_whitespace().all(is_next) && found.next().is_none()
}

fn is_alike(found: &str, right: &str, comparison: Comparison) -> bool {
    let is_whole = |token: &str| !token.contains(['.', 'e', 'E']);
    let real = |token: &str| token.parse::<f64>().ok().filter(|it| it.is_finite());
    let is_within = |tolerance: Tolerance| match (real(found), real(right)) {
        _ if is_whole(found) && is_whole(right) && !tolerance.covers_whole_numbers => false,
        (Some(found), Some(right)) => {
            (found - right).abs() <= tolerance.absolute.max(tolerance.relative * right.abs())
        }
        _ => false,
    };
    found == right
        || comparison.ignores_letter_case && found.eq_ignore_ascii_case(right)
        || comparison.tolerance.is_some_and(is_within)
}

/// Quotes the lines that hold the first token that differs.
pub fn first_wrong_value(output: &str, answer: &str, comparison: Comparison) -> Message {
    let [found, right] = [output, answer].map(str::split_ascii_whitespace);
    let pairs = found.zip(right);
    let same = pairs
        .take_while(|it| is_alike(it.0, it.1, comparison))
        .count();
    let line_with_the_token = |text: &str| {
        let mut seen = 0;
        let holds_it = |(_, line): &(usize, &str)| {
            seen += tokens(line).len();
            seen > same
        };
        let (number, line) = (1..).zip(text.lines()).find(holds_it)?;
        Some((number, text::cut(line.trim_ascii_end())))
    };
    let expected = line_with_the_token(answer).unwrap_or_default().1;
    match line_with_the_token(output) {
        None => {
            let line = output.trim_ascii_end().lines().count() + 1;
            message!("output-ends-early", line, expected)
        }
        Some((line, found)) if expected.is_empty() => message!("output-goes-on", line, found),
        Some((line, found)) => message!("output-differs", line, expected, found),
    }
}

/// Describes the first gap between tokens that BOJ would refuse, if there is one.
///
/// BOJ holds only the length of a gap to the answer's, so a space and a line end pass for each
/// other. It may leave out one space before each line end, in the output or in the answer. The
/// rule is from djm03178.tistory.com/22.
pub fn first_wrong_gap(output: &str, answer: &str) -> Option<Message> {
    // Windows turns a program's own `\r\n` into `\r\r\n`.
    let output = output.replace("\r\n", "\n");
    let output = if cfg!(windows) {
        output.replace("\r\n", "\n")
    } else {
        output
    };
    let mut line = 1;
    for ((found, token), (expected, _)) in gaps(&output).zip(gaps(answer)) {
        line += found.matches('\n').count();
        let (ours, theirs) = (lengths(found), lengths(expected));
        if ours.0 > theirs.1 || theirs.0 > ours.1 {
            let (expected, found, token) = (visible(expected), visible(found), text::cut(token));
            return Some(message!("gap-differs", line, token, expected, found));
        }
    }
    None
}

/// Returns each token with the blanks before it.
fn gaps(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let token = text.split_ascii_whitespace().next()?;
        let gap = &text[..text.len() - text.trim_ascii_start().len()];
        text = &text[gap.len() + token.len()..];
        Some((gap, token))
    })
}

/// Returns the least and the most that a gap may count for.
fn lengths(gap: &str) -> (usize, usize) {
    (gap.len() - gap.matches(" \n").count(), gap.len())
}

fn visible(gap: &str) -> String {
    let shown = &gap[..gap.len().min(MOST_BLANKS_SHOWN)];
    let more = if shown == gap { "" } else { "..." };
    shown.escape_debug().to_string().replace(' ', "·") + more
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_must_be_as_long_as_the_answers_but_for_one_space_that_ends_a_line() {
        for (output, answer, passes) in [
            ("1 2", "1\n2\n", true),
            ("1\r\n2\r\n", "1 2\n", true),
            ("1 \n2 \n \n\n", "1\n2\n", true),
            ("1 \r\n2", "1\n2\n", true),
            ("1\n2", "1 \n2\n", true),
            ("1 \n2", "1  \n2\n", true),
            ("1\n2", "1  \n2\n", false),
            ("x\ny", "x    \ny\n", false),
            ("1  \n2", "1  \n2\n", true),
            ("1 \n2", "1\n\n2\n", true),
            ("1  \n2", "1\n2\n", false),
            ("1\t\n2", "1\n2\n", false),
            ("1\n\n2", "1\n2\n", false),
            ("1  2", "1 2\n", false),
            ("\n1", "1\n", false),
            (" 1", "1\n", false),
            ("*\n*", "*\n *\n", false),
        ] {
            assert_eq!(
                first_wrong_gap(output, answer).is_none(),
                passes,
                "{output:?}"
            );
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_real_numbers() {
        let comparison = Comparison {
            tolerance: Some(Tolerance::for_real_numbers(1e-6)),
            ..Comparison::AS_ON_BOJ
        };
        for (output, answer, passes) in [
            ("0.5 a", "0.500000000 a", true),
            ("2", "2.0", true),
            ("0.0000009", "0", true),
            ("0.000002", "0", false),
            ("1000000.9", "1e6", true),
            ("1000001.1", "1e6", false),
            ("1000000001", "1000000000", false),
            ("nan", "0.5", false),
            ("1e999", "1e998", false),
            ("0.5 0.5", "0.5", false),
        ] {
            assert_eq!(
                has_the_values(output, answer, comparison),
                passes,
                "{output}"
            );
        }
        assert!(!has_the_values("0.5", "0.50", Comparison::AS_ON_BOJ));
    }
}
