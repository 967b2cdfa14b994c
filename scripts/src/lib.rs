//! The layers behind the `coin-judge` command. They take values and return values, and never print.
//!
//! Each uses only those listed below it:
//!
//! 1. [`diagnose`], [`stress`], [`data`], [`bench`](mod@bench): what the commands do.
//! 2. [`judge`]: a solution against cases.
//! 3. [`solution`], and under it [`bundle`]: a file or a command becomes something to run.
//! 4. [`problem`]: limits, cases, validators, oracles and known mistakes.
//! 5. [`process`], [`workspace`]: running under limits, and where files live.
//! 6. [`error`], [`files`], [`text`] and the system calls.
//!
//! This is not a stable interface. The command and its JSON are.
#![deny(unsafe_code)]

pub mod bench;
pub mod bundle;
pub mod data;
pub mod diagnose;
pub mod error;
pub mod files;
pub mod judge;
pub mod problem;
pub mod process;
pub mod solution;
pub mod stress;
pub mod text;
pub mod workspace;

mod random;
#[cfg(unix)]
mod system;
