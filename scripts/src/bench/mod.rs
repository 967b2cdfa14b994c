//! `cargo xtask bench`: ratios, each from whole processes run side by side.
mod growth;
mod race;
mod submissions;
mod workloads;

use crate::args::{Args, Command};
use crate::process::Program;
use crate::solution::Source;
use crate::{files, problems::Problem, terminal, Result};
use std::env;
use std::path::{Path, PathBuf};

pub const COMMAND: Command = Command {
    name: "bench",
    summary: "Measure the bundles and `coins` beside their peers, checking every answer.",
    forms: &["[submissions] [workloads] [growth]"],
    options: &[
        ("--gmp PATH", "add this build of the C and GMP baseline"),
        (
            "--flint PYTHON",
            "add python-flint, through this interpreter",
        ),
    ],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let parts = ["submissions", "workloads", "growth"];
    if let Some(word) = args
        .words
        .iter()
        .find(|word| !parts.iter().any(|part| word == part))
    {
        return Err(format!(
            "unknown part {word:?}; the parts are {}",
            parts.join(", ")
        ));
    }
    let wants = |part: &str| args.words.is_empty() || args.words.iter().any(|word| word == part);
    if wants("submissions") {
        submissions::report()?;
    }
    if wants("workloads") {
        workloads::report(&build_coins()?, args.value("--gmp"), args.value("--flint"))?;
    }
    if wants("growth") {
        growth::report(&build_coins()?)?;
    }
    Ok(true)
}

/// As `cargo install` builds it.
fn build_coins() -> Result<PathBuf> {
    let target = files::in_workspace("target")?;
    let mut cargo = std::process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "build",
        "--quiet",
        "--release",
        "--package",
        "coin-core",
        "--target-dir",
    ]);
    match cargo.arg(&target).status() {
        Ok(status) if status.success() => Ok(target.join("release/coins")),
        _ => Err("cargo could not build `coins`".into()),
    }
}

fn ask(coins: &Path, command: &str, amount: &str, kinds: &str) -> Program {
    Program::new([
        coins.as_os_str(),
        command.as_ref(),
        amount.as_ref(),
        kinds.as_ref(),
    ])
}

fn build(problem: &Problem, source: Source) -> Result<Program> {
    Ok(source.prepare(problem)??.program)
}

/// Prints a Markdown table with its columns aligned: names to the left, figures to the right.
fn print_table(title: &str, heads: &[&str], rows: Vec<Vec<String>>) {
    let width = |at: usize| {
        rows.iter()
            .map(|row| row[at].len())
            .fold(heads[at].len(), usize::max)
    };
    let line = |cells: Vec<String>| {
        let pad = |(at, cell): (usize, &String)| match at {
            0 => format!(" {cell:<0$} |", width(at)),
            _ => format!(" {cell:>0$} |", width(at)),
        };
        terminal::say(&format!(
            "|{}",
            cells.iter().enumerate().map(pad).collect::<String>()
        ));
    };
    terminal::progress("");
    terminal::say(&format!("{title}\n"));
    line(heads.iter().map(|head| head.to_string()).collect());
    line((0..heads.len()).map(|at| "-".repeat(width(at))).collect());
    rows.iter().cloned().for_each(line);
    terminal::say("");
}
