//! Has the compiler check a bundle, and blames each fault on the file and line that it came from.
use super::link::Linked;
use super::scan::{self, Token};
use crate::error::{Error, Result};
use crate::process::{self, Limits, Program};
use crate::{files, workspace::Workspace};

const DRAFT: &str = "bundle.rs";
/// The solution may be in any of these. Faults are reported for the first.
const EDITIONS: [&str; 4] = ["2021", "2018", "2024", "2015"];
/// A judge that names no edition gets this one, so the core has to build in it too.
const OLDEST_EDITION: &str = "2015";
/// These are the compiler's codes for a name that leads nowhere.
const UNRESOLVED: [&str; 2] = ["E0432", "E0433"];

pub fn check(workspace: &Workspace, linked: &Linked) -> Result<()> {
    let whole = [&linked.solution[..], &linked.core].concat();
    let builds_in = |edition: &&str| compile(workspace, &whole, "bin", edition).is_ok();
    match compile(workspace, &whole, "bin", EDITIONS[0]) {
        Err(Error::Compile(_)) if EDITIONS[1..].iter().any(builds_in) => {}
        Err(Error::Compile(complaint)) => return Err(explain(complaint.output, linked)),
        checked => checked?,
    }
    compile(workspace, &linked.core, "lib", OLDEST_EDITION)
}

fn explain(complaint: String, linked: &Linked) -> Error {
    // Only the compiler can tell whether a word means the core's module or the user's own.
    let is_missed = |word: &&Token| {
        let (place, name) = (format!("{}:", word.place()), format!("`{}`", word.text));
        let mut lines = complaint
            .lines()
            .filter(|line| line.starts_with(&place) && line.contains(&name));
        lines.any(|line| UNRESOLVED.iter().any(|code| line.contains(code)))
    };
    match linked.unanswered.iter().find(is_missed) {
        Some(word) => message!("rust-never-bundled", place = word.place(), name = word.text).into(),
        None => Error::from_compiler_output(complaint),
    }
}

fn compile(workspace: &Workspace, tokens: &[Token], crate_type: &str, edition: &str) -> Result<()> {
    let draft = workspace.scratch();
    files::write(&draft.path().join(DRAFT), &scan::spell(tokens))?;
    let flags = [
        "--emit=metadata",
        "--error-format=short",
        "--crate-type",
        crate_type,
    ];
    let rustc = Program::new(["rustc", "--edition", edition, DRAFT].iter().chain(&flags));
    let run = process::run(workspace, &rustc.inside(draft.path()), "", Limits::GENEROUS)?;
    if run.succeeded() {
        return Ok(());
    }
    let places = places(tokens);
    let blame = |message: &str| {
        let mut fields = message.strip_prefix(DRAFT)?.splitn(4, ':').skip(1);
        let place = places
            .get(fields.next()?.parse::<usize>().ok()?)?
            .as_ref()?;
        Some(format!("{place}:{}", fields.nth(1)?))
    };
    let messages = run
        .stderr
        .lines()
        .map(|line| blame(line).unwrap_or(line.into()) + "\n");
    let messages: String = messages.collect();
    Err(Error::from_compiler_output(format!(
        "{messages}(rustc --edition {edition})"
    )))
}

/// Returns where the code on each line came from. Lines count from 1.
fn places(tokens: &[Token]) -> Vec<Option<String>> {
    let mut places = vec![None; 2];
    for token in tokens {
        let line = places.len() - 1;
        if token.is_code() && places[line].is_none() {
            places[line] = Some(token.place());
        }
        places.extend(token.text.matches('\n').map(|_| None));
    }
    places
}
