//! Commands and their options.
use super::words::Locale;
use crate::error::Result;
use crate::message::Message;
use crate::problem::Problem;
use crate::workspace::Workspace;
use std::ffi::{OsStr, OsString};

/// The exit status of a call is the worst of its parts' statuses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Broken = 2,
}

impl Status {
    pub fn of(passed: bool) -> Status {
        if passed {
            Status::Passed
        } else {
            Status::Failed
        }
    }
}

/// Every command takes this option, anywhere before `--`.
pub const LOCALE: (&str, Message) = ("--locale NAME", message!("help-locale"));

pub struct Command {
    pub name: &'static str,
    pub summary: Message,
    pub needs_a_checkout: bool,
    /// Each form is one way to go on after the command's name.
    pub forms: &'static [&'static str],
    /// Each option is `--flag` or `--option VALUE`, with its line of help.
    pub options: &'static [(&'static str, Message)],
    pub run: fn(&Args) -> Result<Status>,
}

/// Takes `--locale` out of the words. This is done first, since any error needs the locale.
pub fn take_locale(words: &[OsString]) -> Result<(Option<Locale>, Vec<OsString>)> {
    let (mut locale, mut others, mut words) = (None, Vec::new(), words.iter());
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let name = match text.strip_prefix("--locale") {
            Some("") => words
                .next()
                .map(|name| name.to_string_lossy())
                .unwrap_or_default(),
            Some(attached) if attached.starts_with('=') => attached[1..].into(),
            _ => {
                others.push(word.clone());
                if word == "--" {
                    others.extend(words.by_ref().cloned());
                }
                continue;
            }
        };
        locale = Some(Locale::named(&name).ok_or(message!("unknown-locale", name))?);
    }
    Ok((locale, others))
}

#[derive(Default)]
pub struct Args {
    /// This is what the user typed to start us.
    pub tool: String,
    /// A suggested call starts with this: the tool, and then the command unless that is `judge`.
    pub call: String,
    /// The word `judge` may be left out.
    pub names_its_command: bool,
    pub words: Vec<OsString>,
    /// This is what follows `--`.
    pub program: Option<Vec<OsString>>,
    options: Vec<(String, OsString)>,
}

impl Args {
    pub fn parse(tool: &str, command: &Command, words: &[OsString]) -> Result<Args> {
        let mut args = Args {
            tool: tool.into(),
            call: match command.name {
                "judge" => tool.into(),
                name => format!("{tool} {name}"),
            },
            ..Args::default()
        };
        let mut words = words.iter().cloned();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--" && command.forms.iter().any(|form| form.contains("-- ")) {
                args.program = Some(words.by_ref().collect());
            } else if text == "--help" || text == "-h" {
                args.options.push(("--help".into(), word));
            } else if text.starts_with('-') {
                let (name, attached) = match text.split_once('=') {
                    Some((name, value)) => (name, Some(OsString::from(value))),
                    None => (&*text, None),
                };
                let specs = || command.options.iter().map(|option| option.0);
                let value = match specs().find(|spec| spec.split(' ').next() == Some(name)) {
                    Some(spec) if spec.contains(' ') => attached
                        .or_else(|| words.next().filter(|next| !is_option(next)))
                        .ok_or(message!("option-needs-a-value", spec))?,
                    Some(_) if attached.is_none() => OsString::new(),
                    _ => {
                        let known = specs().collect::<Vec<_>>().join(", ");
                        let help = format!("{tool} {} --help", command.name);
                        return Err(message!("unknown-option", text, known, help).into());
                    }
                };
                args.options.push((name.into(), value));
            } else {
                args.words.push(word);
            }
        }
        Ok(args)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub fn value(&self, name: &str) -> Option<&OsStr> {
        let given = self.options.iter().rfind(|option| option.0 == name);
        given.map(|option| option.1.as_os_str())
    }

    pub fn number(&self, name: &str) -> Result<Option<u64>> {
        let parse = |value: &OsStr| {
            let found = value.to_string_lossy();
            found
                .parse()
                .map_err(|_| message!("expected-a-number", name, found).into())
        };
        self.value(name).map(parse).transpose()
    }

    /// Returns the problems named, or all of them.
    pub fn problems(&self, workspace: &Workspace) -> Result<Vec<Problem>> {
        if self.words.is_empty() {
            return Ok(Problem::all(workspace).collect());
        }
        self.words
            .iter()
            .map(|word| Problem::find(workspace, word))
            .collect()
    }
}

fn is_option(word: &OsStr) -> bool {
    word.to_string_lossy().starts_with("--")
}
