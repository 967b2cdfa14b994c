//! Finds every source below a folder.
use crate::text::is_among;
use crate::{files, solution};
use std::path::{Path, PathBuf};

/// Such a file is someone's solution, though it cannot be judged.
const OTHER_SOURCES: &str =
    "go cs swift rb ts mjs kts scala dart php lua pl pas d hs ml fs vb r jl zig ipynb zip";
/// Notepad and TextEdit add one of these to the name of a source.
const ADDED_EXTENSIONS: &str = "txt rtf";
/// The sources in a folder with one of these names are a tool's.
const TOOLS_FOLDERS: &str = "__MACOSX build cmake-build-debug node_modules target venv";
/// So are those in a folder that holds one of these, whatever its name.
const TOOLS_MARKS: &str = "CACHEDIR.TAG CMakeCache.txt pyvenv.cfg";
/// A repository or a Kattis package has one of these at its root, and programs for its upkeep.
const ROOT_MARKS: &str = ".git .github .hg .svn problem.yaml";

#[derive(Default)]
pub struct Found {
    /// A file is here once for each path that leads to it.
    pub sources: Vec<PathBuf>,
    /// These are hidden, or lie in a tool's folder.
    pub of_tools: Vec<PathBuf>,
    /// These links lead out of the folder, and were not followed.
    pub links: Vec<PathBuf>,
    pub has_a_root: bool,
    /// This is the folder's path, with its links followed.
    pub top: PathBuf,
}

impl Found {
    pub fn below(folder: &Path) -> Found {
        let mut found = Found {
            top: files::real_path(folder),
            ..Found::default()
        };
        found.walk(folder, false, false);
        found
    }

    /// All that a link leads to is found by its own path too, so a link behind a link adds nothing.
    fn walk(&mut self, folder: &Path, is_in_a_tools: bool, is_behind_a_link: bool) {
        for path in files::list(folder).unwrap_or_default() {
            let (name, is_folder) = (files::name(&path), path.is_dir());
            self.has_a_root |= !is_in_a_tools && is_among(ROOT_MARKS, &name);
            if name == ".git" || !is_folder && !is_a_source(&path) {
                continue;
            }
            let (is_a_tools, is_link) = (is_in_a_tools || is_a_tools(&path), path.is_symlink());
            let target = is_link.then(|| path.canonicalize().ok()).flatten();
            match target {
                Some(target) if !target.starts_with(&self.top) => {
                    self.links.extend((!is_a_tools).then_some(path));
                }
                Some(target)
                    if is_behind_a_link || files::real_path(folder).starts_with(&target) => {}
                _ if is_folder => self.walk(&path, is_a_tools, is_behind_a_link || is_link),
                _ if is_a_tools => self.of_tools.push(path),
                _ => self.sources.push(path),
            }
        }
    }

    pub fn has_some_in(&self, folder: &Path) -> bool {
        let mut all = [&self.sources, &self.of_tools, &self.links]
            .into_iter()
            .flatten();
        all.any(|it| it.starts_with(folder))
    }
}

fn is_a_source(path: &Path) -> bool {
    match files::extension(path) {
        added if is_among(ADDED_EXTENSIONS, &added) => {
            solution::language_of(files::stem(path).as_ref().as_ref()).is_ok()
        }
        extension => is_among(OTHER_SOURCES, &extension) || solution::language_of(path).is_ok(),
    }
}

pub fn is_a_tools(path: &Path) -> bool {
    let name = files::name(path);
    let has_a_mark = || path.is_dir() && TOOLS_MARKS.split(' ').any(|it| path.join(it).exists());
    name.starts_with('.') || is_among(TOOLS_FOLDERS, &name) || has_a_mark()
}
