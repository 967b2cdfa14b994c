//! The problems. Nothing here calls the core, so the data is a check on it.
mod boj2091;
mod boj2293;
mod boj2294;
mod boj2624;
mod boj9084;
mod case;
mod definition;
mod folder;
mod hard;
mod limits;
mod package;
mod pairing;
mod probes;
mod question;
mod reader;
mod shared;
mod stored;

pub use case::Case;
pub use definition::{Asks, Definition, HARD_INPUTS};
pub use folder::Suite;
pub use limits::{Comparison, Judge, StatedLimits, Tolerance};
#[cfg(test)]
pub use question::unlimited;
pub use question::{limited, payments_in_cents, Coin, Question, UNLIMITED};
pub use reader::Bounds;
pub use stored::Stored;

use crate::error::Result;
use crate::text;
use crate::{files, workspace::Workspace};
use package::Package;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Every other list of problems derives from this one.
pub const ALL: &[&Definition] = &[
    &boj9084::DEFINITION,
    &boj2624::DEFINITION,
    &boj2294::DEFINITION,
    &boj2293::DEFINITION,
    &boj2091::DEFINITION,
];

pub fn names() -> String {
    text::join(ALL.iter().map(|definition| definition.name), ", ")
}

pub fn defined(word: &OsStr) -> Option<&'static Definition> {
    let name = word.to_string_lossy().to_lowercase();
    let name = name.trim_end_matches('/');
    let is_named = |it: &&Definition| it.name == name || it.name == format!("boj{name}");
    ALL.iter().copied().find(is_named)
}

fn folder_named(workspace: &Workspace, word: &OsStr) -> Result<PathBuf> {
    let name = word.to_string_lossy();
    let is_bare_name = Path::new(word).file_name() == Some(name.trim_end_matches('/').as_ref());
    let mut folders = match workspace.data_folder() {
        Some(data) if is_bare_name => vec![data.join(word), data.join(format!("boj{name}"))],
        _ => Vec::new(),
    };
    folders.push(word.into());
    let unknown = message!("unknown-problem", word = name, problems = names());
    Ok(folders.into_iter().find(|it| it.is_dir()).ok_or(unknown)?)
}

pub struct WrongAnswer {
    pub path: PathBuf,
    /// A user's own file says what its mistake is. Ours name a hint instead, whose model the judge
    /// has.
    pub mistake: Option<String>,
}

/// A problem has a definition, a folder of cases, or both.
pub struct Problem {
    pub name: String,
    /// Without a folder, the cases and the limits come from the definition.
    pub folder: Option<PathBuf>,
    pub definition: Option<&'static Definition>,
}

impl Problem {
    pub fn new(workspace: &Workspace, definition: &'static Definition) -> Problem {
        Problem {
            name: definition.name.into(),
            folder: workspace.data_folder().map(|it| it.join(definition.name)),
            definition: Some(definition),
        }
    }

