//! Starts each program through a supervisor, and reads its report.
use super::program::{Fault, Limits, Program, Usage};
use super::supervisor;
use crate::system;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::{env, path::Path, time::Duration};

pub use super::supervisor::serve_if_helper;
pub use crate::system::pin_to_one_core;

pub struct Running {
    pub child: Child,
    lifeline: UnixStream,
}

pub fn start(program: &Program, input: &Path, limits: Limits) -> io::Result<Running> {
    let (lifeline, far_end) = UnixStream::pair()?;
    let mut command = Command::new(env::current_exe()?);
    command.args(supervisor::arguments(program, input, limits));
    program.configure(command.process_group(0).stdin(OwnedFd::from(far_end)));
    let child = command.spawn()?;
    Ok(Running { child, lifeline })
}

impl Running {
    pub fn finish(mut self) -> io::Result<Usage> {
        let mut report = String::new();
        self.lifeline.read_to_string(&mut report)?;
        let ending = self.child.wait()?;
        supervisor::read_report(&report).ok_or_else(|| match report.parse() {
            Ok(number) => io::Error::from_raw_os_error(number),
            Err(_) => io::Error::other(ending.to_string()),
        })
    }
}

/// Returns the kind and the name of the signal that ended a program, if one did.
pub fn fault(status: ExitStatus) -> Option<(Fault, String)> {
    // The other numbers are the same on Linux and macOS.
    const SIGBUS: i32 = if cfg!(target_os = "macos") { 10 } else { 7 };
    let (fault, name) = match status.signal()? {
        4 => (Fault::Other, "SIGILL"),
        5 => (Fault::Other, "SIGTRAP"),
        6 => (Fault::Abort, "SIGABRT"),
        8 => (Fault::DivisionByZero, "SIGFPE"),
        11 => (Fault::BadAccess, "SIGSEGV"),
        SIGBUS => (Fault::BadAccess, "SIGBUS"),
        number => return Some((Fault::Other, format!("SIG{number}"))),
    };
    Some((fault, name.into()))
}

/// Here the supervisor sets the stack's limit at each run, so the file needs no change.
pub fn reserve_stack(_binary: &Path, _kb: u64) -> io::Result<()> {
    Ok(())
}

/// Returns the CPU time of all children that have been waited for.
pub fn cpu_clock() -> Duration {
    system::children_usage().0
}
