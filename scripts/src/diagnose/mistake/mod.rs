//! The mistakes that the judge can name. Each is a hint, and the slips that make it.
//!
//! A slip changes one choice in a model of the right program, so any two slips can be combined.
//! What a symptom shows by itself, such as a missing -1 or a table that is kept between cases,
//! needs no model.
mod fewest;
mod misreading;
mod model;
mod most;
mod textbook;
mod ways;

pub use model::{Guess, Model, Slip};

use crate::message::Message;
use crate::problem::{Asks, Definition};

pub struct Mistake {
    pub hint: Message,
    /// Each of these is one way in which a program can make the mistake.
    pub slips: &'static [Slip],
}

/// A catalogue holds the right program for one problem, and what can go wrong in it.
pub struct Catalogue {
    right: Model,
    /// A style leaves the program right, but changes what some mistakes do. The plainest comes
    /// first.
    pub styles: &'static [Slip],
    pub mistakes: Vec<&'static Mistake>,
}

const ORDERS: &[Slip] = &[
    |_| {},
    |it| it.misread(|question| question.coins.sort_unstable()),
    |it| it.misread(|question| question.coins.sort_unstable_by(|a, b| b.cmp(a))),
];

impl Catalogue {
    pub fn new(definition: &Definition) -> Catalogue {
        let (right, styles, lists): (_, _, &[&[Mistake]]) = match definition.asks {
            Asks::Ways if definition.has_stocks() => (
                textbook::WAYS_FROM_A_STOCK,
                ORDERS,
                &[
                    misreading::IN_ANY_TABLE,
                    ways::IN_ANY_COUNT,
                    ways::FROM_A_STOCK,
                ],
            ),
            Asks::Ways => (
                textbook::WAYS,
                ORDERS,
                &[
                    misreading::IN_ANY_TABLE,
                    misreading::OF_UNLIMITED_COINS,
                    ways::IN_ANY_COUNT,
                ],
            ),
            Asks::Fewest => (
                textbook::FEWEST,
                fewest::STYLES,
                &[
                    misreading::IN_ANY_TABLE,
                    misreading::OF_UNLIMITED_COINS,
                    fewest::MISTAKES,
                ],
            ),
            Asks::Most => (most::RIGHT, &ORDERS[..1], &[most::MISTAKES]),
        };
        Catalogue {
            right,
            styles,
            mistakes: lists.iter().copied().flatten().collect(),
        }
    }

    /// Returns the right program, after each of `slips`.
    pub fn model(&self, slips: &[Slip]) -> Model {
        let mut model = self.right.clone();
        slips.iter().for_each(|slip| slip(&mut model));
        model
    }

    /// Returns every slip, with its mistake.
    pub fn slips(&self) -> impl Iterator<Item = (&'static Mistake, Slip)> + '_ {
        let with_each = |&it: &&'static Mistake| it.slips.iter().map(move |&slip| (it, slip));
        self.mistakes.iter().flat_map(with_each)
    }
}

#[cfg(test)]
mod tests;
