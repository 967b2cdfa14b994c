//! The solutions that a folder stands for.
use crate::{files, solution};
use std::path::{Path, PathBuf};

/// Such a file is someone's solution, though it cannot be judged.
const OTHER_SOURCES: &str =
    "go cs swift rb ts mjs kts scala dart php lua pl pas d hs ml fs vb r jl zig ipynb zip";
/// Editors and compilers make these folders beside a solution.
const MADE_BY_TOOLS: &str =
    "__pycache__ __MACOSX bin build cmake-build-debug Debug Release node_modules out target venv x64";

/// Returns the files that `path` stands for. BaekjoonHub keeps each solution in a folder, and a
/// study group keeps a file or a folder for each member.
///
/// What cannot be judged is returned too, so that it gets an error and is not passed over.
pub fn at(path: PathBuf) -> Vec<PathBuf> {
    let (mut sources, mut empty_folders) = (Vec::new(), Vec::new());
    for entry in entries(&path) {
        let found = sources_at(entry.clone());
        if found.is_empty() && entry.is_dir() {
            empty_folders.push(entry);
        }
        sources.extend(found);
    }
    match &sources[..] {
        [] => vec![path],
        // A folder beside a lone solution is no member, and may hold its tests.
        [lone] if files::is_same(files::folder_of(lone), &path) || path.join("src").is_dir() => {
            sources
        }
        _ => [sources, empty_folders].concat(),
    }
}

fn sources_at(path: PathBuf) -> Vec<PathBuf> {
    let is_other = OTHER_SOURCES
        .split(' ')
        .any(|it| it == files::extension(&path));
    if !path.is_dir() {
        Vec::from_iter((is_other || solution::language_of(&path).is_ok()).then_some(path))
    } else if leads_back_up(&path) {
        Vec::new()
    } else {
        entries(&path).flat_map(sources_at).collect()
    }
}

fn leads_back_up(folder: &Path) -> bool {
    folder.is_symlink()
        && folder
            .ancestors()
            .skip(1)
            .any(|it| files::is_same(it, folder))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_someones = |path: &PathBuf| {
        let name = files::name(path);
        !name.starts_with('.') && !MADE_BY_TOOLS.split(' ').any(|it| it == name)
    };
    files::list(folder)
        .unwrap_or_default()
        .into_iter()
        .filter(is_someones)
}
