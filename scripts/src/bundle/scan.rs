//! Cuts Rust source into tokens, so that no edit can land inside a string or a comment.
use crate::error::Result;
use std::rc::Rc;

/// Deeper nesting would overflow the stack of a recursive walk.
const MAX_DEPTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Space,
    Comment,
    /// This is a block comment, or a whole run of `///` or `//!` lines.
    Doc,
    Literal,
    Word,
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    file: Rc<str>,
    line: usize,
}

impl Token {
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::Comment | Kind::Doc)
    }

    /// Returns 1 for an opening bracket, -1 for a closing one, and 0 for any other token.
    pub fn nesting(&self) -> i32 {
        match &*self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }

    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }

    /// Makes a token of our own text, whose errors are blamed on this token's place.
    pub fn at_this_place(&self, kind: Kind, text: &str) -> Token {
        Token {
            kind,
            text: text.into(),
            ..self.clone()
        }
    }
}

/// The tokens spell `source` exactly, and their brackets match.
pub fn scan(file: &str, source: &str) -> Result<Vec<Token>> {
    let (file, mut rest, mut line): (Rc<str>, _, _) = (file.into(), source, 1);
    let (mut tokens, mut open) = (Vec::new(), Vec::new());
    while !rest.is_empty() {
        let place = || format!("{file}:{line}");
        let (kind, len) =
            first_token(rest).ok_or_else(|| message!("rust-never-ends", place = place()))?;
        let text = &rest[..len];
        match text {
            "(" | "[" | "{" if open.len() == MAX_DEPTH => {
                return Err(message!("rust-too-deep", place = place()).into())
            }
            "(" => open.push((")", line)),
            "[" => open.push(("]", line)),
            "{" => open.push(("}", line)),
            ")" | "]" | "}" if open.pop().map(|open| open.0) != Some(text) => {
                return Err(message!("rust-unmatched", place = place()).into());
            }
            _ => {}
        }
        tokens.push(Token {
            kind,
            text: text.into(),
            file: file.clone(),
            line,
        });
        line += text.matches('\n').count();
        rest = &rest[len..];
    }
    match open.pop() {
        Some((_, line)) => Err(message!("rust-unmatched", place = format!("{file}:{line}")).into()),
        None => Ok(tokens),
    }
}

fn first_token(text: &str) -> Option<(Kind, usize)> {
    let span =
        |text: &str, belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    let first = text.chars().next()?;
    Some(if first.is_whitespace() {
        (Kind::Space, span(text, char::is_whitespace))
    } else if let Some(marker) = doc_marker(text) {
        let lines = text
            .split('\n')
            .take_while(|line| doc_marker(line.trim_start()) == Some(marker));
        (
            Kind::Doc,
            lines.map(|line| line.len() + 1).sum::<usize>() - 1,
        )
    } else if text.starts_with("//") {
        (Kind::Comment, span(text, |c| c != '\n'))
    } else if text.starts_with("/*") {
        let is_doc = matches!(text.as_bytes()[2..], [b'!', ..] | [b'*', ..b'*' | b'0'.., ..]);
        (
            if is_doc { Kind::Doc } else { Kind::Comment },
            block_comment(text)?,
        )
    } else if first == '"' || is_character(text) {
        (Kind::Literal, quoted(text, first as u8)?)
    } else if in_word(first) {
        let word = span(text, in_word);
        let fence = span(&text[word..], |c| c == '#');
        match (&text[..word], text[word + fence..].strip_prefix('"')) {
            ("r" | "br" | "cr", Some(body)) => {
                let end = body.find(&format!("\"{}", "#".repeat(fence)))?;
                (Kind::Literal, word + 2 * (fence + 1) + end)
            }
            ("r", None) if fence == 1 => (Kind::Word, 2 + span(&text[2..], in_word)),
            _ => (Kind::Word, word),
        }
    } else if text.starts_with("::") {
        (Kind::Mark, 2)
    } else {
        (Kind::Mark, first.len_utf8())
    })
}

fn doc_marker(text: &str) -> Option<&'static str> {
    if text.starts_with("////") {
        return None;
    }
    ["///", "//!"]
        .into_iter()
        .find(|marker| text.starts_with(marker))
}

/// `'a'` and `'\n'` are characters, but the lifetime `'a` is not.
fn is_character(text: &str) -> bool {
    let mut chars = text.chars();
    matches!(
        [(); 3].map(|_| chars.next()),
        [Some('\''), Some('\\'), _] | [Some('\''), _, Some('\'')]
    )
}

fn quoted(text: &str, quote: u8) -> Option<usize> {
    let mut at = 1;
    loop {
        match *text.as_bytes().get(at)? {
            b'\\' => at += 2,
            byte if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn block_comment(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        (at, depth) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}

pub fn spell(tokens: &[Token]) -> String {
    tokens.iter().map(|token| &*token.text).collect()
}
