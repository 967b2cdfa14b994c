//! Builds a copy of a source text, once for each text and compiler.
use super::{languages::Language, main_class, tools};
use crate::error::{Error, Result};
use crate::files;
use crate::process::{self, Limits, Program, Stop};
use crate::workspace::{Scratch, Workspace};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, fs};

/// What a shell script exits with when the command behind it cannot be run, or is not there.
const LAUNCH_FAILURES: [i32; 2] = [126, 127];

/// The name of the copy.
pub fn copy_name(language: &Language) -> String {
    format!("Main.{}", language.extensions[0])
}

/// A program in a folder of its own, so that no file which it writes reaches a later judging.
pub struct Built {
    pub program: Program,
    pub folder: Scratch,
}

pub fn build(workspace: &Workspace, source: &str, language: &'static Language) -> Result<Built> {
    let interpreter = language.interpreter.as_ref();
    let builder = Builder {
        workspace,
        language,
        interpreter: interpreter
            .map(|it| tools::interpreter(workspace, it, language))
            .transpose()?,
    };
    let copy = copy_name(language);
    let compile = |draft: &Path| builder.compile(source, &copy, draft);
    let folder = workspace.copy_of_build(builder.key(source)?, compile)?;
    link_standard_input(folder.path())?;
    Ok(Built {
        program: builder.program(language.run, &copy, folder.path())?,
        folder,
    })
}

struct Builder<'a> {
    workspace: &'a Workspace,
    language: &'static Language,
    interpreter: Option<PathBuf>,
}

impl Builder<'_> {
    /// It changes with anything that could change the build.
    fn key(&self, source: &str) -> Result<u64> {
        let builds = self.language.builds;
        let compiler = self.program(builds[0], "", Path::new(""))?.words.remove(0);
        let installed = fs::metadata(&compiler).and_then(|file| file.modified());
        let toolchain = env::var_os("RUSTUP_TOOLCHAIN");
        let mut hasher = DefaultHasher::new();
        (source, builds, compiler, installed.ok(), toolchain).hash(&mut hasher);
        Ok(hasher.finish())
    }

    /// One of the language's command lines, with its placeholders filled in.
    fn program(&self, line: &'static str, copy: &str, folder: &Path) -> Result<Program> {
        let fill = |(place, word): (usize, &'static str)| -> Result<OsString> {
            Ok(match (word, &self.interpreter) {
                ("{interpreter}", Some(interpreter)) => interpreter.into(),
                ("{source}", _) => copy.into(),
                ("{binary}", _) => folder.join("main").into(),
                ("{class}", _) => main_class::find(folder)?.into(),
                _ if place == 0 => tools::find(word, self.language)?.into(),
                _ => word.into(),
            })
        };
        let words = line.split(' ').enumerate().map(fill);
        Ok(Program {
            words: words.collect::<Result<_>>()?,
            folder: Some(folder.into()),
            environment: self.language.environment,
        })
    }

    fn compile(&self, source: &str, copy: &str, folder: &Path) -> Result<()> {
        files::write(&folder.join(copy), source)?;
        let mut complaints = Vec::new();
        for line in self.language.builds {
            let compiler = self.program(line, copy, folder)?;
            let run = process::run(self.workspace, &compiler, "", Limits::GENEROUS)?;
            let code = match run.usage.stop {
                Stop::Exit(status) => status.code(),
                _ => {
                    return Err(Error::Compile(
                        "the compiler ran out of time or memory".into(),
                    ))
                }
            };
            if code == Some(0) {
                return Ok(());
            } else if code.is_some_and(|code| LAUNCH_FAILURES.contains(&code)) {
                let (program, why) = (compiler.name(), run.stderr.trim().into());
                return Err(Error::CannotRun { program, why });
            }
            complaints.push(run.stderr + &run.stdout);
        }
        // The standard that the source was written for finds the fewest faults in it.
        let faults = |text: &String| (!text.contains(copy), text.matches("error").count());
        let complaint = complaints
            .into_iter()
            .min_by_key(faults)
            .unwrap_or_default();
        match self.demanded_name(&complaint) {
            Some(name) if copy == copy_name(self.language) && name != copy => {
                files::discard(&folder.join(copy));
                self.compile(source, name, folder)
            }
            _ => Err(Error::Compile(
                complaint.replace(&folder_prefix(folder), ""),
            )),
        }
    }

    fn demanded_name<'a>(&self, complaint: &'a str) -> Option<&'a str> {
        let (_, rest) = complaint.split_once(self.language.demands_name?)?;
        let name = rest.split_whitespace().next()?;
        (!name.contains(['/', '\\'])).then_some(name)
    }
}

/// How a path within `folder` starts, as a program that runs there prints it.
pub fn folder_prefix(folder: &Path) -> String {
    let folder = folder.canonicalize().unwrap_or(folder.into());
    folder.join("").to_string_lossy().into()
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
