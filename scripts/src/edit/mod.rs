//! Small edits to one line of a source, from the table in `edits.txt`.
mod editor;
mod names;
mod pattern;
mod place;
mod risk;
mod table;
pub mod token;

pub use names::is_declared;
pub use risk::risky_line;
pub use token::Syntax;

use crate::message::Message;
use editor::{Editor, Parts};
use names::Names;
use pattern::Matcher;
use std::collections::BTreeSet;
use token::{Kind, TokenLine};

/// Matching a pattern takes time that grows with the square of a line's length, or faster.
const MOST_TOKENS_IN_A_LINE: usize = 150;

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// This is the number of the line, counted from 1.
    pub line: usize,
    /// This is the whole changed line. It is empty if the line is deleted.
    pub text: String,
    /// The lower this is, the more natural the edit.
    pub rank: u32,
    /// This is `None` if the edit switches a mistake off, or makes up for it, and so teaches nothing
    /// but its line.
    pub reason: Option<Message>,
    /// Where nothing crashes, such an edit could only hide an index that is wrong.
    pub needs_a_crash: bool,
}

impl Edit {
    pub fn apply(&self, source: &str) -> String {
        let mut lines: Vec<&str> = source.split('\n').collect();
        lines[self.line - 1] = &self.text;
        lines.join("\n")
    }
}

struct EditRule {
    /// This is `None` for a pattern that is idle.
    rank: Option<u32>,
    needs_a_crash: bool,
    /// This is the id of a message, or `None` if the rule only locates a mistake.
    reason: Option<&'static str>,
    pattern: Vec<&'static str>,
    replacements: Vec<&'static str>,
}

/// Returns the edits of `source`, each once, the most natural first.
pub fn edits(source: &str, syntax: Syntax) -> Vec<Edit> {
    let lines = token::lines(source, syntax);
    let (names, rules) = (Names::new(&lines), rules(syntax));
    let (parts, mut edits) = (Parts::new(&lines, &names), Vec::new());
    for (index, line) in lines.iter().enumerate().filter(|it| is_editable(it.1)) {
        let editor = Editor::new(&lines, index, &names, &parts);
        let edit =
            |(text, reason): (String, Option<Message>), rank: u32, needs_a_crash: bool| Edit {
                line: index + 1,
                text,
                rank,
                reason,
                needs_a_crash,
            };
        let mut changes: Vec<Edit> = Vec::new();
        for (rule, rank) in rules.iter().filter_map(|it| Some((it, it.rank?))) {
            let edited = editor.apply(rule).into_iter();
            changes.extend(edited.map(|it| edit(it, rank, rule.needs_a_crash)));
        }
        if syntax == Syntax::Python {
            let moved =
                other_indents(&lines, index).map(|it| (it, Some(message!("why-indentation"))));
            changes.extend(moved.map(|it| edit(it, 3, false)));
        }
        changes.sort_by_key(|change| change.rank);
        let mut seen = BTreeSet::from([spelling(line.text)]);
        changes.retain(|it| keeps_every_string(line, &it.text) && seen.insert(spelling(&it.text)));
        edits.extend(changes);
    }
    edits.sort_by_key(|edit| (edit.rank, edit.line));
    edits
}

/// Moves each edit that leaves something idle, such as `1 * coin`, to the end, until the first
/// `count` have none. The test is slow, and most edits are never tried.
pub fn put_the_idle_last(edits: &mut Vec<Edit>, count: usize, source: &str, syntax: Syntax) {
    let lines = token::lines(source, syntax);
    let (names, rules) = (Names::new(&lines), rules(syntax));
    let idle_parts = |text: &str| idle_parts(text, syntax, &names, &rules);
    let (mut kept, mut idle) = (0, Vec::new());
    edits.retain(|edit| {
        let is_idle =
            kept < count && idle_parts(&edit.text) > idle_parts(lines[edit.line - 1].text);
        if is_idle {
            idle.push(Edit {
                reason: None,
                ..edit.clone()
            });
        }
        kept += usize::from(!is_idle);
        !is_idle
    });
    edits.extend(idle);
}

