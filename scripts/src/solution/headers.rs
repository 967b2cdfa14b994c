//! A short `<bits/stdc++.h>` for edited copies, which takes a third as long to read as the whole.
use crate::{error::Result, files, text};
use std::path::Path;

/// These are nearly always enough, with those of the others that the source names.
const USUAL: &str =
    "algorithm cassert climits cmath cstdint cstdio cstdlib cstring functional iostream numeric";
const OTHERS: &str = "array bitset deque limits list map queue set stack string tuple \
    unordered_map unordered_set vector";

/// Writes the header for `source` below `folder`, and gives the flag that puts it first. The flag is
/// empty if the source has no use for it.
pub fn write_the_usual(source: &str, folder: &Path) -> Result<&'static str> {
    if !source.contains("bits/stdc++.h") {
        return Ok("");
    }
    let named = OTHERS.split(' ').filter(|it| source.contains(it));
    let includes = USUAL
        .split(' ')
        .chain(named)
        .map(|it| format!("#include <{it}>"));
    files::write(
        &folder.join("usual/bits/stdc++.h"),
        &text::join(includes, "\n"),
    )?;
    Ok("-I usual")
}
