//! What gets judged: our bundle, a source file, or a command.
//!
//! A solution knows how it was built and how to run it. It never changes, and knows of no verdict.
pub mod arrays;
pub mod batch;
mod build;
mod compiler;
mod copy;
mod crash;
mod headers;
mod languages;
mod listing;
pub mod main_class;
mod submission;
pub mod tools;
pub mod yardstick;

pub use build::Built;
pub use compiler::BuildMode;
pub use crash::Crash;
pub use languages::{by_command as language_of_a_command, Language, LANGUAGES};
pub use listing::{Line, Listing};
pub use submission::{language_named, language_of, Source, Submission};

use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::process::{self, Limits, Program, Run};
use crate::{bundle, edit::Syntax, files, workspace::Workspace};
use std::sync::Arc;

#[derive(Clone)]
pub struct Solution<'a> {
    pub workspace: &'a Workspace,
    pub program: Program,
    /// This is `None` for a command in no known language.
    pub language: Option<&'static Language>,
    /// This is `None` if there is no source, and for a bundle, whose lines are not numbered as the
    /// user's are.
    pub listing: Option<Listing>,
    /// This is `None` for a command, which was not built here.
    pub built: Option<Arc<Built>>,
}

impl<'a> Solution<'a> {
    /// Builds the submission, unless it is a command.
    pub fn prepare(
        workspace: &'a Workspace,
        problem: &Problem,
        submission: &Submission,
    ) -> Result<Solution<'a>> {
        let language = submission.language.unwrap_or(&LANGUAGES[0]);
        let mut listing = submission.listing.clone();
        let (path, text) = match (&submission.source, &submission.listing) {
            (Source::Command(words), _) => {
                let mut program = Program::new(words);
                program.environment = language.environment.into();
                let (language, built) = (submission.language, None);
                return Ok(Solution {
                    workspace,
                    program,
                    language,
                    listing,
                    built,
                });
            }
            (Source::File(path), Some(Listing { text, .. })) => {
                if language.extensions == [bundle::EXTENSION] && bundle::uses_the_core(path, text) {
                    listing = None;
                    (path.clone(), bundle::source(workspace, path, text)?)
                } else {
                    (path.clone(), text.clone())
                }
            }
            _ => {
                let path = bundle::write_ours(workspace, problem.definition("judge")?)?;
                (path.clone(), files::read(&path)?)
            }
        };
        let name = files::name(&path).into_owned();
        match build::build(workspace, &text, language, BuildMode::AsOnBoj) {
            Err(Error::Compile(mut complaint)) => {
                complaint.output = complaint.output.replace(&build::copy_name(language), &name);
                Err(Error::Compile(complaint))
            }
            built => {
                let stack_kb = language.limits(problem.limits()?).stack_kb;
                Solution::of_a_build(
                    workspace,
                    Built {
                        name,
                        stack_kb,
                        ..built?
                    },
                    listing,
                )
            }
        }
    }

    fn of_a_build(
        workspace: &'a Workspace,
        built: Built,
        listing: Option<Listing>,
    ) -> Result<Solution<'a>> {
        if built.language.is_native() {
            build::reserve_stack(built.program.words[0].as_ref(), built.stack_kb)?;
        }
        Ok(Solution {
            workspace,
            program: built.program.clone(),
            language: Some(built.language),
            listing,
            built: Some(built.into()),
        })
    }

    /// Returns a solution like this one, and as confined, that is built from `text`.
    pub fn rebuilt(&self, text: &str, mode: BuildMode) -> Result<Solution<'a>> {
        let language = self.language.unwrap_or(&LANGUAGES[0]);
        let mut built = build::build(self.workspace, text, language, mode)?;
        if let Some(original) = &self.built {
            (built.name, built.stack_kb) = (original.name.clone(), original.stack_kb);
        }
        built.program.confinement = built.program.confinement.max(self.program.confinement);
        Solution::of_a_build(self.workspace, built, self.listing.clone())
    }

    /// Returns the syntax of the source, if the judge built it and can search it for a fix.
    pub fn syntax(&self) -> Option<Syntax> {
        self.built.as_ref()?.language.syntax
    }

    /// The run also gets these `variables`.
    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        variables: &[(&'static str, &'static str)],
    ) -> Result<Run> {
        let mut program = self.program.clone();
        program.environment.extend(variables);
        let mut run = process::run(self.workspace, &program, input, limits)?;
        if let Some(built) = &self.built {
            run.stderr = built.renamed(&run.stderr);
        }
        Ok(run)
    }

    /// Returns the kind of crash that ended `run`, if it crashed in a known way.
    pub fn crash(&self, run: &Run) -> Option<Crash> {
        crash::kind(run, self.language.map(|it| it.reports)).filter(|_| !run.succeeded())
    }

    /// Returns the learner's own line, if `report` names one.
    pub fn line_in(&self, report: &str) -> Option<Line> {
        self.listing.as_ref()?.line_in(report)
    }
}
