//! What gets judged: our bundle, a source file, or a command.
mod build;
mod languages;
mod limits;

use crate::args::Args;
use crate::problems::{self, Problem};
use crate::process::{Limits, Program};
use crate::{bundle, files, terminal, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub enum Source {
    Bundle,
    File(PathBuf),
    Command(Vec<OsString>),
}

#[derive(Clone)]
pub struct Solution {
    pub program: Program,
    pub limits: Limits,
}

/// A solution, or the compiler's complaint.
pub type Prepared = std::result::Result<Solution, String>;

impl Source {
    /// The problems that a call names, and the source to judge on them.
    pub fn from_args(args: &Args) -> Result<(Vec<&'static Problem>, Source)> {
        let is_file = |word: &OsString| {
            let path = Path::new(word);
            problems::find(word).is_err() && (path.extension().is_some() || path.exists())
        };
        let (problem, source) = match (&args.words[..], &args.program) {
            ([problem], Some(words)) if !words.is_empty() => {
                (problem, Source::Command(words.clone()))
            }
            (_, Some(_)) => return Err("expected one problem, then --, then a command".into()),
            ([problem, file], None) if is_file(file) => (problem, Source::File(file.into())),
            _ => return Ok((args.problems()?, Source::Bundle)),
        };
        Ok((vec![problems::find(problem)?], source))
    }

    /// As it would be typed after the problem.
    pub fn spelling(&self) -> String {
        let spell = |word: &OsString| format!(" {}", terminal::shell_word(&word.to_string_lossy()));
        match self {
            Source::Bundle => String::new(),
            Source::File(path) => spell(&path.into()),
            Source::Command(words) => format!(" --{}", words.iter().map(spell).collect::<String>()),
        }
    }

    pub fn prepare(&self, problem: &Problem) -> Result<Prepared> {
        let (language, built) = match self {
            Source::Bundle => {
                return match bundle::write(problem)? {
                    Ok(path) => Source::File(path).prepare(problem),
                    Err(complaint) => Ok(Err(complaint)),
                }
            }
            Source::File(path) => {
                let language = languages::by_extension(&files::extension(path));
                let language = language.map_err(|why| format!("{}: {why}", path.display()))?;
                (language, build::build(path, language)?)
            }
            Source::Command(words) => {
                let name = files::stem(words[0].as_ref());
                (languages::by_program(&name), Ok(Program::new(words)))
            }
        };
        let limits = limits::read(problem, language)?;
        Ok(built.map(|program| Solution { program, limits }))
    }
}
