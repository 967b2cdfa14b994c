//! What the text of a source shows, without any run.
use super::Finding;
use crate::edit::token::{self, Kind, TokenLine};
use crate::solution::{Line, Listing, Solution};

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

/// Returns the first line that could have printed `word`: one with that text in a string, or, for a
/// word that starts a list, one that prints a list.
pub fn line_that_prints(solution: &Solution, word: &str) -> Option<Line> {
    let listing = solution.listing.as_ref()?;
    let text = word.split(|c: char| c.is_ascii_digit()).next()?;
    let is_a_list = |name: &str| {
        let uses = [
            format!("{name}["),
            format!("{name} = ["),
            format!(" in {name}"),
        ];
        uses.iter().any(|it| listing.text.contains(it))
    };
    let prints_it = |line: &TokenLine, place: usize| match line.kind(place) {
        Some(Kind::Text) => {
            !line.at(0).starts_with('#') && text.len() > 1 && line.at(place).contains(text)
        }
        _ if text.starts_with('[') && ["print", "log", "toString"].contains(&line.at(place)) => {
            line.at(place + 3) == ")" && is_a_list(line.at(place + 2))
        }
        _ => false,
    };
    let lines = token::lines(&listing.text, solution.syntax()?);
    let found = |line: &TokenLine| (0..line.tokens.len()).any(|place| prints_it(line, place));
    listing.line(1 + lines.iter().position(found)?)
}

/// This is how a source solves its problem, which tells what advice can apply to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Table,
    /// It has a queue, or a function that calls itself.
    Traversal,
    /// Greedy is such a method, and so are plain loops over every count.
    Neither,
}

impl Method {
    pub fn of(listing: &Listing) -> Method {
        let lines: Vec<&str> = listing.text.lines().collect();
        let has_a_queue = [
            "queue", "Queue", "deque", "Deque", "heapq", ".shift()", ".pop(0)",
        ]
        .iter()
        .any(|word| listing.text.contains(word));
        let recurses = |place: usize| calls_itself(lines[place], &lines[place + 1..]);
        if has_a_queue || (0..lines.len()).any(recurses) {
            Method::Traversal
        } else if lines.iter().any(|line| updates_a_cell(line)) {
            Method::Table
        } else {
            Method::Neither
        }
    }
}

/// A cell that is set from the input is no table's, and neither is an array that is being declared.
fn updates_a_cell(line: &str) -> bool {
    let is_computed = |value: &str| {
        let readers = ["input(", "nextInt", "nextLong", "parse", "Number(", "int("];
        !value.starts_with(['=', '{']) && !readers.iter().any(|it| value.contains(it))
    };
    let code = line.replace(' ', "");
    code.contains("]+=") || code.contains("]++") || code.split("]=").skip(1).any(is_computed)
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
    fn a_sources_method_is_told_by_its_queue_its_calls_and_its_cells() {
        use Method::*;
        for (text, method) in [
            ("def go(left):\n\n    return go(left - 1)", Traversal),
            ("int go(int left)\n{\n\treturn go(left - 1);\n}", Traversal),
            (
                "const go = (left) => {\n  return go(left - 1);\n};",
                Traversal,
            ),
            ("from collections import deque", Traversal),
            ("def solve(k):\n    dp[k] += 1\nprint(solve(1))", Table),
            ("for i in range(n):\n    dp[i] = best", Table),
            (
                "coins[i] = in.nextInt();\nif (coins[i] == k) count++;",
                Neither,
            ),
            ("} else if (a) {\n    if(b) c();\n}", Neither),
        ] {
            let (name, text) = (String::new(), text.to_string());
            assert_eq!(Method::of(&Listing { name, text }), method);
        }
    }
}
