//! Mends the paths that break when the core stops being a crate, and becomes a module.
use super::items::{self, code, Item};
use super::scan::{Kind, Token};

pub const CORE: &str = "coin_core";

/// Rewrites the core's `crate::` paths, which now have to name its module.
pub fn core(tokens: &[Token]) -> impl Iterator<Item = Token> + '_ {
    tokens.iter().enumerate().map(|(at, token)| {
        if token.text == "crate" && code(&tokens[at..]).nth(1) == Some("::") {
            token.at_this_place(Kind::Word, &format!("crate::{CORE}"))
        } else {
            token.clone()
        }
    })
}

/// Rewrites a solution's paths to the core, which is now a module of the root.
pub fn solution(tokens: &[Token]) -> Vec<Token> {
    let items = items::split(tokens);
    // `extern crate coin_core as cc;` in the root gives every module the name `cc`.
    let mut names = vec![CORE];
    for item in &items {
        if let ["extern", "crate", CORE, "as", alias, ";"] = words(*item)[..] {
            names.push(alias);
        }
    }
    let mut relocated = Vec::new();
    for item in items {
        if is_needless(item) {
            relocated.extend(item.preface().iter().filter(|it| !it.is_code()).cloned());
        } else {
            relocate_item(item, &names, &mut relocated);
        }
    }
    relocated
}

fn words(item: Item<'_>) -> Vec<&str> {
    code(item.body()).collect()
}

/// Returns whether the item only brings in the core's name, which the root now has anyway.
fn is_needless(item: Item) -> bool {
    matches!(
        words(item)[..],
        ["extern", "crate", CORE, ";"] | ["use", CORE, ";"]
    )
}

fn relocate_item(item: Item, names: &[&str], relocated: &mut Vec<Token>) {
    // In the root itself, a path that starts with the core's name still works as it is.
    let may_leave_the_root = words(item)
        .iter()
        .any(|word| ["mod", "macro_rules"].contains(word));
    let mut before = ["", ""];
    for (at, token) in item.tokens.iter().enumerate() {
        let mut ahead = code(&item.tokens[at..]).skip(1);
        let (text, ahead) = (
            &*token.text,
            [ahead.next(), ahead.next()].map(|it| it.unwrap_or("")),
        );
        let starts_path = names.contains(&text) && (ahead[0] == "::" || before[1] == "use");
        match (before, text, ahead) {
            (_, "extern", ["crate", CORE]) => {
                relocated.push(token.at_this_place(Kind::Word, "use"))
            }
            ([_, "extern"], "crate", [CORE, _]) => {
                relocated.push(token.at_this_place(Kind::Word, "crate::"))
            }
            (["crate" | "super" | "self", "::"], _, _) => relocated.push(token.clone()),
            (_, "::", [next, _]) if names.contains(&next) && !is_path_segment(before[1]) => {
                relocated.push(token.at_this_place(Kind::Word, "crate::"));
            }
            _ if starts_path && may_leave_the_root && before[1] != "::" => {
                relocated.push(token.at_this_place(Kind::Word, &format!("crate::{text}")));
            }
            _ => relocated.push(token.clone()),
        }
        if token.is_code() {
            before = [before[1], text];
        }
    }
}

/// Returns whether a `::` after this word goes on with a path, and does not start one.
fn is_path_segment(word: &str) -> bool {
    const KEYWORDS: [&str; 9] = [
        "use", "return", "match", "if", "in", "as", "mut", "for", "let",
    ];
    word.starts_with(|c: char| c.is_alphabetic() || c == '_') && !KEYWORDS.contains(&word)
}
