//! The cases stored under `judge-data`.
use crate::problems::Problem;
use crate::{files, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub expected: String,
    /// The input's file, if it has one.
    pub path: Option<PathBuf>,
}

impl Case {
    /// A case with the oracle's answer, if `input` is legal.
    pub fn answered(problem: &Problem, input: String) -> Result<Case> {
        Ok(Case {
            name: String::new(),
            expected: problem.answer(&input, &mut Default::default())?,
            input,
            path: None,
        })
    }

    /// How many numbers the input has, and their sum.
    pub fn size(&self) -> (usize, u64) {
        size(&self.input)
    }
}

pub fn size(input: &str) -> (usize, u64) {
    let numbers = || {
        input
            .split_whitespace()
            .map(|word| word.parse().unwrap_or(0))
    };
    (numbers().count(), numbers().fold(0, u64::saturating_add))
}

/// Smallest first.
pub fn load(problem: &Problem) -> Result<Vec<Case>> {
    let folder = problem.folder()?;
    let mut paths = files::list(&folder)?;
    // Editors and archivers leave hidden twins of a file.
    paths.retain(|path| !files::stem(path).starts_with('.'));
    let twins = |path: &Path, extensions: &[&str]| -> Vec<&PathBuf> {
        let is_twin = |other: &&PathBuf| {
            other.file_stem() == path.file_stem() && extensions.contains(&&*files::extension(other))
        };
        paths.iter().filter(is_twin).collect()
    };
    let mut cases = Vec::new();
    for path in &paths {
        let fault = |why: &str| format!("{} {why}", path.display());
        match &*files::extension(path) {
            "in" => {}
            "out" | "ans" if twins(path, &["in"]).is_empty() => {
                return Err(fault("has no .in file"))
            }
            _ => continue,
        }
        let answers = twins(path, &["out", "ans"])
            .into_iter()
            .map(|path| text(path));
        let mut answers = answers.collect::<Result<Vec<String>>>()?;
        answers.dedup();
        if answers.len() > 1 {
            return Err(fault("has an .out file and an .ans file that differ"));
        }
        cases.push(Case {
            name: files::stem(path).into(),
            input: text(path)?,
            expected: answers.pop().ok_or(fault("has no .out or .ans file"))?,
            path: Some(path.clone()),
        });
    }
    if cases.is_empty() {
        return Err(format!(
            "{} has no cases; run `cargo xtask data`",
            folder.display()
        ));
    }
    cases.sort_by_cached_key(Case::size);
    Ok(cases)
}

/// The text as a judge would hold it: plain spaces, and each line ended by `\n` alone.
fn text(path: &Path) -> Result<String> {
    let text = files::read(path)?.replace('\u{a0}', " ");
    if text.trim().is_empty() {
        return Err(format!("{} is empty", path.display()));
    }
    let lines = text.trim_end().lines();
    Ok(lines.flat_map(|line| [line.trim_end(), "\n"]).collect())
}

/// Where a new case called `name` would go, if no file has the name.
pub fn vacancy(problem: &Problem, name: &str) -> Result<[PathBuf; 2]> {
    let is_plain = |c: char| c.is_alphanumeric() || "-_. ".contains(c);
    if !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_plain) || name.len() > 200 {
        return Err(format!(
            "{name:?} cannot name a case; use up to 200 letters, digits, - and _"
        ));
    }
    let folder = problem.folder()?;
    let [input, out, ans] = ["in", "out", "ans"].map(|end| folder.join(format!("{name}.{end}")));
    match [&input, &out, &ans]
        .iter()
        .find(|path| path.symlink_metadata().is_ok())
    {
        Some(taken) => Err(format!("{} exists; choose another name", taken.display())),
        None => Ok([input, out]),
    }
}
