//! A solution and the parts of the core that it uses, as one file.
mod check;
mod inline;
mod items;
mod link;
mod relocate;
pub mod scan;
#[cfg(test)]
mod tests;

use crate::error::Result;
use crate::{files, problem::Definition, workspace::Workspace};
use inline::Owner;
use relocate::CORE;
use std::fs;
use std::path::{Path, PathBuf};

pub const EXTENSION: &str = "rs";

/// Returns whether this Rust file, or a module of it, uses the core. A bundle holds its own, and
/// does not.
pub fn uses_the_core(file: &Path, text: &str) -> bool {
    let tokens = scan::scan("", text).unwrap_or_default();
    let tokens = inline::inline(&tokens, files::folder_of(file), Owner::User).unwrap_or(tokens);
    let words: Vec<&str> = items::code(&tokens).collect();
    let has = |test: fn(&[&str]) -> bool| words.windows(2).any(test);
    let names_it = has(|pair| matches!(pair, [CORE, "::"] | ["use" | "crate", CORE]));
    names_it && !has(|pair| pair == ["mod", CORE])
}

/// Returns the bundle of `file`, which holds `text`, once the compiler has accepted it.
pub fn source(workspace: &Workspace, file: &Path, text: &str) -> Result<String> {
    let library = workspace.in_checkout("core/src/lib.rs", CORE)?;
    let linked = link::link(file, text, &library)?;
    check::check(workspace, &linked)?;
    Ok(scan::spell(&linked.solution) + &scan::spell(&linked.core) + "\n")
}

pub fn write_ours(workspace: &Workspace, definition: &Definition) -> Result<PathBuf> {
    let file = workspace.in_checkout(definition.source, "bundle")?;
    write(workspace, &file, definition.name)
}

/// Writes `NAME.rs` to submit. A failure leaves no bundle, not even an old one.
pub fn write(workspace: &Workspace, file: &Path, name: &str) -> Result<PathBuf> {
    let folder = workspace.submit_folder()?;
    let path = folder.join(format!("{name}.{EXTENSION}"));
    if files::is_same(file, &path) {
        return Err(message!("bundle-would-overwrite", path = file.display()).into());
    }
    let source = files::read(file).and_then(|text| source(workspace, file, &text));
    let source = source.inspect_err(|_| files::discard(&path))?;
    // A rename never shows half a file to another run, but cannot cross file systems.
    let draft = workspace.scratch();
    files::write(draft.path(), &source)?;
    files::create_folder(&folder)?;
    fs::rename(draft.path(), &path).or_else(|_| files::write(&path, &source))?;
    Ok(path)
}
