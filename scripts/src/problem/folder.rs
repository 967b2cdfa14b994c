//! A folder of cases, with all its subfolders.
//!
//! Every file is part of a case, or is plainly no case, or is named in a note.
use super::pairing::{self, Pair};
use super::stored::{Files, Stored};
use super::{limits::StatedLimits, Definition};
use crate::error::{Error, Result};
use crate::text::{self, list};
use crate::{files, message::Message, threads};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs::File, io::Read};

/// A program starts with these bytes on Linux (ELF), and on macOS (64-bit Mach-O).
const PROGRAM_SIGNATURES: [[u8; 4]; 2] = [*b"\x7fELF", [0xcf, 0xfa, 0xed, 0xfe]];

pub struct Suite {
    pub cases: Vec<Stored>,
    /// These name the files that were left out, or are wrong.
    pub notes: Vec<Message>,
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

pub fn load(folder: &Path, definition: Option<&'static Definition>) -> Result<Suite> {
    let Inventory {
        files: paths,
        programs: mut strays,
    } = inventory(folder)?;
    let (mut to_read, mut overruled) = (Vec::new(), Vec::new());
    let mut unpaired: BTreeSet<usize> = (0..paths.len()).collect();
    let pairs = pairing::pairs(&paths);
    for (pair, name) in pairs.iter().zip(names(&pairs, &paths)) {
        for file in [&pair.input, &pair.answer].into_iter().chain(&pair.rivals) {
            unpaired.remove(file);
        }
        let [input, answer] = [pair.input, pair.answer].map(|file| folder.join(&paths[file]));
        let files = Files {
            input,
            answer,
            definition,
        };
        let rivals = pair.rivals.iter().map(|&rival| paths[rival].clone());
        overruled.extend(rivals.filter(|it| !files.has_the_same_answer_as(&folder.join(it))));
        to_read.push((name, files));
    }
    let cases = threads::map(&to_read, |(name, files)| {
        Stored::read(name.clone(), files.clone())
    });
    let cases: Vec<Stored> = cases.into_iter().collect::<Result<_>>()?;
    let limits = StatedLimits::file_in(folder);
    for path in unpaired.into_iter().map(|file| &paths[file]) {
        refuse_half_a_case(folder, path)?;
        if !pairing::is_plainly_no_case(path) && Some(folder.join(path)) != limits {
            strays.push(path.clone());
        }
    }
    if cases.is_empty() {
        let folder = folder.display();
        return Err(Error::Told(match list(strays) {
            Some(files) => message!("no-pairs", folder, files),
            None => message!("no-cases", folder),
        }));
    }
    let named = |is_meant: fn(&Stored) -> bool| {
        list(
            cases
                .iter()
                .filter(|it| is_meant(it))
                .map(|it| it.name.clone())
                .collect(),
        )
    };
    let problem = definition.map_or("", Definition::number);
    let notes = [
        list(overruled).map(|files| message!("other-answer-files", files)),
        list(strays).map(|files| message!("stray-files", files)),
        named(|it| !it.is_legal).map(|cases| message!("illegal-cases", cases, problem)),
        named(|it| it.is_corrected).map(|cases| message!("wrong-answer-files", cases)),
    ];
    let notes = notes.into_iter().flatten().collect();
    Ok(Suite { cases, notes })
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
        if !entered.insert(files::real_path(&folder)) {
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

/// A case is named by its input's path, without the last extension unless only that tells it apart.
/// The extension `.in` is always dropped.
fn names(pairs: &[Pair], paths: &[String]) -> Vec<String> {
    let short = |name: &str| {
        Path::new(name)
            .with_extension("")
            .to_string_lossy()
            .into_owned()
    };
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    let inputs = || pairs.iter().map(|pair| &paths[pair.input]);
    for input in inputs() {
        *uses.entry(short(input)).or_default() += 1;
    }
    let name = |input: &String| match uses[&short(input)] == 1 || input.ends_with(".in") {
        true => short(input),
        false => input.clone(),
    };
    inputs().map(name).collect()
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
