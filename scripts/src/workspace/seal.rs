//! A file in each cached build that says what the build holds, and when it was last used.
//!
//! A disk cleaner may remove some files of a build and leave the others.
use crate::{error::Result, files};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{Duration, SystemTime};

const NAME: &str = "seal";

pub fn write(build: &Path) -> Result<()> {
    files::write(&build.join(NAME), &fingerprint(build).to_string())
}

pub fn is_intact(build: &Path) -> bool {
    files::read(&build.join(NAME)).is_ok_and(|it| it == fingerprint(build).to_string())
}

/// Marks the build as used now. If that fails, it is only built again sooner.
pub fn touch(build: &Path) {
    let seal = File::options().write(true).open(build.join(NAME));
    let _ = seal.and_then(|it| it.set_modified(SystemTime::now()));
}

/// Returns how long the build has gone unused, or `None` if it has no seal.
pub fn age(build: &Path) -> Option<Duration> {
    let used = fs::metadata(build.join(NAME)).ok()?.modified().ok()?;
    Some(used.elapsed().unwrap_or_default())
}

fn fingerprint(path: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    match files::list(path) {
        Err(_) => fs::read(path).ok().hash(&mut hasher),
        Ok(entries) => {
            for entry in entries.iter().filter(|it| !it.ends_with(NAME)) {
                (entry.file_name(), fingerprint(entry)).hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}
