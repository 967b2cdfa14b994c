//! All that the judge knows of one problem.
use super::case::{Case, HARD_INPUT};
use super::question::{Question, UNLIMITED};
use super::reader::{Bounds, Reader};
use super::{hard::Family, limits::StatedLimits, shared};
use crate::error::{Error, Result};
use crate::{random::Random, threads};

/// A solution that passes the stored cases runs this many hard inputs.
pub const HARD_INPUTS: usize = 500;

/// Each pair is a generated case's name, and the questions in its input.
pub type Cases = Vec<(&'static str, Vec<Question>)>;

#[derive(Clone, Copy, PartialEq)]
pub enum Asks {
    Ways,
    /// The answer is the number of coins, or -1.
    Fewest,
    /// The answer is how many of each coin, or zeros.
    Most,
}

pub struct Definition {
    pub name: &'static str,
    /// This is the path of our solution, from the checkout's root.
    pub source: &'static str,
    pub limits: StatedLimits,
    pub asks: Asks,
    /// Reads an input, and holds each number to the statement.
    pub(super) read: fn(&mut Reader) -> Result<Vec<Question>>,
    /// Lays an input out as the statement has it.
    pub write: fn(&[Question]) -> String,
    /// Gives a line of output, and checks it against what the statement promises.
    pub(super) oracle: fn(&Question, &mut Bounds) -> Result<String>,
    pub(super) cases: fn(&mut Random) -> Cases,
    /// Draws an input with an amount up to `size`. One that is not legal is drawn again.
    pub(super) random: fn(&mut Random, size: u64) -> Vec<Question>,
    /// Draws each number on its own, from its whole legal range or else up to `size`. This finds
    /// what `random` leaves out as pointless, such as a stock that is larger than the amount.
    pub(super) unrelated: fn(&mut Random, size: u64) -> Vec<Question>,
    /// These take turns to draw the hard inputs.
    pub(super) families: &'static [Family],
    /// Makes an input of what the family draws. One that is not legal is drawn again.
    pub(super) hard: fn(&mut Random, Family) -> Vec<Question>,
    /// Gives tiny inputs that tell mistakes apart. Those that the statement forbids are left out.
    pub(super) probes: fn() -> Vec<Vec<Question>>,
    /// Gives a question that cannot be paid, for an amount that ends in 999. A table answers it at
    /// once, and a search has to try everything.
    pub unpayable_question: fn(amount: u64) -> Question,
    /// BOJ's heaviest input is as much work as this many plain tables of 10,000 cells, with this
    /// many kinds in each.
    pub largest_tables: (u32, u32),
    /// An input is heavier than BOJ's if three plain loops take more steps than this on it. This is
    /// `None` unless BOJ's inputs are known to be light.
    pub most_steps_on_boj: Option<u64>,
}

impl Definition {
    pub fn number(&self) -> &'static str {
        self.name.trim_start_matches("boj")
    }

    pub fn has_stocks(&self) -> bool {
        (self.unpayable_question)(999).coins[0].stock != UNLIMITED
    }

    /// Reads an input, and refuses any number or layout that the statement does not allow.
    pub fn parse(&self, input: &str, bounds: &mut Bounds) -> Result<Vec<Question>> {
        let questions = (self.read)(&mut Reader::new(input, bounds))?;
        let tidy = (self.write)(&questions);
        if tidy != input {
            let lines = tidy.lines().zip(input.lines());
            let line = 1 + lines.take_while(|(tidy, line)| tidy == line).count();
            let why = format!("line {line} is not laid out as the statement has it");
            return Err(Error::Maintenance(why));
        }
        Ok(questions)
    }

    /// Returns the questions in an input, or none if it is a user's case that the statement
    /// forbids.
    pub fn questions(&self, input: &str) -> Vec<Question> {
        self.parse(input, &mut Bounds::default())
            .unwrap_or_default()
    }

    /// Returns the right output, if `input` is legal.
    pub fn answer(&self, input: &str, bounds: &mut Bounds) -> Result<String> {
        self.solve(&self.parse(input, bounds)?, bounds)
    }

    /// Returns the right output, even for questions larger than the statement allows.
    pub fn solve(&self, questions: &[Question], bounds: &mut Bounds) -> Result<String> {
        let line = |question| Ok((self.oracle)(question, bounds)? + "\n");
        questions.iter().map(line).collect()
    }

    /// Returns a case with the oracle's answer, if the statement allows these questions.
    pub fn case(&self, questions: &[Question]) -> Result<Case> {
        let input = (self.write)(questions);
        Ok(Case {
            name: String::new(),
            expected: self.answer(&input, &mut Bounds::default())?.into(),
            input: input.into(),
            path: None,
            is_legal: true,
        })
    }

    /// Returns the steps that the plainest table takes. An input that the statement forbids has
    /// none.
    pub fn work(&self, input: &str) -> u64 {
        self.questions(input).iter().map(Question::work).sum()
    }

    /// Returns the steps that three plain loops take on this input, if they are more than on any of
    /// BOJ's.
    pub fn steps_beyond_boj(&self, input: &str) -> Option<u64> {
        let most = self.most_steps_on_boj?;
        let questions = self.questions(input);
        let steps = questions.iter().map(Question::steps_of_three_loops).sum();
        (steps > most).then_some(steps)
    }

    pub fn generated(&self) -> Result<Vec<Case>> {
        let named = |(name, questions): (&str, Vec<Question>)| {
            let blame =
                |why| Error::Maintenance(format!("{}'s generator {name}: {why:?}", self.name));
            Ok(Case {
                name: name.into(),
                ..self.case(&questions).map_err(blame)?
            })
        };
        // The shared cases have no stocks, so a problem that has them would read other coins.
        let shared = shared::cases().into_iter().filter(|_| !self.has_stocks());
        let if_legal = |(name, question): (&str, Question)| {
            let as_it_is = named((name, vec![question.clone()]));
            as_it_is
                .or_else(|_| named((name, vec![question.sorted()])))
                .ok()
        };
        // The oracle takes a quarter of a second on the heavy cases.
        let its_own = threads::map(&(self.cases)(&mut Random(1)), |it| named(it.clone()));
        its_own
            .into_iter()
            .chain(shared.filter_map(if_legal).map(Ok))
            .collect()
    }

    pub fn probes(&self) -> Vec<Case> {
        let legal = (self.probes)().into_iter().flat_map(|it| self.case(&it));
        let mut probes: Vec<Case> = legal.collect();
        probes.sort_by_key(Case::size);
        probes
    }

    /// Returns the same input for the same number, which counts from 1. Each has a seed of its own,
    /// so they can be drawn in any order.
    pub fn hard_input(&self, number: usize) -> Result<Case> {
        let family = self.families[number % self.families.len()];
        let mut random = Random(number as u64);
        Ok(Case {
            name: format!("{HARD_INPUT}{number}"),
            ..self.first_legal(|| (self.hard)(&mut random, family))?
        })
    }

    /// Returns seeded inputs without end. Their size starts at 4, and doubles up to the statement's
    /// limits, again and again. About one input in five has unrelated numbers.
    pub fn random_cases(&self, seed: u64) -> impl Iterator<Item = Result<Case>> + '_ {
        let mut random = Random(seed);
        (0_u64..).map(move |round| {
            let generator = if random.between(0, 4) == 0 {
                self.unrelated
            } else {
                self.random
            };
            self.first_legal(|| generator(&mut random, 4 << (round % 16)))
        })
    }

    fn first_legal(&self, mut draw: impl FnMut() -> Vec<Question>) -> Result<Case> {
        let first = self.case(&draw());
        (0..1000).fold(first, |case, _| case.or_else(|_| self.case(&draw())))
    }
}

/// Makes each question an input of its own.
pub fn one_question_each(cases: impl IntoIterator<Item = (&'static str, Question)>) -> Cases {
    let alone = |(name, question)| (name, vec![question]);
    cases.into_iter().map(alone).collect()
}
