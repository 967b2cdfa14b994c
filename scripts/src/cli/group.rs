//! Several files' verdicts as one table.
use super::words::{self, translate};
use super::{hint::Hint, layout, notes, terminal, verdict};
use crate::assess::Outcome;
use crate::error::{Error, Result};
use crate::{judge::Verdict, problem::Stored, solution::Source, text};
use std::io::{self, IsTerminal};

/// A longer name of a file gets a line of its own, so that its row still fits a screen.
const FILE_COLUMNS: usize = 24;
const CASE_COLUMNS: usize = 15;

struct Row {
    cells: Vec<String>,
    remark: String,
    has_passed: bool,
    /// It passes every case, but BOJ would refuse it.
    is_only_refused: bool,
}

impl Row {
    fn new(outcome: &Outcome, stored: &[Stored]) -> Row {
        let failure = match outcome.judging.failure() {
            Some(failure) => verdict::case_name(outcome, stored, &failure.case.name),
            None => "-".into(),
        };
        let verdict = terminal::short_name_of(outcome.judging.verdict());
        let names = [
            file_name(&outcome.submission.source),
            verdict,
            layout::one_line(&failure),
        ];
        Row {
            cells: names
                .into_iter()
                .chain(verdict::peaks(&outcome.judging))
                .collect(),
            remark: remark(outcome),
            has_passed: outcome.judging.verdict() == Verdict::Accepted,
            is_only_refused: verdict::apart_from_a_refusal(&outcome.judging).is_some(),
        }
    }

    fn of_an_error(source: &Source, error: &Error) -> Row {
        let blanks = ["-"; 4].map(String::from);
        Row {
            cells: [file_name(source)].into_iter().chain(blanks).collect(),
            remark: words::describe(error),
            has_passed: false,
            is_only_refused: false,
        }
    }
}

fn file_name(source: &Source) -> String {
    layout::one_line(&source.path().unwrap_or("".as_ref()).to_string_lossy())
}

/// Prints the table, and then each note under its file's name.
pub fn print(sources: &[Source], members: &[Result<Outcome>], stored: &[Stored], tool: &str) {
    let row = |(source, member): (&Source, &Result<Outcome>)| match member {
        Ok(outcome) => Row::new(outcome, stored),
        Err(error) => Row::of_an_error(source, error),
    };
    print_table(&sources.iter().zip(members).map(row).collect::<Vec<Row>>());
    for outcome in members.iter().flatten() {
        for note in notes::before_the_search(outcome, tool) {
            print_about(outcome, &words::as_a_note(&note));
        }
    }
}

/// Prints one member's fix, or a note if its search was not whole.
pub fn print_search(outcome: &Outcome) {
    if let Some(fix) = outcome.fix() {
        let number = fix.line.number;
        let change = match fix.change.as_ref().map(|it| it.text.trim()) {
            None => message!("remark-suspect", number),
            Some("") => message!("remark-deletion", number),
            Some(text) => message!("remark-fix", number, text = layout::expand_tabs(text)),
        };
        let reason = fix.change.as_ref().map(|it| &it.reason);
        let left = Hint::on_what_is_left(outcome, fix);
        let sentences = [&change]
            .into_iter()
            .chain(reason)
            .chain(&left)
            .map(translate);
        print_about(outcome, &text::join(sentences, " "));
    } else if let Some(note) = notes::on_the_search(outcome) {
        print_about(outcome, &words::as_a_note(&note));
    }
}

fn print_about(outcome: &Outcome, text: &str) {
    let file = file_name(&outcome.submission.source);
    terminal::print(&terminal::paragraph(&format!("{file}: {text}")));
}

/// On a screen each remark goes below its row. In a pipe nothing is cut, and a file is one line.
fn print_table(rows: &[Row]) {
    let heads = [
        message!("head-file"),
        message!("head-verdict"),
        message!("head-failure"),
        message!("head-time"),
        message!("head-memory"),
    ];
    let mut table = vec![heads.iter().map(translate).collect::<Vec<String>>()];
    table.extend(rows.iter().map(|row| row.cells.clone()));
    let is_screen = io::stdout().is_terminal();
    let mut long_names = vec![String::new(); table.len()];
    if is_screen {
        for (cells, long_name) in table.iter_mut().zip(&mut long_names) {
            cells[2] = layout::cut(&cells[2], CASE_COLUMNS);
            if layout::width(&cells[0]) > FILE_COLUMNS {
                *long_name = std::mem::take(&mut cells[0]) + "\n";
            }
        }
    }
    let remarks = [""].into_iter().chain(rows.iter().map(|row| &*row.remark));
    let gap = if is_screen { "\n" } else { "" };
    let table = layout::columns(&table, |column| column < 3);
    for ((cells, long_name), remark) in table.iter().zip(long_names).zip(remarks) {
        let remark = terminal::paragraph(&format!("    {remark}"));
        terminal::print(format!("{long_name}{}{gap}{remark}", cells.join("  ")).trim_end());
    }
    let (passed, total) = (rows.iter().filter(|it| it.has_passed).count(), rows.len());
    terminal::say(&match rows.iter().filter(|it| it.is_only_refused).count() {
        0 => message!("label-files-passed", passed, total),
        refused => message!("label-files-passed-or-refused", passed, total, refused),
    });
}

/// Returns each thing to mend, in brief.
fn remark(outcome: &Outcome) -> String {
    let briefs: Vec<String> = Hint::all(outcome).iter().map(Hint::in_brief).collect();
    let numbered = (1..)
        .zip(&briefs)
        .map(|(number, it)| format!("({number}) {it}"));
    let things = match briefs.len() {
        ..=1 => briefs.concat(),
        count => translate(&message!(
            "remark-several",
            count,
            things = text::join(numbered, " ")
        )),
    };
    let more = verdict::apart_from_a_refusal(&outcome.judging).map(|it| translate(&it));
    let encoding = notes::on_the_encoding(outcome).map(|it| words::as_a_note(&it));
    text::join([things].into_iter().chain(more).chain(encoding), " ")
}
