//! A folder of cases: `NAME.in`, each with `NAME.out` or `NAME.ans`.
use super::case::Case;
use crate::error::{Error, Result};
use crate::files;
use std::path::{Path, PathBuf};

/// An input that `holds_numbers` is tidied too. In any other, a blank may mean something.
pub fn load(folder: &Path, holds_numbers: bool) -> Result<Vec<Case>> {
    let mut paths = files::list(folder)?;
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
        let refuse = |why: &str| fault(path, why);
        match &*files::extension(path) {
            "in" => {}
            "out" | "ans" if twins(path, &["in"]).is_empty() => {
                return Err(refuse("has no .in file"))
            }
            _ => continue,
        }
        let answers = twins(path, &["out", "ans"]).into_iter();
        let mut answers = answers.map(|it| tidy(it)).collect::<Result<Vec<_>>>()?;
        answers.dedup();
        if answers.len() > 1 {
            return Err(refuse("has an .out file and an .ans file that differ"));
        }
        cases.push(Case {
            name: files::stem(path).into(),
            input: if holds_numbers {
                tidy(path)
            } else {
                whole_lines(path)
            }?,
            expected: answers
                .pop()
                .ok_or_else(|| refuse("has no .out or .ans file"))?,
            path: Some(path.clone()),
        });
    }
    if cases.is_empty() {
        let why = "has no cases; a case is a file NAME.in with its answer in NAME.out";
        return Err(Error::content(folder.display(), why));
    }
    Ok(cases)
}

fn fault(path: &Path, what_it_does: &str) -> Error {
    let why = format!("{} {what_it_does}", files::name(path));
    Error::content(files::folder_of(path).display(), why)
}

fn whole_lines(path: &Path) -> Result<String> {
    let text = files::read(path)?;
    if text.is_empty() {
        return Err(fault(
            path,
            "is empty; if the problem has no input, put a blank line in it",
        ));
    }
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}

/// The text as a judge would hold it: plain spaces, and each line ended by `\n` alone.
fn tidy(path: &Path) -> Result<String> {
    let text = files::read(path)?.replace('\u{a0}', " ");
    if text.trim().is_empty() {
        return Err(fault(path, "is empty"));
    }
    let lines = text.trim_end().lines();
    Ok(lines.flat_map(|line| [line.trim_end(), "\n"]).collect())
}

/// Where a new case called `name` would go, if no file has the name.
pub fn vacancy(folder: &Path, name: &str) -> Result<[PathBuf; 2]> {
    let is_plain = |c: char| c.is_alphanumeric() || "-_. ".contains(c);
    if !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_plain) || name.len() > 200 {
        return Err(Error::Usage(format!(
            "{name:?} cannot name a case; use up to 200 letters, digits, - and _"
        )));
    }
    let [input, out, ans] = ["in", "out", "ans"].map(|end| folder.join(format!("{name}.{end}")));
    let is_taken = |path: &&PathBuf| path.symlink_metadata().is_ok();
    let taken = [&input, &out, &ans].into_iter().find(is_taken);
    match taken {
        Some(taken) => Err(fault(taken, "exists; choose another name")),
        None => Ok([input, out]),
    }
}
