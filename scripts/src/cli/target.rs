//! Which problems and solutions a call names.
use super::{args::Args, terminal};
use crate::error::{Error, Result};
use crate::judge::Judging;
use crate::problem::{self, Problem};
use crate::solution::{self, Language, Source};
use crate::{text, workspace::Workspace};
use std::{ffi::OsString, path::Path};

pub const LANG: (&str, &str) = (
    "--lang NAME",
    "take the solution to be in this language, such as pypy",
);

pub const STRICT: (&str, &str) = (
    "--strict",
    "hold to the stated limits, and count every case",
);

/// Several problems with our bundle, or one problem with any number of solutions.
pub struct Target {
    pub problems: Vec<Problem>,
    pub sources: Vec<Source>,
    pub language: Option<&'static Language>,
}

impl Target {
    pub fn new(workspace: &Workspace, args: &Args) -> Result<Target> {
        let is_file = |word: &OsString| {
            let path = Path::new(word);
            problem::defined(word).is_none() && (path.extension().is_some() || path.is_file())
        };
        let one = |word: &OsString| Problem::find(workspace, word).map(|problem| vec![problem]);
        let (problems, sources) = match (&args.words[..], &args.program) {
            ([problem], Some(words)) if !words.is_empty() => {
                (one(problem)?, vec![Source::Command(words.clone())])
            }
            (_, Some(_)) => return usage("expected one problem, then --, then a command"),
            ([problem, files @ ..], None) if files.iter().any(is_file) => (
                one(problem)?,
                files.iter().map(|file| Source::File(file.into())).collect(),
            ),
            _ => (args.problems(workspace)?, vec![Source::Bundle]),
        };
        let name = args.value("--lang").map(|name| name.to_string_lossy());
        let language = name
            .map(|name| solution::language_named(&name))
            .transpose()?;
        if let [Source::Bundle] = sources[..] {
            if language.is_some() {
                return usage("--lang needs a solution of yours");
            } else if problems.iter().any(|it| it.definition.is_none()) {
                return usage(
                    "expected your solution after the problem: a file, or -- and a command",
                );
            } else if workspace.data_folder().is_none() {
                return Err(Error::NeedsCheckout(
                    "no file of yours was given, and running our own solution",
                ));
            }
        }
        Ok(Target {
            problems,
            sources,
            language,
        })
    }
}

/// Our own bundles are always judged strictly.
pub fn judging(args: &Args, problem: &Problem, source: &Source) -> Judging {
    let is_strict = args.has("--strict") || matches!(source, Source::Bundle);
    Judging::new(problem.definition.filter(|_| !is_strict))
}

fn usage<T>(why: &str) -> Result<T> {
    Err(Error::Usage(why.into()))
}

/// As it would be typed after the problem, with a space before it.
pub fn spelling(source: &Source) -> String {
    let spell = |word: &OsString| format!(" {}", terminal::shell_word(&word.to_string_lossy()));
    match source {
        Source::Bundle => String::new(),
        Source::File(path) => spell(&path.into()),
        Source::Command(words) => format!(" --{}", text::join(words.iter().map(spell), "")),
    }
}
