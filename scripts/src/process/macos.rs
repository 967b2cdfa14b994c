//! A look at a program's process group. One that leaves the group is neither seen nor stopped.
use super::watch::Look;
use crate::system::macos;

pub fn look(group: u32) -> Look {
    let tasks = macos::tasks_of_group(group);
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
