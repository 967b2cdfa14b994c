//! What gets judged: our bundle, a source file, or a command.
pub mod batch;
mod build;
mod compiler;
mod copy;
mod crash;
mod languages;
mod listing;
mod main_class;
mod objections;
pub mod tools;
pub mod yardstick;

pub use compiler::BuildMode;
pub use crash::Crash;
pub use languages::{Language, LANGUAGES};
pub use listing::{Line, Listing};
pub use objections::HUGE_ARRAY;

use crate::edit::token::{self, Kind};
use crate::error::{Error, Result};
use crate::message::Message;
use crate::problem::{Comparison, Problem, StatedLimits};
use crate::process::{self, Limits, Program, Run};
use crate::workspace::Workspace;
use crate::{bundle, edit::Syntax, files, text};
use build::Built;
use std::path::{Path, PathBuf};
use std::{ffi::OsString, sync::Arc, time::Duration};

#[derive(Clone)]
pub enum Source {
    Bundle,
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Source {
    /// Returns the kind of each token that has bytes which are not UTF-8. A comment is no token.
    pub fn damaged_tokens(&self, language: &Language) -> Vec<Kind> {
        let Source::File(path) = self else {
            return Vec::new();
        };
        let file = files::decode(path).ok().filter(|it| it.is_damaged);
        let text = file.map_or(String::new(), |it| it.text);
        let lines = token::lines(&text, language.nearest_syntax());
        let tokens = lines.iter().flat_map(|line| &line.tokens);
        let damaged = tokens.filter(|it| it.text.contains(char::REPLACEMENT_CHARACTER));
        damaged.map(|it| it.kind).collect()
    }
}

pub fn language_named(name: &str) -> Result<&'static Language> {
    languages::by_name(name).ok_or_else(|| {
        let names = LANGUAGES.iter().map(|it| it.name.to_lowercase());
        message!(
            "unknown-language",
            name,
            languages = text::join(names, ", ")
        )
        .into()
    })
}

#[derive(Clone)]
pub struct Solution<'a> {
    pub workspace: &'a Workspace,
    pub program: Program,
    pub limits: Limits,
    pub comparison: Comparison,
    /// This is `None` for a command in no known language.
    pub language: Option<&'static Language>,
    /// This is `None` if there is no source, and for a bundle, whose lines are not numbered as the
    /// user's are.
    pub listing: Option<Listing>,
    /// This is `None` for a command, which was not built here.
    built: Option<Arc<Built>>,
    /// These replacements make the program's messages name the user's file.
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
            Source::Bundle => bundle::write_ours(workspace, problem.definition("judge")?)?,
            Source::File(path) => path.clone(),
            Source::Command(words) => {
                let language = chosen.or(languages::by_command(&words[0]));
                let mut program = Program::new(words);
                program.environment = language.map_or(&[], |language| language.environment);
                return Ok(Solution {
                    workspace,
                    program,
                    limits: limits(stated, language.unwrap_or(&LANGUAGES[0])),
                    comparison: stated.comparison,
                    language,
                    listing: Listing::of(source),
                    built: None,
                    renamings: Vec::new(),
                });
            }
        };
        if path.is_dir() {
            return Err(message!("folder-without-a-source", path = path.display()).into());
        }
        let language = chosen.map_or_else(|| language_of(&path), Ok)?;
        let (mut text, mut listing) = (files::read(&path)?, Listing::of(source));
        if language.extensions.contains(&bundle::EXTENSION) && bundle::uses_the_core(&path) {
            (text, listing) = (bundle::source(workspace, &path)?, None);
        }
        let name = files::name(&path);
        let built = build::build(workspace, &text, language, BuildMode::AsOnBoj);
        let built = built.map_err(|error| match error {
            Error::Compile(mut complaint) => {
                complaint.output = complaint.output.replace(&build::copy_name(language), &name);
                Error::Compile(complaint)
            }
            other => other,
        })?;
        let solution =
            Solution::of_a_build(workspace, built, limits(stated, language), listing, &name)?;
        Ok(Solution {
            comparison: stated.comparison,
            ..solution
        })
    }

    /// `name` is that of the user's file.
    fn of_a_build(
        workspace: &'a Workspace,
        built: Built,
        limits: Limits,
        listing: Option<Listing>,
        name: &str,
    ) -> Result<Solution<'a>> {
        if built.language.run == "{binary}" {
            build::reserve_stack(built.program.words[0].as_ref(), limits.stack_kb)?;
        }
        Ok(Solution {
            workspace,
            limits,
            comparison: Comparison::AS_ON_BOJ,
            language: Some(built.language),
            listing,
            renamings: built.renamings(name),
            program: built.program.clone(),
            built: Some(built.into()),
        })
    }

    /// Returns the syntax of the source, if the judge built it and can search it for a fix.
    pub fn syntax(&self) -> Option<Syntax> {
        self.built.as_ref()?.language.syntax
    }

    /// Returns the same source with the checks of `mode`, and the compiler's warnings.
    pub fn checked(&self, mode: BuildMode) -> Option<(Solution<'a>, String)> {
        let (language, listing) = (self.built.as_ref()?.language, self.listing.as_ref()?);
        if language.checks.is_empty() {
            return None;
        }
        // The checks take memory of their own.
        let limits = Limits {
            memory_kb: 4 * self.limits.memory_kb + (256 << 10),
            ..self.limits
        };
        let built = build::build(self.workspace, &listing.text, language, mode).ok()?;
        let warnings = built.warnings();
        let checked = Solution::of_a_build(
            self.workspace,
            built,
            limits,
            Some(listing.clone()),
            &listing.name,
        )
        .ok()?;
        let warnings = checked.renamed(warnings);
        Some((checked, warnings))
    }

    pub fn objections(&self) -> Vec<Message> {
        self.built.as_deref().map_or(Vec::new(), objections::of)
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let mut run = process::run(self.workspace, &self.program, input, limits)?;
        run.stderr = self.renamed(run.stderr);
        Ok(run)
    }

    fn renamed(&self, report: String) -> String {
        let renamings = self.renamings.iter();
        renamings.fold(report, |report, (ours, theirs)| {
            report.replace(ours, theirs)
        })
    }

    /// Returns the kind of crash that ended `run`, if it is a known one.
    pub fn crash(&self, run: &Run) -> Option<Crash> {
        crash::kind(run, self.language.map(|language| language.reports))
    }

    /// Returns the learner's own line, if `report` names one.
    pub fn line_in(&self, report: &str) -> Option<Line> {
        self.listing.as_ref()?.line_in(report)
    }
}

pub fn language_of(path: &Path) -> Result<&'static Language> {
    languages::by_extension(&files::extension(path)).ok_or_else(|| {
        let mut known: Vec<&str> = LANGUAGES.iter().map(|it| it.extensions[0]).collect();
        known.dedup();
        let extensions = format!(".{}", known.join(", ."));
        message!("unknown-extension", path = path.display(), extensions).into()
    })
}

/// Adds the language's allowance to the stated limits.
pub fn limits(stated: StatedLimits, language: &Language) -> Limits {
    let time_ms = if stated.extra_time {
        language.time_ms.on(stated.time_ms)
    } else {
        stated.time_ms
    };
    let memory_kb = language.memory_mb.on(stated.memory_mb) * 1024;
    Limits {
        cpu: Duration::from_millis(time_ms),
        memory_kb,
        stack_kb: memory_kb,
        ..Limits::GENEROUS
    }
}
