//! Spells a call so that the user's shell reads it back as the same words.
use crate::{solution::Source, text};
use std::ffi::OsStr;

/// The source as it would be typed after the problem, with a space before it.
pub fn source(source: &Source) -> String {
    match source {
        Source::Bundle => String::new(),
        Source::File(path) => format!(" {}", word(path)),
        Source::Command(words) => format!(" -- {}", text::join(words.iter().map(word), " ")),
    }
}

pub fn word(word: impl AsRef<OsStr>) -> String {
    for_posix(&word.as_ref().to_string_lossy())
}

fn for_posix(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./+,:@".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    } else if !word.contains(char::is_control) {
        return format!("'{}'", word.replace('\'', r"'\''"));
    }
    let spell = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("\\{byte:03o}"),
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
    }
}
