//! Every Unix call.
//!
//! The judge starts each program through a fresh copy of itself, the supervisor. Being small, it
//! does not lend the judge's peak memory to the program. Being outside the terminal's process
//! group, it outlives Ctrl-C. Its standard input is a socket that carries the report, and whose
//! closing says that the judge is gone, however it went.
#![allow(unsafe_code)]
use super::{Limits, Program, Usage};
use std::ffi::{c_int, c_long, OsString};
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, fs, path::Path, sync::mpsc, thread};

const SUPERVISE: &str = "--supervise";
const POLL: Duration = Duration::from_millis(20);
const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;

// SAFETY: the signatures are POSIX's and Linux's, and each pointer is a live reference.
unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn waitpid(pid: c_int, status: &mut c_int, options: c_int) -> c_int;
    /// `struct rusage`: two times as seconds and microseconds, the peak memory, and 13 counters.
    safe fn getrusage(who: c_int, usage: &mut [c_long; 18]) -> c_int;
    safe fn getpagesize() -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

pub struct Running {
    pub child: Child,
    lifeline: UnixStream,
}

pub fn start(program: &Program, input: &Path, limits: Limits) -> io::Result<Running> {
    let (lifeline, far_end) = UnixStream::pair()?;
    let mut command = Command::new(env::current_exe()?);
    let limits = format!("{} {}", limits.cpu.as_millis(), limits.memory_kb);
    command
        .args([SUPERVISE, &limits])
        .arg(input)
        .args(&program.words);
    program.prepare(command.process_group(0).stdin(OwnedFd::from(far_end)));
    let child = command.spawn()?;
    Ok(Running { child, lifeline })
}

impl Running {
    pub fn finish(mut self) -> io::Result<Usage> {
        let mut report = String::new();
        self.lifeline.read_to_string(&mut report)?;
        let ending = self.child.wait()?;
        match numbers(&report)[..] {
            [status, micros, memory_kb, hit_backstop] => Ok(Usage {
                status: ExitStatus::from_raw(status as c_int),
                cpu: Duration::from_micros(micros),
                memory_kb: Some(memory_kb),
                hit_backstop: hit_backstop == 1,
            }),
            _ if report.is_empty() => Err(io::Error::other(format!("its supervisor got {ending}"))),
            _ => Err(io::Error::other(report)),
        }
    }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(' ')
        .map_while(|word| word.parse().ok())
        .collect()
}

/// Never returns in a supervisor.
pub fn serve_if_supervisor(words: &[OsString]) {
    let [flag, limits, input, program @ ..] = words else {
        return;
    };
    let [millis, memory_kb] = numbers(&limits.to_string_lossy())[..] else {
        return;
    };
    if flag == SUPERVISE && !program.is_empty() {
        let cpu = Duration::from_millis(millis);
        let report = supervise(program, input.as_ref(), Limits { cpu, memory_kb });
        let report = report.unwrap_or_else(|error| error.to_string());
        if let Ok(socket) = io::stdin().as_fd().try_clone_to_owned() {
            let _ = UnixStream::from(socket).write_all(report.as_bytes());
        }
        process::exit(0);
    }
}

fn supervise(program: &[OsString], input: &Path, limits: Limits) -> io::Result<String> {
    let mut command = Command::new(&program[0]);
    command
        .args(&program[1..])
        .stdin(fs::File::open(input)?)
        .process_group(0);
    // SAFETY: the hook does nothing. It forces a true fork; a program spawned from shared memory
    // would start with our peak.
    unsafe { command.pre_exec(|| Ok(())) };
    // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer. Orphans become our children, so that none
    // escapes by leaving the group.
    #[cfg(target_os = "linux")]
    unsafe {
        prctl(36, 1 as c_long)
    };
    let mut child = command.spawn()?;
    for hangup_interrupt_or_terminate in [1, 2, 15] {
        // SAFETY: 1 is SIG_IGN. A signal meant for the judge reaches us through the socket.
        unsafe { signal(hangup_interrupt_or_terminate, 1) };
    }

    let (group, started) = (child.id() as c_int, Instant::now());
    let (exited, events) = mpsc::channel();
    let abandoned = exited.clone();
    thread::spawn(move || exited.send(child.wait().ok()));
    thread::spawn(move || {
        let _ = io::stdin().read(&mut [0]);
        abandoned.send(None)
    });
    let (mut peak_kb, mut hit_backstop) = (0, false);
    let status = loop {
        if let Ok(status) = events.recv_timeout(POLL) {
            break status;
        }
        let family = descendants();
        let cpu = cpu_clock() + family.iter().map(|member| member.cpu).sum();
        peak_kb = peak_kb.max(family.iter().map(|member| member.memory_kb).sum());
        hit_backstop = started.elapsed() > limits.wall();
        if cpu > limits.cpu + POLL || peak_kb > limits.memory_kb || hit_backstop {
            break None;
        }
    };

    kill(-group, SIGKILL);
    // Reap until no child is left; 0 means that some still run.
    while let reaped @ 0.. = waitpid(-1, &mut 0, WNOHANG) {
        if reaped == 0 {
            for member in descendants() {
                kill(member.pid, SIGKILL);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
    let (cpu, largest_kb) = children_usage();
    let status = status.map_or(SIGKILL, ExitStatus::into_raw);
    let (micros, memory_kb) = (cpu.as_micros(), peak_kb.max(largest_kb));
    Ok(format!(
        "{status} {micros} {memory_kb} {}",
        u8::from(hit_backstop)
    ))
}

/// The CPU time of all children that have been waited for.
pub fn cpu_clock() -> Duration {
    children_usage().0
}

fn children_usage() -> (Duration, u64) {
    let mut usage = [0; 18];
    getrusage(-1, &mut usage);
    // On macOS the microseconds are 32 bits wide, and memory is in bytes.
    let time = |at: usize| Duration::new(usage[at] as u64, usage[at + 1] as u32 * 1000);
    let per_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
    (time(0) + time(2), usage[4] as u64 / per_kb)
}

struct Member {
    pid: c_int,
    parent: c_int,
    cpu: Duration,
    memory_kb: u64,
}

/// Empty where there is no `/proc`.
fn descendants() -> Vec<Member> {
    let member = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // proc(5) numbers the fields from 1. The second is a name that may hold anything.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Member {
            pid,
            parent: field(4)? as c_int,
            cpu: Duration::from_millis(10 * (14..=17).filter_map(field).sum::<u64>()),
            memory_kb: field(24)? * getpagesize() as u64 / 1024,
        })
    };
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut others: Vec<Member> = entries.filter_map(member).collect();
    let (mut family, mut parents) = (Vec::new(), vec![process::id() as c_int]);
    while let Some(parent) = parents.pop() {
        let children: Vec<Member>;
        (children, others) = others.into_iter().partition(|other| other.parent == parent);
        parents.extend(children.iter().map(|child| child.pid));
        family.extend(children);
    }
    family
}
