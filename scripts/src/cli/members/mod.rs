//! The solutions that a folder stands for, and what that leaves out.
//!
//! A source runs as the user. So one that the call did not name runs only if the folder shows that
//! it is a solution to this problem.
mod walk;

use super::words::translate;
use crate::text::{self, is_among};
use crate::{files, message::Message};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use walk::Found;

/// A compiler puts no source in these, so one that has some is a member's.
const OUTPUT_FOLDERS: &str = "__pycache__ bin out Debug Release x64";
/// A folder with more sources than this is not one problem's.
const MOST_MEMBERS: usize = 30;

#[derive(Default)]
pub struct LeftOut {
    of_other_problems: Vec<PathBuf>,
    of_tools: Vec<PathBuf>,
    links: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

/// Returns the files that `path` stands for, or `None` if it may hold other programs too.
/// BaekjoonHub keeps each solution in a folder, and a study group keeps a file or a folder for each
/// member. If some are named for the problem with this `number`, the others are left out.
///
/// What cannot be judged is returned too, so that it gets an error and is not passed over.
pub fn at(path: PathBuf, number: Option<u64>, left_out: &mut LeftOut) -> Option<Vec<PathBuf>> {
    let found = Found::below(&path);
    left_out.of_tools.extend(found.of_tools.clone());
    left_out.links.extend(found.links.clone());
    // The folder may be given as `.`, or by a link.
    let own_names = [&path, &found.top].map(|it| PathBuf::from(&*files::name(it)));
    let below = |row: &PathBuf| row.strip_prefix(&path).unwrap_or(row).to_path_buf();
    let is_named = |row: &PathBuf| names(&below(row), number);
    let is_all_named = own_names.iter().any(|it| names(it, number));

    // Of several paths to one file, one that names the problem is kept, and else the file's own.
    let mut rows = found.sources.clone();
    rows.sort_by_cached_key(|it| {
        (
            !is_named(it),
            files::real_path(it) != found.top.join(below(it)),
        )
    });
    keep_each_file_once(&mut rows);
    rows.sort();

    if !is_all_named && rows.iter().any(is_named) {
        let (named, others): (Vec<PathBuf>, Vec<PathBuf>) = rows.into_iter().partition(is_named);
        left_out.of_other_problems.extend(others);
        left_out
            .folders
            .extend(without_a_row(&path, &named, number));
        return Some(named);
    }
    let has_another_number = rows
        .iter()
        .map(below)
        .chain(own_names)
        .any(|it| names_a_problem(&it));
    let is_mixed = found.has_a_root || has_another_number || rows.len() > MOST_MEMBERS;
    if !is_all_named && !rows.is_empty() && is_mixed {
        return None;
    }
    // A folder beside a lone solution is no member, and may hold its tests.
    let is_lone = rows.len() <= 1
        && (rows.iter().all(|it| files::folder_of(it) == path) || path.join("src").is_dir());
    for folder in subfolders_without(&path, &rows) {
        if found.has_some_in(&folder) {
            left_out.folders.push(folder);
        } else if !is_lone
            && !walk::is_a_tools(&folder)
            && !is_among(OUTPUT_FOLDERS, &files::name(&folder))
        {
            rows.push(folder);
        }
    }
    if rows.is_empty() {
        rows.push(path);
    }
    Some(rows)
}

pub fn keep_each_file_once(paths: &mut Vec<PathBuf>) {
    let mut seen = BTreeSet::new();
    paths.retain(|it| seen.insert(files::real_path(it)));
}

impl LeftOut {
    /// One of the `judged` files may have been left out of a folder, and named in the call too.
    pub fn note(mut self, judged: &[&Path]) -> Option<Message> {
        for paths in [
            &mut self.of_other_problems,
            &mut self.of_tools,
            &mut self.links,
        ] {
            paths.retain(|it| !judged.contains(&it.as_path()));
        }
        let (others, tools) = (self.of_other_problems.len(), self.of_tools.len());
        // Among many, only a source with no problem's number may have been meant.
        let mut to_name = self.of_other_problems;
        if others + tools <= text::MOST_NAMED {
            to_name.extend(self.of_tools);
        } else {
            to_name.retain(|it| !names_a_problem(it));
        }
        let list = |paths: &[PathBuf]| {
            text::list(paths.iter().map(|it| it.display().to_string()).collect())
        };
        let sentences = [
            (others > 0).then(|| message!("left-out-of-other-problems", count = others)),
            (tools > 0).then(|| message!("left-out-of-tools", count = tools)),
            list(&to_name).map(|files| message!("left-out-by-name", files)),
            list(&self.links).map(|links| message!("links-not-followed", links)),
            list(&self.folders).map(|folders| message!("folders-without-a-row", folders)),
        ];
        let sentences = text::join(sentences.iter().flatten().map(translate), " ");
        (!sentences.is_empty()).then(|| message!("left-out", sentences))
    }
}

fn numbers_in(path: &Path) -> Vec<u64> {
    let path = path.to_string_lossy();
    let runs = path.split(|c: char| !c.is_ascii_digit());
    runs.flat_map(str::parse).collect()
}

/// `BOJ_2294.java` and `2294. 동전 2` name the problem 2294, and `12294` does not.
fn names(path: &Path, number: Option<u64>) -> bool {
    number.is_some_and(|it| numbers_in(path).contains(&it))
}

/// BOJ's numbers have four or five digits. So has a year, but a doubt costs only one more command.
fn names_a_problem(path: &Path) -> bool {
    numbers_in(path)
        .iter()
        .any(|it| (1000..100_000).contains(it))
}

/// The members' folders lie in the top one, or below it as far as all the rows lie together. One
/// that is named like a row's own but for its number is another problem's. Where just one folder of
/// many has rows, the others are more likely topics than members, unless all are this problem's.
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
    let holds_members = |level: &&Path| {
        let below = rows.iter().flat_map(|it| it.strip_prefix(level));
        let with_rows: BTreeSet<_> = below.filter_map(|it| it.parent()?.iter().next()).collect();
        with_rows.len() > 1 || level.strip_prefix(top).is_ok_and(|it| names(it, number))
    };
    let folders = shared
        .filter(holds_members)
        .flat_map(|it| subfolders_without(it, rows));
    folders.filter(is_a_members).collect()
}

fn subfolders_without(folder: &Path, rows: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = files::list(folder).unwrap_or_default();
    paths.retain(|path| {
        path.is_dir() && !path.is_symlink() && !rows.iter().any(|row| row.starts_with(path))
    });
    paths
}
