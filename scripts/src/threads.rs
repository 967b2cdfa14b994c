//! Work that is shared between two threads.
use std::{panic, thread};

/// This is fixed, so that every machine makes the same runs.
pub const WORKERS: usize = 2;

/// Gives what `work` makes of each item, on a thread of its own.
pub fn side_by_side<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let work = &work;
    thread::scope(|scope| {
        let start = |item: T| scope.spawn(move || work(item));
        let workers: Vec<_> = items.into_iter().map(start).collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results
            .map(|result| result.unwrap_or_else(|it| panic::resume_unwind(it)))
            .collect()
    })
}

/// Deals `items` out in turn, and gives what `work` makes of each share that is not empty.
pub fn in_shares<'a, T: Sync, R: Send>(
    items: &'a [T],
    work: impl Fn(Vec<&'a T>) -> R + Sync,
) -> Vec<R> {
    let share = |first: usize| items.iter().skip(first).step_by(WORKERS).collect();
    side_by_side((0..WORKERS.min(items.len())).map(share), work)
}

/// Gives what `work` makes of each item, in their order.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let of_a_share = |share: Vec<&T>| Vec::from_iter(share.into_iter().map(&work)).into_iter();
    let mut shares = in_shares(items, of_a_share);
    let next = |place: usize| shares[place % WORKERS].next();
    (0..items.len()).filter_map(next).collect()
}
