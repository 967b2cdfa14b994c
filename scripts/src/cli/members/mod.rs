//! The solutions that a folder stands for, and what that leaves out.
use super::words::translate;
use crate::text::{self, is_among};
use crate::{files, message::Message, solution};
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
/// A compiler puts no source in these, so one that has some is a member's.
const OUTPUT_FOLDERS: &str = "__pycache__ bin out Debug Release x64";

#[derive(Default)]
pub struct LeftOut {
    of_other_problems: usize,
    of_tools: usize,
    folders: Vec<PathBuf>,
}

/// Each source is a path, and whether a tool made it.
type Found = Vec<(PathBuf, bool)>;

/// Returns the files that `path` stands for. BaekjoonHub keeps each solution in a folder, and a
/// study group keeps a file or a folder for each member. If some are named for the problem with
/// this `number`, the others belong to other problems.
///
/// What cannot be judged is returned too, so that it gets an error and is not passed over.
pub fn at(path: PathBuf, number: Option<u64>, left_out: &mut LeftOut) -> Vec<PathBuf> {
    let mut found = Found::new();
    walk(&path, false, &mut found);
    let mut rows: Vec<PathBuf> = found
        .iter()
        .filter(|it| !it.1)
        .map(|it| it.0.clone())
        .collect();
    left_out.of_tools += found.len() - rows.len();
    let is_named = |row: &PathBuf| {
        row.strip_prefix(&path)
            .is_ok_and(|below| names(below, number))
    };
    if rows.iter().any(is_named) {
        left_out.of_other_problems += rows.iter().filter(|it| !is_named(it)).count();
        rows.retain(is_named);
        left_out.folders.extend(without_a_row(&path, &rows, number));
        return rows;
    }
    // A folder beside a lone solution is no member, and may hold its tests.
    let is_lone = rows.len() <= 1
        && (rows.iter().all(|it| files::folder_of(it) == path) || path.join("src").is_dir());
    for folder in subfolders_without(&path, &rows) {
        if found.iter().any(|it| it.0.starts_with(&folder)) {
            left_out.folders.push(folder);
        } else if !is_lone
            && !is_a_tools(&folder)
            && !is_among(OUTPUT_FOLDERS, &files::name(&folder))
        {
            rows.push(folder);
        }
    }
    if rows.is_empty() {
        rows.push(path);
    }
    rows
}

impl LeftOut {
    pub fn note(&self) -> Option<Message> {
        let (others, tools) = (self.of_other_problems, self.of_tools);
        let folders = text::join(self.folders.iter().map(|it| it.display()), ", ");
        let sentences = [
            (others > 0).then(|| message!("left-out-of-other-problems", count = others)),
            (tools > 0).then(|| message!("left-out-of-tools", count = tools)),
            (!folders.is_empty()).then(|| message!("folders-without-a-row", folders)),
        ];
        let sentences = text::join(sentences.iter().flatten().map(translate), " ");
        (!sentences.is_empty()).then(|| message!("left-out", sentences))
    }
}

fn walk(folder: &Path, is_in_a_tools: bool, found: &mut Found) {
    for path in files::list(folder).unwrap_or_default() {
        if path.is_dir() {
            let leads_back_up =
                path.is_symlink() && folder.ancestors().any(|it| files::is_same(it, &path));
            if !leads_back_up && !path.ends_with(".git") {
                walk(&path, is_in_a_tools || is_a_tools(&path), found);
            }
        } else if is_a_source(&path) {
            let is_hidden = files::name(&path).starts_with('.');
            found.push((path, is_in_a_tools || is_hidden));
        }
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

fn is_a_tools(folder: &Path) -> bool {
    let name = files::name(folder);
    name.starts_with('.')
        || is_among(TOOLS_FOLDERS, &name)
        || TOOLS_MARKS.split(' ').any(|it| folder.join(it).exists())
}

/// `BOJ_2294.java` and `2294. 동전 2` name the problem 2294, and `12294` does not.
fn names(path: &Path, number: Option<u64>) -> bool {
    let path = path.to_string_lossy();
    let mut numbers = path
        .split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse);
    numbers.any(|it| Some(it) == number)
}

/// The members' folders lie in the top one, or below it as far as all the rows lie together. One
/// that is named like a row's own but for its number is another problem's.
fn without_a_row(top: &Path, rows: &[PathBuf], number: Option<u64>) -> Vec<PathBuf> {
    let before_the_number = |path: &Path| {
        Some(
            files::name(path)
                .split_once(char::is_numeric)?
                .0
                .to_string(),
        )
    };
    let named = rows
        .iter()
        .flat_map(|it| it.ancestors())
        .filter(|it| names(files::name(it).as_ref().as_ref(), number));
    let patterns: Vec<_> = named
        .map(|it| (it.parent(), before_the_number(it)))
        .collect();
    let is_a_members = |folder: &PathBuf| {
        !files::name(folder).starts_with('.')
            && !patterns.contains(&(folder.parent(), before_the_number(folder)))
    };
    let shared = rows[0]
        .ancestors()
        .filter(|it| it.starts_with(top) && rows.iter().all(|row| row.starts_with(it)));
    let folders = shared.flat_map(|it| subfolders_without(it, rows));
    folders.filter(is_a_members).collect()
}

fn subfolders_without(folder: &Path, rows: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = files::list(folder).unwrap_or_default();
    paths.retain(|path| path.is_dir() && !rows.iter().any(|row| row.starts_with(path)));
    paths
}
