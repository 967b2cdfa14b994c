//! One copy of a solution, edited or not, which is built and run as the solution itself is.
use super::build::{self, Built};
use super::{headers, Listing, Solution};
use crate::error::Result;
use crate::process::{Budget, Confinement, Limits};
use crate::{files, workspace::Scratch};

impl<'a> Solution<'a> {
    /// Returns the same solution with another text, or `None` if that does not compile. The copy is
    /// confined to its folder, and leaves nothing in the cache of builds.
    pub fn copy_with(&self, edited: &str, budget: &Budget) -> Result<Option<Solution<'a>>> {
        let (original, folder) = (self.built(), self.workspace.scratch());
        let (language, text) = (original.language, original.language.portable(edited));
        for &(name, text) in [(&*original.copy, &*text)]
            .iter()
            .chain(language.companions)
        {
            files::write(&folder.path().join(name), text)?;
        }
        // A script that does not compile fails when it is run, which is soon enough.
        if language.interpreter.is_none() {
            let builds_with = |flags: &str| -> Result<bool> {
                let compiler = original
                    .compiler(&format!("{} {flags}", original.accepted_by), folder.path())?;
                let run = budget.run(self.workspace, &compiler, "", Limits::GENEROUS)?;
                Ok(run.succeeded())
            };
            let usual = headers::write_the_usual(&text, folder.path())?;
            if !builds_with(usual)? && (usual.is_empty() || !builds_with("")?) {
                return Ok(None);
            }
        }
        let listing = self.listing.clone().map(|it| Listing {
            text: edited.into(),
            ..it
        });
        self.moved_to(folder, listing, Confinement::Everything)
            .map(Some)
    }

    /// Returns a confined copy with no edit, which needs no new build.
    pub fn unedited_copy(&self) -> Result<Solution<'a>> {
        self.copied(Confinement::Everything)
    }

    /// Returns the same program in a folder of its own, so that both can run at once and not spoil
    /// each other's files. A command works in the user's folder, and so has no twin.
    pub fn twin(&self) -> Result<Option<Solution<'a>>> {
        let copy = |_| self.copied(self.program.confinement);
        self.built.as_ref().map(copy).transpose()
    }

    pub fn built(&self) -> &Built {
        let built = self.built.as_deref();
        built.expect("only a solution that was built here is copied")
    }

    fn copied(&self, confinement: Confinement) -> Result<Solution<'a>> {
        let folder = self.workspace.scratch();
        files::copy_folder(self.built().folder.path(), folder.path())?;
        self.moved_to(folder, self.listing.clone(), confinement)
    }

    fn moved_to(
        &self,
        folder: Scratch,
        listing: Option<Listing>,
        confinement: Confinement,
    ) -> Result<Solution<'a>> {
        let mut built = self.built().clone();
        build::link_standard_input(folder.path(), built.language)?;
        if built.language.is_native() {
            built.program.words[0] = folder.path().join("main").into();
        }
        built.program.folder = Some(folder.path().into());
        built.program.confinement = confinement;
        built.folder = folder.into();
        Solution::of_a_build(self.workspace, built, listing)
    }
}
