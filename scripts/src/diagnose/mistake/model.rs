//! A program in miniature, with a switch for each choice that a learner makes.
use crate::problem::Question;
use std::ops::RangeInclusive;

/// A guess is what a model of a program does with one question.
#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    Prints(String),
    /// The number overflows, so it depends on the language.
    PrintsSomeNumber,
    /// It prints -1, or an "infinity" that has grown.
    GivesUp,
    Crashes,
}

impl Guess {
    /// Each language overflows in its own way, so a number past 31 bits cannot be foretold.
    pub fn number(number: i64) -> Guess {
        match i32::try_from(number) {
            Ok(number) => Guess::Prints(number.to_string()),
            Err(_) => Guess::PrintsSomeNumber,
        }
    }
}

/// One update of the table adds `count` coins of one kind, to make the amount `j`.
#[derive(Clone, Copy)]
pub struct Update {
    pub j: i64,
    pub coin: i64,
    pub count: i64,
    /// This is the coin's place in the input, from 0.
    pub place: i64,
    /// This is the largest coin up to that place.
    pub largest: i64,
}

impl Update {
    /// Returns the amount that these coins leave, which may be negative.
    pub fn rest(self) -> i64 {
        self.j - self.count * self.coin
    }

    pub fn rest_if_any(self) -> Option<i64> {
        self.rest_if(true)
    }

    pub fn rest_if(self, condition: bool) -> Option<i64> {
        (condition && self.rest() >= 0).then_some(self.rest())
    }

    /// Returns how many of the coin fit in `j`. A misread coin may be worth 0.
    pub fn fitting(self) -> i64 {
        self.j / self.coin.max(1)
    }
}

/// Some programs mark what a kind pays by itself, in place of a base case.
#[derive(Clone, Copy)]
pub enum Marks {
    None,
    BeforeEachKind(fn(cell: i64) -> i64),
    BeforeAllKinds(fn(cell: i64) -> i64),
}

/// Changes a switch or two, as in `|it| it.ascending = false`.
pub type Slip = fn(&mut Model);

#[derive(Clone)]
pub struct Model {
    /// Each of these changes the question before it is answered.
    pub misreadings: Vec<fn(&mut Question)>,
    /// This is usually the textbook table, which is what the other switches control.
    pub method: fn(&Model, &Question) -> Guess,
    pub is_greedy: bool,
    /// This gives a cell's starting value, from the amount.
    pub blank: fn(amount: i64) -> i64,
    /// The first cells start with these values instead.
    pub base: &'static [i64],
    pub marks: Marks,
    pub amounts_outside: bool,
    pub ascending: bool,
    /// One update may add this many coins of a kind.
    pub counts: fn(stock: i64) -> RangeInclusive<i64>,
    /// This gives the cell that an update reads, if it happens. As in Python, -1 is the last cell.
    pub source: fn(Update) -> Option<i64>,
    pub merge: fn(cell: i64, source: i64, Update) -> i64,
    /// In a table with a row for each kind, whether cell `j` is copied from the row above.
    pub carries: fn(j: i64, coin: i64) -> bool,
    /// This gives what is printed, from the last cell and a blank one.
    pub finish: fn(cell: i64, blank: i64) -> Guess,
}

impl Model {
    pub fn misread(&mut self, change: fn(&mut Question)) {
        self.misreadings.push(change);
    }

    pub fn be_greedy(&mut self, method: fn(&Model, &Question) -> Guess) {
        (self.method, self.is_greedy) = (method, true);
    }

    pub fn guess(&self, question: &Question) -> Guess {
        let mut question = question.clone();
        self.misreadings.iter().for_each(|it| it(&mut question));
        (self.method)(self, &question)
    }
}
