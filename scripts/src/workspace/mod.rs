//! Where data and builds live.
mod scratch;

pub use scratch::Scratch;

use crate::error::{Error, Result};
use crate::files;
use scratch::Slot;
use std::path::{Path, PathBuf};
use std::{env, fs, time::Duration};

/// A build that no run has used for this long is removed.
const BUILD_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const LAST_USED: &str = "last-used";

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
            let used = fs::metadata(build.join(LAST_USED)).and_then(|mark| mark.modified());
            if used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > BUILD_LIFETIME)) {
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

    /// Bundles go to the checkout's `target/submit` wherever Cargo builds, since scripts look for
    /// them there. Only a read-only checkout sends them to Cargo's folder.
    pub fn submit_folder(&self) -> Result<PathBuf> {
        let usual = self.in_checkout("target/submit", "bundle")?;
        let checkout = fs::metadata(self.in_checkout(".", "bundle")?);
        let is_writable = checkout.is_ok_and(|folder| !folder.permissions().readonly());
        if is_writable && files::create_folder(&usual).is_ok() {
            return Ok(usual);
        }
        Ok(self.target.join("submit"))
    }

    /// Returns a fresh copy of the build called `key`, which `make` fills if it is not there yet.
    pub fn copy_of_build(
        &self,
        key: u64,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Scratch> {
        // A folder without the prefix is an earlier version's, and solutions have run in it.
        let folder = self.builds().join(format!("clean-{key:016x}"));
        if !folder.is_dir() {
            let draft = self.scratch();
            make(draft.path())?;
            files::create_folder(&self.builds())?;
            // The folder appears whole or not at all. The rename fails if another run has built it
            // meanwhile, or on Windows while an antivirus reads the new program. The draft serves
            // then.
            if fs::rename(draft.path(), &folder).is_err() {
                return Ok(draft);
            }
        }
        files::write(&folder.join(LAST_USED), "\n")?;
        let copy = self.scratch();
        files::copy_folder(&folder, copy.path())?;
        Ok(copy)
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
            files::write(&workspace.builds().join("clean-0000000000000001/other"), "")?;
            files::write(&draft.join("main"), "built")
        };
        let copy = workspace.copy_of_build(1, make).unwrap();
        assert_eq!(files::read(&copy.path().join("main")).unwrap(), "built");
        drop((copy, workspace));
        files::discard(&target);
    }
}
