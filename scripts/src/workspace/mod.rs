//! Where data and builds live.
mod scratch;
mod seal;

pub use scratch::Scratch;

use crate::error::{Error, Result};
use crate::files;
use scratch::Slot;
use std::path::{Path, PathBuf};
use std::{env, fs, time::Duration};

/// A build that no run has used for this long is removed.
const BUILD_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub struct Workspace {
    /// This is the path from the current folder to the checkout's root.
    checkout: Option<PathBuf>,
    /// This absolute path is Cargo's target folder in a checkout, and else a folder in the user's
    /// cache.
    target: PathBuf,
    slot: Slot,
}

impl Workspace {
    /// Finds the checkout that holds the current folder, or else uses the user's cache folder.
    pub fn discover() -> Result<Workspace> {
        let here = env::current_dir().map_err(Error::about(Path::new(".")))?;
        let is_checkout = |folder: &Path| {
            folder.join("scripts/Cargo.toml").is_file() && folder.join("judge-data").is_dir()
        };
        let depth = here.ancestors().position(is_checkout);
        let checkout = depth.map(|depth| PathBuf::from("../".repeat(depth)));
        let target = match &checkout {
            Some(checkout) => variable("CARGO_TARGET_DIR").unwrap_or(checkout.join("target")),
            None => cache_folder()?.join("coin-judge"),
        };
        Workspace::new(checkout, here.join(target))
    }

    /// This also clears away what interrupted runs left, and old builds.
    fn new(checkout: Option<PathBuf>, target: PathBuf) -> Result<Workspace> {
        let workspace = Workspace {
            checkout,
            slot: Slot::take(&target.join("judge/scratch"))?,
            target,
        };
        for build in files::list(&workspace.builds()).unwrap_or_default() {
            if seal::age(&build).is_none_or(|age| age > BUILD_LIFETIME) {
                files::discard(&build);
            }
        }
        Ok(workspace)
    }

    pub fn data_folder(&self) -> Option<PathBuf> {
        Some(self.checkout.as_ref()?.join("judge-data"))
    }

    /// Returns a path within the checkout, or an error that says that `what` needs a checkout.
    pub fn in_checkout(&self, relative: &str, what: &'static str) -> Result<PathBuf> {
        let checkout = self
            .checkout
            .as_ref()
            .ok_or(message!("needs-a-checkout", what))?;
        Ok(checkout.join(relative))
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Bundles go to the checkout's `target/submit` wherever Cargo builds, as the README
    /// says. Only a read-only checkout sends them to Cargo's folder.
    pub fn submit_folder(&self) -> Result<PathBuf> {
        let usual = self.in_checkout("target/submit", "bundle")?;
        let checkout = fs::metadata(self.in_checkout(".", "bundle")?);
        let is_writable = checkout.is_ok_and(|folder| !folder.permissions().readonly());
        if is_writable && files::create_folder(&usual).is_ok() {
            return Ok(usual);
        }
        Ok(self.target.join("submit"))
    }

    /// Returns a fresh copy of the build called `key`, which `make` fills unless the cache has it
    /// whole.
    pub fn copy_of_build(
        &self,
        key: u64,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Scratch> {
        let (cached, copy) = (self.builds().join(format!("{key:016x}")), self.scratch());
        if files::copy_folder(&cached, copy.path()).is_ok() && seal::is_intact(copy.path()) {
            seal::touch(&cached);
            return Ok(copy);
        }
        files::discard(&cached);
        let (built, draft) = (self.scratch(), self.scratch());
        make(built.path())?;
        seal::write(built.path())?;
        files::copy_folder(built.path(), draft.path())?;
        files::create_folder(&self.builds())?;
        // The folder appears whole or not at all. The rename fails if another run has built it
        // meanwhile, or on Windows while an antivirus reads the new program, and that does no harm.
        let _ = fs::rename(draft.path(), &cached);
        Ok(built)
    }

    pub fn scratch(&self) -> Scratch {
        self.slot.scratch()
    }

    fn builds(&self) -> PathBuf {
        self.target.join("judge/builds")
    }
}

fn variable(name: &str) -> Option<PathBuf> {
    let value = env::var_os(name).filter(|value| !value.is_empty());
    value.map(PathBuf::from)
}

fn cache_folder() -> Result<PathBuf> {
    let (base, below) = match env::consts::OS {
        "windows" => ("LOCALAPPDATA", ""),
        "macos" => ("HOME", "Library/Caches"),
        // The XDG specification says to ignore a relative path.
        _ if variable("XDG_CACHE_HOME").is_some_and(|path| path.is_absolute()) => {
            ("XDG_CACHE_HOME", "")
        }
        _ => ("HOME", ".cache"),
    };
    let folder = variable(base).ok_or(message!("no-cache-folder", variable = base))?;
    Ok(folder.join(below))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_cannot_be_moved_into_the_cache_is_still_used() {
        let target = env::temp_dir().join(format!("coin-judge-rename-{}", std::process::id()));
        let workspace = Workspace::new(None, target.clone()).unwrap();
        let make = |draft: &Path| {
            // No system renames a folder onto one that holds something.
            files::write(&workspace.builds().join("0000000000000001/other"), "")?;
            files::write(&draft.join("main"), "built")
        };
        let copy = workspace.copy_of_build(1, make).unwrap();
        assert_eq!(files::read(&copy.path().join("main")).unwrap(), "built");
        drop((copy, workspace));
        files::discard(&target);
    }

    #[test]
    fn a_build_is_made_again_only_if_a_file_of_it_is_gone_or_changed() {
        let target = env::temp_dir().join(format!("coin-judge-damage-{}", std::process::id()));
        let workspace = Workspace::new(None, target.clone()).unwrap();
        let cached = workspace.builds().join("0000000000000001/inner/main");
        let after_building = |text: &str| {
            let make = |draft: &Path| files::write(&draft.join("inner/main"), text);
            let copy = workspace.copy_of_build(1, make).unwrap();
            files::read(&copy.path().join("inner/main")).unwrap()
        };
        assert_eq!([after_building("a"), after_building("b")], ["a", "a"]);
        files::discard(&cached);
        assert_eq!(after_building("c"), "c");
        files::write(&cached, "\0").unwrap();
        assert_eq!(after_building("d"), "d");
        drop(workspace);
        files::discard(&target);
    }
}
