//! Finds a language's compiler or interpreter.
use super::languages::{Interpreter, Language};
use crate::error::{Error, Result};
use crate::process::{self, Limits, Program};
use crate::workspace::Workspace;
use std::{env, path::PathBuf};

pub fn find(tool: &'static str, language: &Language) -> Result<PathBuf> {
    on_the_path(tool).next().ok_or(Error::MissingTool {
        language: language.name,
        tool,
    })
}

/// The real program behind the first of its names that works.
pub fn interpreter(
    workspace: &Workspace,
    interpreter: &Interpreter,
    language: &Language,
) -> Result<PathBuf> {
    let real_path = |launcher: PathBuf| {
        let mut ask = Program::new([launcher]);
        ask.words.extend(interpreter.print_path.map(Into::into));
        let answer = process::run(workspace, &ask, "", Limits::GENEROUS).ok()?;
        let path = PathBuf::from(answer.stdout.trim_end());
        (answer.succeeded() && path.is_absolute()).then_some(path)
    };
    let mut launchers = interpreter.names.iter().flat_map(|name| on_the_path(name));
    launchers.find_map(real_path).ok_or(Error::MissingTool {
        language: language.name,
        tool: interpreter.names[0],
    })
}

fn on_the_path(tool: &str) -> impl Iterator<Item = PathBuf> {
    let endings: &[&str] = match cfg!(windows) {
        true => &[".exe", ".bat", ".cmd"],
        false => &[""],
    };
    let mut candidates = Vec::new();
    for folder in env::split_paths(&env::var_os("PATH").unwrap_or_default()) {
        candidates.extend(
            endings
                .iter()
                .map(|end| folder.join(format!("{tool}{end}"))),
        );
    }
    let found = candidates.into_iter().filter(|path| path.is_file());
    found.flat_map(std::path::absolute)
}
