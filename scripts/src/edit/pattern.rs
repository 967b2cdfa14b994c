//! Matches a pattern of tokens and holes against a line. `edits.txt` says what each hole matches.
use super::names::{self, Names, Shape};
use super::place;
use super::token::{Kind, TokenLine};

const ASSIGNMENTS: [&str; 9] = ["=", "+=", "-=", "*=", "/=", "//=", "%=", "++", "--"];
/// Outside brackets, each of these ends an expression.
const SEPARATORS: [&str; 9] = [",", ";", ":", "=", "+=", "for", "in", "if", "else"];
/// After each of these, a `+ 1` would apply to the whole value before it.
const VALUE_ENDS: [&str; 11] = [
    "", "]", ")", ",", ";", ":", "&&", "and", "if", "else", "for",
];
const SIGNS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
/// A value that holds one of these comes straight from the input.
const READERS: [&str; 5] = ["input", "read", "nextInt", "nextToken", "stdin"];
/// These are the library's functions and fields that give a number.
const NUMERIC: &str = "min max Math.min Math.max std::min std::max len length size sum get pow \
    int Number parseInt Integer.parseInt Math.floor first second";
const INFINITIES: &str = "INT_MAX LLONG_MAX INT32_MAX Integer.MAX_VALUE Long.MAX_VALUE Infinity \
    Number.MAX_SAFE_INTEGER sys.maxsize math.inf";

/// A match is the tokens from `start` up to `end`, and the text that fills each hole.
#[derive(Clone)]
pub struct Match<'a> {
    pub start: usize,
    pub end: usize,
    pub holes: Vec<(&'a str, &'a str)>,
}

pub struct Matcher<'a> {
    pub line: &'a TokenLine<'a>,
    pub names: &'a Names<'a>,
    pub loops_over_amounts: bool,
}

