//! Searches for one changed line with which a solution is accepted.
//!
//! Edited copies are sifted on small inputs, the likeliest first. A copy that is left is then built
//! and judged as the learner's own file would be. Each of the two has a budget.
mod confirm;
mod control;
mod sieve;

use super::{checked, Finding, Story};
use crate::edit::{self, Edit, Syntax};
use crate::error::Result;
use crate::judge::{Judging, Plan};
use crate::message::{Message, Progress};
use crate::problem::Definition;
use crate::process::{self, Budget};
use crate::solution::{Line, Listing, Solution};
use crate::text;
use confirm::Confirmation;
use sieve::Sieve;
use std::time::Instant;

const SECONDS_TO_SIFT: u16 = 11;
/// Most judgings take under 4 s, but three loops in Python take 10 s on 2624.
const SECONDS_TO_CONFIRM: u16 = 30;
/// A longer source is no beginner's solution to one of these problems.
const MOST_SOURCE_BYTES: usize = 32 << 10;
/// An edit to the line that the hint names moves ahead by this many ranks.
const HEAD_START_OF_A_NAMED_LINE: u32 = 2;

pub struct Fix {
    pub line: Line,
    /// This is the line as the learner wrote it, with its indentation.
    pub original: String,
    /// This is `None` if the change that passed is not one to learn from.
    pub change: Option<Change>,
    /// This is how the changed program fared.
    pub judging: Judging,
}

pub struct Change {
    /// This is the whole changed line, with its indentation. It is empty if the line is deleted.
    pub text: String,
    pub reason: Message,
}

pub struct Search<'a> {
    pub definition: &'static Definition,
    pub plan: Plan<'a>,
    pub solution: &'a Solution<'a>,
    pub judging: &'a Judging,
    pub story: &'a Story,
    pub is_awaited: fn() -> bool,
    pub progress: Progress<'a>,
}

impl Search<'_> {
    /// Returns `None` if every edit was tried. An error says why the search
    /// was not made, or not finished.
    pub fn run(&self) -> Result<Option<Fix>> {
        let (Some(syntax), Some(listing)) = (self.solution.syntax(), &self.solution.listing) else {
            return Err(message!("no-search-in-this-language").into());
        };
        let cost_of_a_judging = self.story.cost_when_tiny() * self.plan.cases.len() as u32;
        let to_confirm = Budget::of_seconds(SECONDS_TO_CONFIRM).while_true(self.is_awaited);
        if listing.text.len() > MOST_SOURCE_BYTES {
            Err(message!("source-too-long", kibibytes = MOST_SOURCE_BYTES >> 10).into())
        } else if let Some(line) = edit::risky_line(&listing.text, syntax) {
            Err(message!("not-edited", line).into())
        } else if cost_of_a_judging > to_confirm.left() {
            Err(message!("too-costly-to-edit").into())
        } else {
            process::require_confinement(self.solution.workspace)?;
            self.find(listing, syntax, &to_confirm)
        }
    }

    fn find(&self, listing: &Listing, syntax: Syntax, to_confirm: &Budget) -> Result<Option<Fix>> {
        let started = Instant::now();
        let budget = &Budget::of_seconds(SECONDS_TO_SIFT).while_true(self.is_awaited);
        let mut edits = likeliest_first(listing, syntax, &self.story.finding);
        // A fault that may pass by luck is sure to be gone only in a checked build.
        let checked = match self.story.finding.is_erratic {
            true => checked::build(self.solution, &self.story.trial)?,
            false => None,
        };
        let usual = (self.solution, self.story.trial.terms);
        let (solution, terms) = checked
            .as_ref()
            .map_or(usual, |it| (&it.solution, it.terms));
        let mut sieve = Sieve::new(
            solution,
            terms,
            syntax,
            &listing.text,
            self.definition,
            self.plan.cases,
            self.story,
        );
        budget.charge(started.elapsed());

        let (total, mut refused) = (edits.len(), None);
        while !edits.is_empty() && !budget.is_spent() {
            let tried = total - edits.len();
            (self.progress)(message!("progress-editing", tried, total));
            let Some(edit) = sieve.sift(&mut edits, budget)? else {
                continue;
            };
            (self.progress)(message!("progress-confirming", line = edit.line));
            sieve.require_the_control_alone(to_confirm)?;
            match self.confirm(&edit, listing, to_confirm)? {
                Confirmation::Passed(fix) => return Ok(Some(*fix)),
                _ if to_confirm.is_spent() => {
                    edits.push(edit);
                    break;
                }
                Confirmation::Failed(case) => sieve.add(&case),
                Confirmation::Refused => refused = refused.or(Some(edit.line)),
                Confirmation::NotBuilt => {}
            }
        }
        if !edits.is_empty() {
            return Err(message!("search-cut-short", tried = total - edits.len(), total).into());
        }
        if let Some(line) = refused {
            return Err(message!("fix-is-refused", line).into());
        }
        match &edit::lines_too_long(&listing.text, syntax)[..] {
            [] => Ok(None),
            lines => Err(message!(
                "lines-too-long",
                lines = text::cut(&text::join(lines, ", "))
            )
            .into()),
        }
    }
}

fn likeliest_first(listing: &Listing, syntax: Syntax, finding: &Finding) -> Vec<Edit> {
    let (mut edits, named) = (edit::edits(&listing.text, syntax), finding.line.as_ref());
    edits.retain(|edit| !edit.needs_a_crash || finding.crash.is_some());
    edits.sort_by_key(|edit| {
        if named.is_some_and(|line| line.number == edit.line) {
            edit.rank
        } else {
            edit.rank + HEAD_START_OF_A_NAMED_LINE
        }
    });
    edits
}
