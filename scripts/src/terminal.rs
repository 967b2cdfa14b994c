//! Output for a person, and for a program.
use std::io::{self, IsTerminal, Write};

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

/// Prints a line. A reader that has left is no error.
pub fn say(line: &str) {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            warn(&format!("error: cannot write the output: {error}"));
            std::process::exit(2);
        }
        _ => {}
    }
}

pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn is_capable(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Rewrites the line of progress, on a terminal only. An empty line clears it.
pub fn progress(line: &str) {
    if is_capable(io::stderr()) {
        let _ = write!(io::stderr(), "\r\x1b[K{line}");
    }
}

pub fn paint(colour: Colour, text: &str) -> String {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if is_capable(io::stdout()) && !refused {
        format!("\x1b[{}m{text}\x1b[0m", colour as u8)
    } else {
        text.into()
    }
}

/// Spells out what a terminal would obey, but for line ends.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\n') || reorders {
            escaped.extend(c.escape_debug());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

pub fn cut(line: &str) -> String {
    match line.char_indices().nth(160) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// The first `most` lines of `text`, escaped and indented below a title.
pub fn excerpt(title: &str, text: &str, most: usize) -> String {
    let mut shown = format!("{title}:");
    for line in text.lines().take(most) {
        shown += &format!("\n    {}", escape(&cut(&line.replace('\t', "    "))));
    }
    match text.lines().count() {
        0 => shown + " (nothing)",
        lines if lines > most => format!("{shown}\n    ... {} more lines", lines - most),
        _ => shown,
    }
}

/// The columns that `text` fills: two for a Hangul or other wide character.
pub fn width(text: &str) -> usize {
    let is_wide = |c: &char| matches!(c, '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}');
    text.chars().count() + text.chars().filter(is_wide).count()
}

pub fn json_string(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        c if c.is_control() => format!("\\u{:04x}", c as u32),
        c => c.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// `fields` holds each name, and its value as JSON or `None` for null.
pub fn json_object(fields: &[(&str, Option<String>)]) -> String {
    let field = |(name, value): &(&str, Option<String>)| {
        format!("\"{name}\":{}", value.as_deref().unwrap_or("null"))
    };
    format!(
        "{{{}}}",
        fields.iter().map(field).collect::<Vec<_>>().join(",")
    )
}

/// One word for a POSIX shell.
pub fn shell_word(word: &str) -> String {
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
        assert_eq!(escape("a\x1b[2J\r\n동"), "a\\u{1b}[2J\\r\n동");
        assert_eq!(json_string("\"\\\n\x07동"), r#""\"\\\n\u0007동""#);
        assert_eq!(shell_word("풀이.py"), "풀이.py");
        assert_eq!(shell_word("it's $(x)"), r"'it'\''s $(x)'");
        assert_eq!(shell_word("a\n'"), r"$'a\012\047'");
    }
}
