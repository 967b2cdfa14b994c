//! The few settings of a Kattis package that bear on a verdict.
//!
//! The keys are those of Kattis/problem-package-format, in its legacy and later versions. This
//! reads no YAML, but only the words that follow a key, in whatever brackets, quotes or lines they
//! stand.
use super::limits::{Comparison, Judge, StatedLimits, Tolerance};
use crate::files;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// Kattis's problemtools gives this much to a package that states no limit on memory.
const USUAL_MEMORY_MB: u64 = 1024;
const FILES_OF_A_GROUP: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
const KEYS_OF_A_GROUP: [&str; 2] = ["output_validator_args", "output_validator_flags"];

pub struct Package {
    root: PathBuf,
    /// This is the text of `problem.yaml`.
    settings: String,
    /// These keys were left out, since no usable number follows them.
    pub unread: BTreeSet<String>,
}

impl Package {
    /// The folder may be the package itself, its folder `data`, or any below that.
    pub fn around(folder: &Path) -> Option<Package> {
        let folder = files::real_path(folder);
        let data = folder.ancestors().find(|it| it.ends_with("data"));
        let mut roots = data.map(files::folder_of).into_iter().chain([&*folder]);
        let root = roots.find(|it| it.join("problem.yaml").is_file())?;
        Some(Package {
            root: root.into(),
            settings: read(&root.join("problem.yaml")),
            unread: BTreeSet::new(),
        })
    }

    /// Returns whether the solution talks with the package's own program, in one pass or several.
    pub fn is_interactive(&self) -> bool {
        let mut words = ["validation", "type"]
            .into_iter()
            .flat_map(|it| self.words_of(it));
        words.any(|it| it == "interactive" || it == "multi-pass")
    }

    /// Returns the limits for the cases that lie in the folder `group`, whose path is a real one.
    pub fn limits(&mut self, group: &Path) -> StatedLimits {
        let words = self.words_of("limits");
        let mut stated = |key: &str, range| {
            let place = words.iter().position(|it| it == key)?;
            self.number(&words[place..], range)
        };
        let seconds = stated("time_limit", 0.001..=1000.0);
        let memory_mb = stated("memory", 1.0..=1e6);
        let usual = StatedLimits::DEFAULT;
        StatedLimits {
            time_ms: seconds.map_or(usual.time_ms, |it| (1000.0 * it).round() as u64),
            is_time_final: seconds.is_some(),
            memory_mb: memory_mb.map_or(USUAL_MEMORY_MB, |it| it as u64),
            is_memory_final: true,
            comparison: self.comparison(group),
            judge: Judge::Other,
            ..usual
        }
    }

    fn comparison(&mut self, group: &Path) -> Comparison {
        let has_a_validator = self.words_of("validation").contains(&"custom".into())
            || self.root.join("output_validator").is_dir();
        let mut comparison = Comparison {
            ignores_blanks: true,
            ignores_letter_case: !has_a_validator,
            has_a_validator,
            ..Comparison::AS_ON_BOJ
        };
        if has_a_validator {
            // The flags are then that program's, and may mean anything.
            return comparison;
        }
        let flags = [self.words_of("validator_flags"), self.flags_of(group)].concat();
        for (place, flag) in flags.iter().enumerate() {
            let (is_absolute, is_relative) = match &**flag {
                "float_tolerance" => (true, true),
                "float_absolute_tolerance" => (true, false),
                "float_relative_tolerance" => (false, true),
                _ => {
                    comparison.ignores_letter_case &= flag != "case_sensitive";
                    comparison.ignores_blanks &= flag != "space_change_sensitive";
                    continue;
                }
            };
            if let Some(error) = self.number(&flags[place..], 0.0..=f64::MAX) {
                let before = comparison.tolerance.unwrap_or_default();
                comparison.tolerance = Some(Tolerance {
                    absolute: if is_absolute { error } else { before.absolute },
                    relative: if is_relative { error } else { before.relative },
                    covers_whole_numbers: true,
                });
            }
        }
        comparison
    }

    /// A group that has no flags of its own has those of the nearest above it.
    fn flags_of(&self, group: &Path) -> Vec<String> {
        let folders = group
            .ancestors()
            .take_while(|it| it.starts_with(&self.root));
        let mut texts = folders.flat_map(|it| FILES_OF_A_GROUP.map(|name| read(&it.join(name))));
        let flags = |text: String| {
            KEYS_OF_A_GROUP
                .iter()
                .find_map(|key| words_after(key, &text))
        };
        texts.find_map(flags).unwrap_or_default()
    }

    fn words_of(&self, key: &str) -> Vec<String> {
        words_after(key, &self.settings).unwrap_or_default()
    }

    /// Returns the number that follows the key with which `words` start.
    fn number(&mut self, words: &[String], range: RangeInclusive<f64>) -> Option<f64> {
        let number = words.get(1).and_then(|it| it.parse().ok());
        let number = number.filter(|it| range.contains(it));
        if number.is_none() {
            self.unread.insert(words[0].clone());
        }
        number
    }
}

/// A file that is missing or cannot be read has no settings.
fn read(path: &Path) -> String {
    let text = path.is_file().then(|| files::read(path).ok());
    text.flatten().unwrap_or_default()
}

/// Returns the words of the value of a key at the top level, which goes on until the next such key.
fn words_after(key: &str, text: &str) -> Option<Vec<String>> {
    fn words(line: &str) -> impl Iterator<Item = &str> {
        let words = line.split(|c: char| c.is_whitespace() || "[]{},:\"'".contains(c));
        let words = words.filter(|it| !it.is_empty() && *it != "-");
        words.take_while(|it| !it.starts_with('#'))
    }
    let is_a_key = |line: &str| line.starts_with(|c: char| c.is_alphabetic() || "\"'".contains(c));
    let is_this_key = |line: &str| is_a_key(line) && words(line).next() == Some(key);
    let mut lines = text.lines().skip_while(|it| !is_this_key(it));
    let first = words(lines.next()?).skip(1);
    let rest = lines.take_while(|it| !is_a_key(it)).flat_map(words);
    Some(first.chain(rest).map(Into::into).collect())
}
