//! Builds a copy of a source text, once for each text and compiler.
use super::{languages::Language, main_class, tools};
use crate::error::{Error, Result};
use crate::files;
use crate::process::{self, Limits, Program, Stop};
use crate::workspace::{Scratch, Workspace};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, fs};

/// The file that keeps what the compiler said of a source that it accepted.
const WARNINGS: &str = "warnings.txt";
/// The file that keeps the place of the command line that worked, among those that are tried.
const LINE_USED: &str = "line-used.txt";

#[derive(Clone, Copy)]
pub enum Manner {
    AsOnBoj,
    /// With the first of the language's `checks` that the compiler has.
    Checked,
}

/// A program in a folder of its own, so that no file which it writes reaches a later judging.
pub struct Built {
    pub program: Program,
    pub folder: Scratch,
    /// The source's name there.
    pub copy: String,
    pub language: &'static Language,
    /// This is the command line that accepted the source, and the flags that were added to it.
    pub line: [&'static str; 2],
}

impl Built {
    pub fn warnings(&self) -> String {
        files::read(&self.folder.path().join(WARNINGS)).unwrap_or_default()
    }

    /// The command that built this, for another source in another folder, and with more flags.
    pub fn compiler(&self, source: &str, flags: &'static str, folder: &Path) -> Result<Program> {
        let [line, checks] = self.line;
        let parts = [line.trim_end_matches(" -d ."), checks, flags];
        program(self.language, None, &parts, source, folder)
    }

    /// What turns our paths in the program's messages into the `name` of the user's file.
    pub fn renamings(&self, name: &str) -> Vec<(String, String)> {
        let prefixes = folder_prefixes(self.folder.path()).map(|it| (it, String::new()));
        [&prefixes[..], &[(self.copy.clone(), name.into())]].concat()
    }
}

pub fn reserve_stack(binary: &Path, kb: u64) -> Result<()> {
    process::reserve_stack(binary, kb).map_err(Error::about(binary))
}

/// The name of the copy, unless the compiler demands another.
pub fn copy_name(language: &Language) -> String {
    format!("Main.{}", language.extensions[0])
}

pub fn build(
    workspace: &Workspace,
    source: &str,
    language: &'static Language,
    manner: Manner,
) -> Result<Built> {
    let interpreter = language.interpreter.as_ref();
    let flags = match manner {
        Manner::AsOnBoj => &[""],
        Manner::Checked => language.checks,
    };
    let with_each_build = |flags| language.builds.iter().map(move |&line| [line, flags]);
    let builder = Builder {
        workspace,
        language,
        lines: flags.iter().copied().flat_map(with_each_build).collect(),
        interpreter: interpreter
            .map(|it| tools::interpreter(workspace, it, language))
            .transpose()?,
    };
    let compile = |draft: &Path| builder.compile(source, &copy_name(language), draft);
    let folder = workspace.copy_of_build(builder.key(source)?, compile)?;
    link_standard_input(folder.path())?;
    let paths = files::list(folder.path())?;
    let copy = paths
        .iter()
        .find(|it| files::extension(it) == language.extensions[0]);
    let copy = copy.map_or(copy_name(language), |path| files::name(path).into());
    let place = files::read(&folder.path().join(LINE_USED))?.parse();
    Ok(Built {
        line: builder.lines[place.unwrap_or(0)],
        program: builder.program(&[language.run], &copy, folder.path())?,
        folder,
        copy,
        language,
    })
}

struct Builder<'a> {
    workspace: &'a Workspace,
    language: &'static Language,
    /// The command lines to try in turn, each with more flags.
    lines: Vec<[&'static str; 2]>,
    interpreter: Option<PathBuf>,
}

impl Builder<'_> {
    /// It changes with anything that could change the build.
    fn key(&self, source: &str) -> Result<u64> {
        let compiler = self
            .program(&self.lines[0], "", Path::new(""))?
            .words
            .remove(0);
        let installed = fs::metadata(&compiler).and_then(|file| file.modified());
        let toolchain = env::var_os("RUSTUP_TOOLCHAIN");
        let mut hasher = DefaultHasher::new();
        (source, self.language.companions, &self.lines, LINE_USED).hash(&mut hasher);
        (compiler, installed.ok(), toolchain).hash(&mut hasher);
        Ok(hasher.finish())
    }

