//! An outcome as JSON.
use super::{json, story, words};
use crate::assess::Outcome;
use crate::judge::{Record, Verdict};
use crate::{error::Error, message::Message, problem::Problem, solution::Source};

type Field = (&'static str, String);

pub fn of_a_judging(outcome: &Outcome, notes: &[Message]) -> String {
    let case = |record: &Record| {
        json::object(&[
            ("name", json::string(&record.name)),
            ("verdict", json::string(record.verdict.code())),
            ("cpu_ms", record.usage.cpu.as_millis().to_string()),
            ("memory_kb", record.usage.memory_kb.to_string()),
        ])
    };
    let [input, expected, actual, hint, hint_id, line, stderr, fix] = failure_fields(outcome);
    json::object(&[
        ("problem", json::string(&outcome.problem.name)),
        ("verdict", json::string(outcome.verdict().code())),
        (
            "cases",
            json::array(outcome.judging.records.iter().map(case)),
        ),
        hint,
        file_field(outcome.source),
        input,
        expected,
        actual,
        notes_field(notes),
        hint_id,
        line,
        stderr,
        fix,
        ("error", json::string_or_null(None)),
    ])
}

pub fn of_an_error(problem: &Problem, source: &Source, error: &Error) -> String {
    let null = |name: &'static str| (name, json::string_or_null(None));
    json::object(&[
        ("problem", json::string(&problem.name)),
        null("verdict"),
        ("cases", json::array([])),
        null("hint"),
        file_field(source),
        null("input"),
        null("expected"),
        null("actual"),
        notes_field(&[]),
        null("hint_id"),
        null("line"),
        null("stderr"),
        null("fix"),
        ("error", json::string(&words::describe(error))),
    ])
}

pub fn of_a_search(outcome: &Outcome, seed: u64, notes: &[Message]) -> String {
    let verdict = json::string(outcome.verdict().code());
    let mut fields = vec![("verdict", verdict), ("seed", seed.to_string())];
    if outcome.verdict() != Verdict::Accepted {
        fields.extend(failure_fields(outcome));
    }
    fields.push(notes_field(notes));
    json::object(&fields)
}

fn file_field(source: &Source) -> Field {
    match source {
        Source::File(path) => ("file", json::string(&path.to_string_lossy())),
        _ => ("file", json::string_or_null(None)),
    }
}

fn notes_field(notes: &[Message]) -> Field {
    let sentences = notes
        .iter()
        .map(|note| json::string(&words::translate(note)));
    ("notes", json::array(sentences))
}

/// Each of these fields is null where it does not apply.
fn failure_fields(outcome: &Outcome) -> [Field; 8] {
    let smallest = outcome.story.as_ref().map(|story| &story.trial);
    let shown = smallest.or(outcome.failure());
    let hint = story::hint_in_words(outcome);
    let hint = hint.map(|(shown, checks)| [vec![shown], checks].concat().join(" "));
    let line = outcome.line();
    let complaint = outcome.complaint.as_ref().map(|(it, _)| &*it.output);
    let text = |name: &'static str, value: Option<&str>| (name, json::string_or_null(value));
    [
        text("input", shown.map(|it| &*it.case.input)),
        text("expected", shown.map(|it| &*it.case.expected)),
        text("actual", shown.map(|it| &*it.run.stdout)),
        text("hint", hint.as_deref()),
        text("hint_id", outcome.hint().map(|hint| hint.id)),
        ("line", json::or_null(line.map(|it| it.number.to_string()))),
        text("stderr", complaint.or(shown.map(|it| &*it.run.stderr))),
        text("fix", outcome.fix().map(|it| &*it.text)),
    ]
}
