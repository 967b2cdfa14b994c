//! Arguments in, and text or JSON out. Nothing else prints, and nothing else has words.
mod args;
mod bench;
mod bundle;
mod data;
mod group;
mod help;
mod hint;
mod json;
mod judge;
mod layout;
mod lesson;
mod members;
mod notes;
mod page;
mod report;
mod shell;
mod story;
mod stress;
mod target;
mod terminal;
mod verdict;
mod wildcard;
mod words;

use crate::error::Result;
use crate::{files, process};
use args::{Args, Command, Status};
use std::{env, ffi::OsString, path::Path, process::ExitCode};
use words::Locale;

/// The learner's commands come first.
const COMMANDS: [&Command; 7] = [
    &lesson::SHOW,
    &judge::COMMAND,
    &lesson::LESSON,
    &stress::COMMAND,
    &bundle::COMMAND,
    &data::COMMAND,
    &bench::COMMAND,
];

/// The alias in `.cargo/config.toml` passes this first, so that messages can say `cargo xtask`.
const CALLED_AS: &str = "--called-as";

/// Runs the command that this process's arguments name.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().collect();
    process::serve_if_helper(words.get(1..).unwrap_or_default());
    let (tool, words) = match &words[..] {
        [_, flag, name, rest @ ..] if flag == CALLED_AS => (name.to_string_lossy(), rest),
        [path, rest @ ..] => (files::stem(Path::new(path)), rest),
        [] => (env!("CARGO_PKG_NAME").into(), &[][..]),
    };
    let status = run(&layout::escape(&tool), words).unwrap_or_else(|error| {
        terminal::error(&error);
        Status::Broken
    });
    ExitCode::from(status as u8)
}

fn run(tool: &str, words: &[OsString]) -> Result<Status> {
    let (locale, words) = args::take_locale(words)?;
    let find = |name: &OsString| COMMANDS.into_iter().find(|command| name == command.name);
    let named = words.first().and_then(find);
    let is_for_maintainers = named.is_some_and(|it| ["data", "bench"].contains(&it.name));
    if is_for_maintainers {
        Locale::English.choose();
    } else if let Some(locale) = locale {
        locale.choose();
    }
    let (first, rest) = words.split_first().ok_or(message!("no-command", tool))?;
    if first == "--help" || first == "-h" || first == "help" {
        let command = rest.first().and_then(find);
        terminal::print(&command.map_or_else(|| help::overview(tool), |it| help::of(it, tool)));
        return Ok(Status::Passed);
    } else if first == "--version" || first == "-V" {
        terminal::print(concat!(
            env!("CARGO_PKG_NAME"),
            " ",
            env!("CARGO_PKG_VERSION")
        ));
        return Ok(Status::Passed);
    }
    let (command, rest) = named.map_or((const { &judge::COMMAND }, &words[..]), |it| (it, rest));
    let mut args = Args::parse(tool, command, rest)?;
    args.names_its_command = named.is_some();
    if args.has("--help") {
        terminal::print(&help::of(command, tool));
        return Ok(Status::Passed);
    }
    (command.run)(&args)
}
