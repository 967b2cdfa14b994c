//! BOJ has only Python's standard library, so a solution runs with its other packages hidden.
use super::Ground;
use crate::error::Result;
use crate::process::Run;
use crate::solution::{languages::HIDES_PACKAGES, Solution};

impl Solution<'_> {
    /// Returns true if `run` lacked only a module that was hidden. It then stays in sight, so that
    /// the cases can still say whether the method is right.
    pub(super) fn refuse_an_installed_module(&mut self, run: &Run, input: &str) -> Result<bool> {
        let Some(module) = missing_module(run) else {
            return Ok(false);
        };
        let mut with_packages = self.clone();
        let environment = &mut with_packages.program.environment;
        environment.retain(|&variable| variable != HIDES_PACKAGES);
        if missing_module(&with_packages.run(input, self.limits)?) == Some(module) {
            return Ok(false);
        }
        *self = with_packages;
        let line = self.line_in(&run.stderr);
        self.refuse(Ground::Running, message!("module-not-on-boj", module), line);
        Ok(true)
    }
}

fn missing_module(run: &Run) -> Option<&str> {
    let (_, rest) = run.stderr.rsplit_once("No module named '")?;
    rest.split('\'').next()
}
