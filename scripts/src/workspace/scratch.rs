//! Temporary files that do not outlast a run, or, if it is killed, the start of the next.
//!
//! Each run works in a numbered folder, and holds a lock on the file of that number. The system
//! frees a lock when its holder dies, so a folder whose lock is free belongs to no one.
use crate::error::{Error, Result};
use crate::{files, system};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A scratch path is one that nothing else uses. What it names is removed on drop.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        files::discard(&self.0);
    }
}

pub struct Slot {
    // Fields drop in order, so the folder goes while the lock is still held.
    folder: Scratch,
    _lock: File,
    handed_out: AtomicU64,
}

impl Slot {
    pub fn take(parent: &Path) -> Result<Slot> {
        files::create_folder(parent)?;
        for folder in files::list(parent)?.iter().filter(|path| path.is_dir()) {
            drop(Slot::try_take(folder));
        }
        let mut number = 0;
        loop {
            if let Some(slot) = Slot::try_take(&parent.join(number.to_string()))? {
                return Ok(slot);
            }
            number += 1;
        }
    }

    fn try_take(folder: &Path) -> Result<Option<Slot>> {
        let path = folder.with_extension("lock");
        let Some(lock) = system::try_lock(&path).map_err(Error::about(&path))? else {
            return Ok(None);
        };
        files::discard(folder);
        Ok(Some(Slot {
            folder: Scratch(folder.into()),
            _lock: lock,
            handed_out: AtomicU64::new(0),
        }))
    }

    pub fn scratch(&self) -> Scratch {
        let number = self.handed_out.fetch_add(1, Relaxed);
        Scratch(self.folder.0.join(number.to_string()))
    }
}
