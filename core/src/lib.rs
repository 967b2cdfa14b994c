//! Coin change: count the ways to pay an amount, or pay it with the fewest or most coins.
//!
//! Throughout, the amount 0 has one way and needs no coins, and a repeated value is a kind of
//! its own. Every answer is exact or an [`Error`].
//!
//! [`unbounded`], [`bounded`], [`fewest`], [`pick`] and [`modular`] are the kernels that a
//! submission carries. [`exact`] answers at any size, and [`explain`] shows the tables and the
//! ways.
//!
//! ```
//! use coin_core::{fewest, unbounded};
//!
//! assert_eq!(unbounded::ways(&[1, 5, 10, 25], 100), Ok(242));
//! assert_eq!(fewest::count(&[1, 10, 11], 20), Ok(Some(2)));
//! ```
// A bundle keeps the order of this file: kernels, then their helpers, then input handling.
#![warn(missing_docs)]
#![deny(unsafe_code)]

pub mod bounded;
pub mod fewest;
pub mod modular;
pub mod pick;
pub mod unbounded;

mod lots;
mod row;

mod coin;
mod error;
mod gcd;
mod limits;

use self::coin::Coin;
pub use self::error::Error;

pub mod input;

// Never bundled: these need a newer compiler than a judge may have.
pub mod exact;
// Never bundled.
pub mod explain;
// Never bundled.
mod natural;
// Never bundled.
mod plan;
