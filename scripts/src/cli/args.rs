//! Commands, their options and their help.
use crate::error::{Error, Result};
use crate::problem::{self, Problem};
use crate::workspace::Workspace;
use std::ffi::{OsStr, OsString};

/// The exit status. Of several, the worst counts.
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

pub fn footer() -> String {
    format!(
        "PROBLEM is one of {}, or its number, or a folder of cases.\n\
         Exit status: 0 all passed, 1 the solution or the data failed, 2 the call or the \
         tool failed.",
        problem::names()
    )
}

pub struct Command {
    pub name: &'static str,
    pub summary: &'static str,
    /// What may follow the name, one form each.
    pub forms: &'static [&'static str],
    /// `--flag` or `--option VALUE`, and what it does.
    pub options: &'static [(&'static str, &'static str)],
    pub run: fn(&Workspace, &Args) -> Result<Status>,
}

impl Command {
    pub fn help(&self, tool: &str) -> String {
        let mut help = format!("{}\n\nUsage:\n", self.summary);
        for form in self.forms {
            help += &format!("  {tool} {} {form}\n", self.name);
        }
        help += "\nOptions:\n";
        for (option, meaning) in self.options {
            help += &format!("  {option:19}{meaning}\n");
        }
        format!("{help}\n{}", footer())
    }
}

#[derive(Default)]
pub struct Args {
    /// What the user typed to start us.
    pub tool: String,
    pub words: Vec<OsString>,
    /// What follows `--`.
    pub program: Option<Vec<OsString>>,
    options: Vec<(String, OsString)>,
}

impl Args {
    pub fn parse(tool: &str, command: &Command, words: &[OsString]) -> Result<Args> {
        let see = format!("see `{tool} {} --help`", command.name);
        let mut args = Args {
            tool: tool.into(),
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
                        .ok_or_else(|| Error::Usage(format!("{name} needs a value: {spec}")))?,
                    Some(_) if attached.is_none() => OsString::new(),
                    _ => {
                        let known = specs().collect::<Vec<_>>().join(", ");
                        let why = format!("unknown option {text:?}; expected {known}; {see}");
                        return Err(Error::Usage(why));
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
            let why = format!("{name} expects a whole number below 2^64, found {value:?}");
            value
                .to_string_lossy()
                .parse()
                .map_err(|_| Error::Usage(why))
        };
        self.value(name).map(parse).transpose()
    }

    /// The problems named, or all of them.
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
