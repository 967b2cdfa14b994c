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
    /// These say that a limit holds for every language as it stands, as a Kattis package's does.
    pub is_time_final: bool,
    pub is_memory_final: bool,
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
    pub tolerance: Option<Tolerance>,
    pub ignores_blanks: bool,
    /// As on Kattis, this holds only for the letters of ASCII.
    pub ignores_letter_case: bool,
    /// The problem's own program decides, and may accept an output that differs from the answer.
    pub has_a_validator: bool,
}

/// A number passes if either of its errors is within this.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
    /// Without this, two whole numbers must be equal, so that a large count cannot be off by one.
    pub covers_whole_numbers: bool,
}

impl Tolerance {
    pub fn for_real_numbers(error: f64) -> Tolerance {
        Tolerance {
            absolute: error,
            relative: error,
            covers_whole_numbers: false,
        }
    }
}

impl Comparison {
    pub const AS_ON_BOJ: Comparison = Comparison {
        tolerance: None,
        ignores_blanks: false,
        ignores_letter_case: false,
        has_a_validator: false,
    };
}

impl StatedLimits {
    pub const FILE: &str = "limits.txt";

    /// A folder of cases that states no limits gets these.
    pub const DEFAULT: StatedLimits = StatedLimits {
        time_ms: 2000,
        memory_mb: 256,
        extra_time: true,
        is_time_final: false,
        is_memory_final: false,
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
                ("time_ms", _, Some(number), _) => {
                    (self.time_ms, self.is_time_final) = (number, false)
                }
                ("memory_mb", _, Some(number), _) => {
                    (self.memory_mb, self.is_memory_final) = (number, false)
                }
                ("extra_time", "yes" | "no", ..) => {
                    (self.extra_time, self.is_time_final) = (value == "yes", false)
                }
                ("tolerance", _, _, Some(error)) => {
                    self.comparison.tolerance = Some(Tolerance::for_real_numbers(error));
                }
                ("compare", "tokens", ..) => {
                    self.comparison.ignores_blanks = true;
                    self.comparison.has_a_validator = false;
                }
                ("judge", "boj", ..) => self.judge = Judge::Boj,
                ("judge", "other", ..) => {
                    (self.judge, self.comparison.ignores_blanks) = (Judge::Other, true)
                }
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
