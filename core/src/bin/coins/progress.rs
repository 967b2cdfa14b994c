//! A line of progress for long work, on a terminal only.
use coin_core::exact;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static SHOWN: AtomicBool = AtomicBool::new(false);

/// The line is gone again when `work` returns.
pub fn during<T>(work: impl FnOnce() -> T) -> T {
    let result = exact::with_progress(show, work);
    clear();
    result
}

pub fn clear() {
    if SHOWN.swap(false, Relaxed) {
        // Spaces, not an escape code, so that any console clears it.
        let _ = write!(io::stderr(), "\r{:13}\r", "");
    }
}

pub fn show(percent: u8) {
    if io::stderr().is_terminal() {
        SHOWN.store(true, Relaxed);
        let _ = write!(io::stderr(), "\rworking: {percent:3}%");
    }
}
