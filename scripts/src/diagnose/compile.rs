//! What a source that gives no program shows.
use super::Finding;
use crate::edit::{token, Syntax};
use crate::error::{Complaint, Result};
use crate::message::Message;
use crate::rules;
use crate::solution::{arrays, Language, Line, Listing, Submission};

/// These are names that only Visual Studio's compiler has, or only Windows.
const NOT_ON_BOJ: [&str; 6] = [
    "scanf_s",
    "printf_s",
    "stdafx.h",
    "pch.h",
    "conio.h",
    "windows.h",
];
/// GNU's linker, MinGW's, Apple's and rustc say with these words that there is no `main`.
const NO_MAIN: [&str; 4] = ["reference to `main'", "WinMain", "\"_main\"", "E0601"];

/// BOJ's GCC has these headers and names, and a Mac's Clang does not.
const ONLY_IN_GCC: [&str; 8] = [
    "ext/pb_ds/",
    "ext/rope",
    "ext/numeric",
    "bits/extc++.h",
    "malloc.h",
    "__lg",
    "_Find_first",
    "_Find_next",
];

/// An error says that only this machine's compiler refuses the source, so there is no verdict.
pub fn explain(complaint: &Complaint, submission: &Submission) -> Result<Finding> {
    let (listing, language) = (submission.listing.as_ref(), submission.language);
    let output = &complaint.output;
    // Warnings may come first, and Python names the line before the error.
    let first_error = output
        .find("error")
        .map_or(0, |at| output[..at].rfind('\n').unwrap_or(0));
    let errors = &output[first_error..];
    let line = listing.and_then(|it| it.line_in(errors).or_else(|| it.line_in(output)));

    let lacks_main = NO_MAIN.iter().any(|sign| output.contains(sign));
    let cause = complaint
        .cause
        .clone()
        .or(lacks_main.then_some(message!("no-main")));
    if let Some(cause) = cause {
        // What is missing has no line, though a warning about something else may name one.
        let hint = listing.and_then(Listing::why_it_is_no_program);
        return Ok(Finding::new(hint.unwrap_or(cause)));
    }
    let syntax = language.and_then(|it| it.syntax);
    if output.contains("relocation truncated to fit") {
        let largest = |(listing, syntax)| arrays::line_of_the_largest(listing, syntax, 1 << 20);
        return Ok(Finding {
            line: listing.zip(syntax).and_then(largest),
            ..Finding::new(message!("huge-array"))
        });
    }
    let record = listing.filter(|_| syntax == Some(Syntax::Java) && lacks_records(output));
    if let Some((hint, line)) = record.and_then(rules::record_in) {
        return Ok(Finding {
            line,
            ..Finding::new(hint)
        });
    }
    let first = errors.trim_start().lines().next().unwrap_or_default();
    if let Some(advice) = line
        .as_ref()
        .and_then(|it| refused_only_by_clang(first, it, syntax?))
    {
        return Err(advice.into());
    }
    let odd = listing.zip(language).zip(line.as_ref());
    let odd = odd.and_then(|((listing, language), line)| odd_character(listing, language, line));
    // A hint goes with the line of the remark that it explains, which need not be the first.
    let explained = output.lines().find_map(|remark| {
        let hint = hint_on(remark, errors)?;
        Some((hint, listing.and_then(|it| it.line_in(remark))))
    });
    let (hint, line) = match (odd, explained) {
        (None, Some((hint, its_line))) => (Some(hint), its_line),
        (odd, _) => (odd, line),
    };
    Ok(Finding {
        hint,
        line,
        ..Finding::default()
    })
}

