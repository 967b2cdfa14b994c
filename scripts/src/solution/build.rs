//! Builds a copy of a source text, once for each text and compiler.
use super::compiler::{self, BuildMode};
use super::{languages::Language, tools};
use crate::error::{Error, Result};
use crate::files;
use crate::process::{self, Limits, Program, Run, Stop};
use crate::workspace::{Scratch, Workspace};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, sync::Arc};

/// A build keeps its `accepted_by`, `warnings` and `first_complaint` in these files.
const RECORDS: [&str; 3] = ["accepted-by.txt", "warnings.txt", "first-complaint.txt"];

/// A program runs in a folder of its own, so that no file which it writes reaches a later judging.
#[derive(Clone)]
pub struct Built {
    pub program: Program,
    pub folder: Arc<Scratch>,
    /// This is the name of the source's copy in that folder.
    pub copy: String,
    /// This is the name of the user's file.
    pub name: String,
    pub language: &'static Language,
    /// On Windows the size of the stack is part of the program's file.
    pub stack_kb: u64,
    /// This command line accepted the source, and gave those warnings.
    pub accepted_by: String,
    pub warnings: String,
    /// This is what the first command line said, if only a later one accepted the source.
    pub first_complaint: String,
}

impl Built {
    /// Returns the compiler's command for a source of the same name in another folder.
    pub fn compiler(&self, line: &str, folder: &Path) -> Result<Program> {
        compiler::program(self.language, None, line, &self.copy, folder)
    }

    /// Turns our paths in a compiler's or the program's report into the name of the user's file.
    pub fn renamed(&self, report: &str) -> String {
        without_the_folder(report, self.folder.path()).replace(&self.copy, &self.name)
    }
}

pub fn reserve_stack(binary: &Path, kb: u64) -> Result<()> {
    process::reserve_stack(binary, kb).map_err(Error::about(binary))
}

/// The source's copy has this name, unless the compiler demands another.
pub fn copy_name(language: &Language) -> String {
    format!("Main.{}", language.extensions[0])
}

pub fn build(
    workspace: &Workspace,
    source: &str,
    language: &'static Language,
    mode: BuildMode,
) -> Result<Built> {
    let (source, interpreter) = (&language.portable(source), language.interpreter.as_ref());
    let find = |it| tools::interpreter(workspace, it, language);
    let interpreter = interpreter.map(find).transpose()?;
    let builder = Builder {
        workspace,
        language,
        lines: compiler::lines(language, mode),
        interpreter,
    };
    let compile = |draft: &Path| builder.compile(source, &copy_name(language), draft);
    let folder = workspace.copy_of_build(builder.key(source)?, compile)?;
    link_standard_input(folder.path(), language)?;
    let paths = files::list(folder.path())?;
    let copy = paths
        .iter()
        .find(|it| files::extension(it) == language.extensions[0]);
    let copy = copy.map_or(copy_name(language), |path| files::name(path).into());
    let mut program = builder.program(language.run, &copy, folder.path())?;
    if language.run.starts_with("java ") {
        program.words[0] = tools::java_behind_a_shim(workspace, &program).into();
    }
    let [accepted_by, warnings, first_complaint] =
        RECORDS.map(|name| files::read(&folder.path().join(name)).unwrap_or_default());
    Ok(Built {
        program,
        folder: folder.into(),
        name: copy.clone(),
        copy,
        language,
        stack_kb: 0,
        accepted_by,
        warnings,
        first_complaint,
    })
}

struct Builder<'a> {
    workspace: &'a Workspace,
    language: &'static Language,
    /// These command lines are tried in turn.
    lines: Vec<String>,
    interpreter: Option<PathBuf>,
}

