//! The `coin-judge` command, which `cargo xtask` runs too.
#![forbid(unsafe_code)]

mod cli;

use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    coin_judge::process::serve_if_supervisor(words.get(1..).unwrap_or_default());
    cli::main(&words)
}