/// Returns the numbers of the lines that get no edit because of their length.
pub fn lines_too_long(source: &str, syntax: Syntax) -> Vec<usize> {
    let lines = (1..).zip(token::lines(source, syntax));
    let too_long = lines.filter(|(_, line)| line.tokens.len() > MOST_TOKENS_IN_A_LINE);
    too_long.map(|(number, _)| number).collect()
}

fn idle_parts(text: &str, syntax: Syntax, names: &Names, rules: &[EditRule]) -> usize {
    let matcher = Matcher {
        line: &token::lines(text, syntax)[0],
        names,
        loops_over_amounts: false,
    };
    let idle = rules.iter().filter(|rule| rule.rank.is_none());
    idle.map(|rule| matcher.matches(&rule.pattern).len()).sum()
}

fn is_editable(line: &TokenLine) -> bool {
    let ends_on_this_line = |last: &token::Token| last.end() <= line.text.len();
    line.tokens.last().is_some_and(ends_on_this_line)
        && line.tokens.len() <= MOST_TOKENS_IN_A_LINE
        && !names::is_import(line)
}

/// A line may be deleted whole, as a print from debugging must be.
fn keeps_every_string(line: &TokenLine, edited: &str) -> bool {
    let mut strings = line.tokens.iter().filter(|token| token.kind == Kind::Text);
    let is_kept =
        |string: &str| edited.matches(string).count() >= line.text.matches(string).count();
    edited.is_empty() || strings.all(|it| is_kept(it.text))
}

/// Two edits are the same if they differ only in the spaces within the line.
fn spelling(text: &str) -> (usize, String) {
    (text.len() - text.trim_start().len(), text.replace(' ', ""))
}

/// Returns the line at the depth of each other block that is open above it.
fn other_indents<'a>(lines: &'a [TokenLine], index: usize) -> impl Iterator<Item = String> + 'a {
    let above = lines[..index].iter().filter(|it| !it.tokens.is_empty());
    let indents: BTreeSet<&str> = above.map(TokenLine::indent).collect();
    let code = lines[index].text.trim_start();
    indents.into_iter().map(move |it| format!("{it}{code}"))
}

/// Returns the reason of every rule that can show a fix.
#[cfg(test)]
pub fn reasons() -> BTreeSet<&'static str> {
    use Syntax::*;
    let rules = [C, Cpp, Java, JavaScript, Python]
        .into_iter()
        .flat_map(rules);
    rules.filter_map(|rule| rule.reason).collect()
}

fn rules(syntax: Syntax) -> Vec<EditRule> {
    let (name, mut applies) = (format!("{syntax:?}"), false);
    let mut rules: Vec<EditRule> = Vec::new();
    for line in include_str!("edits.txt").lines() {
        let mut fields = line.split("  ").map(str::trim).filter(|it| !it.is_empty());
        if let Some(languages) = line.strip_prefix("for: ") {
            applies = languages.split(' ').any(|language| language == name);
        } else if !applies || line.starts_with('#') {
            continue;
        } else if line.starts_with(' ') {
            let rule = rules.last_mut().expect("an indented line follows its rule");
            rule.replacements.extend(fields);
        } else if let [Some(rank), Some(reason), Some(pattern)] = [(); 3].map(|_| fields.next()) {
            rules.push(EditRule {
                rank: (rank != "idle").then(|| {
                    let number = rank.trim_end_matches('!').parse();
                    number.expect("a rule starts with its rank")
                }),
                needs_a_crash: rank.ends_with('!'),
                reason: (reason != "?").then_some(reason),
                pattern: pattern.split(' ').collect(),
                replacements: fields.collect(),
            });
        }
    }
    rules
}

#[cfg(test)]
mod tests;
