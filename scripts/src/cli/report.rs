//! An outcome as JSON.
use super::{hint::Hint, json, words};
use crate::assess::Outcome;
use crate::judge::{Record, Verdict};
use crate::{error::Error, message::Message, problem::Problem, solution::Source};

type Field = (&'static str, String);

/// A solution has the same fields whether or not it could be judged.
pub fn of_a_solution(
    problem: &Problem,
    source: &Source,
    judged: Result<&Outcome, &Error>,
    notes: &[Message],
) -> String {
    let case = |record: &Record| {
        json::object(&[
            ("name", json::string(&record.name)),
            ("verdict", json::string(record.verdict.code())),
            ("cpu_ms", record.usage.cpu.as_millis().to_string()),
            ("memory_kb", record.usage.memory_kb.to_string()),
        ])
    };
    let (outcome, error) = (judged.ok(), judged.err().map(words::describe));
    let verdict = outcome.map(|it| it.judging.verdict().code());
    let records = outcome.iter().flat_map(|it| &it.judging.records);
    let hard = outcome.and_then(|it| it.judging.hard_passed);
    let mut fields = vec![
        ("problem", json::string(&problem.name)),
        text(
            "file",
            source.path().map(|it| it.to_string_lossy()).as_deref(),
        ),
        text("verdict", verdict),
        ("cases", json::array(records.map(case))),
        (
            "hard_inputs_passed",
            json::or_null(hard.map(|it| it.to_string())),
        ),
    ];
    fields.extend(failure_fields(outcome));
    fields.extend([notes_field(notes), text("error", error.as_deref())]);
    json::object(&fields)
}

pub fn of_a_stress_test(outcome: &Outcome, seed: u64, notes: &[Message]) -> String {
    let verdict = json::string(outcome.judging.verdict().code());
    let mut fields = vec![("verdict", verdict), ("seed", seed.to_string())];
    if outcome.judging.verdict() != Verdict::Accepted {
        fields.extend(failure_fields(Some(outcome)));
    }
    fields.push(notes_field(notes));
    json::object(&fields)
}

fn notes_field(notes: &[Message]) -> Field {
    let sentences = notes
        .iter()
        .map(|note| json::string(&words::translate(note)));
    ("notes", json::array(sentences))
}

/// Each of these fields is null where it does not apply.
fn failure_fields(outcome: Option<&Outcome>) -> Vec<Field> {
    let shown = outcome.and_then(Outcome::shown_failure);
    let complaint = outcome.and_then(|it| Some(&*it.judging.complaint()?.output));
    let hints = outcome.map_or(Vec::new(), Hint::all);
    let reason = |hint: &Hint| {
        let verdict = text("verdict", Some(hint.reason.verdict().code()));
        json::object(&[vec![verdict], hint_fields(std::slice::from_ref(hint))].concat())
    };
    let mut fields = vec![
        text("input", shown.map(|it| &*it.case.input)),
        text("expected", shown.map(|it| &*it.case.expected)),
        text("actual", shown.map(|it| &*it.run.stdout)),
        text("stderr", complaint.or(shown.map(|it| &*it.run.stderr))),
    ];
    fields.extend(hint_fields(&hints));
    fields.push(("reasons", json::array(hints.iter().map(reason))));
    fields
}

/// `hint` has the sentences of them all, and every other field speaks of the first.
fn hint_fields(hints: &[Hint]) -> Vec<Field> {
    let sentences = hints
        .iter()
        .flat_map(|it| it.shown.iter().chain(&it.checks));
    let sentences = Some(crate::text::join(sentences, " ")).filter(|it| !it.is_empty());
    let (first, fix) = (hints.first(), hints.first().and_then(|it| it.fix));
    let line = fix.map(|it| &it.line).or(first.and_then(|it| it.line));
    let change = fix.and_then(|it| it.change.as_ref());
    let why = change.map(|it| words::translate(&it.reason));
    vec![
        text("hint", sentences.as_deref()),
        text("hint_id", first.and_then(|it| it.id)),
        ("line", json::or_null(line.map(|it| it.number.to_string()))),
        text("fix", change.map(|it| &*it.text)),
        text("why", why.as_deref()),
    ]
}

fn text(name: &'static str, value: Option<&str>) -> Field {
    (name, json::or_null(value.map(json::string)))
}
