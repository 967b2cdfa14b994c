//! Spells a call so that the user's shell reads it back as the same words.
use crate::{solution::Source, text};
use std::ffi::OsStr;

/// Returns the source as it would be typed after the problem, with a space before it.
pub fn source(source: &Source) -> String {
    match source {
        Source::Bundle => String::new(),
        Source::File(path) => format!(" {}", word(path)),
        Source::Command(words) => format!(" -- {}", text::join(words.iter().map(word), " ")),
    }
}

pub fn word(word: impl AsRef<OsStr>) -> String {
    let spell = if cfg!(windows) {
        for_windows
    } else {
        for_posix
    };
    spell(&word.as_ref().to_string_lossy())
}

/// The spelling must suit both cmd and PowerShell. No quoting keeps `%`, `$` and the like plain in
/// both, so each becomes the wildcard `?`, which the judge matches to the file's name again.
fn for_windows(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./\\+:".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    let is_obeyed = |c: char| c.is_control() || "\"%!$`“”„".contains(c);
    // A backslash before the closing quote would escape it.
    let tail = if word.ends_with('\\') { "\\" } else { "" };
    format!("\"{}{tail}\"", word.replace(is_obeyed, "?"))
}

fn for_posix(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./+,:@".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    } else if !word.contains(char::is_control) {
        return format!("'{}'", word.replace('\'', r"'\''"));
    }
    let spell = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).to_string()
        } else {
            format!("\\{byte:03o}")
        }
    };
    format!("$'{}'", word.bytes().map(spell).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(for_posix("풀이.py"), "풀이.py");
        assert_eq!(for_posix("it's $(x)"), r"'it'\''s $(x)'");
        assert_eq!(for_posix("a\n'"), r"$'a\012\047'");
        assert_eq!(for_windows(r"백준\풀이.py"), r"백준\풀이.py");
        assert_eq!(for_windows("a & $(b) %c%.py"), r#""a & ?(b) ?c?.py""#);
    }
}
