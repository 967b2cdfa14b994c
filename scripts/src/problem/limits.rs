//! A problem's limits before any language's allowance, how it is judged, and the file that
//! holds both.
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
    pub comparison: Comparison,
    pub judge: Judge,
}

/// This says whose rules give the verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judge {
    Boj,
    /// Nothing is known of this judge, so only the cases count.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// A real number passes if its absolute or its relative error is within this.
    pub tolerance: Option<f64>,
    pub ignores_blanks: bool,
}

impl Comparison {
    pub const AS_ON_BOJ: Comparison = Comparison {
        tolerance: None,
        ignores_blanks: false,
    };
}

impl StatedLimits {
    pub const FILE: &str = "limits.txt";

    /// A folder of cases that states no limits gets these.
    pub const DEFAULT: StatedLimits = StatedLimits {
        time_ms: 2000,
        memory_mb: 256,
        extra_time: true,
        comparison: Comparison::AS_ON_BOJ,
        judge: Judge::Boj,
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
        for (line, text) in (1..).zip(files::read(path)?.lines()) {
            let setting = text.split('#').next().unwrap_or(text).trim();
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            let (key, value) = (key.trim(), value.trim());
            let whole = value.parse().ok().filter(|it| (1..=1_000_000).contains(it));
            let real = value.parse().ok().filter(|it| (0.0..1.0).contains(it));
            match (key, value, whole, real) {
                ("", "", ..) => {}
                ("time_ms", _, Some(number), _) => self.time_ms = number,
                ("memory_mb", _, Some(number), _) => self.memory_mb = number,
                ("extra_time", "yes" | "no", ..) => self.extra_time = value == "yes",
                ("tolerance", _, _, Some(_)) => self.comparison.tolerance = real,
                ("compare", "tokens", ..) => self.comparison.ignores_blanks = true,
                ("judge", "boj", ..) => self.judge = Judge::Boj,
                ("judge", "other", ..) => self.judge = Judge::Other,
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
