//! What to run, its limits, and how it ended.
use crate::files;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::{env, time::Duration};

#[derive(Clone)]
pub struct Program {
    pub words: Vec<OsString>,
    /// This is a folder of ours to run in, or `None` for a user's command.
    pub folder: Option<PathBuf>,
    pub environment: Vec<(&'static str, &'static str)>,
    pub confinement: Confinement,
}

/// This is what is kept to the program's own folder, of all that it may write.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confinement {
    Nothing,
    /// A program that is interrupted then leaves nothing in the system's temporary folder.
    TemporaryFiles,
    /// The system lets it change no file elsewhere. The folder is its home too, and it sees few of
    /// the user's variables.
    Everything,
}

/// A runtime may not start without these.
const ESSENTIAL_VARIABLES: [&str; 8] = [
    "PATH",
    "SYSTEMDRIVE",
    "SYSTEMROOT",
    "WINDIR",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "JAVA_HOME",
    "PYTHONHOME",
];
const TEMPORARY_FOLDERS: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];
const HOME_FOLDERS: [&str; 2] = ["HOME", "USERPROFILE"];
/// The JVM asks the system for these two folders, and not the environment.
const JVM_FOLDERS: (&str, &str) = ("JAVA_TOOL_OPTIONS", "-Duser.home=. -Djava.io.tmpdir=.");
/// Apple's Python keeps its bytecode below the home folder, which for a copy is the copy's own. Any
/// other run must keep it, or it would be charged for compiling the library each time.
const NO_BYTECODE: (&str, &str) = ("PYTHONDONTWRITEBYTECODE", "1");

impl Program {
    pub fn new(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Program {
        Program {
            words: words.into_iter().map(|word| word.as_ref().into()).collect(),
            folder: None,
            environment: Vec::new(),
            confinement: Confinement::Nothing,
        }
    }

    pub fn inside(mut self, folder: impl Into<PathBuf>) -> Program {
        self.folder = Some(folder.into());
        self
    }

    /// Replaces every word but the first.
    pub fn with_arguments<'a>(mut self, words: impl IntoIterator<Item = &'a str>) -> Program {
        self.words.splice(1.., words.into_iter().map(Into::into));
        self
    }

    pub fn is_confined(&self) -> bool {
        self.confinement == Confinement::Everything
    }

    pub fn name(&self) -> String {
        self.words[0].to_string_lossy().into()
    }

    /// Returns a command that runs the program with no limits.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        self.configure(command.args(&self.words[1..]));
        command
    }

    /// Gives `command` this program's folder, environment and pipes.
    pub(super) fn configure(&self, command: &mut Command) {
        if let Some(folder) = &self.folder {
            self.confine(command, folder);
            command.current_dir(folder).env("LC_ALL", "C.UTF-8");
        }
        // A backtrace turns a 2 MB panic into 43 MB.
        command.env_remove("RUST_BACKTRACE");
        command.envs(self.environment.iter().copied());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
    }

    fn confine(&self, command: &mut Command, folder: &Path) {
        command.env_remove(NO_BYTECODE.0);
        if self.is_confined() {
            let with_its_value = |name| Some((name, env::var_os(name)?));
            let essentials = ESSENTIAL_VARIABLES.into_iter().filter_map(with_its_value);
            command
                .env_clear()
                .envs(essentials)
                .envs([JVM_FOLDERS, NO_BYTECODE]);
            command.envs(HOME_FOLDERS.map(|name| (name, folder)));
        }
        if self.confinement != Confinement::Nothing {
            command.envs(TEMPORARY_FOLDERS.map(|name| (name, self.temporary_folder(folder))));
        }
    }

    /// MinGW cannot use a temporary folder whose path is not ASCII, as under a user's name in
    /// Hangul (oneclick/rubyinstaller2 issue 320). It then gets the one that all users share.
    fn temporary_folder(&self, folder: &Path) -> PathBuf {
        let is_gcc = ["gcc", "g++"].contains(&&*files::stem(self.words[0].as_ref()));
        let is_unusable = cfg!(windows) && is_gcc && !folder.as_os_str().is_ascii();
        let windows = env::var_os("SYSTEMROOT").filter(|_| is_unusable);
        windows.map_or(folder.into(), |it| Path::new(&it).join("Temp"))
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_kb: u64,
    /// The stack may grow to this, or to the system's usual limit if that is more.
    pub stack_kb: u64,
    /// On Linux, an allocation fails if the heap and the static data would together pass this.
    #[cfg_attr(windows, allow(dead_code, reason = "Windows has no such limit"))]
    pub data_kb: u64,
    pub output_bytes: usize,
    /// This is what a budget has left for the run's [`Usage::cost`].
    pub cost: Duration,
    /// A budget also limits what the program's folder may hold.
    pub folder_bytes: u64,
}

impl Limits {
    /// Compilers and benchmarks get these limits, which only keep them from hanging.
    pub const GENEROUS: Limits = Limits {
        cpu: Duration::from_secs(300),
        memory_kb: 8 << 20,
        stack_kb: 0,
        data_kb: u64::MAX,
        output_bytes: 1 << 20,
        cost: Duration::MAX,
        folder_bytes: u64::MAX,
    };

    /// A program may sleep or block for this long in all. Time spent waiting for a core does not
    /// count.
    pub fn waiting(self) -> Duration {
        self.cpu * 2 + Duration::from_secs(3)
    }
}

/// This is why a run ended. Only `Exit` is the program's own doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Exit(ExitStatus),
    Cpu,
    Memory,
    Blocked,
    /// It passed its limit on cost, or filled its folder.
    Budget,
}

/// This is why the system itself ended a program, by a signal on Unix or an exception on Windows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    BadAccess,
    DivisionByZero,
    #[cfg_attr(unix, expect(dead_code, reason = "Unix reports a bad access"))]
    StackOverflow,
    #[cfg_attr(unix, expect(dead_code, reason = "Unix reports an abort"))]
    DamagedHeap,
    Abort,
    Other,
}

#[derive(Clone, Copy)]
pub struct Usage {
    pub stop: Stop,
    pub cpu: Duration,
    /// It slept or was blocked for this long.
    pub waited: Duration,
    pub memory_kb: u64,
}

impl Usage {
    /// Returns about how long the run takes with a core of its own, however busy the machine was.
    pub fn cost(&self) -> Duration {
        self.cpu + self.waited
    }
}
