//! Why BOJ would refuse a solution, whatever its answers.
//!
//! Each refusal rests on a build or a run, and never on a name that may be in dead code. Its source
//! is the archives of real verdicts that the manual names.
pub mod java;
mod packages;
mod written;

pub use written::Contents;

use super::{Crash, Line, Solution};
use crate::edit::Syntax;
use crate::error::Result;
use crate::{message::Message, process::Run};

/// This is the step at which BOJ stops. The earliest gives the verdict.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    Compiling,
    Linking,
    Starting,
    Memory,
    Running,
}

#[derive(Clone)]
pub struct Refusal {
    pub ground: Ground,
    pub hint: Message,
    pub line: Option<Line>,
}

impl Solution<'_> {
    /// Each kind of refusal is kept once.
    pub(super) fn refuse(&mut self, ground: Ground, hint: Message, line: Option<Line>) {
        if self.refusals.iter().all(|it| it.hint.id != hint.id) {
            self.refusals.push(Refusal { ground, hint, line });
            self.refusals.sort_by_key(|it| it.ground);
        }
    }

    /// Records the refusals that a run on `input` shows. Returns true if the solution was changed
    /// so that it can go on here, and so the run must be made again.
    pub fn find_refusals_in(&mut self, run: &Run, input: &str) -> Result<bool> {
        self.refuse_a_written_file(run);
        if run.succeeded() {
            self.refuse_static_data_beside_a_heap(run, input)?;
            self.refuse_java_that_opens_a_file(run, input)?;
        }
        let is_python = self.syntax() == Some(Syntax::Python);
        if is_python && !run.succeeded() && self.crash(run) == Some(Crash::MissingModule) {
            return self.refuse_an_installed_module(run, input);
        }
        Ok(false)
    }
}
