//! Runs a program within limits, measures it, and says why it stopped.
mod budget;
mod canary;
#[cfg(all(unix, not(target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod program;
#[cfg(unix)]
mod supervisor;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

#[cfg(all(unix, not(target_os = "macos")))]
use linux as family;
#[cfg(target_os = "macos")]
use macos as family;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub use budget::{seconds_of_a_budget, Budget};
pub use canary::require_confinement;
pub use platform::{cpu_clock, fault, pin_to_one_core, reserve_stack};
pub use program::{Confinement, Fault, Limits, Program, Stop, Usage};

use crate::error::Result;
use crate::{files, workspace::Workspace};
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::{ffi::OsString, thread, time::Duration};

/// On macOS a process can escape, and hold a pipe open after the run.
const PIPE_PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Run {
    pub usage: Usage,
    /// It printed more than the limit.
    pub flooded: bool,
    pub stdout: String,
    /// Only the end is kept if there was more than the limit on output.
    pub stderr: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.usage.stop, Stop::Exit(status) if status.success())
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.usage.stop {
            Stop::Exit(status) => fault(status).map(|(fault, _)| fault),
            _ => None,
        }
    }
}

/// The judge starts itself as a supervisor, a launcher or the canary. If this process is such a
/// helper, this does that work and never returns.
pub fn serve_if_helper(words: &[OsString]) {
    platform::serve_if_helper(words);
    canary::serve_if_canary(words);
}

/// A program that must be confined does not run unless this system has shown that it can be.
pub fn run(workspace: &Workspace, program: &Program, input: &str, limits: Limits) -> Result<Run> {
    if program.is_confined() {
        require_confinement(workspace)?;
    }
    run_unproven(workspace, program, input, limits)
}

fn run_unproven(
    workspace: &Workspace,
    program: &Program,
    input: &str,
    limits: Limits,
) -> Result<Run> {
    let input_file = workspace.scratch();
    files::write(input_file.path(), input)?;
    let run = || -> io::Result<Run> {
        let mut running = platform::start(program, input_file.path(), limits)?;
        let stdout = drain(running.child.stdout.take(), limits.output_bytes, true);
        let stderr = drain(running.child.stderr.take(), limits.output_bytes, false);
        let usage = running.finish()?;
        let collect = |pipe: Receiver<Vec<u8>>| {
            let stuck = |_| io::Error::from(io::ErrorKind::TimedOut);
            pipe.recv_timeout(PIPE_PATIENCE).map_err(stuck)
        };
        let (stdout, mut stderr) = (collect(stdout)?, collect(stderr)?);
        let flooded = stdout.len() > limits.output_bytes;
        if flooded {
            // The program may complain of the pipe that we closed, which is no fault of its own.
            stderr.clear();
        }
        Ok(Run {
            usage,
            flooded,
            stdout: String::from_utf8_lossy(&stdout).into(),
            stderr: String::from_utf8_lossy(&stderr).into(),
        })
    };
    run().map_err(|cause| {
        let program = program.name();
        match cause.kind() {
            io::ErrorKind::NotFound => message!("program-not-found", program).into(),
            io::ErrorKind::PermissionDenied => message!("program-forbidden", program).into(),
            io::ErrorKind::TimedOut => message!("program-escaped", program).into(),
            _ => message!("program-failed", program, cause).into(),
        }
    })
}

/// Reads a pipe to its end. Past `most` bytes it either closes the pipe or forgets the start.
fn drain(
    pipe: Option<impl Read + Send + 'static>,
    most: usize,
    close_on_flood: bool,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, Vec::new());
        let mut more = |bytes: &mut Vec<u8>| {
            let read = pipe.by_ref().take(most as u64 + 1).read_to_end(bytes);
            read.is_ok_and(|count| count > most)
        };
        while more(&mut bytes) && !close_on_flood {
            bytes.drain(..bytes.len() - most);
        }
        sender.send(bytes).ok()
    });
    receiver
}
