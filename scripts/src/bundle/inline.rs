//! Turns a module's files into one run of tokens, and refuses what cannot go into one file.
use super::items::{self, code, Item};
use super::scan::{scan, Kind, Token};
use crate::error::Result;
use crate::files;
use std::path::Path;

/// These read files, or a build's settings, that a judge does not have.
const UNPORTABLE: [&str; 5] = [
    "include",
    "include_str",
    "include_bytes",
    "env",
    "option_env",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// The core loses its tests and doc examples.
    Core,
    /// The user's text keeps every character. The less that is changed, the less Rust the bundler
    /// has to know.
    User,
}

pub fn load(path: &Path) -> Result<Vec<Token>> {
    scan(&path.display().to_string(), &files::read(path)?)
}

/// `folder` holds the files of the modules that `tokens` declares.
pub fn inline(tokens: &[Token], folder: &Path, owner: Owner) -> Result<Vec<Token>> {
    let mut inlined = Vec::new();
    for item in items::split(tokens) {
        // `#![cfg(test)]` makes the whole module a test.
        let is_all_tests = item.is_test() && item.body().is_empty();
        // A field or an arm may hold a `,` of its own, so where it ends is not known.
        let is_whole = matches!(code(item.body()).last(), Some(";" | "}"));
        match owner {
            _ if !item.is_test() => inlined.extend(inline_item(item, folder, owner)?),
            Owner::Core if is_all_tests => return Ok(Vec::new()),
            Owner::User if is_all_tests => return Ok(tokens.to_vec()),
            Owner::Core if is_whole => {}
            // The compiler skips a test, so whatever it holds can stay.
            _ => inlined.extend_from_slice(item.tokens),
        }
    }
    Ok(inlined)
}

fn inline_item(item: Item, folder: &Path, owner: Owner) -> Result<Vec<Token>> {
    let module = if item.keyword() == Some("mod") {
        item.names().pop()
    } else {
        None
    };
    let inner_folder = folder.join(module.unwrap_or("").trim_start_matches("r#"));
    let (tokens, mut inlined, mut at) = (item.tokens, Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        refuse_unportable(&tokens[at..])?;
        match &*token.text {
            "{" => {
                let close = items::skip(tokens, at) - 1;
                inlined.push(token.clone());
                inlined.extend(inline(&tokens[at + 1..close], &inner_folder, owner)?);
                at = close - 1;
            }
            ";" if module.is_some() => {
                let body = inline(&load_module(&inner_folder, token)?, &inner_folder, owner)?;
                // Nothing is indented, since that would change a string of several lines.
                let [space, line_end] =
                    [" ", "\n"].map(|text| token.at_this_place(Kind::Space, text));
                inlined.extend([
                    space,
                    token.at_this_place(Kind::Mark, "{"),
                    line_end.clone(),
                ]);
                inlined.extend(trimmed(&body).iter().cloned());
                inlined.extend([line_end, token.at_this_place(Kind::Mark, "}")]);
            }
            text if token.kind == Kind::Doc && owner == Owner::Core => {
                inlined.push(token.at_this_place(Kind::Doc, &without_examples(text)))
            }
            _ => inlined.push(token.clone()),
        }
        at += 1;
    }
    Ok(inlined)
}

fn load_module(folder: &Path, declaration: &Token) -> Result<Vec<Token>> {
    let [flat, nested] = [folder.with_extension("rs"), folder.join("mod.rs")];
    match (flat.is_file(), nested.is_file()) {
        (true, false) => load(&flat),
        (false, true) => load(&nested),
        _ => {
            let (flat, nested) = (flat.display(), nested.display());
            Err(message!(
                "rust-module-file",
                place = declaration.place(),
                flat,
                nested
            )
            .into())
        }
    }
}

fn refuse_unportable(tokens: &[Token]) -> Result<()> {
    let mut words = code(tokens);
    let is_code = tokens[0].is_code();
    let what = match [(); 3].map(|_| is_code.then(|| words.next()).flatten().unwrap_or("")) {
        [name, "!", "(" | "[" | "{"] if UNPORTABLE.contains(&name) => format!("{name}!"),
        ["#", "[", name @ ("path" | "cfg" | "cfg_attr")] => {
            let bracket = tokens
                .iter()
                .position(|token| token.text == "[")
                .unwrap_or(0);
            let attribute: Vec<&str> = code(&tokens[..items::skip(tokens, bracket)]).collect();
            let needs_cargo = |pair: &[&str]| matches!(pair, ["path" | "feature", "="]);
            if !attribute.windows(2).any(needs_cargo) {
                return Ok(());
            }
            format!("#[{name}]")
        }
        _ => return Ok(()),
    };
    Err(message!("rust-unportable", place = tokens[0].place(), what).into())
}

pub fn trimmed(tokens: &[Token]) -> &[Token] {
    let is_text = |token: &Token| token.kind != Kind::Space;
    let start = tokens.iter().position(is_text).unwrap_or(0);
    &tokens[start..tokens.iter().rposition(is_text).map_or(0, |last| last + 1)]
}

/// Returns a doc comment without its code blocks and their heading. A `text` block explains, so it
/// stays.
fn without_examples(doc: &str) -> String {
    let prose = |line: &str| {
        line.trim()
            .trim_start_matches(['/', '!', '*'])
            .trim()
            .to_string()
    };
    let (mut kept, mut block_stays) = (Vec::new(), None);
    let is_a_block = doc.starts_with("/*");
    let text = if is_a_block {
        doc.strip_suffix("*/").unwrap_or(doc)
    } else {
        doc
    };
    for line in text.lines() {
        let prose = prose(line);
        let stays = match (prose.strip_prefix("```"), block_stays) {
            (Some(language), None) => *block_stays.insert(language == "text"),
            (Some(_), Some(_)) => block_stays.take() == Some(true),
            (None, Some(stays)) => stays,
            (None, None) => !prose.starts_with("# Example"),
        };
        if stays {
            kept.push(line);
        }
    }
    while kept.last().is_some_and(|line| prose(line).is_empty()) {
        kept.pop();
    }
    let kept = kept.join("\n").trim_start().to_string();
    if !is_a_block {
        kept
    } else if kept.starts_with("/*") {
        kept + " */"
    } else {
        String::new()
    }
}
