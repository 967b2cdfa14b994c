//! How a source solves its problem, which tells what advice can apply to it.
use crate::edit::token::{self, TokenLine};
use crate::edit::Syntax;
use crate::solution::{Language, Listing};

/// A source with none of these may be greedy, or may try every count in plain loops.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Method {
    /// It fills cells, with no recursion and no queue.
    pub has_a_table: bool,
    pub has_a_recursion: bool,
    /// Its recursion stores what it finds.
    pub has_a_memo: bool,
    pub has_a_queue: bool,
}

impl Method {
    /// Returns `None` if there is no source to read.
    pub fn of(listing: Option<&Listing>, language: Option<&Language>) -> Option<Method> {
        let syntax = language.map_or(Syntax::Python, Language::nearest_syntax);
        Some(Method::of_a_source(&listing?.text, syntax))
    }

    fn of_a_source(source: &str, syntax: Syntax) -> Method {
        let lines = token::lines(source, syntax);
        let recurses = |place: usize| calls_itself(&lines[place], &lines[place + 1..]);
        let has_a_recursion = (0..lines.len()).any(recurses);
        let has_a_queue = lines
            .iter()
            .flat_map(emptied)
            .any(|name| lines.iter().any(|line| line.has("while") && line.has(name)));
        let has_cells = lines.iter().any(updates_a_cell);
        let caches = |line: &TokenLine| {
            ["cache", "lru_cache", "put", "insert"]
                .iter()
                .any(|it| line.has(it))
        };
        Method {
            has_a_table: has_cells && !has_a_recursion && !has_a_queue,
            has_a_recursion,
            has_a_memo: has_a_recursion && (has_cells || lines.iter().any(caches)),
            has_a_queue,
        }
    }
}

/// Returns the names from which the line takes an item. Such a name is a queue only if a loop waits
/// for it, since many programs take their input's lines in the same way.
fn emptied<'a>(line: &TokenLine<'a>) -> Vec<&'a str> {
    const TAKERS: [&str; 8] = [
        "pop",
        "pop_front",
        "popleft",
        "poll",
        "pollFirst",
        "remove",
        "removeFirst",
        "shift",
    ];
    let name = |place: usize| match line.at(place) {
        "heappop" => Some(line.at(place + 2)),
        word if TAKERS.contains(&word) && line.before(place) == "." => Some(line.before(place - 1)),
        _ => None,
    };
    (0..line.tokens.len()).filter_map(name).collect()
}

/// A cell that is set from the input is no table's, and neither is an array that is being declared.
fn updates_a_cell(line: &TokenLine) -> bool {
    let is_computed = |value: &str| {
        let readers = ["input(", "nextInt", "nextLong", "parse", "Number(", "int("];
        !value.starts_with(['=', '{']) && !readers.iter().any(|it| value.contains(it))
    };
    let code = line.spell(0, line.tokens.len()).replace(' ', "");
    // C++ often takes a reference to a memo's cell, as in `int &known = memo[left];`.
    let takes_a_reference = line.at(1) == "&" && line.at(3) == "=" && line.at(5) == "[";
    code.contains("]+=")
        || code.contains("]++")
        || code.split("]=").skip(1).any(is_computed)
        || takes_a_reference
}

/// Indentation marks a function's body well enough in every language.
fn calls_itself(head: &TokenLine, below: &[TokenLine]) -> bool {
    let code = head.spell(0, head.tokens.len());
    let (before_the_arguments, rest) = code.split_once('(').unwrap_or_default();
    let words: Vec<&str> = before_the_arguments
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect();
    let [first, .., name] = words[..] else {
        return false;
    };
    let is_within = |line: &&TokenLine| {
        ["", "{"].contains(&line.at(0)) || line.indent().len() > head.indent().len()
    };
    let calls_it = |line: &TokenLine| {
        (0..line.tokens.len()).any(|it| line.at(it) == name && line.at(it + 1) == "(")
    };
    let calls_it_at_once = rest
        .split_once("return ")
        .is_some_and(|(_, value)| value.contains(&format!("{name}(")));
    !["for", "while", "if", "elif", "else"].contains(&first)
        && (calls_it_at_once || below.iter().take_while(is_within).any(calls_it))
}

#[cfg(test)]
mod tests {
    use super::Syntax::*;
    use super::*;

    #[test]
    fn a_sources_method_is_told_by_its_queue_its_calls_and_its_cells() {
        for (syntax, text, parts) in [
            (
                Python,
                "def go(left):\n\n    return go(left - 1)",
                "recursion",
            ),
            (
                Python,
                "@cache\ndef go(left): return go(left - 1)",
                "recursion memo",
            ),
            (
                C,
                "int go(int n)\n{\n\treturn a[n] = go(n - 1);\n}",
                "recursion memo",
            ),
            (
                JavaScript,
                "const go = (left) => {\n  return go(left - 1);\n};",
                "recursion",
            ),
            (Python, "while q:\n    seen[q.popleft()] = 1", "queue"),
            (
                JavaScript,
                "while (t--)\n  dp[input.shift()] += 1;",
                "table",
            ),
            (Cpp, "#include <queue>\ndp[j] += 1;", "table"),
            (
                Python,
                "def solve(k):\n    dp[k] += 1\nprint(solve(1))",
                "table",
            ),
            (
                Java,
                "coins[i] = in.nextInt();\nif (coins[i] == k) count++;",
                "",
            ),
            (C, "} else if (a) {\n    if(b) c();\n}", ""),
        ] {
            let expected = Method {
                has_a_table: parts.contains("table"),
                has_a_recursion: parts.contains("recursion"),
                has_a_memo: parts.contains("memo"),
                has_a_queue: parts.contains("queue"),
            };
            assert_eq!(Method::of_a_source(text, syntax), expected, "{text}");
        }
    }
}