    pub fn all(workspace: &Workspace) -> impl Iterator<Item = Problem> + '_ {
        ALL.iter()
            .map(|definition| Problem::new(workspace, definition))
    }

    /// Looks for one of our problems, then a folder in `judge-data`, and then a folder at that
    /// path. A shell completes a folder's name with a slash, so `2294/` is that folder if it holds
    /// cases.
    pub fn find(workspace: &Workspace, word: &OsStr) -> Result<Problem> {
        let name = word.to_string_lossy();
        let folder = match defined(word) {
            Some(_) if name.ends_with('/') && folder::has_cases(word.as_ref()) => word.into(),
            Some(definition) => return Ok(Problem::new(workspace, definition)),
            None => folder_named(workspace, word)?,
        };
        let mut ours = Problem::all(workspace);
        let is_there = |it: &Problem| it.folder.iter().any(|it| files::is_same(it, &folder));
        Ok(ours.find(is_there).unwrap_or(Problem {
            name: name.into(),
            folder: Some(folder),
            definition: None,
        }))
    }

    /// A folder of cases has a number too, if it is called `1000` or `boj1000`.
    pub fn number(&self) -> Option<u64> {
        files::name(self.name.as_ref())
            .trim_start_matches("boj")
            .parse()
            .ok()
    }

    /// Returns the definition, or an error that says that the command `what` needs one.
    pub fn definition(&self, what: &'static str) -> Result<&'static Definition> {
        let lack = || message!("needs-a-definition", what, problem = self.name).into();
        self.definition.ok_or_else(lack)
    }

    /// Returns the folder, or an error that says that `what` needs a checkout.
    pub fn folder(&self, what: &'static str) -> Result<&Path> {
        Ok(self
            .folder
            .as_deref()
            .ok_or(message!("needs-a-checkout", what))?)
    }

    pub fn limits(&self) -> Result<StatedLimits> {
        self.amended(match self.package()? {
            Some((mut package, folder)) => package.limits(&folder),
            None => self
                .definition
                .map_or(StatedLimits::DEFAULT, |it| it.limits),
        })
    }

    fn amended(&self, limits: StatedLimits) -> Result<StatedLimits> {
        match self.folder.as_deref().and_then(StatedLimits::file_in) {
            Some(path) => limits.amended_by(&path),
            None => Ok(limits),
        }
    }

    /// Returns the Kattis package whose settings hold, and the real path of the folder of cases.
    /// None holds if `limits.txt` asks for BOJ's rules.
    fn package(&self) -> Result<Option<(Package, PathBuf)>> {
        let folder = self.folder.as_deref().map(files::real_path);
        let Some((mut package, folder)) = folder.and_then(|it| Some((Package::around(&it)?, it)))
        else {
            return Ok(None);
        };
        if self.amended(package.limits(&folder))?.judge == Judge::Boj {
            Ok(None)
        } else if package.is_interactive() {
            Err(message!("package-is-interactive", problem = self.name).into())
        } else {
            Ok(Some((package, folder)))
        }
    }

    /// Each group of a package's cases may be compared in a way of its own.
    fn follow_the_package(&self, suite: &mut Suite) -> Result<()> {
        let Some((mut package, folder)) = self.package()? else {
            return Ok(());
        };
        let mut groups: BTreeMap<PathBuf, Vec<&mut Stored>> = BTreeMap::new();
        for case in &mut suite.cases {
            let group = files::folder_of(&folder.join(&case.name)).into();
            groups.entry(group).or_default().push(case);
        }
        for (group, cases) in groups {
            let comparison = Some(self.amended(package.limits(&group))?.comparison);
            cases.into_iter().for_each(|it| it.comparison = comparison);
        }
        let keys = text::list(package.unread.into_iter().collect());
        suite
            .notes
            .extend(keys.map(|keys| message!("package-keys-unread", keys)));
        Ok(())
    }

    /// The samples come first, and then the cases from the least work to the most. Those that are
    /// heavier than BOJ's come after the others, and any that are not legal come last.
    pub fn suite(&self) -> Result<Suite> {
        let mut suite = match &self.folder {
            Some(folder) => folder::load(folder, self.definition)?,
            None => Suite {
                cases: Vec::from_iter(
                    self.definition("judge")?
                        .generated()?
                        .into_iter()
                        .map(Stored::generated),
                ),
                notes: Vec::new(),
            },
        };
        self.follow_the_package(&mut suite)?;
        suite.cases.sort_by_cached_key(|stored| {
            let cost = |(it, case): (&Definition, &Case)| {
                (it.steps_beyond_boj(&case.input), it.work(&case.input))
            };
            let cost = self.definition.zip(stored.if_legal()).map(cost);
            let is_sample = stored
                .name
                .split('/')
                .any(|part| part.starts_with("sample"));
            (
                !is_sample,
                !stored.is_legal,
                cost,
                stored.size,
                stored.name.clone(),
            )
        });
        Ok(suite)
    }

    /// Returns the programs in `wrong` whose head says that they give a wrong answer.
    pub fn wrong_answers(&self) -> Vec<WrongAnswer> {
        let read = |path: PathBuf| {
            let is_rust = path.is_file() && files::extension(&path) == "rs";
            let source = is_rust.then(|| files::read(&path))?.ok()?;
            let head = |key: &str| Some(source.lines().find_map(|it| it.strip_prefix(key))?.trim());
            let mistake = head("//! Mistake:").map(String::from);
            (head("//! Verdict:") == Some("WA")).then_some(WrongAnswer { path, mistake })
        };
        let folders = self.folder.iter().map(|folder| folder.join("wrong"));
        let paths = folders.flat_map(|folder| files::list(&folder).unwrap_or_default());
        paths.filter_map(read).collect()
    }

    /// Returns where the input and the answer of a new case called `name` would go.
    pub fn paths_for_a_new_case(&self, name: &str) -> Result<[PathBuf; 2]> {
        folder::paths_for_a_new_case(self.folder("--save")?, name)
    }
}

#[cfg(test)]
mod tests;
