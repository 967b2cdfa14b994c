//! A problem's limits before any language's allowance, and the file that holds them.
use crate::error::Result;
use crate::{files, text};
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatedLimits {
    pub time_ms: u64,
    pub memory_mb: u64,
    /// This says whether slow languages get more time.
    pub extra_time: bool,
}

impl StatedLimits {
    pub const FILE: &str = "limits.txt";

    /// A folder of cases that states no limits gets these.
    pub const DEFAULT: StatedLimits = StatedLimits {
        time_ms: 2000,
        memory_mb: 256,
        extra_time: true,
    };

    /// Returns the folder's file of limits. One whose name is in other letter case counts only if
    /// it reads as one, since it may as well be a statement's own words.
    pub fn file_in(folder: &Path) -> Option<PathBuf> {
        let mut paths = files::list(folder).ok()?;
        paths.retain(|it| {
            files::name(it).eq_ignore_ascii_case(Self::FILE) && !files::is_special(it)
        });
        let is_limits =
            |it: &PathBuf| it.ends_with(Self::FILE) || Self::DEFAULT.amended_by(it).is_ok();
        // The name in small letters is sorted last.
        paths.into_iter().rfind(is_limits)
    }

    pub fn amended_by(mut self, path: &Path) -> Result<StatedLimits> {
        // A file that leaves this line out grants the extra time, whatever the problem.
        self.extra_time = true;
        for (line, text) in (1..).zip(files::read(path)?.lines()) {
            let setting = text.split('#').next().unwrap_or(text).trim();
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            match (key.trim(), value.trim(), value.trim().parse()) {
                ("", "", _) => {}
                ("time_ms", _, Ok(number @ 1..=1_000_000)) => self.time_ms = number,
                ("memory_mb", _, Ok(number @ 1..=1_000_000)) => self.memory_mb = number,
                ("extra_time", answer @ ("yes" | "no"), _) => self.extra_time = answer == "yes",
                _ => {
                    let (path, found) = (path.display(), text::cut(setting));
                    return Err(message!("bad-limit", path, line, found).into());
                }
            }
        }
        Ok(self)
    }
}

impl fmt::Display for StatedLimits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let extra_time = if self.extra_time { "yes" } else { "no" };
        writeln!(f, "time_ms = {}", self.time_ms)?;
        writeln!(f, "memory_mb = {}", self.memory_mb)?;
        writeln!(f, "extra_time = {extra_time}")
    }
}
