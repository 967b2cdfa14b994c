//! Guesses which arrays are DP tables, and which loops run over their amounts.
use super::names;
use super::token::{Kind, TokenLine};
use std::collections::BTreeSet;

/// Returns whether the line at `index` starts a loop whose variable has a coin added or taken away.
/// Only such a loop is ever meant to run downward.
pub fn loops_over_amounts(lines: &[TokenLine], index: usize) -> bool {
    let head = &lines[index];
    let is_a_counter = |&place: &usize| ["=", "in"].contains(&head.at(place + 1));
    let counters: Vec<usize> = (0..head.tokens.len()).filter(is_a_counter).collect();
    let has_an_offset = |line: &TokenLine, place: usize| {
        let is_by_a_name = |sign: usize, name: usize| {
            ["+", "-"].contains(&line.at(sign)) && line.kind(name) != Some(Kind::Number)
        };
        counters.iter().any(|&it| head.at(it) == line.at(place))
            && (is_by_a_name(place + 1, place + 2) || line.before(place) == "+")
    };
    let is_within = |line: &&TokenLine| {
        ["", "{"].contains(&line.at(0)) || line.indent().len() > head.indent().len()
    };
    let mut lines = [head]
        .into_iter()
        .chain(lines[index + 1..].iter().take_while(is_within));
    lines.any(|line| (0..line.tokens.len()).any(|place| has_an_offset(line, place)))
}

/// Returns the first cell of each table that has no statement to set it, with the table's name.
pub fn unset_first_cells<'a>(lines: &[TokenLine<'a>]) -> BTreeSet<(&'a str, String)> {
    let (mut tables, mut set) = (BTreeSet::new(), BTreeSet::new());
    for line in lines {
        for place in (0..line.tokens.len()).filter(|&it| names::is_free_name(line, it)) {
            let (name, mut end) = (line.at(place), place + 1);
            let mut cell = name.to_string();
            while let (Some(past), "[") = (line.past_brackets(end), line.at(end)) {
                (cell, end) = (cell + "[0]", past);
            }
            let indices = line.spell(place + 1, end);
            if indices.ends_with("[0]") && line.at(end) == "=" {
                set.insert(name);
            } else if indices.contains(['-', '+']) && !names::is_declared(line, place) {
                tables.insert((name, cell));
            }
        }
    }
    tables.retain(|(name, _)| !set.contains(name));
    tables
}
