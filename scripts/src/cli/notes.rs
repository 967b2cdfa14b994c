//! What there is to say about a solution beside its verdict.
use super::{outcome::Outcome, shell};
use crate::judge::Verdict;
use crate::message::Message;
use crate::process::Stop;
use crate::solution::{tools, Solution, Source};

/// What a failed solution must hear before anything else.
pub fn on_the_encoding(outcome: &Outcome) -> Option<Message> {
    let may_be_the_cause = outcome.verdict() != Verdict::Accepted && outcome.source.is_damaged();
    may_be_the_cause.then_some(message!("source-not-utf-8"))
}

pub fn on_the_verdict(outcome: &Outcome, solution: &Solution, tool: &str) -> Vec<Message> {
    let (judging, mut notes) = (&outcome.judging, solution.objections());
    if let Some((stated, fair)) = judging.raised {
        notes.push(message!(
            "limit-raised",
            stated = stated.as_millis(),
            fair = fair.as_millis()
        ));
    }
    if let Some((excused, definition)) = judging.excused.as_ref().zip(outcome.problem.definition) {
        let (skipped, problem) = (excused.skipped, definition.number());
        notes.push(message!("slow-on-heavy-input", skipped, tool, problem));
    }
    if judging.passed_in_another_layout && outcome.verdict() == Verdict::Accepted {
        notes.push(message!("other-layout"));
    }
    notes
}

/// For Python that ran out of time, unless it would never end in any runtime.
pub fn on_pypy(outcome: &Outcome, solution: &Solution, tool: &str) -> Option<Message> {
    let timed_out = outcome.failure()?.run.usage.stop == Stop::Cpu;
    let is_endless = outcome.hint().is_some_and(|hint| hint.id == "never-ends");
    solution
        .language
        .filter(|it| it.name == "Python" && timed_out && !is_endless)?;
    let as_pypy = match outcome.source {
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
        match tools::is_installed("pypy3") || tools::is_installed("pypy") {
            true => message!("try-pypy", call),
            false => message!("get-pypy", call, how = tools::how_to_get("pypy3")),
        },
    )
}
