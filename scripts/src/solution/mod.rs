//! What gets judged: our bundle, a source file, or a command.
mod arrays;
pub mod batch;
mod build;
mod compiler;
mod copy;
mod crash;
mod headers;
mod languages;
mod listing;
mod main_class;
#[path = "../rules/memory.rs"]
mod memory;
#[path = "../rules/mod.rs"]
mod refusal;
#[path = "../rules/static_data.rs"]
mod static_data;
mod submission;
pub mod tools;
pub mod yardstick;

pub use arrays::line_of_the_largest as line_of_the_largest_array;
pub use compiler::BuildMode;
pub use crash::Crash;
pub use languages::{Language, LANGUAGES};
pub use listing::{Line, Listing};
pub use refusal::{java::record_in, Ground, Refusal};
pub use submission::{language_named, language_of, Source, Submission};

use crate::error::{Error, Result};
use crate::message::Message;
use crate::problem::{Comparison, Problem, StatedLimits};
use crate::process::{self, Limits, Program, Run};
use crate::workspace::Workspace;
use crate::{bundle, edit::Syntax, files};
use build::Built;
use memory::Meter;
use refusal::Contents;
use std::{sync::Arc, time::Duration};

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
    /// The refusal that gives the verdict comes first.
    pub refusals: Vec<Refusal>,
    /// These say what the user must choose on BOJ.
    pub notes: Vec<Message>,
    pub meter: Meter,
    /// This is the problem's limit, without the language's allowance.
    stated_memory_kb: u64,
    /// This is what the program's folder held after its last run on a case.
    contents: Option<Contents>,
    /// This is true until a run has looked for a file that Java opens.
    may_open_a_file: bool,
    /// This is `None` for a command, which was not built here.
    built: Option<Arc<Built>>,
    /// These replacements make the program's messages name the user's file.
    renamings: Vec<(String, String)>,
}

impl<'a> Solution<'a> {
    /// Builds the submission, unless it is a command.
    pub fn prepare(
        workspace: &'a Workspace,
        problem: &Problem,
        submission: &Submission,
    ) -> Result<Solution<'a>> {
        let (stated, language) = (
            problem.limits()?,
            submission.language.unwrap_or(&LANGUAGES[0]),
        );
        let mut solution = Solution {
            workspace,
            program: Program::new([""]),
            limits: limits(stated, language),
            comparison: stated.comparison,
            language: submission.language,
            listing: submission.listing.clone(),
            refusals: Vec::new(),
            notes: Vec::new(),
            meter: Meter::default(),
            stated_memory_kb: stated.memory_mb * 1024,
            contents: None,
            may_open_a_file: false,
            built: None,
            renamings: Vec::new(),
        };
        let (path, text) = match (&submission.source, &submission.listing) {
            (Source::Command(words), _) => {
                solution.program = Program::new(words);
                solution.program.environment = language.environment.into();
                solution.meter = Meter::of_a_command(workspace, &words[0]);
                return Ok(solution);
            }
            (Source::File(path), Some(Listing { text, .. })) => {
                if language.extensions == [bundle::EXTENSION] && bundle::uses_the_core(path, text) {
                    solution.listing = None;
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
        let name = files::name(&path);
        match build::build(workspace, &text, language, BuildMode::AsOnBoj) {
            Err(Error::Compile(mut complaint)) => {
                complaint.output = complaint.output.replace(&build::copy_name(language), &name);
                Err(Error::Compile(complaint))
            }
            built => {
                let mut solution = solution.with_build(built?, &name)?;
                if let (Some(Syntax::Java), Some(listing)) = (language.syntax, &submission.listing)
                {
                    solution.refuse_java(listing)?;
                }
                Ok(solution)
            }
        }
    }

    /// Returns the same solution, run from another build. Its messages call the source `name`.
    fn with_build(&self, built: Built, name: &str) -> Result<Solution<'a>> {
        let language = built.language;
        let mut solution = Solution {
            language: Some(language),
            renamings: built.renamings(name),
            program: built.program.clone(),
            meter: Meter::of_an_interpreter(language, built.idle_kb),
            contents: Some(Contents::of(built.folder.path())),
            built: Some(built.into()),
            ..self.clone()
        };
        if language.is_native() {
            build::reserve_stack(solution.program.words[0].as_ref(), self.limits.stack_kb)?;
            solution.charge_static_data(language);
        }
        Ok(solution)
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
        let built = build::build(self.workspace, &listing.text, language, mode).ok()?;
        let warnings = built.warnings();
        let mut checked = self.with_build(built, &listing.name).ok()?;
        // The checks take memory of their own.
        checked.limits.memory_kb = 4 * self.limits.memory_kb + (256 << 10);
        let warnings = checked.renamed(warnings);
        Some((checked, warnings))
    }

    /// The limit on memory, and the memory in the result, are in BOJ's terms.
    pub fn run(&self, input: &str, mut limits: Limits) -> Result<Run> {
        limits.memory_kb = self.meter.local_limit(limits.memory_kb);
        let mut run = process::run(self.workspace, &self.program, input, limits)?;
        run.usage.memory_kb = self.meter.on_boj(run.usage.memory_kb);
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
