//! What a source that gives no program shows.
use super::Finding;
use crate::error::Complaint;
use crate::message::Message;
use crate::solution::Listing;

/// Names that only Visual Studio's compiler has, or only Windows.
const NOT_ON_BOJ: [&str; 6] = [
    "scanf_s",
    "printf_s",
    "stdafx.h",
    "pch.h",
    "conio.h",
    "windows.h",
];
/// How GNU's linker, MinGW's, Apple's and rustc say that there is no `main`.
const NO_MAIN: [&str; 4] = ["reference to `main'", "WinMain", "\"_main\"", "E0601"];

pub fn explain(complaint: &Complaint, listing: Option<&Listing>) -> Finding {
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
    let is_complained_of = |name: &&&str| {
        let mut lines = output.lines().filter(|line| line.contains(**name));
        lines.any(|line| line.contains("error") || line.contains("undefined"))
    };
    let foreign = NOT_ON_BOJ.iter().find(is_complained_of);
    // What is missing has no line, though a warning about something else may name one.
    let line = line.filter(|_| cause.is_none());
    let hint = match cause {
        Some(cause) => listing.and_then(no_program).or(Some(cause)),
        None => foreign.map(|name| message!("not-on-boj", name)),
    };
    Finding {
        hint,
        line,
        ..Finding::default()
    }
}

/// For a source that has no `main`, or prints nothing.
pub fn no_program(listing: &Listing) -> Option<Message> {
    if listing.text.trim().is_empty() {
        return Some(message!("empty-file"));
    }
    // On Programmers, the site calls this function.
    let is_only_defined = listing.text.matches("solution(").count() == 1;
    is_only_defined.then_some(message!("only-a-function"))
}
