//! A folder of cases, with all its subfolders.
//!
//! Every file is part of a case, or is plainly no case, or is named in a note.
use super::pairing::{self, Pair};
use super::{case::Case, limits::StatedLimits};
use crate::error::{Error, Result};
use crate::{files, message::Message, text};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs::File, io::Read};

/// A program starts with these bytes on Linux (ELF), and on macOS (64-bit Mach-O).
const PROGRAM_SIGNATURES: [[u8; 4]; 2] = [*b"\x7fELF", [0xcf, 0xfa, 0xed, 0xfe]];
/// A note names this many files, and counts the rest.
const MOST_NAMED: usize = 10;

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// These name the files that were left out, or are wrong.
    pub notes: Vec<Message>,
    /// These cases have a wrong answer in their file, and the right one here.
    pub corrected: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// The cases of our problems are tidied, and may not be empty.
    Numbers,
    /// In any other problem, a blank may mean something.
    AnyText,
}

/// An inventory lists what a folder holds. Each path starts from the folder, and has `/` between
/// its parts.
#[derive(Default)]
struct Inventory {
    files: Vec<String>,
    programs: Vec<String>,
}

pub fn has_cases(folder: &Path) -> bool {
    inventory(folder).is_ok_and(|found| !pairing::pairs(&found.files).is_empty())
}

pub fn load(folder: &Path, content: Content) -> Result<Suite> {
    let Inventory {
        files: paths,
        programs: mut strays,
    } = inventory(folder)?;
    let read = |file: usize| read_case_file(&folder.join(&paths[file]), content);
    let (mut cases, mut overruled) = (Vec::new(), Vec::new());
    let mut unpaired: BTreeSet<usize> = (0..paths.len()).collect();
    for Pair {
        input,
        answer,
        rivals,
    } in pairing::pairs(&paths)
    {
        for file in [&input, &answer].into_iter().chain(&rivals) {
            unpaired.remove(file);
        }
        let (text, expected) = (read(input)?, read(answer)?);
        let agrees =
            |rival: usize| read(rival).is_ok_and(|it| text::tidy(&it) == text::tidy(&expected));
        let differing = rivals.into_iter().filter(|&rival| !agrees(rival));
        overruled.extend(differing.map(|rival| paths[rival].clone()));
        cases.push(Case {
            name: paths[input].clone(),
            input: text.into(),
            expected: expected.into(),
            path: Some(folder.join(&paths[input])),
            is_legal: true,
        });
    }
    let limits = StatedLimits::file_in(folder);
    for path in unpaired.into_iter().map(|file| &paths[file]) {
        refuse_half_a_case(folder, path)?;
        if !pairing::is_plainly_no_case(path) && Some(folder.join(path)) != limits {
            strays.push(path.clone());
        }
    }
    if cases.is_empty() {
        return Err(message!("no-cases", folder = folder.display()).into());
    }
    drop_extensions(&mut cases);
    let notes = [
        list(overruled).map(|files| message!("other-answer-files", files)),
        list(strays).map(|files| message!("stray-files", files)),
    ];
    let notes = notes.into_iter().flatten().collect();
    Ok(Suite {
        cases,
        notes,
        corrected: Vec::new(),
    })
}

/// A link may lead back up, so no folder is entered twice.
fn inventory(top: &Path) -> Result<Inventory> {
    let (mut found, mut entered) = (Inventory::default(), BTreeSet::new());
    let relative = |path: &Path| {
        let parts = path.strip_prefix(top).unwrap_or(path).iter();
        text::join(parts.map(|part| part.to_string_lossy()), "/")
    };
    let mut waiting = vec![top.to_path_buf()];
    while let Some(folder) = waiting.pop() {
        if !entered.insert(folder.canonicalize().unwrap_or(folder.clone())) {
            continue;
        }
        let mut paths = files::list(&folder)?;
        // Editors and archivers leave hidden twins of a file.
        paths.retain(|path| !files::name(path).starts_with('.'));
        for path in paths.into_iter().rev() {
            if path.is_dir() {
                waiting.extend((!holds_tests_of_a_validator(&path)).then_some(path));
            } else if is_a_program(&path) {
                found.programs.push(relative(&path));
            } else {
                found.files.push(relative(&path));
            }
        }
    }
    Ok(found)
}

