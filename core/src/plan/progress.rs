//! Tells a watcher how far long work has come.
use super::budget::Cost;
use std::cell::RefCell;
use std::sync::{Arc, Mutex};

/// Shorter work is over before anyone wonders.
const LONG_NANOS: f64 = 2e9;

type Watcher = Arc<dyn Fn(u8) + Send + Sync>;

thread_local! {
    static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) };
}

/// Runs `work`. Each question in it that is expected to take over two seconds calls `report` with
/// the percentage done, whenever that changes.
///
/// # Examples
/// ```
/// use coin_core::exact::{self, Coin};
///
/// let quick = || exact::ways(&[Coin::unlimited(2)], 4);
/// let ways = exact::with_progress(|_| panic!("this is not long work"), quick);
/// assert_eq!(ways, Ok(1.into()));
/// ```
pub fn with_progress<T>(
    report: impl Fn(u8) + Send + Sync + 'static,
    work: impl FnOnce() -> T,
) -> T {
    /// Puts the earlier watcher back, even if `work` panics.
    struct Restore(Option<Watcher>);
    impl Drop for Restore {
        fn drop(&mut self) {
            WATCHER.set(self.0.take());
        }
    }
    let _restore = Restore(WATCHER.replace(Some(Arc::new(report))));
    work()
}

/// The progress of one question, in any unit. Several threads may advance it.
pub struct Meter {
    watcher: Option<Watcher>,
    total: f64,
    done: Mutex<f64>,
}

impl Meter {
    pub fn new(cost: Cost, total: f64) -> Meter {
        let watcher = WATCHER.with_borrow(Clone::clone);
        let watcher = watcher.filter(|_| cost.nanos > LONG_NANOS);
        if let Some(report) = &watcher {
            report(0);
        }
        Meter {
            watcher,
            total,
            done: Mutex::new(0.0),
        }
    }

    pub fn advance(&self, units: f64) {
        let Some(report) = &self.watcher else { return };
        let Ok(mut done) = self.done.lock() else {
            return;
        };
        let percent = |done: f64| (100.0 * done / self.total).min(100.0) as u8;
        let before = percent(*done);
        *done += units;
        if percent(*done) != before {
            report(percent(*done));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    #[test]
    fn only_long_work_reports_and_only_when_the_percentage_changes() {
        for (nanos, expected) in [(1e9, vec![]), (3e9, (0..=100).collect())] {
            let (sender, reports) = mpsc::channel();
            let work = || {
                let meter = Meter::new(Cost { bytes: 0.0, nanos }, 400.0);
                (0..400).for_each(|_| meter.advance(1.0));
            };
            with_progress(move |percent| sender.send(percent).unwrap(), work);
            assert_eq!(reports.iter().collect::<Vec<u8>>(), expected);
        }
    }
}
