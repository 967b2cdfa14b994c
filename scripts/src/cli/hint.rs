//! A hint in words.
use super::terminal::{self, code_line, paragraph};
use super::words::{self, translate, Topic};
use crate::solution::{Line, Refusal};
use crate::{assess::Outcome, diagnose::Method, text};

/// A hint says where the fault is, what the runs show, and what to check.
pub struct Hint<'a> {
    pub line: Option<&'a Line>,
    pub shown: Option<String>,
    pub checks: Vec<String>,
}

impl<'a> Hint<'a> {
    /// The hint that explains the verdict comes first.
    pub fn all(outcome: &'a Outcome) -> impl Iterator<Item = Hint<'a>> {
        let refusals = outcome
            .refusals()
            .iter()
            .map(|it| Hint::of_a_refusal(outcome, it));
        refusals.chain(Hint::of_the_failure(outcome))
    }

    pub fn of_a_refusal(outcome: &Outcome, refusal: &'a Refusal) -> Hint<'a> {
        Hint {
            line: refusal.line.as_ref(),
            shown: Some(translate(&refusal.hint)),
            checks: words::checks(&refusal.hint, topic(outcome)),
        }
    }

    pub fn of_the_failure(outcome: &'a Outcome) -> Option<Hint<'a>> {
        let finding = outcome.finding()?;
        let sentences = [&finding.hint, &finding.detail, &finding.doubt];
        let shown = text::join(sentences.into_iter().flatten().map(translate), " ");
        let checks = finding
            .hint
            .iter()
            .flat_map(|it| words::checks(it, topic(outcome)));
        Some(Hint {
            line: finding.line.as_ref(),
            shown: finding.hint.is_some().then_some(shown),
            checks: checks.collect(),
        })
    }

    pub fn print(&self) {
        if let Some(line) = self.line {
            let title = translate(&message!("label-line", number = line.number));
            terminal::print(&code_line(&title, &line.text));
        }
        if let Some(text) = &self.shown {
            terminal::print(&paragraph(&translate(&message!("label-hint", text))));
        }
        for check in &self.checks {
            terminal::print(&paragraph(&format!("  - {check}")));
        }
    }
}

fn topic(outcome: &Outcome) -> Topic<'static> {
    Topic {
        extension: outcome.submission.language.map(|it| it.extensions[0]),
        problem: outcome.problem.definition.map(|it| it.number()),
        method: Method::of(
            outcome.submission.listing.as_ref(),
            outcome.submission.language,
        ),
    }
}
