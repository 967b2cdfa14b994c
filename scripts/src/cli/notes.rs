//! What there is to say about a solution beside its verdict.
use super::{shell, words};
use crate::assess::Outcome;
use crate::edit::token::Kind;
use crate::judge::Verdict;
use crate::solution::{tools, Source};
use crate::{message::Message, problem::Judge};

/// A file that is not UTF-8 may fail for that alone, so this note comes before the verdict.
pub fn on_the_encoding(outcome: &Outcome) -> Option<Message> {
    // The answers to our own problems are numbers, so no string's text can matter to them.
    let matters = |kind: &Kind| *kind != Kind::Text || outcome.problem.definition.is_none();
    let damaged = &outcome.submission.damaged_tokens;
    let may_be_the_cause =
        outcome.judging.verdict() != Verdict::Accepted && damaged.iter().any(matters);
    may_be_the_cause.then_some(message!("source-not-utf-8"))
}

/// Returns the notes on the verdict and on the hint.
pub fn before_the_search(outcome: &Outcome, tool: &str) -> Vec<Message> {
    let (judging, mut notes) = (&outcome.judging, outcome.judging.notes.clone());
    if let (Some(definition), Some(time)) = (outcome.problem.definition, judging.excused_after) {
        let (problem, ms, left_out) = (definition.number(), time.as_millis(), judging.left_out);
        notes.push(message!("slow-on-heavy-input", ms, left_out, tool, problem));
    }
    let is_by_bojs_rules =
        judging.refusals().next().is_some() || judging.verdict() == Verdict::PresentationError;
    let follows_boj = || {
        outcome
            .problem
            .limits()
            .is_ok_and(|it| it.judge == Judge::Boj)
    };
    if is_by_bojs_rules && outcome.problem.definition.is_none() && follows_boj() {
        notes.push(message!("rules-are-bojs"));
    }
    notes.extend(outcome.story.iter().flat_map(|it| it.notes.clone()));
    if let Some(error) = &outcome.failed_hint {
        notes.push(message!("hint-failed", cause = words::describe(error)));
    }
    notes.extend(on_pypy(outcome, tool));
    notes
}

/// Someone who has waited for a search hears how it ended, even if it found nothing.
pub fn on_the_search(outcome: &Outcome) -> Option<Message> {
    match outcome.search.as_ref()? {
        Err(error) => Some(message!("no-fix", cause = words::describe(error))),
        Ok(fix) => fix.is_none().then_some(message!("no-edit-mends-it")),
    }
}

/// Returns every note on the solution, for JSON, where a `null` says that a search found no fix.
pub fn all(outcome: &Outcome, tool: &str) -> Vec<Message> {
    on_the_encoding(outcome)
        .into_iter()
        .chain(before_the_search(outcome, tool))
        .chain(on_the_search(outcome).filter(|_| matches!(outcome.search, Some(Err(_)))))
        .collect()
}

fn on_pypy(outcome: &Outcome, tool: &str) -> Option<Message> {
    if outcome.submission.language?.name != "Python" || !outcome.finding()?.is_slow_by_a_factor {
        return None;
    }
    let as_pypy = match &outcome.submission.source {
        Source::Command(words) => {
            let words = ["pypy3".into()]
                .into_iter()
                .chain(words[1..].iter().cloned());
            shell::source(&Source::Command(words.collect()))
        }
        file => shell::source(file) + " --lang pypy",
    };
    let call = format!("{tool} {}{as_pypy}", shell::word(&outcome.problem.name));
    Some(
        if tools::is_installed("pypy3") || tools::is_installed("pypy") {
            message!("try-pypy", call)
        } else {
            message!("get-pypy", call, how = tools::how_to_get("pypy3"))
        },
    )
}
