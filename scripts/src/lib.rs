//! The `coin-judge` command. Its arguments and its JSON are its interface; this library has none
//! but [`main`].
//!
//! Each layer uses only those listed below it:
//!
//! 1. `cli`: arguments in, text or JSON out. It alone prints, and it alone has words.
//! 2. `bench`, `data`, `stress`, and under them `assess` and `diagnose`: what the commands do.
//! 3. `judge`, and under it `rules`: a solution against cases, and what BOJ holds it to.
//! 4. `solution`, and under it `bundle`: a file or a command becomes something to run.
//! 5. `problem`: limits, cases, validators and oracles.
//! 6. `process`, `workspace`: running under limits, and where files live.
//! 7. `edit`, `message`, `error`, `files`, `text`, `random`, `threads`, and the calls in `system`.
#![deny(unsafe_code)]

#[macro_use]
mod message;

mod assess;
mod bench;
mod bundle;
mod cli;
mod data;
mod diagnose;
mod edit;
mod error;
mod files;
mod judge;
mod problem;
mod process;
mod random;
mod rules;
mod solution;
mod stress;
mod system;
mod text;
mod threads;
mod workspace;

pub use cli::main;
