//! Output for a person.
use crate::{error::Error, judge::Verdict, text};
use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const COLUMNS: usize = 80;

/// Prints a line. A reader that has left is no error.
pub fn say(line: &str) {
    progress("");
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            warn(&format!("error: cannot write the output: {error}"));
            std::process::exit(2);
        }
        _ => {}
    }
}

pub fn warn(line: &str) {
    progress("");
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn error(error: &Error) {
    warn(&escape(&format!("error: {error}")));
}

/// Prints for a person, on standard error if standard output is kept for JSON.
pub fn tell(json: bool, text: &str) {
    if json {
        warn(text)
    } else {
        say(text)
    }
}

/// Rewrites the line of progress, on a terminal only. An empty line clears it.
pub fn progress(line: &str) {
    static SHOWN: AtomicUsize = AtomicUsize::new(0);
    let line: String = one_line(line).chars().take(COLUMNS - 1).collect();
    let shown = SHOWN.swap(width(&line), Relaxed);
    if io::stderr().is_terminal() && shown + line.len() > 0 {
        // Spaces, not an escape code, so that any console clears it.
        let _ = write!(io::stderr(), "\r{:shown$}\r{line}", "");
    }
}

/// The verdict's code, three columns wide.
pub fn paint(verdict: Verdict) -> String {
    const RED: u8 = 31;
    const GREEN: u8 = 32;
    const YELLOW: u8 = 33;
    let colour = match verdict {
        Verdict::Accepted => GREEN,
        Verdict::WrongAnswer => RED,
        _ => YELLOW,
    };
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // A Windows console prints colour codes as text, unless a system call switches them on.
    match io::stdout().is_terminal() && !cfg!(windows) && !is_dumb && !is_refused {
        true => format!("\x1b[{colour}m{:3}\x1b[0m", verdict.code()),
        false => format!("{:3}", verdict.code()),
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

/// For a name that must stay on its line.
pub fn one_line(text: &str) -> String {
    escape(text).replace('\n', "\\n")
}

/// The first `most` lines of `text`, escaped and indented below a title.
pub fn excerpt(title: &str, text: &str, most: usize) -> String {
    let mut shown = format!("{title}:");
    for line in text.lines().take(most) {
        let line = text::cut_to(&line.replace('\t', "    "), 2 * COLUMNS);
        shown += &format!("\n    {}", escape(&line));
    }
    match text.lines().count() {
        0 => shown + " (nothing)",
        lines if lines > most => format!("{shown}\n    ... {} more lines", lines - most),
        _ => shown,
    }
}

/// The columns that `text` fills: two for a Hangul or other wide character.
fn width(text: &str) -> usize {
    let is_wide = |c: &char| matches!(c, '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}');
    text.chars().count() + text.chars().filter(is_wide).count()
}

/// The rows with their columns lined up, each to the left or to the right.
pub fn columns(rows: &[Vec<String>], is_left: impl Fn(usize) -> bool) -> Vec<Vec<String>> {
    let widest = |at: usize| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(widest).collect();
    let pad = |(at, cell): (usize, &String)| {
        let gap = " ".repeat(widths[at] - width(cell));
        if is_left(at) {
            format!("{cell}{gap}")
        } else {
            format!("{gap}{cell}")
        }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(pad).collect())
        .collect()
}

/// Breaks `text` at spaces into lines that fit a narrow terminal, and indents all but the first.
pub fn wrap(text: &str) -> String {
    if !io::stdout().is_terminal() {
        return text.into();
    }
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line += word,
            Some(line) if width(line) + width(word) < COLUMNS => *line += &format!(" {word}"),
            _ => lines.push(format!("    {word}")),
        }
    }
    lines.join("\n")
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
        assert_eq!(shell_word("풀이.py"), "풀이.py");
        assert_eq!(shell_word("it's $(x)"), r"'it'\''s $(x)'");
        assert_eq!(shell_word("a\n'"), r"$'a\012\047'");
    }
}
