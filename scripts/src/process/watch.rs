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
    let mut was_asleep = false;
    let stop = loop {
        let last_look = Instant::now();
        if let Some(stop) = ending(poll) {
            break if is_full() { Stop::Budget } else { stop };
        }
        let seen = look();
        (cpu, memory_kb) = (seen.cpu, memory_kb.max(seen.memory_kb));
        // One look may find a program that has waited long for a core, and has only just ended.
        if was_asleep && !seen.wants_a_core {
            waited += last_look.elapsed().min(LONGEST_GAP);
        }
        was_asleep = !seen.wants_a_core;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Budget;
    use std::{env, fs::File, process};

    /// Watches a program that uses an hour between two looks, and ends by itself after `looks`.
    fn stop_of(looks: u32, folder: &Path) -> Stop {
        let hour = Duration::from_secs(3600);
        let limits = Limits {
            cpu: 100 * hour,
            ..Limits::GENEROUS
        };
        let (mut left, mut cpu) = (0..looks, Duration::ZERO);
        let ending = |_| {
            left.next()
                .is_none()
                .then_some(Stop::Exit(Default::default()))
        };
        let look = || {
            cpu += hour;
            Look {
                cpu,
                memory_kb: 0,
                wants_a_core: true,
            }
        };
        watch(Budget::new(5 * hour).cap(limits), folder, ending, look).stop
    }

    #[test]
    fn only_the_time_between_two_looks_at_a_sleeping_program_counts_as_waiting() {
        for (asleep, has_waited) in [([true, false, true], false), ([false, true, true], true)] {
            let (mut left, mut asleep) = (0..asleep.len(), asleep.into_iter());
            let ending = |_| {
                std::thread::sleep(Duration::from_millis(1));
                left.next()
                    .is_none()
                    .then_some(Stop::Exit(Default::default()))
            };
            let look = || Look {
                cpu: Duration::ZERO,
                memory_kb: 0,
                wants_a_core: asleep.next() == Some(false),
            };
            let usage = watch(Limits::GENEROUS, Path::new("."), ending, look);
            assert_eq!(usage.waited > Duration::ZERO, has_waited);
        }
    }

    #[test]
    fn a_budget_stops_a_run_that_costs_more_than_it_has_left() {
        let nowhere = Path::new("no-such-folder");
        assert!(matches!(stop_of(5, nowhere), Stop::Exit(_)));
        assert_eq!(stop_of(6, nowhere), Stop::Budget);
    }

    #[test]
    fn a_budget_stops_a_run_that_fills_its_folder_however_short_it_is() {
        let folder = env::temp_dir().join(format!("coin-judge-disk-{}", process::id()));
        files::create_folder(&folder).unwrap();
        for (name, is_stopped) in [("first", false), ("second", true)] {
            File::create(folder.join(name))
                .unwrap()
                .set_len(60 << 20)
                .unwrap();
            for looks in [0, 3] {
                assert_eq!(stop_of(looks, &folder) == Stop::Budget, is_stopped);
            }
        }
        files::discard(&folder);
    }
}
