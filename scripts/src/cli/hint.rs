//! A hint in words.
use super::terminal::{self, code_line, paragraph};
use super::words::{self, translate, Topic};
use crate::diagnose::{Fix, Method};
use crate::judge::Reason;
use crate::{assess::Outcome, message::Message, solution::Line, text};

/// A hint puts one of a verdict's reasons in words: where the fault is, what the runs show, and
/// what to check.
pub struct Hint<'a> {
    pub reason: &'a Reason,
    pub id: Option<&'static str>,
    pub line: Option<&'a Line>,
    pub shown: Option<String>,
    pub checks: Vec<String>,
    pub fix: Option<&'a Fix>,
}

impl<'a> Hint<'a> {
    /// The hint that explains the verdict comes first.
    pub fn all(outcome: &'a Outcome) -> Vec<Hint<'a>> {
        let reasons = outcome.judging.reasons.iter();
        reasons.map(|it| Hint::new(outcome, it)).collect()
    }

    pub fn new(outcome: &'a Outcome, reason: &'a Reason) -> Hint<'a> {
        let ([hint, detail, doubt], line, fix) = match (reason, outcome.finding()) {
            (Reason::Refusal(it), _) => ([Some(&it.hint), None, None], it.line.as_ref(), None),
            (_, Some(it)) => {
                let sentences = [&it.hint, &it.detail, &it.doubt].map(Option::as_ref);
                (sentences, it.line.as_ref(), outcome.fix())
            }
            (_, None) => ([None; 3], None, None),
        };
        let sentences = [hint, detail, doubt].into_iter().flatten().map(translate);
        Hint {
            reason,
            id: hint.map(|it| it.id),
            line,
            shown: hint.map(|_| text::join(sentences, " ")),
            checks: hint.map_or(Vec::new(), |it| words::checks(it, topic(outcome))),
            fix,
        }
    }

    /// Returns the line's number and what is shown, or else the compiler's first error or the
    /// verdict.
    pub fn in_brief(&self) -> String {
        let place = self
            .line
            .map(|it| translate(&message!("label-line", number = it.number)));
        let otherwise = || match self.reason {
            Reason::Complaint(complaint) => complaint.first_error().into(),
            reason => terminal::name_of(reason.verdict()),
        };
        let shown = self.shown.clone().unwrap_or_else(otherwise);
        text::join(place.into_iter().chain([shown]), " ")
    }

    /// Says that a fix is not enough, if BOJ would refuse the changed program too.
    pub fn on_what_is_left(outcome: &Outcome, fix: &Fix) -> Option<Message> {
        let reasons = fix.judging.reasons.iter();
        let left: Vec<String> = reasons
            .map(|it| Hint::new(outcome, it).in_brief())
            .collect();
        (!left.is_empty()).then(|| message!("fix-leaves-a-refusal", left = left.join(" ")))
    }

    pub fn print(&self) {
        if let Some(line) = self.line {
            let title = translate(&message!("label-line", number = line.number));
            terminal::print(&code_line(&title, &line.text));
        }
        if let Some(text) = &self.shown {
            terminal::say(&message!("label-hint", text));
        }
        for check in &self.checks {
            terminal::print(&paragraph(&format!("  - {check}")));
        }
    }
}

fn topic<'a>(outcome: &'a Outcome) -> Topic<'a> {
    let listing = outcome.submission.listing.as_ref();
    Topic {
        source: listing.map_or("", |it| &it.text),
        extension: outcome.submission.language.map(|it| it.extensions[0]),
        problem: outcome.problem.definition.map(|it| it.number()),
        method: Method::of(listing, outcome.submission.language),
    }
}
