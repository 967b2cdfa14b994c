//! Several files' verdicts as one table.
use super::verdict::{self, megabytes, millis};
use super::{layout, notes, story, terminal, words::say};
use crate::assess::Outcome;
use crate::solution::Source;
use std::io::{self, IsTerminal};

/// With these, a row fits a screen.
const FILE_COLUMNS: usize = 24;
const CASE_COLUMNS: usize = 15;

pub struct Row {
    cells: Vec<String>,
    remark: String,
}

impl Row {
    pub fn new(outcome: &Outcome, tool: &str) -> Row {
        let file = match outcome.source {
            Source::File(path) => path.to_string_lossy(),
            _ => "".into(),
        };
        let (verdict, (cpu, memory_kb)) = (outcome.verdict(), outcome.judging.peaks());
        let figures = match outcome.judging.records.is_empty() {
            true => ["-".into(), "-".into()],
            false => [millis(cpu), megabytes(memory_kb)],
        };
        let failure = outcome
            .judging
            .place_of_the_failure()
            .map_or("-".into(), |it| verdict::case_name(outcome, it));
        let names = [file.into(), terminal::short_name_of(verdict), failure];
        let cells = names.iter().chain(&figures).map(|it| layout::one_line(it));
        Row {
            cells: cells.collect(),
            remark: remark(outcome, tool),
        }
    }
}

/// On a screen each remark goes below its row. In a pipe nothing is cut, and a file is one line.
pub fn print(rows: &[Row]) {
    let heads = [
        message!("head-file"),
        message!("head-verdict"),
        message!("head-failure"),
        message!("head-time"),
        message!("head-memory"),
    ];
    let mut table = vec![heads.iter().map(say).collect::<Vec<String>>()];
    table.extend(rows.iter().map(|row| row.cells.clone()));
    let is_screen = io::stdout().is_terminal();
    for cells in table.iter_mut().filter(|_| is_screen) {
        cells[0] = layout::cut_start(&cells[0], FILE_COLUMNS);
        cells[2] = layout::cut(&cells[2], CASE_COLUMNS);
    }
    let remarks = [""].into_iter().chain(rows.iter().map(|row| &*row.remark));
    let gap = if is_screen { "\n" } else { "" };
    for (cells, remark) in layout::columns(&table, |column| column < 3)
        .iter()
        .zip(remarks)
    {
        let remark = terminal::paragraph(&format!("    {remark}"));
        terminal::say(format!("{}{gap}{remark}", cells.join("  ")).trim_end());
    }
}

/// The first thing that a lone solution would be told, and then its notes.
fn remark(outcome: &Outcome, tool: &str) -> String {
    let first_error = outcome.complaint.as_ref().and_then(|(complaint, _)| {
        let is_error = |line: &&str| line.contains("error") || line.contains("Error");
        let mut lines = complaint.output.lines();
        lines
            .clone()
            .find(is_error)
            .or(lines.next())
            .map(String::from)
    });
    let hint = story::hint_in_words(outcome).map(|(shown, _)| shown);
    let first = notes::on_the_encoding(outcome).map(|note| say(&note));
    let first = first.or(hint).or(first_error);
    let place = outcome
        .line()
        .map(|line| say(&message!("label-line", number = line.number)));
    let change = outcome.fix().map(|fix| match fix.text.trim() {
        "" => say(&message!("remark-deletion")),
        text => say(&message!("remark-fix", text = layout::expand_tabs(text))),
    });
    let remarks: Vec<String> = [place, change, first]
        .into_iter()
        .flatten()
        .chain(notes::closing(outcome, tool).iter().map(say))
        .collect();
    remarks.join(" ")
}
