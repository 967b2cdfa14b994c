//! Holds a running program to its limits, in the same way on every system.
use super::program::{Limits, Stop, Usage};
use crate::files;
use std::path::Path;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(20);
/// A look takes a few milliseconds, so there are fewer at a program that has gigabytes to spare.
const SLOW_POLL: Duration = Duration::from_millis(60);
/// A longer gap between two looks means that we were held up, and says nothing of the program.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// A look measures a program and all the processes that it has started.
pub struct Look {
    /// This is never more than was really used.
    pub cpu: Duration,
    pub memory_kb: u64,
    /// Some thread is running, or ready to.
    pub wants_a_core: bool,
}

/// Waits for a reason to stop, and gives what was seen until then. `ending` waits for the program
/// to end by itself, but no longer than it is told.
pub fn watch(
    limits: Limits,
    folder: &Path,
    mut ending: impl FnMut(Duration) -> Option<Stop>,
    mut look: impl FnMut() -> Look,
) -> Usage {
    let (mut cpu, mut waited, mut memory_kb) = (Duration::ZERO, Duration::ZERO, 0);
    let is_full =
        || limits.folder_bytes < u64::MAX && files::bytes_in(folder) > limits.folder_bytes;
    let poll = if limits.memory_kb < Limits::GENEROUS.memory_kb {
        POLL
    } else {
        SLOW_POLL
    };
    let stop = loop {
        let last_look = Instant::now();
        if let Some(stop) = ending(poll) {
            break stop;
        }
        let seen = look();
        (cpu, memory_kb) = (seen.cpu, memory_kb.max(seen.memory_kb));
        if !seen.wants_a_core {
            waited += last_look.elapsed().min(LONGEST_GAP);
        }
        if let Some(stop) = limit_passed(cpu, memory_kb, limits) {
            break stop;
        } else if waited > limits.waiting() {
            break Stop::Blocked;
        } else if cpu + waited > limits.cost || is_full() {
            break Stop::Budget;
        }
    };
    Usage {
        stop,
        cpu,
        waited,
        memory_kb,
    }
}

/// The final totals also catch a limit that was passed since the last look.
pub fn conclude(seen: Usage, cpu: Duration, peak_kb: u64, limits: Limits) -> Usage {
    let memory_kb = seen.memory_kb.max(peak_kb);
    Usage {
        stop: limit_passed(cpu, memory_kb, limits).unwrap_or(seen.stop),
        cpu,
        waited: seen.waited,
        memory_kb,
    }
}

fn limit_passed(cpu: Duration, memory_kb: u64, limits: Limits) -> Option<Stop> {
    if memory_kb > limits.memory_kb {
        Some(Stop::Memory)
    } else {
        (cpu > limits.cpu).then_some(Stop::Cpu)
    }
}
