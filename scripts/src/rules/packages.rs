//! BOJ has only each language's standard library, so a solution runs with other packages hidden.
use super::{Ground, Inspection, Terms};
use crate::{error::Result, problem::Case, process::Run, solution::Crash};

/// With the first of these, Python runs the companion `sitecustomize.py` as it starts. The second
/// is for Node's `preload.cjs`.
pub const HIDING: &[(&str, &str)] = &[
    ("PYTHONPATH", "companions"),
    ("COIN_JUDGE_HIDES_PACKAGES", "yes"),
];

impl Inspection<'_> {
    /// If `run` lacked only a module that was hidden, this returns a run that had it. The module
    /// then stays in sight, so that the cases can still say whether the method is right.
    pub(super) fn refuse_an_installed_module(&mut self, run: Run, case: &Case) -> Result<Run> {
        let may_be_hidden =
            self.terms.hides_packages && self.solution.crash(&run) == Some(Crash::MissingModule);
        let Some(module) = missing_module(&run).filter(|_| may_be_hidden) else {
            return Ok(run);
        };
        let in_sight = Terms {
            hides_packages: false,
            ..self.terms
        };
        let again = in_sight.run(self.solution, case)?;
        if missing_module(&again) == Some(module) {
            return Ok(run);
        }
        self.terms = in_sight;
        let line = self.solution.line_in(&run.stderr);
        self.refuse(Ground::Running, message!("module-not-on-boj", module), line);
        Ok(again)
    }
}

fn missing_module(run: &Run) -> Option<&str> {
    let reports = ["No module named '", "Cannot find module '"];
    let (_, rest) = reports.iter().find_map(|it| run.stderr.rsplit_once(it))?;
    rest.split('\'').next()
}
