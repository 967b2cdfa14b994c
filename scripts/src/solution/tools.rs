//! Finds a language's compiler or interpreter.
use super::languages::{Interpreter, Language};
use crate::error::{Error, Result};
use crate::process::{self, Limits, Program};
use crate::workspace::Workspace;
use std::{env, path::PathBuf};

pub fn find(tool: &'static str, language: &Language) -> Result<PathBuf> {
    let found = on_the_path(tool).next();
    found.ok_or_else(|| missing(tool, language))
}

pub fn is_installed(tool: &str) -> bool {
    on_the_path(tool).next().is_some()
}

/// Fails if the compiler that `line` starts with cannot even give its version. Without a JDK or
/// Xcode's tools, macOS has stubs by those names that only exit with an error.
pub fn check(workspace: &Workspace, line: &'static str, language: &Language) -> Result<()> {
    let tool = line.split(' ').next().unwrap_or(line);
    let works_with = |flag: &&str| {
        let ask = |path: PathBuf| Program::new([path.as_os_str(), flag.as_ref()]);
        let run = |path| process::run(workspace, &ask(path), "", Limits::GENEROUS);
        find(tool, language)
            .and_then(run)
            .is_ok_and(|run| run.succeeded())
    };
    let works = ["--version", "-version"].iter().any(works_with);
    works.then_some(()).ok_or_else(|| missing(tool, language))
}

fn missing(tool: &'static str, language: &Language) -> Error {
    message!(
        "missing-tool",
        language = language.name,
        tool,
        how = how_to_get(tool)
    )
    .into()
}

/// A command for this system, or else the maker's page.
pub fn how_to_get(tool: &str) -> &'static str {
    match (tool, env::consts::OS) {
        ("gcc" | "g++", "linux") => "`sudo apt install g++`",
        ("python3", "linux") => "`sudo apt install python3`",
        ("pypy3", "linux") => "`sudo apt install pypy3`",
        ("javac" | "java", "linux") => "`sudo apt install default-jdk`",
        ("node", "linux") => "`sudo apt install nodejs`",
        ("gcc" | "g++" | "python3", "macos") => "`xcode-select --install`",
        ("gcc" | "g++", _) => "https://www.msys2.org",
        ("python3", _) => "https://www.python.org/downloads",
        ("pypy3", _) => "https://pypy.org/download.html",
        ("javac" | "java", _) => "https://adoptium.net",
        ("node", _) => "https://nodejs.org",
        ("kotlinc", _) => "https://kotlinlang.org/docs/command-line.html",
        _ => "https://rustup.rs",
    }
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
    let found = launchers.find_map(real_path);
    found.ok_or_else(|| missing(interpreter.names[0], language))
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
