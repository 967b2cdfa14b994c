//! Which problems and solutions a call names.
use super::members::{self, LeftOut};
use super::{args::Args, shell, wildcard};
use crate::error::{Error, Result};
use crate::message::Message;
use crate::problem::{self, Problem};
use crate::solution::{self, Language, Source};
use crate::{files, workspace::Workspace};
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub const LANG: (&str, Message) = ("--lang NAME", message!("help-lang"));
pub const NO_FIX: (&str, Message) = ("--no-fix", message!("help-no-fix"));
pub const STRICT: (&str, Message) = ("--strict", message!("help-strict"));

const ARCHIVES: [&str; 6] = ["zip", "7z", "rar", "tar", "gz", "tgz"];

/// A call names several problems with our bundle, or one problem with any number of solutions.
pub struct Target {
    pub problems: Vec<Problem>,
    pub sources: Vec<Source>,
    pub language: Option<&'static Language>,
    /// This says what was left out of the folders that were named.
    pub note: Option<Message>,
}

impl Target {
    pub fn new(workspace: &Workspace, args: &Args) -> Result<Target> {
        let name = args.value("--lang").map(|name| name.to_string_lossy());
        let language = name
            .map(|name| solution::language_named(&name))
            .transpose()?;
        let mut left_out = LeftOut::default();
        let (problems, sources) = match (&args.words[..], &args.program) {
            ([problem], Some(words)) if !words.is_empty() => {
                let problem = first_problem(workspace, args, problem)?;
                (vec![problem], vec![Source::Command(words.clone())])
            }
            (_, Some(_)) => return Err(message!("expected-a-command-line").into()),
            ([], None) => (Problem::all(workspace).collect(), vec![Source::Bundle]),
            (words, None) => problems_and_files(workspace, args, words, &mut left_out)?,
        };
        if let [Source::Bundle] = sources[..] {
            let (tool, call, first) = (&args.tool, &args.call, &problems[0]);
            let undefined = problems.iter().find(|it| it.definition.is_none());
            if let Some(folder) = undefined {
                let problem = shell::word(&folder.name);
                return Err(message!("expected-a-solution", call, problem).into());
            } else if language.is_some() || workspace.data_folder().is_none() {
                let problem = first.definition("judge")?.number();
                return Err(message!("expected-a-file", call, tool, problem).into());
            }
        }
        let note = left_out.note(&Vec::from_iter(sources.iter().filter_map(Source::path)));
        Ok(Target {
            problems,
            sources,
            language,
            note,
        })
    }
}

fn problems_and_files(
    workspace: &Workspace,
    args: &Args,
    words: &[OsString],
    left_out: &mut LeftOut,
) -> Result<(Vec<Problem>, Vec<Source>)> {
    let is_problem = |word: &OsString| Problem::find(workspace, word).is_ok();
    let is_file = |word: &OsString| {
        !Problem::find(workspace, word).is_ok_and(|problem| problem.definition.is_some())
    };
    let (problem, paths) = match words {
        // The problem may as well come last.
        [paths @ .., last]
            if !is_problem(&words[0]) && is_problem(last) && is_source(&words[0]) =>
        {
            (last, paths)
        }
        [first, paths @ ..] if paths.iter().any(is_file) => (first, paths),
        _ => {
            first_problem(workspace, args, &words[0])?;
            return Ok((args.problems(workspace)?, vec![Source::Bundle]));
        }
    };
    let (typed, problem) = (problem, first_problem(workspace, args, problem)?);
    let (named, mut paths) = (
        paths.iter().flat_map(|it| wildcard::expand(it.as_ref())),
        Vec::new(),
    );
    for path in named {
        let (folder, call) = (path.display().to_string(), &args.call);
        let unclear = || {
            message!(
                "folder-is-unclear",
                folder,
                call,
                problem = shell::word(typed)
            )
        };
        paths.extend(members::at(path, problem.number(), left_out).ok_or_else(unclear)?);
    }
    members::keep_each_file_once(&mut paths);
    // BaekjoonHub saves a README.md beside every solution, and a wildcard takes it along.
    if paths.iter().any(|path| files::extension(path) != "md") {
        paths.retain(|path| files::extension(path) != "md");
    }
    if let [path] = &paths[..] {
        if !path.exists() {
            return Err(missing_file(path));
        }
    }
    Ok((vec![problem], paths.into_iter().map(Source::File).collect()))
}

fn is_source(word: &OsStr) -> bool {
    solution::language_of(word.as_ref()).is_ok() || Path::new(word).is_file()
}

/// If the first word is no problem, the error says what it may be: a file, or a mistyped command.
fn first_problem(workspace: &Workspace, args: &Args, word: &OsStr) -> Result<Problem> {
    let (tool, problems) = (&args.tool, problem::names());
    Problem::find(workspace, word).map_err(|unknown| {
        if ARCHIVES.contains(&&*files::extension(word.as_ref())) {
            message!("archive-is-no-folder", path = word.to_string_lossy()).into()
        } else if is_source(word) {
            let (call, file) = (&args.call, shell::word(word));
            message!("expected-a-problem", call, file, problems).into()
        } else if args.names_its_command {
            unknown
        } else {
            let word = word.to_string_lossy();
            message!("unknown-command", word, tool, problems).into()
        }
    })
}

/// Windows hides extensions, so a name is easily typed without its own.
fn missing_file(path: &Path) -> Error {
    let beside = files::list(&Path::new(".").join(files::folder_of(path))).unwrap_or_default();
    let mut twins = beside
        .iter()
        .filter(|it| files::stem(it) == files::name(path));
    let twin = twins
        .next()
        .map(|it| path.with_file_name(&*files::name(it)));
    Error::Told(match twin {
        Some(twin) => message!(
            "file-has-a-twin",
            path = path.display(),
            twin = twin.display()
        ),
        None => message!("file-not-found", path = path.display()),
    })
}
