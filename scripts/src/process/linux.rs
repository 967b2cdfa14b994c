//! What the supervisor does in its own way on Linux. Without `/proc`, a look sees no process.
use super::watch::Look;
use crate::{files, system};
use std::process::{self, Command};
use std::{ffi::OsStr, fs, io, path::Path, time::Duration};

/// Linux reports CPU time to programs in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

// Fields of `/proc/PID/stat`, as proc(5) numbers them.
const STATE: usize = 3;
const PARENT: usize = 4;
/// These are `utime`, `stime`, and the same two for the children that it has collected.
const CPU_TICKS: [usize; 4] = [14, 15, 16, 17];
const RESIDENT_PAGES: usize = 24;

/// Returns a command that can change no file outside the current folder.
pub fn confined(program: &OsStr) -> io::Result<Command> {
    let mut command = Command::new(program);
    system::linux::confine(&mut command, Path::new("."))?;
    Ok(command)
}

/// It needs no group, since it also finds the processes that have left theirs.
pub fn look(_group: u32) -> Look {
    let pids = descendants();
    // When a child is collected, its time moves to its parent. Reading every parent before its
    // children may miss that time for one look, but can never count it twice.
    let mut cpu = system::children_usage().0;
    let mut largest_kb = 0;
    for stat in pids
        .iter()
        .filter_map(|pid| Stat::read(format!("/proc/{pid}")))
    {
        cpu += TICK
            * CPU_TICKS
                .map(|field| stat.number(field))
                .iter()
                .sum::<u64>() as u32;
        largest_kb = largest_kb.max(stat.number(RESIDENT_PAGES) * system::page_kb());
    }
    let together_kb = match pids.len() {
        0 | 1 => 0,
        _ => pids.iter().copied().filter_map(share_of_memory_kb).sum(),
    };
    Look {
        cpu,
        memory_kb: largest_kb.max(together_kb),
        wants_a_core: pids.iter().copied().any(wants_a_core),
    }
}

/// Each process is listed after its parent.
pub fn descendants() -> Vec<u32> {
    let with_parent = |folder: &Path| {
        let pid: u32 = files::name(folder).parse().ok()?;
        Some((pid, Stat::read(folder)?.number(PARENT) as u32))
    };
    let mut others: Vec<(u32, u32)> = entries("/proc").filter_map(|at| with_parent(&at)).collect();
    let (mut family, mut parents) = (Vec::new(), vec![process::id()]);
    while let Some(parent) = parents.pop() {
        let children: Vec<(u32, u32)>;
        (children, others) = others.into_iter().partition(|other| other.1 == parent);
        parents.extend(children.iter().map(|child| child.0));
        family.extend(children.iter().map(|child| child.0));
    }
    family
}

fn wants_a_core(pid: u32) -> bool {
    let mut threads = entries(&format!("/proc/{pid}/task")).filter_map(Stat::read);
    threads.any(|thread| thread.field(STATE) == Some("R"))
}

/// Returns resident memory, with each shared page split among those who share it. Adding up whole
/// resident sizes would charge a forked program twice, whenever a look happened to catch the fork.
fn share_of_memory_kb(pid: u32) -> Option<u64> {
    let totals = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).ok()?;
    let share = totals.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    share.split_whitespace().next()?.parse().ok()
}

/// Entries come and go while they are read, so an error only means that one is gone.
fn entries(folder: &str) -> impl Iterator<Item = std::path::PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

/// This holds the fields from the third on, since the second is a name that may hold anything.
struct Stat(String);

impl Stat {
    fn read(folder: impl AsRef<Path>) -> Option<Stat> {
        let line = fs::read(folder.as_ref().join("stat")).ok()?;
        Some(Stat(
            String::from_utf8_lossy(&line).rsplit_once(") ")?.1.into(),
        ))
    }

    fn field(&self, number: usize) -> Option<&str> {
        self.0.split(' ').nth(number - STATE)
    }

    fn number(&self, field: usize) -> u64 {
        self.field(field)
            .and_then(|text| text.parse().ok())
            .unwrap_or(0)
    }
}
