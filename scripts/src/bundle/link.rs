//! Joins a solution to the parts of the core that it names.
use super::inline::{inline, load, trimmed, Owner};
use super::items::{self, Item};
use super::relocate::{self, CORE};
use super::scan::{scan, Kind, Token};
use crate::{error::Result, files::folder_of};
use std::path::Path;

/// An item is kept out of every bundle by a comment above it that starts with this.
const NEVER_BUNDLED: &str = "// Never bundled";

pub struct Linked {
    pub solution: Vec<Token>,
    pub core: Vec<Token>,
    /// These are words that would name a part which is never bundled, unless they name the user's
    /// own.
    pub unanswered: Vec<Token>,
}

/// A part is an item at the top of the core's `lib.rs`.
struct Part<'a> {
    item: Item<'a>,
    /// A part waits here until it is needed, since a fault in it matters only then.
    unneeded: Option<Result<Vec<Token>>>,
    /// A part moves here once it is needed.
    tokens: Option<Vec<Token>>,
}

pub fn link(file: &Path, text: &str, library: &Path) -> Result<Linked> {
    let tokens = scan(&file.display().to_string(), text)?;
    let solution = inline(&tokens, folder_of(file), Owner::User)?;
    let (root, folder) = (load(library)?, folder_of(library));
    // The crate's own docs and lints are not for a bundle.
    let items = items::split(&root).into_iter();
    let items = items.filter(|item| !item.body().is_empty() && !item.is_test());
    let mut parts: Vec<Part> = items.map(|item| Part::new(item, folder)).collect();

    // A word that only looks like a part's name brings in dead code, which does no harm.
    let (mut unread, mut unanswered) = (vec![solution.clone()], Vec::new());
    while let Some(tokens) = unread.pop() {
        let mentions = mentions(&tokens);
        for part in parts.iter_mut().filter(|part| part.tokens.is_none()) {
            let naming = mentions.iter().filter(|mention| part.answers_to(mention));
            let naming: Vec<Token> = naming.map(|mention| mention.token.clone()).collect();
            if part.is_never_bundled() {
                unanswered.extend(naming);
            } else if let Some(tokens) = part.unneeded.take_if(|_| !naming.is_empty()) {
                unread.push(part.tokens.insert(tokens?).clone());
            }
        }
    }
    parts.retain(|part| part.tokens.is_some());
    Ok(Linked {
        solution: trimmed(&relocate::solution(&solution)).to_vec(),
        core: root
            .first()
            .map_or(Vec::new(), |anchor| module(&parts, anchor)),
        unanswered,
    })
}

/// Joins the parts into one module. An error in the text that we add is blamed on the `anchor`.
fn module(parts: &[Part], anchor: &Token) -> Vec<Token> {
    let glue = |text: &str| anchor.at_this_place(Kind::Space, text);
    let mut module = vec![glue(&format!("\n\n#[allow(unused)]\nmod {CORE} {{"))];
    for tokens in parts.iter().flat_map(|part| &part.tokens) {
        module.push(glue("\n\n"));
        module.extend(relocate::core(trimmed(tokens)));
    }
    module.push(glue("\n}"));
    module
}

impl<'a> Part<'a> {
    fn new(item: Item<'a>, folder: &Path) -> Part<'a> {
        Part {
            item,
            unneeded: Some(inline(item.tokens, folder, Owner::Core)),
            tokens: None,
        }
    }

    fn answers_to(&self, mention: &Mention) -> bool {
        let (word, names) = (&mention.token.text, self.item.names());
        // Nothing names an `impl` or a glob, so they come along with anything.
        let is_implicit = names.is_empty();
        let is_named =
            names.contains(&&**word) && (mention.in_path || self.item.keyword() != Some("mod"));
        (is_implicit && word == CORE) || is_named
    }

    fn is_never_bundled(&self) -> bool {
        let mut preface = self.item.preface().iter();
        preface.any(|token| token.text.starts_with(NEVER_BUNDLED))
    }
}

/// A mention is a word that may name something in the core.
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
