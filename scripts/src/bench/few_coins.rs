//! `coins` on two or three huge coins, beside barvinok, which counts and optimises over polytopes.
use super::race::{race, Entrant};
use super::setting::{self, cell, Setting, Table};
use crate::problem::{Coin, UNLIMITED};
use crate::{error::Result, process::Program, text};
use std::{path::Path, time::Duration};

/// A row of `questions.tsv` has few coins if its source starts with one of these.
const SOURCES: [&str; 3] = ["barvinok", "isl", "AtCoder ABC315"];

pub fn measure(setting: &Setting) -> Result<Table> {
    let (coins, mut rows) = (setting.build_coins()?, Vec::new());
    for [question, answer, source] in setting.rows("questions.tsv")? {
        let words: Vec<&str> = question.splitn(3, ' ').collect();
        let [command, amount, kinds] = words[..] else {
            continue;
        };
        if !SOURCES.iter().any(|it| source.starts_with(it)) {
            continue;
        }
        let is_right = |output: &str| output.lines().next() == Some(&answer);
        let mut entrants = vec![Entrant::new(&coins.ask(&words), "", is_right)];
        if let Some(folder) = setting.peers.barvinok.map(Path::new) {
            let (amount, kinds) = (setting::number(amount)?, setting::kinds(kinds)?);
            entrants.push(peer(folder, command, amount, &kinds, &answer));
        }
        let figures = race(setting, &question, &entrants, Duration::from_secs(1))?;
        let (ours, theirs) = (figures[0], figures.get(1).map(|it| it.wall_ms));
        let ratio = theirs.map(|theirs| theirs / ours.wall_ms);
        let figures = [Some(ours.wall_ms), Some(ours.memory_mb), theirs, ratio];
        rows.push([vec![question.clone()], figures.map(cell).into()].concat());
    }
    let note = "barvinok was not run; add it with --barvinok FOLDER.";
    Ok(Table {
        title: "Wall time with two or three coins",
        heads: &[
            "question",
            "coins ms",
            "coins MB",
            "barvinok ms",
            "barvinok / coins",
        ],
        rows,
        notes: Vec::from_iter(setting.peers.barvinok.is_none().then(|| note.into())),
    })
}

fn peer<'a>(
    folder: &Path,
    command: &str,
    amount: u64,
    kinds: &[Coin],
    answer: &'a str,
) -> Entrant<'a> {
    if command == "count" {
        let is_right = move |output: &str| text::tokens(output).last() == Some(&answer);
        let program = Program::new([folder.join("barvinok_count")]);
        return Entrant::new(&program, &polytope(amount, kinds), is_right);
    }
    let counts = || (0..kinds.len()).map(|kind| format!("x{kind}"));
    let worth = kinds
        .iter()
        .zip(counts())
        .map(|(kind, count)| format!("{} {count}", kind.value));
    let script = format!(
        "{} {{ [n, {all}] : n = {} and {all} >= 0 and {} = {amount} }};\n",
        if command == "fewest" {
            "lexmin"
        } else {
            "lexmax"
        },
        text::join(counts(), " + "),
        text::join(worth, " + "),
        all = text::join(counts(), ", "),
    );
    let is_right = move |output: &str| output.contains(&format!("[n = {answer},"));
    Entrant::new(&Program::new([folder.join("iscc")]), &script, is_right)
}

/// In PolyLib's format: each row is 0 for "= 0" or 1 for "≥ 0", the coefficients, and a constant.
fn polytope(amount: u64, kinds: &[Coin]) -> String {
    let values = text::join(kinds.iter().map(|kind| kind.value), " ");
    let mut rows = vec![format!("0 {values} -{amount}")];
    for (place, kind) in kinds.iter().enumerate() {
        let only = |sign: i32| {
            text::join(
                (0..kinds.len()).map(|at| sign * i32::from(at == place)),
                " ",
            )
        };
        rows.push(format!("1 {} 0", only(1)));
        if kind.stock != UNLIMITED {
            rows.push(format!("1 {} {}", only(-1), kind.stock));
        }
    }
    format!("{} {}\n{}\n", rows.len(), kinds.len() + 2, rows.join("\n"))
}
