//! `cargo xtask`: bundle, judge, stress, data and bench.
#![deny(unsafe_code)]

mod args;
mod bench;
mod bundle;
mod cases;
mod data;
mod files;
mod judge;
mod problems;
mod process;
mod random;
mod solution;
mod stress;
mod terminal;

use args::{Args, Command};
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

/// An error is the call's fault or the tool's, never the solution's.
type Result<T> = std::result::Result<T, String>;

const COMMANDS: [&Command; 5] = [
    &bundle::COMMAND,
    &judge::COMMAND,
    &stress::COMMAND,
    &data::COMMAND,
    &bench::COMMAND,
];

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    process::serve_if_supervisor(&words);
    match run(&words) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(why) => {
            let _ = writeln!(std::io::stderr(), "error: {}", terminal::escape(&why));
            ExitCode::from(2)
        }
    }
}

/// Whether all passed.
fn run(words: &[OsString]) -> Result<bool> {
    let find = |name: &OsString| COMMANDS.into_iter().find(|command| name == command.name);
    let names = COMMANDS.map(|command| command.name).join(", ");
    let Some((name, rest)) = words.split_first() else {
        return Err(format!(
            "expected a command: {names}; see `cargo xtask --help`"
        ));
    };
    if name == "--help" || name == "-h" || name == "help" {
        terminal::say(
            &rest
                .first()
                .and_then(find)
                .map_or_else(overview, Command::help),
        );
        return Ok(true);
    }
    let command = find(name).ok_or(format!(
        "unknown command {name:?}; the commands are {names}"
    ))?;
    let args = Args::parse(command, rest)?;
    if args.has("--help") {
        terminal::say(&command.help());
        return Ok(true);
    }
    (command.run)(&args)
}

fn overview() -> String {
    let lines = COMMANDS.map(|command| format!("  {:8}{}\n", command.name, command.summary));
    format!(
        "Usage: cargo xtask COMMAND [--help]\n\n{}\n{}",
        lines.concat(),
        args::EXIT_STATUS
    )
}
