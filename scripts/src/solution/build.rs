//! Builds a source file under `target/judge`, once for each text and compiler.
use super::languages::Language;
use crate::files::{self, Scratch};
use crate::process::{Limits, Program};
use crate::Result;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, fs};

/// A program, or the compiler's complaint.
pub type Built = std::result::Result<Program, String>;

pub fn build(path: &Path, language: &Language) -> Result<Built> {
    let source = files::read(path)?;
    let compiler = find_tool(language.build, language)?;
    let installed = fs::metadata(&compiler)
        .and_then(|file| file.modified())
        .ok();
    let mut hasher = DefaultHasher::new();
    let toolchain = env::var_os("RUSTUP_TOOLCHAIN");
    (&source, language.build, &compiler, installed, toolchain).hash(&mut hasher);
    let folder = files::work_folder()?.join(format!("{:016x}", hasher.finish()));

    if !folder.is_dir() {
        let draft = Scratch::new()?;
        let copy = format!("Main.{}", language.extensions[0]);
        if let Some(complaint) = compile(&source, &copy, &draft.0, language)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            return Ok(Err(complaint.replace(&copy, &name)));
        }
        // The folder appears whole or not at all. Another run may have built it meanwhile.
        match fs::rename(&draft.0, &folder) {
            Err(error) if !folder.is_dir() => return Err(files::about(&folder)(error)),
            _ => {}
        }
    }
    let mut words: Vec<OsString> = Vec::new();
    for word in language.run.split(' ') {
        words.push(match word {
            "BINARY" => folder.join("main").into(),
            "CLASS" => match main_classes(&folder)?
                .into_iter()
                .min_by_key(|c| rank(c, &folder))
            {
                Some(class) => class.into(),
                None => return Ok(Err("no class has a main method".into())),
            },
            "PYTHON" => interpreter(&folder)?.into(),
            _ if words.is_empty() => find_tool(word, language)?.into(),
            _ => word.into(),
        });
    }
    Ok(Ok(Program::new(words).inside(folder)))
}

/// The compiler's complaint, if it has one.
fn compile(source: &str, copy: &str, folder: &Path, language: &Language) -> Result<Option<String>> {
    files::write(&folder.join(copy), source)?;
    let mut program = Program::new(language.build.replace("SOURCE", copy).split(' '));
    program.words[0] = find_tool(language.build, language)?.into();
    let run = program.inside(folder).run("", Limits::GENEROUS)?;
    match run.usage.status.code() {
        Some(0) => return Ok(None),
        // A launcher script's way to say that the compiler behind it is missing.
        Some(126 | 127) => {
            return Err(format!(
                "cannot run `{}`: {}",
                language.build,
                run.stderr.trim()
            ))
        }
        _ => {}
    }
    // A public Java class must have its file's name, and the compiler says which that is.
    let demand = run
        .stderr
        .split("should be declared in a file named ")
        .nth(1);
    let class = demand.and_then(|rest| rest.split('.').next());
    match class
        .filter(|class| copy == "Main.java" && *class != "Main" && !class.contains(['/', '\\']))
    {
        Some(class) => {
            let _ = fs::remove_file(folder.join(copy));
            compile(source, &format!("{class}.java"), folder, language)
        }
        None => Ok(Some(run.stderr + &run.stdout)),
    }
}

/// Where the first word of `command` is installed.
fn find_tool(command: &str, language: &Language) -> Result<PathBuf> {
    let tool = command.split(' ').next().unwrap_or(command);
    let endings: &[&str] = if cfg!(windows) {
        &[".exe", ".bat"]
    } else {
        &[""]
    };
    let names = |folder: PathBuf| {
        endings
            .iter()
            .map(move |end| folder.join(format!("{tool}{end}")))
    };
    let search = env::var_os("PATH").unwrap_or_default();
    let found = env::split_paths(&search)
        .flat_map(names)
        .find(|path| path.is_file());
    let found = found.and_then(|path| std::path::absolute(path).ok());
    found.ok_or(format!(
        "{} needs `{tool}`, which is not on the PATH",
        language.name
    ))
}

/// `python3` is often a version manager's script, whose time is not the solution's.
fn interpreter(folder: &Path) -> Result<String> {
    let ask = Program::new([
        "python3",
        "-c",
        "import sys; print(sys.executable or 'python3')",
    ]);
    let answer = ask.inside(folder).run("", Limits::GENEROUS)?;
    Ok(answer.stdout.trim_end().into())
}

/// The full name of each class below `folder` that holds the constant `main`.
fn main_classes(folder: &Path) -> Result<Vec<String>> {
    let mut classes = Vec::new();
    for path in files::list(folder)? {
        let name = files::stem(&path);
        if path.is_dir() {
            classes.extend(
                main_classes(&path)?
                    .iter()
                    .map(|class| format!("{name}.{class}")),
            );
        } else if files::extension(&path) == "class" {
            let bytes = fs::read(&path).map_err(files::about(&path))?;
            let holds = |constant: &[u8]| bytes.windows(constant.len()).any(|run| run == constant);
            if holds(b"\x01\x00\x04main") {
                classes.push(name.into());
            }
        }
    }
    Ok(classes)
}

/// The class that the file is named for comes first, then outer classes.
fn rank(class: &str, folder: &Path) -> (bool, bool) {
    let simple_name = class.rsplit('.').next().unwrap_or(class);
    let names_the_file = folder.join(format!("{simple_name}.java")).is_file();
    (!names_the_file, class.contains('$'))
}
