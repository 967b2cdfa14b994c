//! One input and its right output.
use std::{path::PathBuf, sync::Arc};

/// A clone shares the texts, which may be megabytes long.
#[derive(Clone)]
pub struct Case {
    /// The name is empty for an input that was made up on the spot.
    pub name: String,
    pub input: Arc<str>,
    pub expected: Arc<str>,
    /// This is the input's file, if it has one.
    pub path: Option<PathBuf>,
    /// A user's case may break the statement.
    pub is_legal: bool,
}

/// A hard input's name is this and its number.
pub const HARD_INPUT: &str = "hard-input-";

impl Case {
    pub fn is_hard(&self) -> bool {
        self.path.is_none() && self.name.starts_with(HARD_INPUT)
    }

    pub fn size(&self) -> (usize, u64) {
        Case::size_of(&self.input)
    }

    /// Returns how many numbers an input has, and their sum.
    pub fn size_of(input: &str) -> (usize, u64) {
        let numbers = || input.split_whitespace().map(|it| it.parse().unwrap_or(0));
        (numbers().count(), numbers().fold(0, u64::saturating_add))
    }
}
