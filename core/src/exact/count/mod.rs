//! Counting the ways.
pub mod floor_sum;
pub mod ordered;
pub mod ordered_modulo;
pub mod unordered;

mod halving;
mod lanes;
mod moduli;
