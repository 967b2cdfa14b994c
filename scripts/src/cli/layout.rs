//! Makes text safe for a terminal, and wraps, cuts and aligns it by columns.

pub const COLUMNS: usize = 80;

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

pub fn expand_tabs(text: &str) -> String {
    text.replace('\t', "    ")
}

/// This is for text that must stay on its line.
pub fn one_line(text: &str) -> String {
    escape(text).replace('\n', "\\n")
}

/// The ranges follow Unicode's East Asian Width. A file's name on a Mac may spell each Hangul
/// syllable as a wide consonant and the vowels and finals that join it.
fn columns_of(c: char) -> usize {
    match c {
        '\u{300}'..='\u{36f}' | '\u{1160}'..='\u{11ff}' | '\u{200b}'..='\u{200f}' => 0,
        '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{d7a3}' | '\u{f900}'..='\u{faff}' => 2,
        '\u{ff01}'..='\u{ff60}' | '\u{1f300}'..='\u{1faff}' => 2,
        _ => 1,
    }
}

pub fn width(text: &str) -> usize {
    text.chars().map(columns_of).sum()
}

/// Returns the start of `text` that fills at most `columns`, with a mark if there was more.
pub fn cut(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        text.into()
    } else {
        format!(
            "{}...",
            String::from_iter(fitting(text.chars(), columns - 3))
        )
    }
}

/// Keeps the end of `text`, which is the telling part of a path.
pub fn cut_start(text: &str, columns: usize) -> String {
    let end = fitting(text.chars().rev(), columns - 3);
    if width(text) <= columns {
        text.into()
    } else {
        format!("...{}", String::from_iter(end.iter().rev()))
    }
}

fn fitting(chars: impl Iterator<Item = char>, columns: usize) -> Vec<char> {
    let mut filled = 0;
    let fits = |&c: &char| {
        filled += columns_of(c);
        filled <= columns
    };
    chars.take_while(fits).collect()
}

/// Breaks a paragraph at its spaces, and indents all its lines but the first. A command between
/// backticks stays whole, so that it can be copied.
pub fn wrap(paragraph: &str, indent: usize) -> String {
    let mut in_code = false;
    let is_a_break = |c: char| {
        in_code ^= c == '`';
        c == ' ' && !in_code
    };
    let mut words = paragraph.split(is_a_break);
    let mut lines = vec![words.next().unwrap_or_default().to_string()];
    for word in words {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) < COLUMNS => line.extend([" ", word]),
            _ if word.is_empty() => {}
            _ => lines.push(format!("{:indent$}{word}", "")),
        }
    }
    lines.join("\n")
}

/// Returns the rows with their columns lined up, each to the left or to the right.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(escape("a\x1b[2J\r\n동"), "a\\u{1b}[2J\\r\n동");
    }

    #[test]
    fn hangul_is_two_columns_wide() {
        assert_eq!([width("동전 2"), width("\u{1103}\u{1169}\u{11bc}")], [6, 2]);
        assert_eq!(cut("동전 바꿔주기", 9), "동전 ...");
        assert_eq!(cut_start("백준/동전.py", 10), "...동전.py");
        let eleven = ["동전이"; 11].join(" ");
        assert_eq!(wrap(&format!("{eleven} 둘"), 2), format!("{eleven} 둘"));
        assert_eq!(
            wrap(&format!("{eleven} `a b`"), 2),
            format!("{eleven}\n  `a b`")
        );
    }
}
