//! Applies a rule to one line, and fills the holes of its replacements.
use super::names::{Names, Shape};
use super::pattern::{Match, Matcher};
use super::{is_editable, table, token::TokenLine, EditRule};
use crate::message::Message;
use std::collections::{BTreeMap, BTreeSet};

/// Where a source has hundreds of variables, trying each would crowd out every other edit.
const MOST_CHOICES_FOR_A_HOLE: usize = 16;

type Variable<'a> = (&'a str, Shape);

/// These are the parts of a whole source that a replacement may put into a line.
pub struct Parts<'a> {
    /// Each is a cell of an array that the source reads, with the variables that it names.
    cells: BTreeMap<&'a str, Vec<Variable<'a>>>,
    constants: BTreeSet<&'a str>,
    unset_cells: BTreeSet<(&'a str, String)>,
}

impl<'a> Parts<'a> {
    pub fn new(lines: &'a [TokenLine<'a>], names: &'a Names<'a>) -> Parts<'a> {
        let (mut cells, mut constants) = (BTreeMap::new(), BTreeSet::new());
        for line in lines.iter().filter(|line| is_editable(line)) {
            let matcher = Matcher {
                line,
                names,
                loops_over_amounts: false,
            };
            let variable = |place: usize| Some((line.at(place), names.variable(line, place)?));
            for at in 0..line.tokens.len() {
                for end in matcher
                    .ends("$X", at)
                    .into_iter()
                    .filter(|_| line.at(at + 1) == "[")
                {
                    cells.insert(
                        line.spell(at, end),
                        (at..end).filter_map(variable).collect(),
                    );
                }
                constants.extend(matcher.ends("$L", at).iter().map(|&it| line.spell(at, it)));
            }
        }
        Parts {
            cells,
            constants,
            unset_cells: table::unset_first_cells(lines),
        }
    }
}

/// An editor holds one line, and those of the source's parts whose names are in scope there.
pub struct Editor<'a> {
    matcher: Matcher<'a>,
    variables: Vec<Variable<'a>>,
    cells: Vec<&'a str>,
    constants: BTreeSet<&'a str>,
    unset_cells: Vec<String>,
}

impl<'a> Editor<'a> {
    pub fn new(
        lines: &'a [TokenLine<'a>],
        index: usize,
        names: &'a Names<'a>,
        parts: &Parts<'a>,
    ) -> Editor<'a> {
        let variables = names.in_scope(lines, index);
        let in_scope: BTreeSet<&str> = variables.iter().map(|variable| variable.0).collect();
        let cells = parts.cells.iter();
        let cells = cells.filter(|(_, used)| used.iter().all(|it| in_scope.contains(it.0)));
        let unset_cells = parts
            .unset_cells
            .iter()
            .filter(|it| in_scope.contains(it.0));
        let is_constant = |name: &&str| name.len() > 1 && *name == name.to_uppercase();
        let named = in_scope
            .iter()
            .copied()
            .filter(|name| is_constant(name) || *name == "inf");
        Editor {
            matcher: Matcher {
                line: &lines[index],
                names,
                loops_over_amounts: table::loops_over_amounts(lines, index),
            },
            cells: cells.map(|(cell, _)| *cell).collect(),
            constants: named.chain(parts.constants.iter().copied()).collect(),
            unset_cells: unset_cells.map(|(_, cell)| cell.clone()).collect(),
            variables,
        }
    }

    /// Returns the line after each way to apply `rule` to it, with the reason for that.
    pub fn apply(&self, rule: &EditRule) -> Vec<(String, Option<Message>)> {
        let (line, mut edited) = (self.matcher.line, Vec::new());
        for found in self.matcher.matches(&rule.pattern) {
            let before = &line.text[..line.tokens[found.start].start];
            let old = line.spell(found.start, found.end);
            let after = &line.text[before.len() + old.len()..];
            for template in &rule.replacements {
                for filled in self.fill(template, &found) {
                    let text = format!("{before}{filled}{after}").trim_end().into();
                    let arguments = vec![("old", old.into()), ("new", filled)];
                    edited.push((text, rule.reason.map(|id| Message { id, arguments })));
                }
            }
        }
        edited
    }

    /// Returns `template` with its holes filled, in every way that they can be.
    fn fill(&self, template: &str, found: &Match) -> Vec<String> {
        let Some(start) = template.find('$') else {
            return vec![template.into()];
        };
        let name = template[start + 1..].bytes();
        let end = start + 1 + name.take_while(u8::is_ascii_uppercase).count();
        let rests = self.fill(&template[end..], found);
        let mut filled = Vec::new();
        let values = self.values(&template[start..end], found);
        for value in values.into_iter().take(MOST_CHOICES_FOR_A_HOLE) {
            let with_rest = |rest| format!("{}{value}{rest}", &template[..start]);
            filled.extend(rests.iter().map(with_rest));
        }
        filled
    }

    fn values(&self, hole: &str, found: &Match) -> Vec<String> {
        let line = self.matcher.line;
        let matched = line.spell(found.start, found.end);
        let shaped = |wanted: Option<Shape>| {
            let variables = self.variables.iter().filter(|it| Some(it.1) == wanted);
            variables.map(|variable| variable.0.to_string()).collect()
        };
        let computed = |change: fn(i64) -> i64| {
            let number = matched.parse::<u32>().map(|number| change(number.into()));
            number.iter().map(i64::to_string).collect()
        };
        match hole {
            "$NOTHING" => vec![String::new()],
            "$MATCH" => vec![matched.into()],
            "$UP" => computed(|number| number + 1),
            "$DOWN" => computed(|number| number - 1),
            "$TENFOLD" => computed(|number| number * 10),
            "$ALIKE" => shaped(self.matcher.names.variable(line, found.start)),
            "$NUMBER" => shaped(Some(Shape::Number)),
            "$LIST" => shaped(Some(Shape::Array(1))),
            "$CELL" => self.cells.iter().map(|it| it.to_string()).collect(),
            "$UNSET" => self.unset_cells.clone(),
            // In this order a name comes before the number that it stands for.
            "$CONSTANT" => self
                .constants
                .iter()
                .rev()
                .map(|it| it.to_string())
                .collect(),
            _ => {
                let filled = found.holes.iter().find(|it| it.0 == hole);
                vec![filled
                    .expect("a replacement has its pattern's holes")
                    .1
                    .into()]
            }
        }
    }
}
