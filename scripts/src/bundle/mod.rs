//! `cargo xtask bundle`: one file to submit for each problem.
mod inline;
mod items;
mod link;
mod scan;

use crate::args::{Args, Command};
use crate::files::{self, Scratch};
use crate::process::{Limits, Program};
use crate::{problems::Problem, terminal, Result};
use scan::Token;
use std::fs;
use std::path::{Path, PathBuf};

pub const COMMAND: Command = Command {
    name: "bundle",
    summary: "Inline the core into target/submit/PROBLEM.rs, and print the path.",
    forms: &["[PROBLEM...]"],
    options: &[("--stdout", "print one problem's source instead")],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let problems = args.problems()?;
    if args.has("--stdout") && problems.len() != 1 {
        return Err("--stdout needs exactly one problem".into());
    }
    for problem in problems {
        match write(problem)? {
            Ok(path) if args.has("--stdout") => terminal::say(files::read(&path)?.trim_end()),
            Ok(path) => terminal::say(&path.display().to_string()),
            Err(complaint) => {
                let title = format!("error: the bundle of {} does not compile", problem.name);
                terminal::warn(&terminal::excerpt(&title, &complaint, 40));
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// The bundle's path, or the compiler's complaint.
pub type Written = std::result::Result<PathBuf, String>;

/// A failure leaves no bundle, not even an old one.
pub fn write(problem: &Problem) -> Result<Written> {
    let path = files::in_workspace(&format!("target/submit/{}.rs", problem.name))?;
    let written = write_if_sound(problem, &path);
    if !matches!(written, Ok(Ok(_))) {
        let _ = fs::remove_file(&path);
    }
    written
}

fn write_if_sound(problem: &Problem, path: &Path) -> Result<Written> {
    let library = files::in_workspace("core/src/lib.rs")?;
    let tokens = link::link(&files::in_workspace(problem.source)?, &library)?;
    let source: String = tokens.iter().map(|token| &*token.text).collect();
    let draft = Scratch::new()?;
    files::write(&draft.0.join(DRAFT), &(source + "\n"))?;
    if let Some(complaint) = complaint(&draft, &tokens)? {
        return Ok(Err(complaint));
    }
    // A rename never shows half a file to another run.
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(files::about(folder))?;
    fs::rename(draft.0.join(DRAFT), path).map_err(files::about(path))?;
    Ok(Ok(path.into()))
}

const DRAFT: &str = "bundle.rs";

/// What the compiler has against the draft, blamed on the lines that it came from.
fn complaint(draft: &Scratch, tokens: &[Token]) -> Result<Option<String>> {
    let mut places = vec![None; 2];
    for token in tokens {
        if let Some(place @ None) = places.last_mut().filter(|_| token.is_code()) {
            *place = Some(token.place());
        }
        places.extend(token.text.matches('\n').map(|_| None));
    }
    let blame = |message: &str| {
        let mut fields = message.strip_prefix(DRAFT)?.splitn(4, ':').skip(1);
        let place = places
            .get(fields.next()?.parse::<usize>().ok()?)?
            .as_ref()?;
        Some(format!("{place}:{}", fields.nth(1)?))
    };
    // A judge that names no edition gets 2015.
    for edition in ["2021", "2015"] {
        let check = [
            "rustc",
            "--emit=metadata",
            "--error-format=short",
            "--edition",
            edition,
            DRAFT,
        ];
        let run = Program::new(check)
            .inside(&draft.0)
            .run("", Limits::GENEROUS)?;
        if !run.usage.status.success() {
            let messages = run
                .stderr
                .lines()
                .map(|line| blame(line).unwrap_or(line.into()) + "\n");
            return Ok(Some(format!(
                "{}in edition {edition}",
                messages.collect::<String>()
            )));
        }
    }
    Ok(None)
}
