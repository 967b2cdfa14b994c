//! The verdict on one solution, as a person reads it.
use super::words::{translate, Locale};
use super::{hint::Hint, layout, shell, terminal};
use crate::assess::Outcome;
use crate::judge::{Judging, Reason, Record, Trial, Verdict};
use crate::problem::{Stored, HARD_INPUTS};
use crate::{message::Message, rules::Ground, solution::Source, text};
use std::time::Duration;

/// Prints what was judged, then its cases or the one that failed, and then the headline.
pub fn print(outcome: &Outcome, lists_every_case: bool, stored: &[Stored]) {
    let (problem, judging) = (&outcome.problem.name, &outcome.judging);
    let Some(limits) = judging.limits else {
        return;
    };
    let what = match &outcome.submission.source {
        Source::Bundle => translate(&message!("label-our-bundle", problem)),
        source => format!("{problem}{}", shell::source(source)),
    };
    let (cpu, memory_mb) = (limits.cpu, limits.memory_kb / 1024);
    terminal::print(&layout::one_line(&format!(
        "{what} ({cpu:?}, {memory_mb} MB)"
    )));
    print_refusals(outcome);
    if lists_every_case {
        print_cases(&judging.records);
    } else if let Some(mut record) = judging.failure().map(Trial::record) {
        record.name = case_name(outcome, stored, &record.name);
        print_cases(&[record]);
    }
    if judging.refusals().next().is_none() {
        terminal::print(&headline(problem, judging));
    }
}

/// Prints why BOJ would refuse the solution, and how the cases went apart from that.
pub fn print_refusals(outcome: &Outcome) {
    let (problem, judging) = (&outcome.problem.name, &outcome.judging);
    let headline = match judging.refusals().next().map(|it| it.ground) {
        None => return,
        Some(Ground::Compiling | Ground::Linking) => message!("label-not-built-on-boj", problem),
        Some(Ground::Starting) => message!("label-not-started-on-boj", problem),
        Some(Ground::Memory) => message!("label-too-large-on-boj", problem),
        Some(Ground::Running) => message!("label-stopped-on-boj", problem),
    };
    terminal::print(&terminal::with_code(
        "",
        judging.verdict(),
        &translate(&headline),
    ));
    for reason in &judging.reasons {
        match reason {
            Reason::Failure(_) => terminal::say(&message!("label-fails-too")),
            _ => Hint::new(outcome, reason).print(),
        }
    }
    if let Some(sentence) = apart_from_a_refusal(judging) {
        terminal::say(&sentence);
    }
}

/// Says that the method is right, if only a refusal stands between the solution and its AC.
pub fn apart_from_a_refusal(judging: &Judging) -> Option<Message> {
    let is_only_refused = judging.refusals().next().is_some() && judging.passes_every_case();
    is_only_refused.then(|| match (judging.passed(), judging.left_out) {
        (1, 0) => message!("label-passes-one-otherwise"),
        (passed, 0) => message!("label-passes-otherwise", passed),
        (passed, _) => message!("label-passes-the-light-otherwise", passed),
    })
}

fn headline(problem: &str, judging: &Judging) -> String {
    let Judging {
        total, left_out, ..
    } = *judging;
    let (name, passed) = (terminal::name_of(judging.verdict()), judging.passed());
    let ([time, memory], number) = (peaks(judging), judging.records.len());
    let mut headline = translate(&match judging.failure() {
        None if left_out > 0 => message!(
            "label-passed-the-light",
            problem,
            name,
            passed,
            left_out,
            time,
            memory
        ),
        None => message!("label-passed", problem, name, passed, total, time, memory),
        Some(it) if it.case.is_hard() => {
            message!("label-failed-a-hard-input", problem, name, passed)
        }
        _ if number < total && number == passed + 1 => {
            message!("label-stopped", problem, name, number, total)
        }
        _ => message!("label-failed", problem, name, passed, total),
    });
    if let (Some(passed), None) = (judging.hard_passed, judging.failure()) {
        headline = translate(&match passed {
            HARD_INPUTS => message!("label-passed-hard-inputs", headline, passed),
            _ => message!(
                "label-passed-some-hard-inputs",
                headline,
                passed,
                total = HARD_INPUTS
            ),
        });
    }
    terminal::with_code("", judging.verdict(), &headline)
}

pub fn print_cases(records: &[Record]) {
    let cells = records.iter().map(|Record { name, usage, .. }| {
        vec![
            layout::one_line(name),
            millis(usage.cpu),
            megabytes(usage.memory_kb),
        ]
    });
    let rows = layout::columns(&cells.collect::<Vec<_>>(), |column| column == 0);
    for (record, row) in records.iter().zip(rows) {
        let row = row.into_iter().chain(record.remark.iter().map(translate));
        terminal::print(&terminal::with_code(
            "  ",
            record.verdict,
            &text::join(row, "  "),
        ));
    }
}

/// Returns the longest time and the most memory of any run, but for one whose time-out was excused.
pub fn peaks(judging: &Judging) -> [String; 2] {
    let counts = |it: &&Record| it.verdict == Verdict::Accepted || !judging.passes_every_case();
    let usages = || judging.records.iter().filter(counts).map(|it| it.usage);
    let time = usages().map(|it| it.cpu).max().map(millis);
    let memory = usages().map(|it| it.memory_kb).max().map(megabytes);
    [time, memory].map(|it| it.unwrap_or("-".into()))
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

fn millis(cpu: Duration) -> String {
    format!("{} ms", cpu.as_millis())
}

fn megabytes(kb: u64) -> String {
    format!("{:.1} MB", kb as f64 / 1024.0)
}