    fn program(&self, line: &[&'static str], copy: &str, folder: &Path) -> Result<Program> {
        program(
            self.language,
            self.interpreter.as_deref(),
            line,
            copy,
            folder,
        )
    }

    fn compile(&self, source: &str, copy: &str, folder: &Path) -> Result<()> {
        for &(name, text) in [(copy, source)].iter().chain(self.language.companions) {
            files::write(&folder.join(name), text)?;
        }
        let mut complaints = Vec::new();
        for (place, line) in self.lines.iter().enumerate() {
            let compiler = self.program(line, copy, folder)?;
            let run = process::run(self.workspace, &compiler, "", Limits::GENEROUS)?;
            if run.succeeded() {
                files::write(&folder.join(LINE_USED), &place.to_string())?;
                return files::write(&folder.join(WARNINGS), &run.stderr);
            } else if !matches!(run.usage.stop, Stop::Exit(_)) {
                return Err(Error::unbuildable(message!("compiler-exhausted")));
            }
            complaints.push(run.stderr + &run.stdout);
        }
        check_for_room(folder)?;
        // The standard that the source was written for finds the fewest faults in it.
        let faults = |text: &String| (!text.contains(copy), text.matches("error").count());
        let mut complaint = complaints
            .into_iter()
            .min_by_key(faults)
            .unwrap_or_default();
        let usual_name = copy_name(self.language);
        if !complaint.contains(copy) && self.interpreter.is_none() {
            tools::check(self.workspace, self.lines[0][0], self.language)?;
        }
        match self.demanded_name(&complaint) {
            Some(name) if copy == usual_name && name != copy => {
                files::discard(&folder.join(copy));
                self.compile(source, name, folder)
            }
            _ => {
                for prefix in folder_prefixes(folder) {
                    complaint = complaint.replace(&prefix, "");
                }
                Err(Error::compilers(complaint.replace(copy, &usual_name)))
            }
        }
    }

    fn demanded_name<'a>(&self, complaint: &'a str) -> Option<&'a str> {
        let (_, rest) = complaint.split_once(self.language.demands_name?)?;
        let name = rest.split_whitespace().next()?;
        (!name.contains(['/', '\\'])).then_some(name)
    }
}

/// One of the language's command lines, with its placeholders filled in.
fn program(
    language: &Language,
    interpreter: Option<&Path>,
    line: &[&'static str],
    copy: &str,
    folder: &Path,
) -> Result<Program> {
    let fill = |(place, word): (usize, &'static str)| -> Result<OsString> {
        Ok(match (word, interpreter) {
            ("{interpreter}", Some(interpreter)) => interpreter.into(),
            ("{source}", _) => copy.into(),
            ("{binary}", _) => folder.join("main").into(),
            ("{class}", _) => main_class::find(folder)?.into(),
            _ if place == 0 => tools::find(word, language)?.into(),
            _ => word.into(),
        })
    };
    let words = line.iter().flat_map(|part| part.split_whitespace());
    Ok(Program {
        words: words.enumerate().map(fill).collect::<Result<_>>()?,
        folder: Some(folder.into()),
        environment: language.environment,
    })
}

/// A compiler that cannot write its output fails as if the source were wrong. No build of a solution
/// is as large as this test.
fn check_for_room(folder: &Path) -> Result<()> {
    let test = folder.join("room");
    let written = fs::write(&test, vec![0; 8 << 20]).map_err(Error::about(folder));
    files::discard(&test);
    written
}

/// How a path within `folder` may start, as a program that runs there prints it: with its links
/// followed, as on Unix, or as it was given, as on Windows.
fn folder_prefixes(folder: &Path) -> [String; 2] {
    let followed = folder.canonicalize().unwrap_or(folder.into());
    let given = std::path::absolute(folder).unwrap_or(folder.into());
    [followed, given].map(|folder| folder.join("").to_string_lossy().into())
}

/// On BOJ, `dev/stdin` worked without the leading slash too.
#[cfg(unix)]
fn link_standard_input(folder: &Path) -> Result<()> {
    let link = folder.join("dev/stdin");
    files::create_folder(files::folder_of(&link))?;
    std::os::unix::fs::symlink("/dev/stdin", &link).map_err(Error::about(&link))
}

#[cfg(windows)]
fn link_standard_input(_: &Path) -> Result<()> {
    Ok(())
}
