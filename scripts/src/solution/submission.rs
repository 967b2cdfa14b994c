//! What the user hands in. Its file is read here and nowhere else, so a pipe serves as one.
use super::languages::{self, Language, LANGUAGES};
use super::listing::Listing;
use crate::edit::token::{self, Kind};
use crate::error::Result;
use crate::{files, text};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Source {
    Bundle,
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Source::File(path) => Some(path),
            _ => None,
        }
    }
}

pub struct Submission {
    pub source: Source,
    /// This is `None` for our bundle, and for a command in no known language.
    pub language: Option<&'static Language>,
    /// This is `None` for our bundle, and for a command that names no source file.
    pub listing: Option<Listing>,
    /// This is the kind of each token that has bytes which are not UTF-8. A comment is no token.
    pub damaged_tokens: Vec<Kind>,
}

impl Submission {
    /// Without a `chosen` language, the file's extension or the command's name tells it.
    pub fn read(source: Source, chosen: Option<&'static Language>) -> Result<Submission> {
        let (language, listing, damaged_tokens) = match &source {
            Source::Bundle => (None, None, Vec::new()),
            Source::File(path) if path.is_dir() => {
                return Err(message!("folder-without-a-source", path = path.display()).into());
            }
            Source::File(path) => {
                let language = chosen.map_or_else(|| language_of(path), Ok)?;
                let file = files::decode(path)?;
                let damaged = damaged_tokens(&file, language);
                (Some(language), Some(listing_of(path, file)), damaged)
            }
            Source::Command(words) => {
                let is_source = |path: &&Path| language_of(path).is_ok() && path.is_file();
                let path = words.iter().map(Path::new).find(is_source);
                let listing = path.and_then(|it| Some(listing_of(it, files::decode(it).ok()?)));
                (
                    chosen.or(languages::by_command(&words[0])),
                    listing,
                    Vec::new(),
                )
            }
        };
        Ok(Submission {
            source,
            language,
            listing,
            damaged_tokens,
        })
    }
}

fn listing_of(path: &Path, file: files::Text) -> Listing {
    Listing {
        name: files::name(path).into(),
        text: file.with_damage_marked(),
    }
}

fn damaged_tokens(file: &files::Text, language: &Language) -> Vec<Kind> {
    let text = if file.is_damaged { &file.text } else { "" };
    let lines = token::lines(text, language.nearest_syntax());
    let tokens = lines.iter().flat_map(|line| &line.tokens);
    let damaged = tokens.filter(|it| it.text.contains(char::REPLACEMENT_CHARACTER));
    damaged.map(|it| it.kind).collect()
}

pub fn language_named(name: &str) -> Result<&'static Language> {
    languages::by_name(name).ok_or_else(|| {
        let names = LANGUAGES.iter().map(|it| it.name.to_lowercase());
        message!(
            "unknown-language",
            name,
            languages = text::join(names, ", ")
        )
        .into()
    })
}

pub fn language_of(path: &Path) -> Result<&'static Language> {
    languages::by_extension(&files::extension(path)).ok_or_else(|| {
        let mut known: Vec<&str> = LANGUAGES.iter().map(|it| it.extensions[0]).collect();
        known.dedup();
        let extensions = format!(".{}", known.join(", ."));
        message!("unknown-extension", path = path.display(), extensions).into()
    })
}
