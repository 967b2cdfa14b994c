//! The learner's own text, and the line of it that a compiler or a runtime names.
use crate::edit::token::{self, Syntax, TokenLine};
use crate::message::Message;

/// One of these stands between a file's name and a line's number. The last two are Python's.
const SEPARATORS: [&str; 3] = [":", "\", line ", ", line "];

#[derive(Clone)]
pub struct Listing {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Listing {
    /// Finds the line that `report` blames. Python lists the innermost call last, and others list
    /// it first.
    pub fn line_in(&self, report: &str) -> Option<Line> {
        let mention = |(at, _): (usize, &str)| {
            let ends_another_name = report[..at].ends_with(char::is_alphanumeric);
            if ends_another_name {
                return None;
            }
            let rest = &report[at + self.name.len()..];
            let rest = SEPARATORS.iter().find_map(|it| rest.strip_prefix(it))?;
            let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
            self.line(digits.parse().ok()?)
        };
        let mut lines = report.match_indices(&self.name).filter_map(mention);
        if report.contains("most recent call last") {
            lines.last()
        } else {
            lines.next()
        }
    }

    /// This is for a source that has no `main`, or prints nothing.
    pub fn why_it_is_no_program(&self) -> Option<Message> {
        if self.text.trim().is_empty() {
            return Some(message!("empty-file"));
        }
        // On Programmers, the site calls this function.
        let is_only_defined = self.text.matches("solution(").count() == 1;
        is_only_defined.then_some(message!("only-a-function"))
    }

    /// Returns the first line with a token at whose place `holds` is true.
    pub fn line_where(
        &self,
        syntax: Syntax,
        holds: impl Fn(&TokenLine, usize) -> bool,
    ) -> Option<Line> {
        let found = |line: &TokenLine| (0..line.tokens.len()).any(|at| holds(line, at));
        self.line(1 + token::lines(&self.text, syntax).iter().position(found)?)
    }

    pub fn line(&self, number: usize) -> Option<Line> {
        let text = self.text.lines().nth(number.checked_sub(1)?)?.trim().into();
        Some(Line { number, text })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_line_of_the_learners_own_file_is_found() {
        let listing = Listing {
            name: "a.x".into(),
            text: "one\n  two\nthree\n".into(),
        };
        for (report, number) in [
            ("a.x:2:7: error: expected ';'", Some(2)),
            (
                "at Data.read(Data.x:1)\nat f(a.x:3)\nat main(a.x:2)",
                Some(3),
            ),
            (
                "(most recent call last):\n\"a.x\", line 3, in\n\"a.x\", line 1, in f",
                Some(1),
            ),
            ("unexpected indent (a.x, line 2)", Some(2)),
            ("a.x: In function 'main':\na.x:9:1: error", None),
        ] {
            assert_eq!(
                listing.line_in(report).map(|it| it.number),
                number,
                "{report}"
            );
        }
    }
}
