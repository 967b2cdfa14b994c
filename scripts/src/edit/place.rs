//! Tells what a place in a line is part of, so that a rule there can have a more particular reason.
use super::names;
use super::token::TokenLine;

/// Returns whether `at` is in the test of a `for` or a `while`.
pub fn is_in_a_loops_test(line: &TokenLine, at: usize) -> bool {
    match opening(line, at) {
        Some(open) if line.before(open) == "for" => count_before(line, open, at, ";") == 1,
        Some(open) => line.before(open) == "while",
        None => line.at(0) == "while" && (0..at).all(|it| ![":", "("].contains(&line.at(it))),
    }
}

/// Returns the hole that names the value to which the term at `at` is added.
pub fn value_around(line: &TokenLine, at: usize) -> Option<&'static str> {
    let scales = |mark: &str| ["*", "/", "//", "%"].contains(&mark);
    if line.before(at) == "-" || scales(line.before(at)) || scales(line.at(at + 1)) {
        return None;
    }
    if is_in_a_loops_test(line, at) {
        return ["<", "<="].contains(&line.before(at)).then_some("$BOUND");
    }
    let open = opening(line, at)?;
    let commas = count_before(line, open, at, ",");
    match (line.before(open), line.at(open)) {
        ("for", "(") if line.before(at) == "=" => {
            (count_before(line, open, at, ";") == 0).then_some("$FROM")
        }
        ("range", "(") => match (
            commas,
            count_before(line, open, line.past_brackets(open)?, ","),
        ) {
            (0, 1..) => Some("$FROM"),
            (0, 0) | (1, 1) => Some("$STOP"),
            _ => None,
        },
        ("Array", "(") => Some("$SIZE"),
        ("*", "(") => is_a_list(line, open.checked_sub(2)?).then_some("$SIZE"),
        (_, "(") => {
            let is_a_vector =
                line.at(0).ends_with("vector") && names::is_declared(line, open.checked_sub(1)?);
            (is_a_vector && commas == 0).then_some("$SIZE")
        }
        (_, "[") => index_or_size(line, open),
        _ => None,
    }
}

fn index_or_size(line: &TokenLine, mut open: usize) -> Option<&'static str> {
    while line.before(open) == "]" {
        open = opening(line, open - 1)?;
    }
    let name = open.checked_sub(1)?;
    let is_free = names::is_free_name(line, name);
    if line.before(name) == "new"
        || (is_free && line.before(name) != "*" && names::is_declared(line, name))
    {
        return Some("$SIZE");
    }
    is_free.then_some("$INDEX")
}

/// Returns whether the `]` at `close` ends a list such as `[0]`, and no index.
fn is_a_list(line: &TokenLine, close: usize) -> bool {
    let open = opening(line, close).filter(|_| line.at(close) == "]");
    open.is_some_and(|it| ["=", "[", "+"].contains(&line.before(it)))
}

/// Returns the place of the innermost bracket that is open at `at`.
fn opening(line: &TokenLine, at: usize) -> Option<usize> {
    let mut depth = 0;
    (0..at.min(line.tokens.len())).rev().find(|&place| {
        depth += line.tokens[place].nesting();
        depth > 0
    })
}

/// Counts each `mark` before `end` that stands directly within the bracket at `open`.
fn count_before(line: &TokenLine, open: usize, end: usize, mark: &str) -> usize {
    let is_its_own = |&place: &usize| line.at(place) == mark && opening(line, place) == Some(open);
    (open..end).filter(is_its_own).count()
}
