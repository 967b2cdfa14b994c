//! What the text of a source shows, without any run.
use super::Finding;
use crate::edit::token;
use crate::message::Message;
use crate::solution::{Listing, Solution};

/// This is for a source that has no `main`, or prints nothing.
pub fn no_program(listing: &Listing) -> Option<Message> {
    if listing.text.trim().is_empty() {
        return Some(message!("empty-file"));
    }
    // On Programmers, the site calls this function.
    let is_only_defined = listing.text.matches("solution(").count() == 1;
    is_only_defined.then_some(message!("only-a-function"))
}

/// Finds a `freopen` of standard input or output that no condition seems to guard. Where its file
/// is missing it fails in silence, so only the source can show it.
pub fn reopened_stream(solution: &Solution) -> Option<Finding> {
    let listing = solution.listing.as_ref()?;
    let (mut open_directives, mut follows_a_test) = (0, false);
    for (number, line) in (1..).zip(token::lines(&listing.text, solution.syntax()?)) {
        let has = |word: &str| line.tokens.iter().any(|token| token.text == word);
        let code = line.text.replace([' ', '\t'], "");
        open_directives +=
            i32::from(code.starts_with("#if")) - i32::from(code.starts_with("#endif"));
        let is_guarded = open_directives > 0 || follows_a_test || has("if") || has("define");
        let reopens = (has("freopen") || has("std::freopen")) && (has("stdin") || has("stdout"));
        if reopens && !is_guarded && !code.contains("/dev/") && !has("NULL") {
            return Some(Finding {
                line: listing.line(number),
                ..Finding::new(message!("opens-a-file"))
            });
        }
        follows_a_test = has("if") || (follows_a_test && (reopens || code == "{"));
    }
    None
}

/// Returns whether the source has a queue, or a function that calls itself. Advice on filling a
/// table may then not apply to it.
pub fn is_a_search(listing: &Listing) -> bool {
    let lines: Vec<&str> = listing.text.lines().collect();
    let has_a_queue = ["queue", "Queue", "deque", "Deque", "heapq", ".shift()"]
        .iter()
        .any(|word| listing.text.contains(word));
    has_a_queue || (0..lines.len()).any(|place| calls_itself(lines[place], &lines[place + 1..]))
}

/// Indentation marks a function's body well enough in every language.
fn calls_itself(head: &str, below: &[&str]) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let before_the_arguments = head.split_once('(').map_or("", |(start, _)| start);
    let words: Vec<&str> = before_the_arguments
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect();
    let [first, .., name] = words[..] else {
        return false;
    };
    let is_within = |line: &&&str| ["", "{"].contains(&line.trim()) || indent(line) > indent(head);
    let mut body = below.iter().take_while(is_within);
    !["for", "while", "if", "elif", "else"].contains(&first)
        && body.any(|line| line.contains(&format!("{name}(")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_has_a_queue_or_calls_itself() {
        for (text, expected) in [
            ("def go(left):\n\n    return go(left - 1)", true),
            ("int go(int left)\n{\n\treturn go(left - 1);\n}", true),
            ("const go = (left) => {\n  return go(left - 1);\n};", true),
            ("from collections import deque", true),
            ("def solve(k):\n    return k\nprint(solve(1))", false),
            (
                "for i in range(n):\n    for j in range(k):\n        pass",
                false,
            ),
            ("} else if (a) {\n    if(b) c();\n}", false),
        ] {
            let (name, text) = (String::new(), text.to_string());
            assert_eq!(is_a_search(&Listing { name, text }), expected);
        }
    }
}
