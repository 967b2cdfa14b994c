//! One edited copy, built and run as the solution itself is.
use super::{build, compiler, Solution};
use crate::error::Result;
use crate::files;
use crate::process::{Budget, Confinement, Limits};

impl<'a> Solution<'a> {
    /// Returns the same solution with another text, or `None` if that does not compile. The copy is
    /// confined to its folder, and leaves nothing in the cache of builds.
    pub fn copy_with(&self, text: &str, budget: &Budget) -> Result<Option<Solution<'a>>> {
        let (Some(original), Some(syntax)) = (self.built.as_deref(), self.syntax()) else {
            return Ok(None);
        };
        let (language, folder) = (original.language, self.workspace.scratch());
        let (copy, text) = (original.copy.clone(), original.harmless(text, syntax));
        for &(name, text) in [(&*copy, &*text)].iter().chain(language.companions) {
            files::write(&folder.path().join(name), text)?;
        }
        build::link_standard_input(folder.path(), language)?;
        // A script that does not compile fails when it is run, which is soon enough.
        if language.interpreter.is_none() {
            let compiler = original.compiler(&copy, "", folder.path())?;
            let run = budget.run(self.workspace, &compiler, "", Limits::GENEROUS)?;
            if !run.succeeded() {
                return Ok(None);
            }
        }
        let interpreter = Some(self.program.words[0].as_ref());
        let mut program =
            compiler::program(language, interpreter, language.run, &copy, folder.path())?;
        program.environment.clone_from(&self.program.environment);
        program.confinement = Confinement::Everything;
        let built = build::Built {
            program,
            folder,
            copy: copy.clone(),
            language,
            idle_kb: original.idle_kb,
        };
        self.with_build(built, &copy).map(Some)
    }
}
