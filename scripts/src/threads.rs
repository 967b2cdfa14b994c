//! Work that is shared between two threads.
use std::{panic, thread};

/// This is fixed, so that every machine makes the same runs.
pub const WORKERS: usize = 2;

/// Deals `items` out in turn, and gives what `work` makes of each share that is not empty.
pub fn in_shares<'a, T: Sync, R: Send>(
    items: &'a [T],
    work: impl Fn(Vec<&'a T>) -> R + Sync,
) -> Vec<R> {
    let work = &work;
    thread::scope(|scope| {
        let start = |first: usize| {
            let share = items.iter().skip(first).step_by(WORKERS).collect();
            scope.spawn(move || work(share))
        };
        let workers: Vec<_> = (0..WORKERS.min(items.len())).map(start).collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results
            .map(|result| result.unwrap_or_else(|it| panic::resume_unwind(it)))
            .collect()
    })
}
