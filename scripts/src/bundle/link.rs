//! Joins a solution to the parts of the core that it names.
use super::inline::{inline, load, trimmed};
use super::items::{self, code, Item};
use super::scan::{Kind, Token};
use crate::Result;
use std::path::Path;

const CORE: &str = "coin_core";
/// A comment that starts so keeps the item below it out of every bundle.
const NEVER_BUNDLED: &str = "// Never bundled";

/// An item at the top of the core's `lib.rs`.
struct Part<'a> {
    item: Item<'a>,
    /// A fault here matters only if the part is needed.
    tokens: Result<Vec<Token>>,
    exported_macros: Vec<String>,
}

pub fn link(solution: &Path, library: &Path) -> Result<Vec<Token>> {
    let folder = |file: &Path| file.parent().unwrap_or(file).to_owned();
    let solution = inline(&load(solution)?, &folder(solution))?;
    let root = load(library)?;
    // The crate's own docs and lints are not for a bundle.
    let items = items::split(&root)
        .into_iter()
        .filter(|item| !item.body().is_empty() && !item.is_test());
    let parts: Vec<Part> = items
        .map(|item| Part::new(item, &folder(library)))
        .collect();

    let mut needed: Vec<Option<&[Token]>> = vec![None; parts.len()];
    let mut unread = vec![&solution[..]];
    while let Some(tokens) = unread.pop() {
        let mentions = mentions(tokens);
        for (part, needed) in parts
            .iter()
            .zip(&mut needed)
            .filter(|(_, needed)| needed.is_none())
        {
            if let Some(mention) = mentions.iter().find(|mention| part.answers_to(mention)) {
                unread.push(needed.insert(part.tokens_for(mention.token)?));
            }
        }
    }

    let used = || {
        parts
            .iter()
            .zip(&needed)
            .filter_map(|(part, tokens)| Some((part, (*tokens)?)))
    };
    let macros: Vec<&str> = used()
        .flat_map(|(part, _)| &part.exported_macros)
        .map(|name| &**name)
        .collect();
    let mut bundle = trimmed(&relocate_solution(&solution, &macros)).to_vec();
    if let Some(anchor) = used().next().and_then(|(_, tokens)| tokens.first()) {
        let glue = |text: &str| anchor.beside(Kind::Space, text);
        bundle.push(glue(&format!("\n\n#[allow(unused)]\nmod {CORE} {{")));
        for (_, tokens) in used() {
            bundle.push(glue("\n\n"));
            bundle.extend(relocate_core(trimmed(tokens)));
        }
        // An exported macro lands in the bundle's root; this gives it its old path too.
        for name in macros {
            bundle.push(glue(&format!("\npub use crate::{name};")));
        }
        bundle.push(glue("\n}"));
    }
    Ok(bundle)
}

impl<'a> Part<'a> {
    fn new(item: Item<'a>, folder: &Path) -> Part<'a> {
        let tokens = inline(item.tokens, folder);
        let words: Vec<&str> = code(tokens.as_deref().unwrap_or_default()).collect();
        let exports = (0..words.len()).filter(|&at| words[at] == "macro_export");
        let name = |at: usize| {
            words[at..]
                .iter()
                .skip_while(|word| **word != "macro_rules")
                .nth(2)
        };
        let exported_macros = exports
            .filter_map(name)
            .map(|name| name.to_string())
            .collect();
        Part {
            item,
            tokens,
            exported_macros,
        }
    }

    fn answers_to(&self, mention: &Mention) -> bool {
        let (word, names) = (&mention.token.text, self.item.names());
        // Nothing names an `impl`, a glob or a `#[macro_use]`, so they come along with anything.
        let is_implicit = names.is_empty() || self.item.has_attribute("macro_use");
        let is_named =
            names.contains(&&**word) && (mention.in_path || self.item.keyword() != Some("mod"));
        (is_implicit && word == CORE) || is_named || self.exported_macros.contains(word)
    }

    fn tokens_for(&self, mention: &Token) -> Result<&[Token]> {
        if self
            .item
            .preface()
            .iter()
            .any(|token| token.text.starts_with(NEVER_BUNDLED))
        {
            return Err(format!(
                "{}: `{}` is never bundled",
                mention.place(),
                mention.text
            ));
        }
        self.tokens.as_deref().map_err(String::clone)
    }
}

/// A word that may name something in the core.
struct Mention<'a> {
    token: &'a Token,
    /// It is before `::` or within a `use`, so it is no variable.
    in_path: bool,
}

fn mentions(tokens: &[Token]) -> Vec<Mention<'_>> {
    let code: Vec<&Token> = tokens.iter().filter(|token| token.is_code()).collect();
    let text = |at: usize| code.get(at).map_or("", |token| &*token.text);
    let (mut mentions, mut in_use, mut in_std) = (Vec::new(), false, false);
    for (at, &token) in code.iter().enumerate() {
        let before = text(at.wrapping_sub(1));
        in_use = text(at) == "use" || (in_use && text(at) != ";");
        in_std = text(at) == "std" || (in_std && (in_use || before == "::" || text(at) == "::"));
        if token.kind == Kind::Word && !in_std && !matches!(before, "fn" | "mod" | "let") {
            let in_path = in_use || text(at + 1) == "::";
            mentions.push(Mention { token, in_path });
        }
    }
    mentions
}

/// The core's root is now a module.
fn relocate_core(tokens: &[Token]) -> impl Iterator<Item = Token> + '_ {
    tokens.iter().enumerate().map(|(at, token)| {
        match token.text == "crate" && code(&tokens[at..]).nth(1) == Some("::") {
            true => token.beside(Kind::Word, &format!("crate::{CORE}")),
            false => token.clone(),
        }
    })
}

/// The core is now a module of the root, and so are its `macros`.
fn relocate_solution(tokens: &[Token], macros: &[&str]) -> Vec<Token> {
    let mut relocated: Vec<Token> = Vec::new();
    for item in items::split(tokens) {
        let (words, names): (Vec<&str>, _) = (code(item.body()).collect(), item.names());
        let is_import = item.keyword() == Some("use") && words.contains(&CORE);
        let only_macros = !names.is_empty() && names.iter().all(|name| macros.contains(name));
        if words == ["extern", "crate", CORE, ";"] || (is_import && only_macros) {
            continue;
        }
        let mut dropped_name = false;
        for (at, token) in item.tokens.iter().enumerate() {
            let before = code(&item.tokens[..at]).last();
            let starts_path = token.text == CORE
                && (code(&item.tokens[at..]).nth(1) == Some("::") || before == Some("use"));
            let is_dropped = is_import
                && (macros.contains(&&*token.text) || (dropped_name && token.text == ","));
            dropped_name = is_dropped && token.text != ",";
            if starts_path && before == Some("::") {
                relocated.insert(relocated.len() - 1, token.beside(Kind::Word, "crate"));
            } else if starts_path && item.keyword() == Some("mod") {
                relocated.push(token.beside(Kind::Word, "crate::"));
            }
            relocated.extend((!is_dropped).then(|| token.clone()));
        }
    }
    relocated
}
