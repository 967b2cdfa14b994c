//! A fresh copy of the judge that runs one program, stops it at a limit, and reports why.
//!
//! Being small, it does not lend the judge's peak memory to the program. Being outside the
//! terminal's process group, it outlives Ctrl-C and can clean up. Its standard input is a socket
//! that carries the report, and whose closing says that the judge is gone, however it went.
use super::program::{Limits, Program, Stop, Usage};
use super::{family, watch};
use crate::system;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs::File, path::Path, thread};

const FLAG: &str = "--supervise";
const FLAG_TO_CONFINE: &str = "--supervise-and-confine";

pub fn arguments(program: &Program, input: &Path, limits: Limits) -> Vec<OsString> {
    let [cpu, cost] = [limits.cpu, limits.cost].map(|it| it.as_millis().min(u64::MAX.into()));
    let (memory, stack, folder) = (limits.memory_kb, limits.stack_kb, limits.folder_bytes);
    let limits = format!("{cpu} {cost} {memory} {stack} {} {folder}", limits.data_kb);
    let flag = if program.is_confined() {
        FLAG_TO_CONFINE
    } else {
        FLAG
    };
    [
        &[flag.into(), limits.into(), input.into()],
        &program.words[..],
    ]
    .concat()
}

/// If this process was started as a supervisor, this does that work and never returns.
pub fn serve_if_helper(words: &[OsString]) {
    let [flag, limits, input, program @ ..] = words else {
        return;
    };
    if (flag != FLAG && flag != FLAG_TO_CONFINE) || program.is_empty() {
        return;
    }
    let limits = limits.to_string_lossy();
    let numbers: Vec<u64> = limits.split(' ').flat_map(str::parse).collect();
    let [cpu, cost, memory_kb, stack_kb, data_kb, folder_bytes] = numbers[..] else {
        return;
    };
    let limits = Limits {
        cpu: Duration::from_millis(cpu),
        cost: Duration::from_millis(cost),
        folder_bytes,
        memory_kb,
        stack_kb,
        data_kb,
        ..Limits::GENEROUS
    };
    let report = supervise(program, flag == FLAG_TO_CONFINE, input.as_ref(), limits);
    let error_number = |error: io::Error| error.raw_os_error().unwrap_or(0).to_string();
    let report = report.map_or_else(error_number, write_report);
    if let Ok(socket) = io::stdin().as_fd().try_clone_to_owned() {
        let _ = UnixStream::from(socket).write_all(report.as_bytes());
    }
    process::exit(0);
}

fn write_report(usage: Usage) -> String {
    let stop = match usage.stop {
        Stop::Exit(status) => status.into_raw().to_string(),
        Stop::Cpu => "cpu".into(),
        Stop::Memory => "memory".into(),
        Stop::Blocked => "blocked".into(),
        Stop::Budget => "budget".into(),
    };
    let [cpu, waited] = [usage.cpu, usage.waited].map(|it| it.as_micros());
    format!("{stop} {cpu} {waited} {}", usage.memory_kb)
}

/// Returns `None` if the supervisor wrote the number of an error instead.
pub fn read_report(report: &str) -> Option<Usage> {
    let [stop, cpu, waited, memory_kb] = report.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Usage {
        stop: match stop {
            "cpu" => Stop::Cpu,
            "memory" => Stop::Memory,
            "blocked" => Stop::Blocked,
            "budget" => Stop::Budget,
            status => Stop::Exit(ExitStatus::from_raw(status.parse().ok()?)),
        },
        cpu: Duration::from_micros(cpu.parse().ok()?),
        waited: Duration::from_micros(waited.parse().ok()?),
        memory_kb: memory_kb.parse().ok()?,
    })
}

fn supervise(
    program: &[OsString],
    is_confined: bool,
    input: &Path,
    limits: Limits,
) -> io::Result<Usage> {
    let mut command = match is_confined {
        true => family::confined(&program[0])?,
        false => Command::new(&program[0]),
    };
    // Between two looks at its folder, one file could grow by hundreds of megabytes.
    system::lower_limit(&mut command, system::RLIMIT_FSIZE, limits.folder_bytes);
    command.args(&program[1..]).stdin(File::open(input)?);
    system::widen_stack(command.process_group(0), limits.stack_kb);
    if cfg!(target_os = "linux") {
        system::lower_limit(
            &mut command,
            system::RLIMIT_DATA,
            limits.data_kb.saturating_mul(1024),
        );
    }
    system::adopt_orphans();
    let child = command.spawn()?;
    // A signal meant for the judge reaches us through the socket.
    system::ignore_requests_to_stop();

    let group = child.id();
    let endings = ending_of(child);
    let ending = |patience: Duration| {
        // If the judge is gone, no one reads the reason.
        let status = endings.recv_timeout(patience).ok()?;
        Some(status.map_or(Stop::Blocked, Stop::Exit))
    };
    let seen = watch::watch(limits, Path::new("."), ending, || family::look(group));
    system::kill_group(group);
    while system::reap() {
        family::descendants()
            .into_iter()
            .for_each(system::kill_process);
        thread::sleep(Duration::from_millis(1));
    }
    let (cpu, largest_kb) = system::children_usage();
    Ok(watch::conclude(seen, cpu, largest_kb, limits))
}

/// Gives the child's status when it ends, or `None` when the judge is gone.
fn ending_of(mut child: Child) -> Receiver<Option<ExitStatus>> {
    let (exited, ending) = mpsc::channel();
    let abandoned = exited.clone();
    thread::spawn(move || exited.send(child.wait().ok()));
    thread::spawn(move || {
        let _ = io::stdin().read(&mut [0]);
        abandoned.send(None)
    });
    ending
}
