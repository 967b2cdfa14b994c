//! The workspace's files, with errors that name them.
use crate::Result;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{borrow::Cow, env, fs, io};

/// No source file or case comes near this, and a device has no end.
const MAX_BYTES: u64 = 16 << 20;

/// `relative` within the workspace, as a path from the current folder.
pub fn in_workspace(relative: &str) -> Result<PathBuf> {
    let here = env::current_dir().map_err(about(Path::new(".")))?;
    let is_root = |folder: &Path| folder.join("scripts/Cargo.toml").is_file();
    let depth = here.ancestors().position(is_root);
    let depth = depth.ok_or("run this inside the project's folder")?;
    Ok(PathBuf::from("../".repeat(depth) + relative))
}

pub fn about(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |error| format!("{}: {error}", path.display())
}

/// The text of a file in UTF-8 or UTF-16, without a BOM, and with `\n` for each line end.
pub fn read(path: &Path) -> Result<String> {
    use io::Read;
    let mut bytes = Vec::new();
    let file = fs::File::open(path).map_err(about(path))?;
    if file
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(about(path))? as u64
        > MAX_BYTES
    {
        return Err(format!("{}: over the limit of 16 MiB", path.display()));
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes
            .chunks(2)
            .map(|pair| pair.try_into().map_or(0xfffd, unit));
        String::from_utf16_lossy(&units.collect::<Vec<u16>>())
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into(),
    };
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(about(folder))?;
    fs::write(path, text).map_err(about(path))
}

/// A folder's entries, sorted.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(about(folder))?;
    let paths = entries.map(|entry| entry.map(|entry| entry.path()).map_err(about(folder)));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn stem(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// In lower case.
pub fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// An absolute path under `target/` that no other run uses. What it names goes on drop.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let name = format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed));
        let scratch = Scratch(work_folder()?.join(name));
        // An interrupted run may have had our process id.
        scratch.clear();
        Ok(scratch)
    }

    fn clear(&self) {
        let _ = fs::remove_file(&self.0).or_else(|_| fs::remove_dir_all(&self.0));
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Where solutions are built and run.
pub fn work_folder() -> Result<PathBuf> {
    let folder = in_workspace("target/judge")?;
    std::path::absolute(&folder).map_err(about(&folder))
}
