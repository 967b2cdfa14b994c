//! The options and paths that each part of the benchmark needs, and the table that it returns.
use crate::error::{Error, Result};
use crate::problem::{Coin, Problem, UNLIMITED};
use crate::process::Program;
use crate::solution::{Solution, Source, Submission};
use crate::{files, workspace::Workspace};
use std::{env, ffi::OsStr, path::PathBuf, process::Command};

const WHAT: &str = "bench";

pub struct Table {
    pub title: &'static str,
    pub heads: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}

pub fn cell(figure: Option<f64>) -> String {
    figure.map_or("-".into(), |figure| format!("{figure:.2}"))
}

#[derive(Clone, Copy)]
pub struct Peers<'a> {
    /// This is a build of `gmp_baseline.c`.
    pub gmp: Option<&'a OsStr>,
    /// This is a Python that has python-flint.
    pub flint: Option<&'a OsStr>,
    /// This is the folder that holds `barvinok_count` and `iscc`.
    pub barvinok: Option<&'a OsStr>,
    /// This is another build of the judge, such as the last release.
    pub judge: Option<&'a OsStr>,
}

pub struct Setting<'a> {
    pub workspace: &'a Workspace,
    pub peers: Peers<'a>,
    pub progress: &'a dyn Fn(&str),
}

impl Setting<'_> {
    pub fn path(&self, relative: &str) -> Result<PathBuf> {
        self.workspace.in_checkout(relative, WHAT)
    }

    /// Returns the fields of each row below the heads, in one of the core's tables of test values.
    pub fn rows<const FIELDS: usize>(&self, name: &str) -> Result<Vec<[String; FIELDS]>> {
        let path = self.path(&format!("core/tests/data/{name}"))?;
        let fields = |(number, line): (usize, &str)| {
            let fields: Vec<String> = line.split('\t').map(Into::into).collect();
            let place = format!("{}:{number}", path.display());
            fields
                .try_into()
                .map_err(|_| Error::Maintenance(format!("{place}: expected {FIELDS} fields")))
        };
        (1..)
            .zip(files::read(&path)?.lines())
            .skip(1)
            .map(fields)
            .collect()
    }

    /// Returns the problems that have a `textbook.rs`, and that file.
    pub fn with_textbook(&self) -> Vec<(Problem, PathBuf)> {
        let with_file = |problem: Problem| {
            let textbook = problem.folder.as_ref()?.join("textbook.rs");
            textbook.is_file().then_some((problem, textbook))
        };
        Problem::all(self.workspace).filter_map(with_file).collect()
    }

    pub fn build(&self, problem: &Problem, source: Source) -> Result<Solution<'_>> {
        Solution::prepare(self.workspace, problem, &Submission::read(source, None)?)
    }

    /// Builds `coins` as `cargo install` would.
    pub fn build_coins(&self) -> Result<Coins> {
        let target = self.workspace.target();
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([
            "build",
            "--quiet",
            "--release",
            "--package",
            "coin-core",
            "--target-dir",
        ]);
        match cargo.arg(target).status() {
            Ok(status) if status.success() => Ok(Coins(target.join("release/coins"))),
            _ => Err(Error::Maintenance("cargo did not build `coins`".into())),
        }
    }
}

/// Parses digits, or the like of `1e18`, as the core's tables of test values have them.
pub fn number(word: &str) -> Result<u64> {
    let (lead, zeros) = word.split_once('e').unwrap_or((word, "0"));
    let value = || {
        10_u64
            .checked_pow(zeros.parse().ok()?)?
            .checked_mul(lead.parse().ok()?)
    };
    value().ok_or_else(|| Error::Maintenance(format!("{word:?} is not a number")))
}

/// Parses a list of coins, in which each word is a value or a range, and may have a stock.
pub fn kinds(text: &str) -> Result<Vec<Coin>> {
    let mut kinds = Vec::new();
    for word in text.split(' ') {
        let (values, stock) = match word.split_once('x') {
            Some((values, stock)) => (values, number(stock)?),
            None => (word, UNLIMITED),
        };
        let (first, last) = values.split_once("..").unwrap_or((values, values));
        kinds.extend((number(first)?..=number(last)?).map(|value| Coin { value, stock }));
    }
    Ok(kinds)
}

pub struct Coins(PathBuf);

impl Coins {
    pub fn ask(&self, words: &[&str]) -> Program {
        Program::new(
            [self.0.as_os_str()]
                .into_iter()
                .chain(words.iter().map(OsStr::new)),
        )
    }
}
