//! Turns a message into whole sentences, from one table for each language.
//!
//! An entry starts with its id and a colon, and goes on in indented lines. In a hint, each line
//! that starts with `-` is a cause to check, the likeliest first. `[c cpp]` before one keeps it to
//! the languages with those extensions, `[2294]` to that problem, and `[table]`, `[recursion]`,
//! `[memo]`, `[queue]` or `[neither]` to sources with that [`Method`]. `[+text]` keeps it to
//! sources that have the text, and `[-text]` to those that lack it, blanks aside. Any one tag of a
//! group will do.
use crate::{diagnose::Method, error::Error, message::Message, system};
use std::{collections::BTreeMap, env, sync::OnceLock};

const MOST_CHECKS: usize = 3;

static CHOSEN: OnceLock<Locale> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locale {
    English,
    Korean,
}

/// A topic holds what is known of a solution, so that checks which cannot apply to it are left out.
/// A command may be in no known language, and a folder of cases has no number.
#[derive(Clone, Copy, Default)]
pub struct Topic<'a> {
    pub extension: Option<&'a str>,
    pub problem: Option<&'a str>,
    /// This is `None` if there is no source to read.
    pub method: Option<Method>,
    pub source: &'a str,
}

#[derive(Default)]
struct Entry {
    text: String,
    checks: Vec<String>,
}

impl Locale {
    /// Reads a name such as `ko` or `ko_KR.UTF-8`.
    pub fn named(name: &str) -> Option<Locale> {
        match &*name.split(['_', '-', '.', '@']).next()?.to_lowercase() {
            "en" => Some(Locale::English),
            "ko" => Some(Locale::Korean),
            _ => None,
        }
    }

    /// Overrides the system's, if nothing has been said yet.
    pub fn choose(self) {
        let _ = CHOSEN.set(self);
    }

    pub fn current() -> Locale {
        *CHOSEN.get_or_init(|| {
            // POSIX takes the first of these that is set and not empty.
            let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .flat_map(env::var);
            match values.find(|value| !value.is_empty()) {
                Some(name) => Locale::named(&name).unwrap_or(Locale::English),
                None if system::display_language_is_korean() => Locale::Korean,
                None => Locale::English,
            }
        })
    }

    fn table(self) -> &'static BTreeMap<&'static str, Entry> {
        static TABLES: [OnceLock<BTreeMap<&str, Entry>>; 2] = [OnceLock::new(), OnceLock::new()];
        TABLES[self as usize].get_or_init(|| {
            parse(match self {
                Locale::English => include_str!("en.txt"),
                Locale::Korean => include_str!("ko.txt"),
            })
        })
    }
}

pub fn translate(message: &Message) -> String {
    let entry = Locale::current().table().get(message.id);
    fill(entry.map_or(message.id, |entry| &entry.text), message)
}

pub fn as_a_note(note: &Message) -> String {
    translate(&message!("label-note", text = translate(note)))
}

pub fn describe(error: &Error) -> String {
    match error {
        Error::Told(message) => translate(message),
        Error::Compile(complaint) => complaint.output.clone(),
        Error::Maintenance(why) => why.clone(),
    }
}

/// Returns the causes to check for a hint, but only those that are possible for this topic.
pub fn checks(hint: &Message, topic: Topic) -> Vec<String> {
    let entry = Locale::current().table().get(hint.id);
    let checks = entry.into_iter().flat_map(|entry| &entry.checks);
    let possible = checks.filter_map(|check| if_possible(check, topic));
    possible
        .take(MOST_CHECKS)
        .map(|check| fill(check, hint))
        .collect()
}

/// Returns the check without its tags, if the topic matches each group of them.
fn if_possible<'a>(check: &'a str, topic: Topic) -> Option<&'a str> {
    let Some((tags, rest)) = check.strip_prefix('[').and_then(|it| it.split_once("] ")) else {
        return Some(check);
    };
    let method = topic.method.unwrap_or_default();
    let has = |text: &str| topic.source.replace(' ', "").contains(text);
    let matches = tags.split(' ').any(|tag| match tag {
        "table" => method.has_a_table,
        "recursion" => method.has_a_recursion,
        "memo" => method.has_a_memo,
        "queue" => method.has_a_queue,
        "neither" => topic.method == Some(Method::default()),
        _ if tag.starts_with(['+', '-']) => has(&tag[1..]) == tag.starts_with('+'),
        _ if tag.starts_with(char::is_numeric) => topic.problem == Some(tag),
        _ => topic.extension.is_none_or(|it| it == tag),
    });
    if matches {
        if_possible(rest, topic)
    } else {
        None
    }
}

/// An argument is never searched for placeholders, since it may be the user's own text.
fn fill(template: &str, message: &Message) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        match message.arguments.iter().find(|argument| argument.0 == name) {
            Some((_, value)) => filled.extend([value, rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

fn parse(table: &str) -> BTreeMap<&str, Entry> {
    let mut entries: Vec<(&str, Entry)> = Vec::new();
    for line in table
        .lines()
        .filter(|it| !it.is_empty() && !it.starts_with('#'))
    {
        match (line.strip_prefix("  "), entries.last_mut()) {
            (Some(more), Some((_, entry))) => match more.strip_prefix("- ") {
                Some(check) => entry.checks.push(check.into()),
                None => {
                    let text = entry.checks.last_mut().unwrap_or(&mut entry.text);
                    *text = format!("{text} {}", more.trim());
                }
            },
            _ => {
                let (id, text) = line.split_once(": ").unwrap_or((line, ""));
                let (text, checks) = (text.into(), Vec::new());
                entries.push((id, Entry { text, checks }));
            }
        }
    }
    entries.into_iter().collect()
}

#[cfg(test)]
mod tests;
