//! Cuts a source into lines of tokens, so that no edit can land inside a string or a comment.

/// Sources in these languages can be edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Word,
    Number,
    /// This is a string, a character, a regular expression, or a directive other than `#define`.
    Text,
    /// This is a `<` or `>` around the arguments of a type, which is no comparison.
    TypeBracket,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The token starts at this byte of its line.
    pub start: usize,
}

pub struct TokenLine<'a> {
    pub text: &'a str,
    /// These are the tokens that start on this line. A string may run past the line's end.
    pub tokens: Vec<Token<'a>>,
}

/// A longer mark comes before any mark that it starts with.
const MARKS: [&str; 30] = [
    "===", "!==", "..=", "...", "//=", "<<=", ">>=", "<=", ">=", "==", "!=", "+=", "-=", "*=",
    "/=", "%=", "|=", "&=", "++", "--", "&&", "||", "<<", ">>", "**", "//", "->", "=>", "::", "..",
];

/// A name from the standard library, such as `Math.min`, is one token.
const LIBRARIES: [&str; 8] = [
    "std::", "Math.", "Integer.", "Long.", "Short.", "Number.", "sys.", "math.",
];

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// This is 1 for an opening bracket, -1 for a closing one, and 0 for any other token.
    pub fn nesting(&self) -> i32 {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

impl<'a> TokenLine<'a> {
    /// Returns the text of the token at `place`, which is empty past the line's end.
    pub fn at(&self, place: usize) -> &'a str {
        self.tokens.get(place).map_or("", |token| token.text)
    }

    /// Returns the text of the token before `place`, which is empty at the line's start.
    pub fn before(&self, place: usize) -> &'a str {
        self.at(place.wrapping_sub(1))
    }

    pub fn has(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.text == word)
    }

    pub fn kind(&self, place: usize) -> Option<Kind> {
        self.tokens.get(place).map(|token| token.kind)
    }

    /// Returns the line's own spelling of the tokens from `start` up to `end`.
    pub fn spell(&self, start: usize, end: usize) -> &'a str {
        if start == end {
            return "";
        }
        &self.text[self.tokens[start].start..self.tokens[end - 1].end().min(self.text.len())]
    }

    /// Returns the place after the bracket that closes the one at `open`, if that is on this line.
    pub fn past_brackets(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        let closes = |token: &Token| {
            depth += token.nesting();
            depth == 0
        };
        Some(open + 1 + self.tokens.get(open..)?.iter().position(closes)?)
    }

    pub fn indent(&self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }
}

pub fn lines(source: &str, syntax: Syntax) -> Vec<TokenLine<'_>> {
    let mut lines: Vec<TokenLine> = Vec::new();
    let (mut line_start, mut at, mut previous) = (0, 0, "");
    for text in source.split('\n') {
        let mut tokens = Vec::new();
        while at < line_start + text.len() {
            let (kind, len) = first_token(&source[at..], previous, syntax);
            if let Some(kind) = kind {
                previous = &source[at..at + len];
                tokens.push(Token {
                    kind,
                    text: previous,
                    start: at - line_start,
                });
            }
            at += len;
        }
        if matches!(syntax, Syntax::Cpp | Syntax::Java | Syntax::Rust) {
            mark_type_brackets(&mut tokens);
        }
        lines.push(TokenLine { text, tokens });
        line_start += text.len() + 1;
        at = at.max(line_start);
    }
    lines
}

/// Returns the source with each token passed through `spell`, which gets its line and its place
/// there.
pub fn respell(
    source: &str,
    syntax: Syntax,
    mut spell: impl FnMut(&TokenLine, usize) -> Option<String>,
) -> String {
    let mut rewritten = String::new();
    for line in lines(source, syntax) {
        let mut copied = 0;
        for (place, token) in line.tokens.iter().enumerate() {
            if let Some(text) = spell(&line, place) {
                rewritten.extend([&line.text[copied..token.start], &text]);
                copied = token.end().min(line.text.len());
            }
        }
        rewritten.extend([&line.text[copied..], "\n"]);
    }
    rewritten
}

/// Returns the kind and the length of the token that `text` starts with. Blanks and comments have
/// no kind.
fn first_token(text: &str, previous: &str, syntax: Syntax) -> (Option<Kind>, usize) {
    let first = text.chars().next().unwrap_or(' ');
    let line_end = text.find('\n').unwrap_or(text.len());
    let is_python = syntax == Syntax::Python;
    if first.is_whitespace() {
        (None, first.len_utf8())
    } else if text.starts_with(if is_python { "#" } else { "//" }) {
        (None, line_end)
    } else if !is_python && text.starts_with("/*") {
        (None, text[2..].find("*/").map_or(text.len(), |at| at + 4))
    } else if first == '#' && !text[1..].trim_start().starts_with("define") {
        (Some(Kind::Text), line_end)
    } else if let Some(quote) = opening_quote(text, previous, syntax) {
        (Some(Kind::Text), quoted_length(text, quote))
    } else if first.is_ascii_digit() {
        (Some(Kind::Number), number_length(text))
    } else if is_in_a_word(first) {
        let library = LIBRARIES.iter().find(|name| text.starts_with(**name));
        let start = library.map_or(0, |name| name.len());
        (Some(Kind::Word), start + word_length(&text[start..]))
    } else {
        let mark = MARKS.iter().find(|mark| text.starts_with(**mark));
        let len = mark.map_or(first.len_utf8(), |mark| mark.len());
        (Some(Kind::Mark), len)
    }
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn word_length(text: &str) -> usize {
    text.find(|c| !is_in_a_word(c)).unwrap_or(text.len())
}

/// A fraction and C++'s separator `'` belong to a number, but Rust's range `..` does not.
fn number_length(text: &str) -> usize {
    let len = word_length(text);
    match text.as_bytes()[len..] {
        [b'.' | b'\'', b'0'..=b'9', ..] => len + 1 + number_length(&text[len + 1..]),
        _ => len,
    }
}

fn opening_quote(text: &str, previous: &str, syntax: Syntax) -> Option<&'static str> {
    let is_lifetime = syntax == Syntax::Rust && !text.chars().skip(2).take(2).any(|c| c == '\'');
    let starts_a_value = ["(", ",", "=", ":", "return"].contains(&previous);
    let quotes = ["\"\"\"", "'''", "\"", "'", "`", "/"];
    match quotes.into_iter().find(|quote| text.starts_with(quote))? {
        "'" if is_lifetime => None,
        "/" if syntax != Syntax::JavaScript || !starts_a_value => None,
        quote => Some(quote),
    }
}

fn quoted_length(text: &str, quote: &str) -> usize {
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if text[at..].starts_with(quote) {
            return at + quote.len();
        }
    }
    text.len()
}

/// A `<` opens a type's arguments if nothing but types stands between it and its `>`.
fn mark_type_brackets(tokens: &mut [Token]) {
    let mut open: Vec<usize> = Vec::new();
    for place in 0..tokens.len() {
        let Token { kind, text, .. } = tokens[place];
        match text {
            "<" => open.push(place),
            ">" | ">>" if open.len() >= text.len() => {
                let closed = open.split_off(open.len() - text.len());
                for bracket in closed.into_iter().chain([place]) {
                    tokens[bracket].kind = Kind::TypeBracket;
                }
            }
            "," | "::" | "[" | "]" => {}
            _ if kind == Kind::Mark => open.clear(),
            _ => {}
        }
    }
}
