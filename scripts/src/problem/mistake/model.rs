//! What a mistake is.
use crate::problem::question::Question;

/// What a program with some mistake does with one question.
#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    Prints(String),
    /// A number that depends on the language or on the program's "infinity".
    PrintsSomeNumber,
    PrintsNothing,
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

type Answers = dyn Fn(&[Question]) -> Vec<Guess>;

/// A wrong program, in miniature.
pub struct Model(Box<Answers>);

impl Model {
    /// For a mistake that carries over from one question to the next.
    pub fn of_input(answers: impl Fn(&[Question]) -> Vec<Guess> + 'static) -> Model {
        Model(Box::new(answers))
    }

    pub fn new(answer: impl Fn(&Question) -> Guess + 'static) -> Model {
        Model::of_input(move |questions| questions.iter().map(&answer).collect())
    }

    /// The same program, once it has changed each question.
    pub fn after(self, change: impl Fn(&mut Question) + 'static) -> Model {
        Model::of_input(move |questions| {
            let mut changed = questions.to_vec();
            changed.iter_mut().for_each(&change);
            self.guesses(&changed)
        })
    }

    pub fn guesses(&self, questions: &[Question]) -> Vec<Guess> {
        (self.0)(questions)
    }
}

pub struct Mistake {
    pub text: &'static str,
    /// The forms that it takes in different programs.
    pub models: Vec<Model>,
}

impl Mistake {
    pub fn new(text: &'static str, models: impl IntoIterator<Item = impl Into<Model>>) -> Mistake {
        let models = models.into_iter().map(Into::into).collect();
        Mistake { text, models }
    }
}
