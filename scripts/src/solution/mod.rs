//! What gets judged: our bundle, a source file, or a command.
mod build;
mod languages;
mod main_class;
mod tools;
pub mod yardstick;

pub use languages::{Crash, Language, LANGUAGES};

use crate::error::{Error, Result};
use crate::problem::{Problem, StatedLimits};
use crate::process::{self, Limits, Program, Run};
use crate::workspace::{Scratch, Workspace};
use crate::{bundle, files, text};
use std::path::{Path, PathBuf};
use std::{ffi::OsString, slice, sync::Arc, time::Duration};

#[derive(Clone)]
pub enum Source {
    Bundle,
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Source {
    /// Whether it is a file with bytes that are not UTF-8.
    pub fn is_damaged(&self) -> bool {
        matches!(self, Source::File(path) if files::decode(path).is_ok_and(|file| file.is_damaged))
    }
}

pub fn language_named(name: &str) -> Result<&'static Language> {
    languages::by_name(name).ok_or_else(|| {
        let names = LANGUAGES.iter().map(|it| it.name.to_lowercase());
        let names = text::join(names, ", ");
        Error::Usage(format!(
            "unknown language {name:?}; the languages are {names}"
        ))
    })
}

/// A program that is ready to run on one problem.
#[derive(Clone)]
pub struct Solution<'a> {
    pub workspace: &'a Workspace,
    pub program: Program,
    pub limits: Limits,
    /// `None` for a command that implies none.
    pub language: Option<&'static Language>,
    /// Where the program is, if we built it.
    folder: Option<Arc<Scratch>>,
    /// What to replace in the program's messages, so that they name the user's file.
    renamings: Vec<(String, String)>,
}

impl<'a> Solution<'a> {
    /// Builds `source`, in the `chosen` language if there is one.
    pub fn prepare(
        workspace: &'a Workspace,
        problem: &Problem,
        source: &Source,
        chosen: Option<&'static Language>,
    ) -> Result<Solution<'a>> {
        let stated = problem.limits()?;
        let path = match source {
            Source::Bundle => {
                let definition = problem.definition("judging without a solution of yours")?;
                bundle::write_ours(workspace, definition)?
            }
            Source::File(path) => path.clone(),
            Source::Command(words) => {
                let language = chosen.or(languages::by_command(&words[0]));
                let mut program = Program::new(words);
                program.environment = language.map_or(&[], |language| language.environment);
                return Ok(Solution {
                    workspace,
                    program,
                    limits: limits(stated, language.unwrap_or(&LANGUAGES[0])),
                    language,
                    folder: None,
                    renamings: Vec::new(),
                });
            }
        };
        let language = chosen.map_or_else(|| language_of(&path), Ok)?;
        let mut text = files::read(&path)?;
        if language.extensions.contains(&bundle::EXTENSION) && bundle::uses_the_core(&path) {
            text = bundle::source(workspace, &path)?;
        }
        let (copy, name) = (build::copy_name(language), files::name(&path).into_owned());
        let built = build::build(workspace, &text, language).map_err(|error| match error {
            Error::Compile(complaint) => Error::Compile(complaint.replace(&copy, &name)),
            other => other,
        })?;
        let prefix = build::folder_prefix(built.folder.path());
        Ok(Solution {
            workspace,
            renamings: vec![(prefix, String::new()), (copy, name)],
            program: built.program,
            folder: Some(built.folder.into()),
            limits: limits(stated, language),
            language: Some(language),
        })
    }

    /// Why BOJ would refuse it, whatever its answers.
    pub fn objections(&self) -> Vec<String> {
        match (&self.folder, self.language) {
            (Some(folder), Some(language)) if language.run.contains("{class}") => {
                main_class::objections(folder.path())
            }
            _ => Vec::new(),
        }
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let mut run = process::run(self.workspace, &self.program, input, limits)?;
        for (ours, theirs) in &self.renamings {
            run.stderr = run.stderr.replace(ours, theirs);
        }
        Ok(run)
    }

    /// The kind of crash that `stderr` reports. An unknown command may be in any language.
    pub fn crash(&self, stderr: &str) -> Option<Crash> {
        let languages = self.language.map_or(&LANGUAGES[..], slice::from_ref);
        let mut signs = languages.iter().flat_map(|language| language.crashes);
        signs
            .find(|sign| stderr.contains(sign.0))
            .map(|sign| sign.1)
    }
}

fn language_of(path: &Path) -> Result<&'static Language> {
    languages::by_extension(&files::extension(path)).ok_or_else(|| {
        let mut known: Vec<&str> = LANGUAGES.iter().map(|it| it.extensions[0]).collect();
        known.dedup();
        let known = known.join(", .");
        let why = format!(
            "expected a source file (.{known}); name its language with --lang, or put any other \
             program after --"
        );
        Error::content(path.display(), why)
    })
}

fn limits(stated: StatedLimits, language: &Language) -> Limits {
    let time_ms = match stated.extra_time {
        true => language.time_ms.on(stated.time_ms),
        false => stated.time_ms,
    };
    let memory_kb = language.memory_mb.on(stated.memory_mb) * 1024;
    Limits {
        cpu: Duration::from_millis(time_ms),
        memory_kb,
        stack_kb: memory_kb,
        ..Limits::GENEROUS
    }
}
