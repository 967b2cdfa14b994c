//! Small things that several layers do with text.

/// A note names this many files, and counts the rest.
pub const MOST_NAMED: usize = 10;

/// Returns the start of a line that may be too long to quote.
pub fn cut(line: &str) -> String {
    match line.char_indices().nth(72) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

pub fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// Names the first few of `paths`, and counts the rest. This gives `None` if there are none.
pub fn list(mut paths: Vec<String>) -> Option<String> {
    paths.sort();
    let unnamed = paths.len().saturating_sub(MOST_NAMED);
    if unnamed > 0 {
        paths.truncate(MOST_NAMED);
        paths.push(format!("... (+{unnamed})"));
    }
    (!paths.is_empty()).then(|| paths.join(", "))
}

/// `names` has a space between each two.
pub fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|it| it == name)
}

/// Returns the values of an output, which are whatever stands between blanks and line ends.
pub fn tokens(output: &str) -> Vec<&str> {
    output.split_ascii_whitespace().collect()
}

/// Returns the text as a judge would hold it: plain spaces, and no blank at the end of a line or
/// the whole.
pub fn tidy(text: &str) -> String {
    let text = text.replace('\u{a0}', " ");
    let lines = text.trim_end().lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Returns the text with one space between the tokens of a line, and no empty line.
pub fn with_single_blanks(text: &str) -> String {
    let lines = text.lines().map(tokens).filter(|it| !it.is_empty());
    lines.map(|tokens| tokens.join(" ") + "\n").collect()
}