impl Builder<'_> {
    /// The key changes with anything that could change the build.
    fn key(&self, source: &str) -> Result<u64> {
        let compiler = self
            .program(&self.lines[0], "", Path::new(""))?
            .words
            .remove(0);
        let installed = fs::metadata(&compiler).and_then(|file| file.modified());
        let mut hasher = DefaultHasher::new();
        (source, self.language.companions, &self.lines, RECORDS).hash(&mut hasher);
        (compiler, installed.ok()).hash(&mut hasher);
        Ok(hasher.finish())
    }

    fn program(&self, line: &str, copy: &str, folder: &Path) -> Result<Program> {
        let interpreter = self.interpreter.as_deref();
        compiler::program(self.language, interpreter, line, copy, folder)
    }

    fn compile(&self, source: &str, copy: &str, folder: &Path) -> Result<()> {
        for &(name, text) in [(copy, source)].iter().chain(self.language.companions) {
            files::write(&folder.join(name), text)?;
        }
        let usual_name = copy_name(self.language);
        let mut complaints: Vec<String> = Vec::new();
        for line in &self.lines {
            let first = complaints.first().map_or("", String::as_str);
            let Some(complaint) = self.try_line(line, copy, folder, first)? else {
                return Ok(());
            };
            match self.demanded_name(&complaint) {
                Some(name) if copy == usual_name && name != copy => {
                    files::discard(&folder.join(copy));
                    return self.compile(source, name, folder);
                }
                _ => complaints.push(complaint),
            }
        }
        check_for_room(folder)?;
        // The standard that the source was written for finds the fewest faults in it.
        let faults = |text: &String| (!text.contains(copy), text.matches("error").count());
        let complaint = complaints
            .into_iter()
            .min_by_key(faults)
            .unwrap_or_default();
        if !complaint.contains(copy) && self.interpreter.is_none() {
            tools::check(self.workspace, self.language.builds[0], self.language)?;
        }
        let output = without_the_folder(&complaint, folder).replace(copy, &usual_name);
        Err(Error::from_compiler_output(output))
    }

    /// Gives the compiler's complaint, or `None` if it accepts the source.
    fn try_line(
        &self,
        line: &str,
        copy: &str,
        folder: &Path,
        first_complaint: &str,
    ) -> Result<Option<String>> {
        let compiler = self.program(line, copy, folder)?;
        let run = process::run(self.workspace, &compiler, "", Limits::GENEROUS)?;
        if run.succeeded() {
            for (name, text) in RECORDS.iter().zip([line, &run.stderr, first_complaint]) {
                files::write(&folder.join(name), text)?;
            }
            return Ok(None);
        }
        let complaint = complaint_in(run)?;
        match compiler::more_lenient(line, self.language, &complaint) {
            Some(line) => self.try_line(&line, copy, folder, first_complaint),
            None => Ok(Some(complaint)),
        }
    }

    fn demanded_name<'a>(&self, complaint: &'a str) -> Option<&'a str> {
        let (_, rest) = complaint.split_once(self.language.demands_name?)?;
        let name = rest.split_whitespace().next()?;
        (!name.contains(['/', '\\'])).then_some(name)
    }
}

/// A compiler that was stopped has no complaint, and is not tried again with other flags.
fn complaint_in(run: Run) -> Result<String> {
    match run.usage.stop {
        Stop::Exit(_) => Ok(run.stderr + &run.stdout),
        _ => Err(Error::unbuildable(message!("compiler-exhausted"))),
    }
}

/// A compiler that cannot write its output fails as if the source were wrong. No build of a
/// solution is as large as this test.
fn check_for_room(folder: &Path) -> Result<()> {
    let test = folder.join("room");
    let written = fs::write(&test, vec![0; 8 << 20]).map_err(Error::about(folder));
    files::discard(&test);
    written
}

/// A program may print a path within `folder` in two ways: with its links followed, as on Unix, or
/// as it was given, as on Windows.
fn without_the_folder(report: &str, folder: &Path) -> String {
    // Most runs report nothing, and a judging has hundreds of them.
    if report.is_empty() {
        return String::new();
    }
    let followed = files::real_path(folder);
    let given = std::path::absolute(folder).unwrap_or(folder.into());
    let [followed, given] = [followed, given].map(|it| it.join("").to_string_lossy().into_owned());
    report.replace(&followed, "").replace(&given, "")
}

/// On BOJ, `dev/stdin` worked without the leading slash too, but Java may open no file there.
#[cfg(unix)]
pub fn link_standard_input(folder: &Path, language: &Language) -> Result<()> {
    if language.syntax == Some(crate::edit::Syntax::Java) {
        return Ok(());
    }
    let link = folder.join("dev/stdin");
    files::create_folder(files::folder_of(&link))?;
    std::os::unix::fs::symlink("/dev/stdin", &link).map_err(Error::about(&link))
}

#[cfg(windows)]
pub fn link_standard_input(_: &Path, _: &Language) -> Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_that_was_stopped_is_said_to_be_exhausted() {
        let run = Run {
            usage: process::Usage {
                stop: Stop::Memory,
                cpu: Default::default(),
                waited: Default::default(),
                memory_kb: 0,
            },
            flooded: false,
            stdout: String::new(),
            stderr: String::new(),
        };
        let Err(Error::Compile(complaint)) = complaint_in(run) else {
            panic!("a stopped compiler gives a compile error");
        };
        assert_eq!(complaint.cause, Some(message!("compiler-exhausted")));
    }
}
