//! `bundle`: one file to submit.
use super::args::{Args, Command, Status};
use super::{layout, terminal};
use crate::error::{Error, Result};
use crate::problem::{self, Problem};
use crate::{bundle, files, workspace::Workspace};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub const COMMAND: Command = Command {
    name: "bundle",
    summary: message!("help-bundle"),
    needs_a_checkout: true,
    forms: &["[PROBLEM...]", "FILE.rs..."],
    options: &[("--stdout", message!("help-stdout"))],
    run,
};

fn run(args: &Args) -> Result<Status> {
    let workspace = &Workspace::discover()?;
    let ours = problem::ALL.iter().map(|it| OsString::from(it.name));
    let words = if args.words.is_empty() {
        ours.collect()
    } else {
        args.words.clone()
    };
    if args.has("--stdout") && words.len() != 1 {
        return Err(message!("stdout-needs-one").into());
    }
    for word in &words {
        match write(workspace, word) {
            Ok(path) if args.has("--stdout") => terminal::print(files::read(&path)?.trim_end()),
            Ok(path) => terminal::print(&layout::one_line(&path.display().to_string())),
            Err(Error::Compile(complaint)) => {
                terminal::error(
                    &message!("bundle-does-not-compile", name = word.to_string_lossy()).into(),
                );
                terminal::print_to_stderr(
                    terminal::excerpt("", &complaint.output, 40).trim_start_matches('\n'),
                );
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
        return Err(message!("only-rust-is-bundled", path = path.display()).into());
    }
    bundle::write_ours(
        workspace,
        Problem::find(workspace, word)?.definition("bundle")?,
    )
}
