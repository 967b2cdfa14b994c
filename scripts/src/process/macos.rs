//! What the supervisor does in its own way on macOS. A process that leaves the program's group is
//! neither seen nor stopped.
use super::watch::Look;
use crate::system::macos;
use std::ffi::{OsStr, OsString};
use std::{env, io, process::Command};

/// The last rule that matches counts. The folder is a parameter, so its name stays text.
const PROFILE: &str = r#"(version 1) (allow default) (deny network*) (deny file-write*)
    (deny signal) (allow signal (target same-sandbox))
    (allow file-write* (subpath (param "FOLDER")))
    (allow file-write-data (literal "/dev/null") (literal "/dev/dtracehelper") (subpath "/dev/fd"))"#;

/// Returns a command that can change no file outside the current folder.
pub fn confined(program: &OsStr) -> io::Result<Command> {
    // A profile is matched against paths whose links have been followed.
    let mut folder = OsString::from("FOLDER=");
    folder.push(env::current_dir()?.canonicalize()?);
    let mut command = Command::new("/usr/bin/sandbox-exec");
    command
        .arg("-D")
        .arg(folder)
        .args(["-p", PROFILE])
        .arg(program);
    Ok(command)
}

pub fn look(group: u32) -> Look {
    let mut tasks = macos::tasks_of_group(group);
    // Until it has become the copy, the launcher's memory is none of the copy's.
    for launcher in tasks
        .iter_mut()
        .filter(|it| it.name.starts_with(b"sandbox-exec"))
    {
        launcher.resident_kb = 0;
    }
    Look {
        cpu: tasks.iter().map(|task| task.cpu).sum(),
        // A sum would charge shared pages twice.
        memory_kb: tasks.iter().map(|task| task.resident_kb).max().unwrap_or(0),
        wants_a_core: tasks.iter().any(|task| task.is_running),
    }
}

/// No orphan comes back to the supervisor here, so stopping the group was all that could be done.
pub fn descendants() -> Vec<u32> {
    Vec::new()
}
