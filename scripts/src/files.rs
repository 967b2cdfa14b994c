//! Reading and writing, with errors that name the file.
use crate::error::{Error, Result};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{borrow::Cow, fs};

/// No source file or case comes near this, and a device has no end.
const MAX_BYTES: u64 = 16 << 20;

pub struct Text {
    /// The text has no byte order mark, and has `\n` for each line end.
    pub text: String,
    /// Some bytes were not UTF-8, and each run of them is now U+FFFD.
    pub is_damaged: bool,
}

/// Reads a file in UTF-8 or UTF-16.
pub fn decode(path: &Path) -> Result<Text> {
    let mut bytes = Vec::new();
    let read =
        fs::File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(Error::about(path))? as u64 > MAX_BYTES {
        return Err(message!("file-too-large", path = path.display()).into());
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes
            .chunks(2)
            .map(|pair| pair.try_into().map_or(0xfffd, unit));
        (
            String::from_utf16_lossy(&units.collect::<Vec<u16>>()),
            false,
        )
    };
    let (text, is_damaged) = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => match String::from_utf8_lossy(&bytes) {
            Cow::Borrowed(text) => (text.into(), false),
            Cow::Owned(text) => (text, true),
        },
    };
    let text = text.trim_start_matches('\u{feff}');
    Ok(Text {
        text: text.replace("\r\n", "\n").replace('\r', "\n"),
        is_damaged,
    })
}

impl Text {
    /// A `?` is harmless in a comment, and no name can hold one. Some compilers do allow U+FFFD in
    /// a name, which would silently make two Korean names one.
    pub fn with_damage_marked(self) -> String {
        match self.is_damaged {
            true => self.text.replace(char::REPLACEMENT_CHARACTER, "?"),
            false => self.text,
        }
    }
}

pub fn read(path: &Path) -> Result<String> {
    Ok(decode(path)?.with_damage_marked())
}

pub fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(Error::about(folder))
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    create_folder(folder_of(path))?;
    fs::write(path, text).map_err(Error::about(path))
}

/// A link is left out, since it may lead anywhere, and so is a named pipe, which has no end.
pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    create_folder(to)?;
    for path in list(from)?.into_iter().filter(|it| !it.is_symlink()) {
        let copy = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy_folder(&path, &copy)?;
        } else if path.is_file() {
            fs::copy(&path, &copy).map_err(Error::about(&path))?;
        }
    }
    Ok(())
}

/// Removes a file or a whole folder, if it can.
pub fn discard(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

/// Returns a folder's entries, sorted.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(Error::about(folder))?;
    let paths = entries.map(|entry| Ok(entry.map_err(Error::about(folder))?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Returns the size of all that is in a folder, which may be changing meanwhile.
pub fn bytes_in(folder: &Path) -> u64 {
    // On Windows, a folder's listing has an old size for a file that is still being written.
    let size = |entry: fs::DirEntry| match fs::symlink_metadata(entry.path()) {
        Ok(it) if it.is_dir() => bytes_in(&entry.path()),
        it => it.map_or(0, |file| file.len()),
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(size).sum()
}

/// Returns whether this is a named pipe, a device or the like, and so neither a file nor a folder.
pub fn is_special(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

/// Returns the path with its links followed, or as it is if it leads nowhere.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

/// Returns whether both paths lead to one thing that exists.
pub fn is_same(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

pub fn name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

pub fn stem(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// Returns the extension in lower case.
pub fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}
