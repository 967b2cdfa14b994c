//! Runs a program within limits, and measures it.
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "fallback.rs")]
mod platform;

pub use platform::{cpu_clock, serve_if_supervisor};

use crate::files::{self, Scratch};
use crate::Result;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::{thread, time::Duration};

/// Output past this is a flood. Of standard error, about this much of the end is kept.
pub const MAX_OUTPUT: usize = 1 << 20;

#[derive(Clone)]
pub struct Program {
    pub words: Vec<OsString>,
    /// A folder of ours to run in, or `None` for a user's command.
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_kb: u64,
}

impl Limits {
    /// For compilers and benchmarks, which should only never hang.
    pub const GENEROUS: Limits = Limits {
        cpu: Duration::from_secs(300),
        memory_kb: 8 << 20,
    };

    /// The backstop for a program that sleeps or blocks. It leaves room for a busy machine.
    pub fn wall(self) -> Duration {
        self.cpu * 2 + Duration::from_secs(3)
    }
}

pub struct Usage {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub memory_kb: Option<u64>,
    pub hit_backstop: bool,
}

pub struct Run {
    pub usage: Usage,
    pub flooded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    pub fn new(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Program {
        Program {
            words: words.into_iter().map(|word| word.as_ref().into()).collect(),
            folder: None,
        }
    }

    pub fn inside(mut self, folder: impl Into<PathBuf>) -> Program {
        self.folder = Some(folder.into());
        self
    }

    /// The program as it is, with no limits.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        self.prepare(command.args(&self.words[1..]));
        command
    }

    fn prepare(&self, command: &mut Command) {
        // A backtrace turns a 2 MB panic into 43 MB.
        command.env_remove("RUST_BACKTRACE");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder).env("LC_ALL", "C.UTF-8");
        }
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let input_file = Scratch::new()?;
        files::write(&input_file.0, input)?;
        let cannot_run = |error: io::Error| format!("cannot run {:?}: {error}", self.words[0]);
        let mut running = platform::start(self, &input_file.0, limits).map_err(cannot_run)?;
        let stdout = drain(running.child.stdout.take(), true);
        let stderr = drain(running.child.stderr.take(), false);
        let usage = running.finish().map_err(cannot_run)?;
        // Where an escaped process cannot be traced, it may hold a pipe open.
        let [stdout, stderr] = [stdout, stderr].map(|pipe| {
            pipe.recv_timeout(Duration::from_secs(5))
                .unwrap_or_default()
        });
        Ok(Run {
            usage,
            flooded: stdout.len() > MAX_OUTPUT,
            stdout: String::from_utf8_lossy(&stdout).into(),
            stderr: String::from_utf8_lossy(&stderr).into(),
        })
    }
}

/// Reads a pipe to its end. On a flood it either closes the pipe or forgets the start.
fn drain(pipe: Option<impl Read + Send + 'static>, close_on_flood: bool) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, Vec::new());
        let mut more = |bytes: &mut Vec<u8>| {
            let read = pipe.by_ref().take(MAX_OUTPUT as u64 + 1).read_to_end(bytes);
            read.is_ok_and(|count| count > MAX_OUTPUT)
        };
        while more(&mut bytes) && !close_on_flood {
            bytes.drain(..bytes.len() - MAX_OUTPUT);
        }
        sender.send(bytes).ok()
    });
    receiver
}

/// `job` on each item, over all cores.
pub fn in_parallel<T: Sync, U: Send>(items: &[T], job: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(threads).max(1));
        let workers =
            shares.map(|share| scope.spawn(|| share.iter().map(&job).collect::<Vec<U>>()));
        let workers: Vec<_> = workers.collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results
            .flat_map(|result| result.expect("jobs do not panic"))
            .collect()
    })
}
