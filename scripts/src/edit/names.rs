//! Guesses a source's variables, and where each is in scope, without parsing it.
//!
//! A wrong guess costs only an edit that does not build, or one that is never tried.
use super::token::{Kind, TokenLine};
use std::collections::{BTreeMap, BTreeSet};

/// Each of these declares the name that follows it.
const DECLARERS: &str = "int long short char float double bool boolean byte unsigned signed ll \
    size_t auto void String let const var mut define global nonlocal";

/// No variable has one of these names, in any of the languages.
const RESERVED: &str = "if else elif for while do switch default break continue return pass in of \
    is not and or as def fn function lambda class struct static public private pub try catch except \
    finally throws with sizeof true false True False None null undefined self this Infinity INT_MAX \
    Number Math System Arrays console process cin cout endl ios ios_base NULL nullptr stdin stdout \
    str args _ impl Some Ok Err Self u8 u32 u64 i32 f32 usize";

/// These are keywords in one language and natural variables in another. No operator follows the
/// keyword.
const RESERVED_IN_SOME: [&str; 5] = ["new", "case", "final", "match", "where"];

/// A line that starts with one of these holds names of modules and types only.
const IMPORTS: [&str; 6] = ["import", "from", "using", "package", "typedef", "use"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Number,
    /// It has methods or fields, and is never indexed.
    Object,
    /// It takes this many indices.
    Array(usize),
}

pub struct Names<'a> {
    shapes: BTreeMap<&'a str, Shape>,
    functions: BTreeSet<&'a str>,
}

pub fn is_reserved(line: &TokenLine, place: usize) -> bool {
    let word = line.at(place);
    if RESERVED_IN_SOME.contains(&word) {
        return line.kind(place + 1).is_some_and(|next| next != Kind::Mark);
    }
    is_declarer(word) || RESERVED.split(' ').any(|reserved| reserved == word)
}

fn is_declarer(word: &str) -> bool {
    DECLARERS.split(' ').any(|declarer| declarer == word)
}

pub fn is_import(line: &TokenLine) -> bool {
    // In another language the word may be a variable, and then an operator follows it.
    let next = line.at(1);
    let names_something = line.kind(1) != Some(Kind::Mark) || ["{", "*", "::"].contains(&next);
    IMPORTS.contains(&line.at(0)) && names_something
}

/// Returns whether the token at `place` is a name of the learner's own, and no member of something
/// else.
pub fn is_free_name(line: &TokenLine, place: usize) -> bool {
    let word = line.at(place);
    line.kind(place) == Some(Kind::Word)
        && !is_reserved(line, place)
        && !word.contains(['.', ':'])
        && ![".", "->", "::"].contains(&line.before(place))
}

/// Returns whether the name at `place` is being declared, as both are in `int n = 1, k;`.
pub fn is_declared(line: &TokenLine, place: usize) -> bool {
    if line.before(place) != "," {
        return follows_a_type(line, place);
    }
    let mut depth = 0;
    for earlier in (0..place).rev() {
        depth += line.tokens[earlier].nesting();
        if depth > 0 || line.at(earlier) == ";" {
            break;
        } else if depth == 0 && is_free_name(line, earlier) && follows_a_type(line, earlier) {
            return true;
        }
    }
    false
}

fn follows_a_type(line: &TokenLine, place: usize) -> bool {
    let Some(previous) = place.checked_sub(1) else {
        return false;
    };
    match line.at(previous) {
        "*" | "&" => follows_a_type(line, previous),
        "]" => line.before(previous) == "[",
        word => {
            let ends_a_type = line.kind(previous) == Some(Kind::TypeBracket);
            is_declarer(word) || ends_a_type || is_free_name(line, previous)
        }
    }
}

impl<'a> Names<'a> {
    pub fn new(lines: &[TokenLine<'a>]) -> Names<'a> {
        let (mut shapes, mut called) = (BTreeMap::new(), BTreeSet::new());
        let (mut types, mut functions) = (BTreeSet::new(), BTreeSet::new());
        for line in lines.iter().filter(|line| !is_import(line)) {
            for place in (0..line.tokens.len()).filter(|&place| is_free_name(line, place)) {
                let (name, before) = (line.at(place), line.before(place));
                let is_type = is_free_name(line, place + 1)
                    || line.kind(place + 1) == Some(Kind::TypeBracket)
                    || ["class", "struct", "new", "throws"].contains(&before);
                if is_type {
                    types.insert(name);
                } else if line.at(place + 1) == "(" {
                    called.insert(name);
                    if ["def", "function"].contains(&before) || is_declared(line, place) {
                        functions.insert(name);
                    }
                }
                let shape = shapes.entry(name).or_insert(Shape::Number);
                *shape = shape_at(line, place).max(*shape);
            }
        }
        // C++ declares a vector as if it called it.
        shapes.retain(|name, shape| {
            !types.contains(name) && (!called.contains(name) || *shape != Shape::Number)
        });
        Names { shapes, functions }
    }

    /// Returns the shape of the variable at `place`, if there is one.
    pub fn variable(&self, line: &TokenLine, place: usize) -> Option<Shape> {
        if !is_free_name(line, place) {
            return None;
        }
        self.shapes.get(line.at(place)).copied()
    }

    pub fn is_function(&self, name: &str) -> bool {
        self.functions.contains(name) && !self.shapes.contains_key(name)
    }

    /// Returns the variables that the line at `index` can use, the nearest first. Indentation tells
    /// the blocks apart, in every language.
    pub fn in_scope(&self, lines: &[TokenLine<'a>], index: usize) -> Vec<(&'a str, Shape)> {
        let is_code = |line: &&TokenLine| !line.tokens.is_empty() && line.at(0) != "{";
        let mut visible = vec![&lines[index]];
        let mut depth = lines[index].indent().len();
        let mut depth_below = depth;
        for line in lines[..index].iter().rev().filter(is_code) {
            let indent = line.indent().len();
            let starts_its_own_scope = line.at(0) == "for" || depth_below > indent;
            if indent < depth || (indent == depth && !starts_its_own_scope) {
                visible.push(line);
            }
            (depth, depth_below) = (depth.min(indent), indent);
        }
        // A script's function may use a global that is set below it.
        let is_global =
            |line: &&TokenLine| line.indent().is_empty() && !line.text.contains(['{', ';']);
        visible.extend(lines[index..].iter().filter(is_global));

        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        for line in visible {
            for place in 0..line.tokens.len() {
                let variable = self.variable(line, place).map(|it| (line.at(place), it));
                found.extend(variable.filter(|it| seen.insert(*it)));
            }
        }
        found
    }
}

/// Returns what this one use of a name shows of its shape.
fn shape_at(line: &TokenLine, place: usize) -> Shape {
    let (mut indices, mut next) = (0, place + 1);
    while line.at(next) == "[" {
        indices += 1;
        next = line.past_brackets(next).unwrap_or(line.tokens.len());
    }
    let is_looped_over = line.at(0) == "for" && ["in", "of", ":"].contains(&line.before(place));
    if indices > 0 {
        Shape::Array(indices)
    } else if is_looped_over && line.at(next) != "(" {
        Shape::Array(1)
    } else if line.at(next) == "." {
        Shape::Object
    } else {
        Shape::Number
    }
}
