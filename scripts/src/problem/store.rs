//! A folder of cases, with all its subfolders: each input, paired with its answer.
use super::case::Case;
use crate::error::{Error, Result};
use crate::{files, text};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs::File, io::Read};

/// The names of a folder of inputs, and of the folder beside it that holds their answers.
const MIRRORS: [(&str, &str); 3] = [("in", "out"), ("input", "output"), ("inputs", "outputs")];
/// How a program starts on Linux (ELF), and on macOS (64-bit Mach-O).
const PROGRAM_SIGNATURES: [[u8; 4]; 2] = [*b"\x7fELF", [0xcf, 0xfa, 0xed, 0xfe]];

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The files that are named like half of a case, but belong to none.
    pub strays: Vec<PathBuf>,
}

/// Cases that `hold_numbers` are tidied, and may not be empty. In any others, a blank may mean
/// something.
pub fn load(folder: &Path, hold_numbers: bool) -> Result<Suite> {
    let (programs, paths): (Vec<_>, Vec<_>) = walk(folder)?
        .into_iter()
        .partition(|path| files::extension(path) == "out" && is_a_program(path));
    let index = Index::new(&paths);
    let (mut cases, mut paired) = (Vec::new(), BTreeSet::new());
    for input in &paths {
        let answers = index.answers_to(input);
        if !answers.is_empty() {
            cases.push(read_case(folder, input, &answers, hold_numbers)?);
            paired.extend(answers.into_iter().chain([input.as_path()]));
        }
    }
    let mut strays = programs;
    for path in paths.iter().filter(|path| !paired.contains(path.as_path())) {
        let is_at_the_top = files::folder_of(path) == folder;
        let lack = match &*files::extension(path) {
            "in" => message!("input-without-answer", path = path.display()),
            "out" | "ans" => message!("answer-without-input", path = path.display()),
            _ if mirror(path).is_some() && !is_at_the_top => {
                message!("input-without-answer", path = path.display())
            }
            _ => continue,
        };
        // A subfolder may hold anything, such as a `Makefile.in`, and `a.out` is a compiler's name.
        if is_at_the_top && files::name(path) != "a.out" {
            return Err(lack.into());
        }
        strays.push(path.clone());
    }
    if cases.is_empty() {
        return Err(message!("no-cases", folder = folder.display()).into());
    }
    Ok(Suite { cases, strays })
}

/// Every file below `folder`. A link may lead back up, so no folder is entered twice.
fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut found, mut entered) = (Vec::new(), BTreeSet::new());
    let mut waiting = vec![folder.to_path_buf()];
    while let Some(folder) = waiting.pop() {
        if entered.insert(folder.canonicalize().map_err(Error::about(&folder))?) {
            let mut paths = files::list(&folder)?;
            // Editors and archivers leave hidden twins of a file.
            paths.retain(|path| !files::name(path).starts_with('.'));
            let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|it| it.is_dir());
            waiting.extend(folders.into_iter().rev());
            found.extend(files);
        }
    }
    Ok(found)
}

fn is_a_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && PROGRAM_SIGNATURES.contains(&start)
}

/// For `in/1.txt` this is `out/1`, and for `input/input1.txt` it is `output/output1`.
fn mirror(path: &Path) -> Option<PathBuf> {
    let folder = files::folder_of(path);
    let &(inputs, answers) = MIRRORS.iter().find(|it| files::name(folder) == it.0)?;
    let (beside, stem) = (folder.with_file_name(answers), files::stem(path));
    let renamed = stem
        .strip_prefix(inputs)
        .filter(|rest| !rest.starts_with(char::is_alphabetic));
    let name = renamed.map_or(stem.to_string(), |rest| format!("{answers}{rest}"));
    beside.is_dir().then(|| beside.join(name))
}

/// The files, by their path without its extension.
struct Index<'a>(BTreeMap<PathBuf, Vec<&'a Path>>);

impl<'a> Index<'a> {
    fn new(paths: &'a [PathBuf]) -> Index<'a> {
        let mut index: BTreeMap<PathBuf, Vec<&Path>> = BTreeMap::new();
        for path in paths {
            index.entry(path.with_extension("")).or_default().push(path);
        }
        Index(index)
    }

    /// From the first place that has any. A file that is no input has none.
    fn answers_to(&self, input: &Path) -> Vec<&'a Path> {
        let named = |stem: &Path| self.0.get(stem).cloned().unwrap_or_default();
        let beside = |extensions: &[&str]| {
            let mut twins = named(&input.with_extension(""));
            twins.retain(|twin| extensions.contains(&&*files::extension(twin)));
            twins.retain(|_| files::extension(input) == "in");
            twins
        };
        let mirrored = mirror(input).map_or(Vec::new(), |stem| named(&stem));
        let places = [beside(&["out", "ans"]), beside(&["sol"]), mirrored];
        let mut places = places.into_iter();
        places.find(|place| !place.is_empty()).unwrap_or_default()
    }
}

fn read_case(folder: &Path, input: &Path, answers: &[&Path], hold_numbers: bool) -> Result<Case> {
    let read = |path: &Path| -> Result<String> {
        let file = files::decode(path)?;
        if file.is_damaged {
            Err(message!("case-not-utf-8", path = path.display()).into())
        } else if !hold_numbers {
            Ok(file.text.lines().flat_map(|line| [line, "\n"]).collect())
        } else if file.text.trim().is_empty() {
            Err(message!("case-empty", path = path.display()).into())
        } else {
            Ok(text::tidy(&file.text))
        }
    };
    let expected: String = read(answers[0])?;
    for other in &answers[1..] {
        if text::tidy(&read(other)?) != text::tidy(&expected) {
            return Err(message!("answers-differ", path = input.display()).into());
        }
    }
    let name = input
        .strip_prefix(folder)
        .unwrap_or(input)
        .with_extension("");
    Ok(Case {
        name: text::join(name.iter().map(|part| part.to_string_lossy()), "/"),
        input: read(input)?.into(),
        expected: expected.into(),
        path: Some(input.into()),
    })
}

/// Where a new case called `name` would go, if no file has the name.
pub fn vacancy(folder: &Path, name: &str) -> Result<[PathBuf; 2]> {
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