/// `remark` is one line from GCC or Clang. C only warns of an unknown function, which the linker
/// then does not find.
fn hint_on(remark: &str, errors: &str) -> Option<Message> {
    let foreign = NOT_ON_BOJ.iter().find(|name| remark.contains(**name));
    let is_an_error = remark.contains("error: ");
    if let Some(name) = foreign.filter(|_| is_an_error || remark.contains("warning: ")) {
        Some(message!("not-on-boj", name))
    } else if let Some(name) = ambiguous_name(remark).filter(|_| errors.contains("std::")) {
        Some(message!("name-is-taken", name))
    } else if remark.contains("cannot be narrowed") {
        Some(message!("narrowed-in-braces"))
    } else if is_an_error && remark.contains("main") && remark.contains("must return") {
        Some(message!("void-main"))
    } else {
        let is_unknown = remark.contains("was not declared") || remark.contains("undeclared");
        // An earlier error may be what left the name undeclared.
        (is_unknown && errors.trim_start().starts_with(remark))
            .then_some(message!("undefined-name"))
    }
}

/// A compiler that knows records may refuse a source with one for another reason.
fn lacks_records(output: &str) -> bool {
    output.contains("records are") || output.contains("record ")
}

/// Names a character on `line` that no language takes outside a string or a comment. A web page or
/// a word processor puts such ones in place of spaces, quotes and dashes.
fn odd_character(listing: &Listing, language: &Language, line: &Line) -> Option<Message> {
    // An accent may be a character of its own, and is then part of a name.
    let is_odd =
        |c: char| !c.is_ascii() && !c.is_alphanumeric() && !('\u{300}'..='\u{36f}').contains(&c);
    // A blank is no token, so each odd character gives way to a mark of the same length.
    let mark = |c: char| {
        if is_odd(c) {
            "@".repeat(c.len_utf8())
        } else {
            c.into()
        }
    };
    let marked: String = listing.text.chars().map(mark).collect();
    let lines = token::lines(&marked, language.nearest_syntax());
    let original = listing.text.split('\n').nth(line.number - 1)?;
    let tokens = lines.get(line.number - 1)?.tokens.iter();
    let mut firsts = tokens.filter_map(|it| original.get(it.start..)?.chars().next());
    let character = firsts.find(|&c| is_odd(c))?;
    let code = format!("U+{:04X}", u32::from(character));
    Some(match character {
        '\u{a0}' => message!("no-break-space", code),
        '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => {
            message!("unseen-character", code)
        }
        _ => message!("odd-character", code, character),
    })
}

/// GCC and Clang both say "reference to 'NAME' is ambiguous", but with different quotes.
fn ambiguous_name(remark: &str) -> Option<&str> {
    let (_, rest) = remark.split_once("error: reference to ")?;
    let (quoted, _) = rest.split_once(" is ambiguous")?;
    Some(quoted.trim_matches(['\'', '‘', '’']))
}

/// Gives advice on `error`, if it is one where Clang is stricter than GCC and has no flag to relent.
fn refused_only_by_clang(error: &str, at: &Line, syntax: Syntax) -> Option<Message> {
    let (line, is_cpp) = (at.number, syntax == Syntax::Cpp);
    let is_lacked = ["file not found", "undeclared identifier", "no member named"]
        .iter()
        .any(|it| error.contains(it));
    let lacked = ONLY_IN_GCC
        .iter()
        .find(|name| is_lacked && error.contains(&format!("'{name}")));
    if let Some(name) = lacked {
        Some(message!("gcc-only-name", line, name))
    } else if is_cpp && error.contains("variable-sized object may not be initialized") {
        Some(message!("gcc-only-array", line))
    } else if is_cpp && error.contains("type specifier") && at.text.starts_with("main") {
        Some(message!("gcc-only-main", line))
    } else if is_cpp
        && (error.contains("is_signed") && at.text.contains("__gcd") || lacks_gcd(error))
    {
        Some(message!("gcc-only-gcd", line))
    } else {
        None
    }
}

/// Unless `<numeric>` is included, libc++ has no `__gcd` at all.
fn lacks_gcd(error: &str) -> bool {
    error.contains("no member named '__gcd'") || error.contains("undeclared identifier '__gcd'")
}
