//! Holds a running program to its limits, in the same way on every system.
use super::program::{Limits, Stop, Usage};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(20);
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

/// Waits for a reason to stop, and gives the most memory that was seen. `ending` waits for the
/// program to end by itself, but no longer than it is told.
pub fn watch(
    limits: Limits,
    mut ending: impl FnMut(Duration) -> Option<Stop>,
    mut look: impl FnMut() -> Look,
) -> (Stop, u64) {
    let (mut peak_kb, mut waited) = (0, Duration::ZERO);
    loop {
        let last_look = Instant::now();
        if let Some(stop) = ending(POLL) {
            return (stop, peak_kb);
        }
        let seen = look();
        peak_kb = peak_kb.max(seen.memory_kb);
        if !seen.wants_a_core {
            waited += last_look.elapsed().min(LONGEST_GAP);
        }
        let blocked = (waited > limits.waiting()).then_some(Stop::Blocked);
        if let Some(stop) = limit_passed(seen.cpu, peak_kb, limits).or(blocked) {
            return (stop, peak_kb);
        }
    }
}

/// The final totals also catch a limit that was passed since the last look.
pub fn conclude(stop: Stop, cpu: Duration, memory_kb: u64, limits: Limits) -> Usage {
    Usage {
        stop: limit_passed(cpu, memory_kb, limits).unwrap_or(stop),
        cpu,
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
