//! The problems: each one's validator, generators and oracle. Nothing here calls the core.
mod boj2091;
mod boj2293;
mod boj2294;
mod boj2624;
mod boj9084;
mod question;
mod reader;

pub use question::Question;
pub use reader::Bounds;

use crate::{cases::Case, files, random::Random, Result};
use reader::Reader;
use std::{ffi::OsStr, path::PathBuf};

pub const ALL: &[&Problem] = &[
    &boj9084::PROBLEM,
    &boj2624::PROBLEM,
    &boj2294::PROBLEM,
    &boj2293::PROBLEM,
    &boj2091::PROBLEM,
];

/// Each generated case's name, and the questions in its input.
type Cases = Vec<(&'static str, Vec<Question>)>;

pub struct Problem {
    pub name: &'static str,
    /// Our solution, from the workspace's root.
    pub source: &'static str,
    /// Reads an input, and holds each number to the statement.
    read: fn(&mut Reader) -> Result<Vec<Question>>,
    /// Lays an input out as the statement has it.
    pub write: fn(&[Question]) -> String,
    /// A line of output, held to what the statement promises.
    oracle: fn(&Question, &mut Bounds) -> Result<String>,
    cases: fn(&mut Random) -> Cases,
    /// An input with an amount up to `size`. An illegal one is drawn again.
    random: fn(&mut Random, size: u64) -> Vec<Question>,
}

pub fn names() -> String {
    ALL.iter()
        .map(|problem| problem.name)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn find(word: &OsStr) -> Result<&'static Problem> {
    let name = word.to_string_lossy().to_lowercase();
    let name = name.trim_end_matches('/');
    let is_named =
        |problem: &&Problem| problem.name == name || problem.name == format!("boj{name}");
    let found = ALL.iter().copied().find(is_named);
    found.ok_or(format!(
        "unknown problem {word:?}; the problems are {}",
        names()
    ))
}

impl Problem {
    pub fn folder(&self) -> Result<PathBuf> {
        files::in_workspace(&format!("judge-data/{}", self.name))
    }

    /// The strict validator of an input's form.
    pub fn parse(&self, input: &str, bounds: &mut Bounds) -> Result<Vec<Question>> {
        let questions = (self.read)(&mut Reader::new(input, bounds))?;
        let tidy = (self.write)(&questions);
        let same = tidy
            .lines()
            .zip(input.lines())
            .take_while(|(tidy, line)| tidy == line);
        match tidy == input {
            true => Ok(questions),
            false => Err(format!(
                "line {} is not laid out as the statement has it",
                same.count() + 1
            )),
        }
    }

    /// The right output, if `input` is legal.
    pub fn answer(&self, input: &str, bounds: &mut Bounds) -> Result<String> {
        self.solve(&self.parse(input, bounds)?, bounds)
    }

    /// The right output, even for questions larger than the statement allows.
    pub fn solve(&self, questions: &[Question], bounds: &mut Bounds) -> Result<String> {
        let line = |question| Ok((self.oracle)(question, bounds)? + "\n");
        questions.iter().map(line).collect()
    }

    pub fn generated(&self) -> Result<Vec<Case>> {
        let answered = |(name, questions): (&str, Vec<Question>)| {
            let case = Case::answered(self, (self.write)(&questions));
            let case = case.map_err(|why| format!("{}'s generator {name}: {why}", self.name))?;
            Ok(Case {
                name: name.into(),
                ..case
            })
        };
        (self.cases)(&mut Random(1))
            .into_iter()
            .map(answered)
            .collect()
    }

    pub fn random_case(&self, random: &mut Random, size: u64) -> Result<Case> {
        let mut draw = || Case::answered(self, (self.write)(&(self.random)(random, size)));
        let mut case = draw();
        for _ in 0..1000 {
            case = case.or_else(|_| draw());
        }
        case.map_err(|why| format!("{}'s random inputs are never legal: {why}", self.name))
    }
}

/// For a problem with one question in each input.
fn singly(cases: impl IntoIterator<Item = (&'static str, Question)>) -> Cases {
    cases
        .into_iter()
        .map(|(name, question)| (name, vec![question]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(problem: &str, input: &str) -> Result<String> {
        let input = input.replace('/', "\n") + "\n";
        find(problem.as_ref())?.answer(&input, &mut Bounds::default())
    }

    #[test]
    fn the_oracles_answer_the_official_samples() {
        for (problem, input, output) in [
            (
                "9084",
                "3/2/1 2/1000/3/1 5 10/100/2/5 7/22",
                "501\n121\n1\n",
            ),
            ("2624", "20/3/5 3/10 2/1 5", "4\n"),
            ("2294", "3 15/1/5/12", "3\n"),
            ("2293", "3 10/1/2/5", "10\n"),
            ("2091", "12 5 3 1 2", "2 2 0 0\n"),
        ] {
            assert_eq!(answer(problem, input), Ok(output.into()));
        }
    }

    #[test]
    fn the_validators_name_each_breach_of_a_statement() {
        for (problem, input, cause) in [
            ("9084", "1/2/2 1/4", "ascending"),
            ("9084", "1/6/9 14 16 24 30 142/10000", "the answer"),
            ("9084", "11", "the number of cases"),
            ("2624", "5/1/6 1", "a coin within the amount"),
            ("2624", "5/1/1 1001", "a stock"),
            ("2294", "1 5/100001", "a coin"),
            ("2294", "1 5 1", "line 1"),
            ("2294", "1 5/01", "line 2"),
            ("2294", "1 5/1/1", "line 3"),
            ("2293", "2 5/1/1", "distinct"),
            ("2091", "0 1 1 1 1", "the amount"),
            ("2091", "1 1 1 1", "the end"),
        ] {
            let why = answer(problem, input).unwrap_err();
            assert!(why.contains(cause), "{input}: {why}");
        }
    }
}
