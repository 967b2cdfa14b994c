//! Arguments in, and text or JSON out. Nothing else prints.
mod args;
mod bench;
mod bundle;
mod data;
mod group;
mod json;
mod judge;
mod outcome;
mod story;
mod stress;
mod target;
mod terminal;

use crate::error::{Error, Result};
use crate::{files, problem, workspace::Workspace};
use args::{Args, Command, Status};
use std::{ffi::OsString, path::Path, process::ExitCode};

const COMMANDS: [&Command; 5] = [
    &judge::COMMAND,
    &stress::COMMAND,
    &bundle::COMMAND,
    &data::COMMAND,
    &bench::COMMAND,
];

/// The alias in `.cargo/config.toml` passes this first, so that messages can say `cargo xtask`.
const CALLED_AS: &str = "--called-as";

/// Runs the command that this process's arguments name.
pub fn main() -> ExitCode {
    let words: &[OsString] = &Vec::from_iter(std::env::args_os());
    crate::process::serve_if_supervisor(words.get(1..).unwrap_or_default());
    let (tool, words) = match words {
        [_, flag, name, rest @ ..] if flag == CALLED_AS => (name.to_string_lossy(), rest),
        [path, rest @ ..] => (files::stem(Path::new(path)), rest),
        [] => (env!("CARGO_PKG_NAME").into(), words),
    };
    let status = run(&terminal::escape(&tool), words).unwrap_or_else(|error| {
        terminal::error(&error);
        Status::Broken
    });
    ExitCode::from(status as u8)
}

fn run(tool: &str, words: &[OsString]) -> Result<Status> {
    let find = |name: &OsString| COMMANDS.into_iter().find(|command| name == command.name);
    let names = COMMANDS.map(|command| command.name).join(", ");
    let Some((first, rest)) = words.split_first() else {
        let why =
            format!("expected a command: {names}; or a problem and your file; see `{tool} --help`");
        return Err(Error::Usage(why));
    };
    if first == "--help" || first == "-h" || first == "help" {
        let command = rest.first().and_then(find);
        terminal::say(&command.map_or_else(|| overview(tool), |it| it.help(tool)));
        return Ok(Status::Passed);
    } else if first == "--version" || first == "-V" {
        terminal::say(concat!(
            env!("CARGO_PKG_NAME"),
            " ",
            env!("CARGO_PKG_VERSION")
        ));
        return Ok(Status::Passed);
    }
    let (command, rest) = find(first).map_or((&judge::COMMAND, words), |it| (it, rest));
    let args = Args::parse(tool, command, rest)?;
    if args.has("--help") {
        terminal::say(&command.help(tool));
        return Ok(Status::Passed);
    }
    let workspace = Workspace::discover()?;
    // Without a command, the first word may as well be a mistyped command as a mistyped problem.
    let is_unknown = |word: &&OsString| problem::Problem::find(&workspace, word).is_err();
    if let Some(word) = args
        .words
        .first()
        .filter(|_| find(first).is_none())
        .filter(is_unknown)
    {
        return Err(Error::Usage(format!(
            "unknown command or problem {word:?}; the commands are {names}; the problems are {}, \
             or any folder of cases",
            problem::names()
        )));
    }
    (command.run)(&workspace, &args)
}

fn overview(tool: &str) -> String {
    let lines = COMMANDS.map(|command| format!("  {:8}{}\n", command.name, command.summary));
    format!(
        "Usage:\n  {tool} PROBLEM FILE      judge your solution, as in `{tool} 9084 coin.py`\n  \
         {tool} COMMAND [--help]\n  {tool} --version\n\nCommands:\n{}\n{}",
        lines.concat(),
        args::footer()
    )
}
