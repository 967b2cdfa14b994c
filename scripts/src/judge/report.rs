//! What `judge` and `stress` both show.
use super::{hint, Trial, Verdict};
use crate::solution::{Solution, Source};
use crate::{problems::Problem, terminal, Result};

/// Prints for a person, unless standard output is kept for JSON.
#[derive(Clone, Copy)]
pub struct Report {
    pub json: bool,
}

impl Report {
    pub fn say(self, text: &str) {
        if !self.json {
            terminal::say(text);
        }
    }

    /// The solution, or `None` once its compile error has been shown.
    pub fn prepare(self, problem: &Problem, source: &Source) -> Result<Option<Solution>> {
        let show = if self.json {
            terminal::warn
        } else {
            terminal::say
        };
        let title = format!(
            "{} {} does not compile",
            Verdict::CompileError.painted(),
            problem.name
        );
        let prepared = source.prepare(problem)?;
        Ok(prepared
            .map_err(|why| show(&terminal::excerpt(&title, &why, 40)))
            .ok())
    }

    /// The hint for `failure`, once it has been shown.
    pub fn hint(
        self,
        problem: &Problem,
        solution: &Solution,
        failure: &Trial,
    ) -> Result<Option<String>> {
        let hint = hint::find(problem, solution, failure)?;
        if let Some(hint) = &hint {
            self.say(&terminal::escape(&format!("hint: {hint}")));
        }
        Ok(hint)
    }
}
