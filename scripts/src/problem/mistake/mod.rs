//! The mistakes that the judge can name. Each is a sentence, and models that make it.
//!
//! A hint needs a model that answers just as the solution does on every input tried. Different code
//! can have the same answers, so each sentence first says what the answers show, which is certain,
//! and then what usually causes that.
mod fewest;
mod misreading;
mod model;
mod most;
mod textbook;
mod ways;

pub use model::{Guess, Mistake, Model};

pub use fewest::all as in_the_fewest_coins;
pub use most::all as in_the_most_coins;
pub use ways::{
    between_cases, from_a_stock as in_ways_from_a_stock, unlimited as in_unlimited_ways,
};

pub use textbook::{FEWEST, WAYS, WAYS_FROM_A_STOCK};

pub use misreading::{in_any_order as with_unsorted_coins, room_for, with_large_coins};