/// A Kattis package keeps broken cases in `data/invalid_input` and the like, beside `data/secret`.
fn holds_tests_of_a_validator(folder: &Path) -> bool {
    let is_in_a_package =
        files::name(files::folder_of(folder)) == "data" || folder.with_file_name("secret").is_dir();
    files::name(folder).starts_with("invalid_") && is_in_a_package
}

/// A compiler's output is often called `a.out`, like an answer.
fn is_a_program(path: &Path) -> bool {
    let mut start = [0; 4];
    files::extension(path) == "out"
        && path.is_file()
        && File::open(path)
            .and_then(|mut file| file.read_exact(&mut start))
            .is_ok()
        && PROGRAM_SIGNATURES.contains(&start)
}

/// A subfolder may hold anything, such as a `Makefile.in`, so only a file at the top is refused.
fn refuse_half_a_case(folder: &Path, name: &str) -> Result<()> {
    let path = folder.join(name);
    if name.contains('/') || name == "a.out" || files::is_special(&path) {
        return Ok(());
    }
    match &*files::extension(&path) {
        "in" => Err(message!("input-without-answer", path = path.display()).into()),
        "out" | "ans" => Err(message!("answer-without-input", path = path.display()).into()),
        _ => Ok(()),
    }
}

fn read_case_file(path: &Path, content: Content) -> Result<String> {
    // Reading a named pipe would wait for ever.
    if files::is_special(path) {
        return Err(Error::about(path)(std::io::ErrorKind::Unsupported.into()));
    }
    let file = files::decode(path)?;
    if file.is_damaged {
        Err(message!("case-not-utf-8", path = path.display()).into())
    } else if content == Content::AnyText {
        Ok(file.text.lines().flat_map(|line| [line, "\n"]).collect())
    } else if file.text.trim().is_empty() {
        Err(message!("case-empty", path = path.display()).into())
    } else {
        Ok(text::tidy(&file.text))
    }
}

/// A case is named by its input's path, without the last extension unless only that tells it apart.
/// The extension `.in` is always dropped.
fn drop_extensions(cases: &mut [Case]) {
    let short = |name: &str| {
        Path::new(name)
            .with_extension("")
            .to_string_lossy()
            .into_owned()
    };
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    for case in cases.iter() {
        *uses.entry(short(&case.name)).or_default() += 1;
    }
    for case in cases {
        if uses[&short(&case.name)] == 1 || case.name.ends_with(".in") {
            case.name = short(&case.name);
        }
    }
}

pub fn list(mut paths: Vec<String>) -> Option<String> {
    paths.sort();
    let unnamed = paths.len().saturating_sub(MOST_NAMED);
    if unnamed > 0 {
        paths.truncate(MOST_NAMED);
        paths.push(format!("... (+{unnamed})"));
    }
    (!paths.is_empty()).then(|| paths.join(", "))
}

/// Returns where a new case called `name` would go, or an error if a file has that name.
pub fn paths_for_a_new_case(folder: &Path, name: &str) -> Result<[PathBuf; 2]> {
    let is_plain = |c: char| c.is_alphanumeric() || "-_. ".contains(c);
    if !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_plain) || name.len() > 200 {
        return Err(message!("bad-case-name", name).into());
    }
    let [input, out, ans] = ["in", "out", "ans"].map(|end| folder.join(format!("{name}.{end}")));
    let is_taken = |path: &&PathBuf| path.symlink_metadata().is_ok();
    let taken = [&input, &out, &ans].into_iter().find(is_taken);
    match taken {
        Some(taken) => Err(message!("case-exists", path = taken.display()).into()),
        None => Ok([input, out]),
    }
}
