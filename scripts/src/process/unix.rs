//! Starts each program through a supervisor, and reads its report.
use super::program::{Limits, Program, Usage};
use super::supervisor;
use crate::system;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::{Child, Command};
use std::{env, path::Path, time::Duration};

pub use super::supervisor::serve_if_supervisor;
pub use crate::system::pin_to_one_core;

pub struct Running {
    pub child: Child,
    lifeline: UnixStream,
}

pub fn start(program: &Program, input: &Path, limits: Limits) -> io::Result<Running> {
    let (lifeline, far_end) = UnixStream::pair()?;
    let mut command = Command::new(env::current_exe()?);
    command.args(supervisor::arguments(&program.words, input, limits));
    program.surround(command.process_group(0).stdin(OwnedFd::from(far_end)));
    let child = command.spawn()?;
    Ok(Running { child, lifeline })
}

impl Running {
    pub fn finish(mut self) -> io::Result<Usage> {
        let mut report = String::new();
        self.lifeline.read_to_string(&mut report)?;
        let ending = self.child.wait()?;
        if report.is_empty() {
            return Err(io::Error::other(format!("its supervisor got {ending}")));
        }
        supervisor::read_report(&report).ok_or_else(|| io::Error::other(report))
    }
}

/// The CPU time of all children that have been waited for.
pub fn cpu_clock() -> Duration {
    system::children_usage().0
}
