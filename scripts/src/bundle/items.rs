//! Just enough of Rust's grammar to tell where an item starts and ends, and what it is called.
use super::scan::{Kind, Token};

/// These run to their `;`, whatever braces they hold.
const UNTIL_SEMICOLON: [&str; 5] = ["use", "let", "const", "static", "type"];
/// These may hold a bare `,`, and end at a `;` or a block.
const WITH_BLOCK: [&str; 8] = [
    "fn",
    "mod",
    "struct",
    "enum",
    "union",
    "trait",
    "impl",
    "macro_rules",
];

/// An item may also be a statement, a field or an arm. It includes the space, comments and
/// attributes before it.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub tokens: &'a [Token],
    /// Its attributes end at this token.
    start: usize,
}

pub fn split(mut tokens: &[Token]) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let item = first_item(tokens);
        tokens = &tokens[item.tokens.len()..];
        items.push(item);
    }
    items
}

/// Returns the text of each token that is code.
pub fn code(tokens: &[Token]) -> impl Iterator<Item = &str> + Clone {
    tokens
        .iter()
        .filter(|token| token.is_code())
        .map(|token| &*token.text)
}

/// Returns the place just past the token at `at`, or past its closing bracket if it opens one.
pub fn skip(tokens: &[Token], at: usize) -> usize {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += token.nesting();
        depth <= 0
    };
    tokens[at..]
        .iter()
        .position(closes)
        .map_or(tokens.len(), |len| at + len + 1)
}

fn first_item(tokens: &[Token]) -> Item<'_> {
    let ending_at = |end: usize, start: usize| Item {
        tokens: &tokens[..end],
        start,
    };
    let mut start = 0;
    while let Some(token) = tokens.get(start) {
        let is_attribute = token.text == "#";
        let bracket = || (start..tokens.len()).find(|&at| tokens[at].text == "[");
        // What starts `//!` or `#!` belongs to the enclosing module, so it stands alone.
        if token.kind == Kind::Doc && token.text[2..].starts_with('!') {
            return ending_at(start + 1, start + 1);
        } else if let Some(bracket) = is_attribute.then(bracket).flatten() {
            let end = skip(tokens, bracket);
            if code(&tokens[start..]).nth(1) == Some("!") {
                return ending_at(end, end);
            }
            start = end;
        } else if token.is_code() {
            break;
        } else {
            start += 1;
        }
    }
    let keyword = ending_at(tokens.len(), start).keyword();
    let mut end = start;
    while end < tokens.len() {
        let text = &*tokens[end].text;
        end = skip(tokens, end);
        let goes_on = || {
            matches!(
                code(&tokens[end..]).next(),
                Some("else" | "." | "?" | ";" | ",")
            )
        };
        match text {
            ";" => break,
            "," if keyword.is_none() => break,
            "{" if !keyword.is_some_and(|word| UNTIL_SEMICOLON.contains(&word)) && !goes_on() => {
                break
            }
            _ => {}
        }
    }
    ending_at(end, start)
}

impl<'a> Item<'a> {
    /// Returns the space, comments and attributes that stand before the item's code.
    pub fn preface(self) -> &'a [Token] {
        &self.tokens[..self.start]
    }

    pub fn body(self) -> &'a [Token] {
        &self.tokens[self.start..]
    }

    /// Returns the item's code from its keyword on, without `pub` and the like.
    fn head(self) -> impl Iterator<Item = &'a str> + Clone {
        let mut words = code(self.body());
        loop {
            let mut ahead = words.clone();
            match (ahead.next(), ahead.next()) {
                (Some("pub"), Some("(")) => _ = words.find(|&word| word == ")"),
                (Some("pub" | "unsafe" | "async"), _) | (Some("const"), Some("fn" | "unsafe")) => {
                    _ = words.next()
                }
                _ => return words,
            }
        }
    }

    pub fn keyword(self) -> Option<&'a str> {
        self.head()
            .next()
            .filter(|word| UNTIL_SEMICOLON.contains(word) || WITH_BLOCK.contains(word))
    }

    /// Returns the names that it brings into its module. An `impl` or a glob has none.
    pub fn names(self) -> Vec<&'a str> {
        let words: Vec<&str> = self.head().skip(1).collect();
        match self.keyword() {
            Some("use") if !words.contains(&"*") => {
                let leaves = words
                    .windows(2)
                    .filter(|pair| matches!(pair[1], "," | "}" | ";"));
                leaves
                    .map(|pair| pair[0])
                    .filter(|leaf| !matches!(*leaf, "}" | ","))
                    .collect()
            }
            Some("use" | "impl") | None => Vec::new(),
            Some(_) => words
                .into_iter()
                .find(|word| !matches!(*word, "!" | "mut"))
                .into_iter()
                .collect(),
        }
    }

    /// Returns whether one of its attributes starts with `start`, spaces aside.
    fn has_attribute(self, start: &str) -> bool {
        let attributes: String = code(self.preface()).collect();
        attributes
            .split('#')
            .any(|attribute| attribute.trim_start_matches(['!', '[']).starts_with(start))
    }

    pub fn is_test(self) -> bool {
        ["test]", "cfg(test)", "cfg(doctest)", "cfg(all(test,"]
            .iter()
            .any(|start| self.has_attribute(start))
    }
}
