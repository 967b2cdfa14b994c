//! `bundle`: one file to submit.
use super::args::{Args, Command, Status};
use super::terminal;
use crate::error::{Error, Result};
use crate::problem::{self, Problem};
use crate::{bundle, files, workspace::Workspace};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub const COMMAND: Command = Command {
    name: "bundle",
    summary: "Inline the core into target/submit/NAME.rs, and print the path.",
    forms: &["[PROBLEM...]", "FILE.rs..."],
    options: &[("--stdout", "print one bundle's source instead")],
    run,
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let ours = problem::ALL.iter().map(|it| OsString::from(it.name));
    let words = if args.words.is_empty() {
        ours.collect()
    } else {
        args.words.clone()
    };
    if args.has("--stdout") && words.len() != 1 {
        return Err(Error::Usage(
            "--stdout needs exactly one problem or file".into(),
        ));
    }
    for word in &words {
        match write(workspace, word) {
            Ok(path) if args.has("--stdout") => terminal::say(files::read(&path)?.trim_end()),
            Ok(path) => terminal::say(&terminal::one_line(&path.display().to_string())),
            Err(Error::Compile(complaint)) => {
                let name = terminal::one_line(&word.to_string_lossy());
                let title = format!("error: the bundle of {name} does not compile");
                terminal::warn(&terminal::excerpt(&title, &complaint, 40));
                return Ok(Status::Failed);
            }
            Err(other) => return Err(other),
        }
    }
    Ok(Status::Passed)
}

fn write(workspace: &Workspace, word: &OsStr) -> Result<PathBuf> {
    let path = Path::new(word);
    if files::extension(path) == bundle::EXTENSION {
        return bundle::write(workspace, path, &files::stem(path));
    } else if path.is_file() && problem::defined(word).is_none() {
        return Err(Error::content(
            path.display(),
            "only a Rust file can be bundled",
        ));
    }
    bundle::write_ours(
        workspace,
        Problem::find(workspace, word)?.definition("`bundle`")?,
    )
}
