//! Finds the class to start, among the files that `javac` wrote.
use crate::error::{Error, Result};
use crate::{files, message::Message};
use std::{fs, path::Path};

/// A class file's constants spell `main` as the tag of a string, the length 4, and the name.
const MAIN: &[u8] = b"\x01\x00\x04main";

/// The class that the source file is named for comes first, then outer classes.
pub fn find(folder: &Path) -> Result<String> {
    let rank = |class: &String| {
        let simple_name = class.rsplit('.').next().unwrap_or(class);
        let names_the_file = folder.join(format!("{simple_name}.java")).is_file();
        (!names_the_file, class.contains('$'))
    };
    let best = with_main(folder)?.into_iter().min_by_key(rank);
    best.ok_or_else(|| Error::unbuildable(message!("no-main")))
}

/// BOJ saves the source as `Main.java`, and starts the class `Main`.
pub fn objections(folder: &Path) -> Vec<Message> {
    let class = find(folder).unwrap_or_default();
    let (package, name) = class.rsplit_once('.').unwrap_or(("", &class));
    let mut objections = Vec::new();
    if name != "Main" || !folder.join("Main.java").is_file() {
        objections.push(message!("class-is-not-main"));
    }
    if !package.is_empty() {
        objections.push(message!("has-a-package", package));
    }
    objections
}

/// Returns the full name of each class below `folder` that mentions `main`.
fn with_main(folder: &Path) -> Result<Vec<String>> {
    let mut classes = Vec::new();
    for path in files::list(folder)? {
        let name = files::stem(&path);
        if path.is_dir() && !path.is_symlink() {
            let inner = with_main(&path)?;
            classes.extend(inner.iter().map(|class| format!("{name}.{class}")));
        } else if files::extension(&path) == "class" {
            let bytes = fs::read(&path).map_err(Error::about(&path))?;
            if bytes.windows(MAIN.len()).any(|run| run == MAIN) {
                classes.push(name.into());
            }
        }
    }
    Ok(classes)
}