impl<'a> Matcher<'a> {
    /// Returns every way in which `pattern` matches some part of the line.
    pub fn matches(&self, pattern: &[&'a str]) -> Vec<Match<'a>> {
        let empty = |start: usize| Match {
            start,
            end: start,
            holes: Vec::new(),
        };
        let starts = (0..self.line.tokens.len()).map(empty).collect();
        pattern.iter().fold(starts, |matches: Vec<Match>, part| {
            let longer = matches.iter().flat_map(|found| self.extend(found, part));
            longer.collect()
        })
    }

    fn extend(&self, found: &Match<'a>, part: &'a str) -> Vec<Match<'a>> {
        let earlier = found.holes.iter().find(|hole| hole.0 == part);
        let mut longer = Vec::new();
        for end in self.ends(part, found.end) {
            let text = self.line.spell(found.end, end);
            let is_same = |other: &str| text.replace(' ', "") == other.replace(' ', "");
            if earlier.is_none_or(|hole| is_same(hole.1)) {
                let mut next = found.clone();
                next.end = end;
                if part.starts_with('$') {
                    next.holes.push((part, text));
                }
                longer.push(next);
            }
        }
        longer
    }

    /// Returns the places at which one part of a pattern can end, if it starts at `at`.
    pub fn ends(&self, part: &str, at: usize) -> Vec<usize> {
        let (line, len) = (self.line, self.line.tokens.len());
        let is_number = line.kind(at) == Some(Kind::Number);
        let end = match part {
            "$A" | "$B" | "$C" => return self.expression_ends(at),
            "$R" | "$S" => return (at..=len).collect(),
            "$START" => (at == 0).then_some(at),
            "$STEP" => {
                let is_a_name = |place: usize| self.names.variable(line, place).is_some();
                let declares = |place: usize| is_a_name(place) && names::is_declared(line, place);
                (at == 0 && !(0..len).any(declares)).then_some(at)
            }
            "$AMOUNTS" => self.loops_over_amounts.then_some(at),
            "$LOOP" => place::is_in_a_loops_test(line, at).then_some(at),
            "$BOUND" | "$FROM" | "$INDEX" | "$SIZE" | "$STOP" => {
                (place::value_around(line, at) == Some(part)).then_some(at)
            }
            "$SIGN" => SIGNS.contains(&line.at(at)).then_some(at + 1),
            "$END" => (at == len).then_some(at),
            "$O" | "$P" => self.operand(at),
            // A part of `10**9` is no number by itself.
            "$N" if line.before(at) == "**" || line.at(at + 1) == "**" => None,
            "$T" | "$U" | "$N" | "$M" if is_number => Some(at + 1),
            "$T" | "$U" | "$X" | "$Y" => self.numeric_operand(at),
            "$Z" => self.numeric_operand(at).filter(|&end| {
                let is_input = READERS.iter().any(|it| line.spell(at, end).contains(it));
                VALUE_ENDS.contains(&line.at(end)) && !(is_input && end > at + 1)
            }),
            "$I" | "$J" | "$V" => {
                let is_a_variable = self.names.variable(line, at).is_some();
                let is_declared = names::is_declared(line, at);
                (is_a_variable && is_declared == (part == "$V")).then_some(at + 1)
            }
            "$L" => self.large_constant(at),
            _ => {
                let is_editable = !matches!(line.kind(at), Some(Kind::Text | Kind::TypeBracket));
                (line.at(at) == part && is_editable).then_some(at + 1)
            }
        };
        end.into_iter().collect()
    }

    fn expression_ends(&self, at: usize) -> Vec<usize> {
        let (mut ends, mut depth) = (Vec::new(), 0);
        for (place, token) in self.line.tokens.iter().enumerate().skip(at) {
            depth += token.nesting();
            if depth < 0 || (depth == 0 && SEPARATORS.contains(&token.text)) {
                break;
            } else if depth == 0 {
                ends.push(place + 1);
            }
        }
        ends
    }

    /// Matches a name, or an expression in parentheses, with every index, call and member that
    /// follows it.
    fn operand(&self, at: usize) -> Option<usize> {
        let line = self.line;
        let (word, before) = (line.at(at), line.before(at));
        let follows_an_operator = at == 0 || line.kind(at - 1) == Some(Kind::Mark);
        let mut end = match line.kind(at)? {
            _ if before == "." => return None,
            Kind::Word if !names::is_reserved(line, at) || word == "int" || word == "Number" => {
                at + 1
            }
            _ if word == "(" && follows_an_operator && ![")", "]"].contains(&before) => at,
            _ => return None,
        };
        loop {
            end = match line.at(end) {
                "(" | "[" => line.past_brackets(end)?,
                "." if line.kind(end + 1) == Some(Kind::Word) => end + 2,
                _ => return Some(end),
            };
        }
    }

    /// Matches an operand that seems to be a number, and that is read and not written.
    fn numeric_operand(&self, at: usize) -> Option<usize> {
        let (line, end) = (self.line, self.operand(at)?);
        let (mut last_name, mut indices, mut is_called) = (at, 0, false);
        let mut place = at + 1;
        while place < end && line.at(at) != "(" {
            match line.at(place) {
                "[" => indices += 1,
                "(" => is_called = true,
                "." => {}
                _ => last_name = place,
            }
            place = line.past_brackets(place)?;
        }
        let name = line.at(last_name);
        let is_numeric = match self.names.variable(line, last_name) {
            Some(Shape::Number) => true,
            Some(shape) => shape == Shape::Array(indices),
            None if is_called || last_name > at => {
                self.names.is_function(name) || NUMERIC.split(' ').any(|known| known == name)
            }
            None => name == "(",
        };
        (is_numeric && !self.is_written(at, end)).then_some(end)
    }

    fn is_written(&self, at: usize, end: usize) -> bool {
        let line = self.line;
        let is_in_a_tuple = |&place: &usize| {
            line.at(place) == "," || self.names.variable(line, place) == Some(Shape::Number)
        };
        let past_the_tuple = (end..).find(|place| !is_in_a_tuple(place)).unwrap_or(end);
        names::is_declared(line, at)
            || ASSIGNMENTS.contains(&line.at(end))
            || ["=", "in"].contains(&line.at(past_the_tuple)) && !line.text.contains(';')
            || [">>", "&", "++", "--", "def"].contains(&line.before(at))
    }

    /// Matches a number of 100 or more, or another way to write "infinity".
    fn large_constant(&self, at: usize) -> Option<usize> {
        let (line, word) = (self.line, self.line.at(at));
        if line.kind(at)? == Kind::Number && line.at(at + 1) == "**" {
            (line.kind(at + 2)? == Kind::Number).then_some(at + 3)
        } else if line.kind(at)? == Kind::Number {
            (word.len() >= 3).then_some(at + 1)
        } else if word == "float" && line.kind(at + 2) == Some(Kind::Text) {
            line.past_brackets(at + 1)
        } else {
            INFINITIES.split(' ').any(|it| it == word).then_some(at + 1)
        }
    }
}
