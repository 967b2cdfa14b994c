//! Runs the judge as a user would: in the project, in a copy of it, or far from any.
// Each test file is a crate of its own, and uses only a part.
#![allow(dead_code)]
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub const JUDGE: &str = env!("CARGO_BIN_EXE_coin-judge");

/// Returns every problem that the judge defines, as its help lists them.
pub fn problems() -> Vec<String> {
    let help = Workspace::project().xtask("--help").out;
    let words = help.split(|c: char| !c.is_alphanumeric());
    let names = words.filter(|word| word.starts_with("boj") && word.len() > 3);
    let names: Vec<String> = names.map(Into::into).collect();
    assert!(names.len() >= 5, "{help}");
    names
}

/// Returns a right program for 2294 in Rust. It runs `statement` once it has `kinds` and `amount`.
pub fn right_after(statement: &str) -> String {
    let right = Workspace::project().read("judge-data/boj2294/textbook.rs");
    right.replace("fewest[0] = 0;", &format!("fewest[0] = 0; {statement}"))
}

pub struct Workspace(pub PathBuf);

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    /// Checks the exit status, and that each of `parts` was printed. `#ID` stands for the message
    /// with that id, and a `/` stands for Windows' `\` too.
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Outcome {
        let printed = |part: &&str| match part.strip_prefix('#').filter(|id| !id.starts_with('[')) {
            Some(id) => self.says(id),
            None => [&self.out, &self.err].iter().any(|printed| {
                printed.contains(part) || cfg!(windows) && with_slashes(printed).contains(part)
            }),
        };
        let all_printed = parts.iter().all(printed);
        assert!(
            self.status == status && all_printed,
            "expected {status} and {parts:?}: {self:#?}"
        );
        self
    }

    /// Returns whether the English of this message was printed, with anything for its arguments.
    pub fn says(&self, id: &str) -> bool {
        let table = include_str!("../../src/cli/words/en.txt");
        let (_, entry) = table.split_once(&format!("\n{id}: ")).expect(id);
        let entry = entry.replace("\n  - ", "\n").replace("\n  ", " ");
        let words = entry.lines().next().unwrap().split(['{', '}']).step_by(2);
        let printed = format!("{}{}", self.out, self.err).replace("\\\"", "\"");
        let mut rest = Some(&*printed);
        words.for_each(|words| rest = rest.and_then(|it| Some(it.split_once(words)?.1)));
        rest.is_some()
    }

    /// Returns the name and the verdict of each case in the JSON.
    pub fn cases(&self) -> Vec<(&str, &str)> {
        let cases = self.out.split(r#"{"name":""#).skip(1);
        let fields = cases.map(|case| case.split('"').collect::<Vec<&str>>());
        fields.map(|fields| (fields[0], fields[4])).collect()
    }

    /// Returns the value of the first JSON field of this name, as it was printed, if it is a
    /// string.
    pub fn field(&self, name: &str) -> Option<&str> {
        let (_, rest) = self.out.split_once(&format!("\"{name}\":"))?;
        let rest = rest.strip_prefix('"')?;
        let mut is_escaped = false;
        let is_end = |c: char| {
            let is_end = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        };
        rest.split(is_end).next()
    }
}

impl Workspace {
    pub fn project() -> Workspace {
        Workspace(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
    }

    /// Makes a copy that a test may change.
    pub fn copy(name: &str) -> Workspace {
        fn copy(from: &Path, to: &Path) {
            if from.is_dir() {
                for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
                    copy(&entry.path(), &to.join(entry.file_name()));
                }
            } else {
                fs::create_dir_all(to.parent().unwrap()).unwrap();
                fs::copy(from, to).unwrap();
            }
        }
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&root);
        for part in [
            "scripts/Cargo.toml",
            "core/src",
            "boj2294",
            "judge-data/boj2294",
        ] {
            copy(&Workspace::project().0.join(part), &root.join(part));
        }
        Workspace(root)
    }

    /// Makes a copy whose only case is the sample, with no wrong solutions to compare. A program
    /// that just prints 3 passes `--case sample`, which keeps the hard inputs away.
    pub fn with_sample_only(name: &str) -> Workspace {
        let workspace = Workspace::copy(name);
        fs::remove_dir_all(workspace.0.join("judge-data/boj2294")).unwrap();
        workspace.write(
            "judge-data/boj2294/limits.txt",
            "time_ms = 300\nmemory_mb = 32\nextra_time = yes\n",
        );
        workspace.write("judge-data/boj2294/sample.in", "3 15\n1\n5\n12\n");
        workspace.write("judge-data/boj2294/sample.out", "3\n");
        workspace
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(JUDGE);
        command
            .current_dir(&self.0)
            .env_remove("CARGO_TARGET_DIR")
            // With so large a budget, a search ends in the same way on a slow machine.
            .env("COIN_JUDGE_SEARCH_SECONDS", "120")
            .env("LC_ALL", "C");
        command.args(["--called-as", "cargo xtask"]).args(args);
        command
    }

    /// `line` is split at its spaces.
    pub fn xtask(&self, line: &str) -> Outcome {
        finish(&mut self.command(&line.split_terminator(' ').collect::<Vec<_>>()))
    }
}

/// JSON doubles each backslash.
fn with_slashes(text: &str) -> String {
    text.replace(r"\\", "/").replace('\\', "/")
}

pub fn finish(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Returns what `work` gives for each item. Two workers share them, since much of a judging uses
/// one core.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mine = std::iter::from_fn(|| items.get(next.fetch_add(1, Relaxed)));
        mine.map(&work).collect::<Vec<R>>()
    };
    std::thread::scope(|scope| {
        let workers = [scope.spawn(worker), scope.spawn(worker)];
        workers
            .into_iter()
            .flat_map(|it| it.join().unwrap())
            .collect()
    })
}
