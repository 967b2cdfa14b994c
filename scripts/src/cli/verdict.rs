//! The verdict on one solution, as a person reads it.
use super::words::{translate, Locale};
use super::{layout, shell, story, terminal};
use crate::assess::Outcome;
use crate::judge::{Record, Verdict};
use crate::{problem::Stored, solution::Source, text};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Listed {
    EveryCase,
    TheFailure,
}

/// Prints what was judged, then its cases, and then the headline.
pub fn print(outcome: &Outcome, listed: Listed, stored: &[Stored], total: usize) {
    let (problem, Some(solution)) = (&outcome.problem.name, &outcome.solution) else {
        return;
    };
    let what = match &outcome.submission.source {
        Source::Bundle => translate(&message!("label-our-bundle", problem)),
        source => format!("{problem}{}", shell::source(source)),
    };
    let (cpu, memory_mb) = (solution.limits.cpu, solution.limits.memory_kb / 1024);
    terminal::print(&layout::one_line(&format!(
        "{what} ({cpu:?}, {memory_mb} MB)"
    )));
    if outcome.refusals().is_empty() {
        print_cases(outcome, listed, stored);
        terminal::print(&headline(outcome, total));
    } else {
        story::print_refusals(outcome);
        if listed == Listed::EveryCase || outcome.failure().is_some() {
            print_cases(outcome, listed, stored);
        }
    }
}

fn headline(outcome: &Outcome, total: usize) -> String {
    let (problem, verdict, judging) = (&outcome.problem.name, outcome.verdict(), &outcome.judging);
    let (name, passed, left_out) = (
        terminal::name_of(verdict),
        judging.passed(),
        judging.left_out,
    );
    let (cpu, memory_kb) = judging.peaks();
    let (time, memory) = (millis(cpu), megabytes(memory_kb));
    let number = judging.records.len();
    let line = if verdict == Verdict::Accepted && left_out > 0 {
        message!(
            "label-passed-the-light",
            problem,
            name,
            passed,
            left_out,
            time,
            memory
        )
    } else if verdict == Verdict::Accepted {
        message!("label-passed", problem, name, passed, total, time, memory)
    } else if outcome.failure().is_some_and(|it| it.case.is_hard()) {
        message!("label-failed-a-hard-input", problem, name, passed)
    } else if number < total && number == passed + 1 {
        message!("label-stopped", problem, name, number, total)
    } else {
        message!("label-failed", problem, name, passed, total)
    };
    let mut headline = translate(&line);
    if let Some(passed) = judging.hard_passed.filter(|_| verdict == Verdict::Accepted) {
        headline = translate(&message!("label-passed-hard-inputs", headline, passed));
    }
    terminal::with_code("", verdict, &headline)
}

fn print_cases(outcome: &Outcome, listed: Listed, stored: &[Stored]) {
    let records = &outcome.judging.records;
    let listed: Vec<(String, &Record)> = match (listed, outcome.judging.record_of_the_failure()) {
        (Listed::EveryCase, _) => records.iter().map(|it| (it.name.clone(), it)).collect(),
        (Listed::TheFailure, Some(it)) => vec![(case_name(outcome, stored, &it.name), it)],
        (Listed::TheFailure, None) => Vec::new(),
    };
    let cells = listed.iter().map(|(name, Record { usage, .. })| {
        vec![
            layout::one_line(name),
            millis(usage.cpu),
            megabytes(usage.memory_kb),
        ]
    });
    let rows = layout::columns(&cells.collect::<Vec<_>>(), |column| column == 0);
    for ((_, record), row) in listed.iter().zip(rows) {
        let row = text::join(
            row.into_iter().chain(record.reason.iter().map(translate)),
            "  ",
        );
        terminal::print(&terminal::with_code("  ", record.verdict, &row));
    }
}

/// The cases that an installed judge generates have English names and no file, so in Korean they go
/// by their numbers.
pub fn case_name(outcome: &Outcome, stored: &[Stored], name: &str) -> String {
    let is_numbered = outcome.problem.folder.is_none() && Locale::current() == Locale::Korean;
    match stored.iter().position(|case| case.name == name) {
        Some(place) if is_numbered => {
            translate(&message!("label-numbered-case", number = place + 1))
        }
        None if is_numbered => translate(&message!("label-hard-input")),
        _ => name.into(),
    }
}

pub fn millis(cpu: Duration) -> String {
    format!("{} ms", cpu.as_millis())
}

pub fn megabytes(kb: u64) -> String {
    format!("{:.1} MB", kb as f64 / 1024.0)
}
