//! Finds a language's compiler or interpreter.
use super::languages::{Interpreter, Language};
use crate::error::{Error, Result};
use crate::process::{self, Limits, Program};
use crate::{files, workspace::Workspace};
use std::path::{Path, PathBuf};
use std::{env, sync::OnceLock};

pub fn find(tool: &str, language: &Language) -> Result<PathBuf> {
    let real = match tool {
        "java" => java_beside_javac(),
        "rustc" => rustc_behind_rustup(),
        _ => None,
    };
    let found = real.or_else(|| on_the_path(tool).next());
    found.ok_or_else(|| missing(tool, language))
}

/// Rustup picks a toolchain by the folders above the current one, so it is asked where there are
/// none.
fn rustc_behind_rustup() -> Option<PathBuf> {
    static REAL: OnceLock<Option<PathBuf>> = OnceLock::new();
    let ask = || {
        let proxy = on_the_path("rustc").next()?;
        let mut ask = Program::new([&proxy])
            .with_arguments(["--print", "sysroot"])
            .command();
        let home = ask
            .current_dir(proxy.ancestors().last()?)
            .output()
            .ok()?
            .stdout;
        tool_in(String::from_utf8(home).ok()?.trim_end(), "rustc")
    };
    REAL.get_or_init(ask).clone()
}

fn tool_in(home: &str, tool: &str) -> Option<PathBuf> {
    let path = Path::new(home).join(format!("bin/{tool}{}", env::consts::EXE_SUFFIX));
    (path.is_absolute() && path.is_file()).then_some(path)
}

/// An old `java` may come first on the PATH, and it cannot run the classes of a new `javac`.
fn java_beside_javac() -> Option<PathBuf> {
    let mut javac = on_the_path("javac").next()?;
    // On Windows this would give a path in the `\\?\` form, which not every program can start from.
    if cfg!(unix) {
        javac = javac.canonicalize().ok()?;
    }
    let java = javac.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
    java.is_file().then_some(java)
}

/// Returns the real `java` that `program` starts. A Mac and every version manager put a shim on the
/// PATH, whose time is not the solution's, and which finds no JDK in a copy's environment.
pub fn java_behind_a_shim(workspace: &Workspace, program: &Program) -> PathBuf {
    static REAL: OnceLock<Option<PathBuf>> = OnceLock::new();
    let given = PathBuf::from(&program.words[0]);
    // Every JDK has this file beside its folder `bin`.
    if files::folder_of(&given).with_file_name("release").is_file() {
        return given;
    }
    let ask = || {
        let flags =
            "-Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8 -XshowSettings:properties -version";
        let ask = program.clone().with_arguments(flags.split(' '));
        let settings = process::run(workspace, &ask, "", Limits::GENEROUS)
            .ok()?
            .stderr;
        let home = settings
            .lines()
            .find_map(|it| it.trim().strip_prefix("java.home = "))?;
        tool_in(home, "java")
    };
    REAL.get_or_init(ask).clone().unwrap_or(given)
}

/// Returns the newest version of `tool` on the PATH that has its number in its name.
pub fn numbered(tool: &str) -> Option<String> {
    let paths = folders_on_the_path().flat_map(|it| files::list(&it).unwrap_or_default());
    newest(tool, paths.map(|path| files::name(&path).into()))
}

/// Homebrew calls GCC `g++-15`, and MacPorts calls it `g++-mp-15`.
fn newest(tool: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let version = |name: &str| -> Option<u32> {
        let rest = name.strip_prefix(tool)?.strip_prefix('-')?;
        rest.trim_start_matches("mp-").parse().ok()
    };
    let versions = names.filter_map(|name| Some((version(&name)?, name)));
    versions.max().map(|(_, name)| name)
}

pub fn is_installed(tool: &str) -> bool {
    on_the_path(tool).next().is_some()
}

pub fn can_build(workspace: &Workspace, language: &Language) -> bool {
    match &language.interpreter {
        Some(names) => interpreter(workspace, names, language).is_ok(),
        None => check(workspace, language.builds[0], language).is_ok(),
    }
}

/// Fails if the compiler that `line` starts with cannot even give its version. Without a JDK or
/// Xcode's tools, macOS has stubs by those names that only exit with an error.
pub fn check(workspace: &Workspace, line: &str, language: &Language) -> Result<()> {
    let tool = line.split(' ').next().unwrap_or(line);
    let works_with = |flag: &&str| {
        let ask = |path: PathBuf| Program::new([path.as_os_str(), flag.as_ref()]);
        let run = |path| process::run(workspace, &ask(path), "", Limits::GENEROUS);
        find(tool, language)
            .and_then(run)
            .is_ok_and(|run| run.succeeded())
    };
    let works = ["--version", "-version"].iter().any(works_with);
    if works {
        Ok(())
    } else {
        Err(missing(tool, language))
    }
}

fn missing(tool: &str, language: &Language) -> Error {
    message!(
        "missing-tool",
        language = language.name,
        tool,
        how = how_to_get(tool)
    )
    .into()
}

/// Returns a command for this system, or else the maker's page.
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

/// Returns the real program behind the first of its names that works.
pub fn interpreter(
    workspace: &Workspace,
    interpreter: &Interpreter,
    language: &Language,
) -> Result<PathBuf> {
    let real_path = |launcher: PathBuf| {
        let ask = Program::new([launcher]).with_arguments(interpreter.print_path.iter().copied());
        let answer = process::run(workspace, &ask, "", Limits::GENEROUS).ok()?;
        let path = PathBuf::from(answer.stdout.trim_end());
        (answer.succeeded() && path.is_absolute()).then_some(path)
    };
    let mut launchers = interpreter.names.iter().flat_map(|name| on_the_path(name));
    let found = launchers.find_map(real_path);
    found.ok_or_else(|| missing(interpreter.names[0], language))
}

fn on_the_path(tool: &str) -> impl Iterator<Item = PathBuf> {
    let endings: &[&str] = if cfg!(windows) {
        &[".exe", ".bat", ".cmd"]
    } else {
        &[""]
    };
    let mut candidates = Vec::new();
    for folder in folders_on_the_path() {
        candidates.extend(
            endings
                .iter()
                .map(|end| folder.join(format!("{tool}{end}"))),
        );
    }
    let found = candidates.into_iter().filter(|path| path.is_file());
    found.flat_map(std::path::absolute)
}

fn folders_on_the_path() -> impl Iterator<Item = PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).collect::<Vec<_>>().into_iter()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_newest_numbered_compiler_is_chosen() {
        for (names, newest) in [
            ("g++ g++-9 g++-14 gcc-15", Some("g++-14")),
            ("g++-14 g++-mp-15", Some("g++-mp-15")),
            ("g++ g++-wrapper clang++-17", None),
        ] {
            let names = names.split(' ').map(String::from);
            assert_eq!(super::newest("g++", names).as_deref(), newest);
        }
    }
}
