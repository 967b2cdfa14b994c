//! Estimates the size of a C or C++ source's arrays, to name the largest and to fill a batch.
//!
//! A program with over 2 GB of global arrays cannot be linked, and the linker does not say which
//! copy is to blame. So one edit that puts an "infinity" into an array's size would spoil its whole
//! batch.
use super::{Line, Listing};
use crate::edit::token::{self, Kind, TokenLine};
use crate::edit::{self, Syntax};
use std::collections::BTreeMap;

/// At 8 bytes each, this many cells stay below 2 GB.
const MOST_CELLS_IN_A_BATCH: f64 = 2e8;

/// Returns how many copies of `source` have room in one program, with some to spare for the edits.
pub fn most_copies(source: &str, syntax: Syntax) -> usize {
    (MOST_CELLS_IN_A_BATCH / (1.5 * declared_cells(source, syntax)).max(1.0)) as usize
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Room {
    Found,
    /// The copies before it have taken the room.
    Taken,
    /// As `int`s, its cells are over the memory limit even alone.
    NeverEnough,
}

/// Says whether each of `sources` has room in one program. The first is the source without an edit.
pub fn rooms(sources: &[String], syntax: Syntax, limit_kb: u64) -> Vec<Room> {
    let cells: Vec<f64> = sources
        .iter()
        .map(|it| declared_cells(it, syntax))
        .collect();
    let most_cells = (limit_kb as f64 * 256.0)
        .min(MOST_CELLS_IN_A_BATCH / 2.0)
        .max(cells[0]);
    let mut left = MOST_CELLS_IN_A_BATCH;
    let room = |&wanted: &f64| match wanted {
        _ if wanted > most_cells => Room::NeverEnough,
        _ if wanted > left => Room::Taken,
        _ => {
            left -= wanted;
            Room::Found
        }
    };
    cells.iter().map(room).collect()
}

/// Returns the line of the largest static array, if that can be a good part of `static_kb`.
pub fn line_of_the_largest(listing: &Listing, syntax: Syntax, static_kb: u64) -> Option<Line> {
    let arrays = declarations(&listing.text, syntax).into_iter();
    let largest = arrays
        .filter(|it| it.is_static)
        .max_by_key(|it| it.cells as u64)?;
    let may_be_it = largest.cells * 64.0 >= static_kb as f64 * 1024.0;
    listing.line(largest.line).filter(|_| may_be_it)
}

/// Local arrays count too, since a huge one would only overflow the stack.
fn declared_cells(source: &str, syntax: Syntax) -> f64 {
    declarations(source, syntax).iter().map(|it| it.cells).sum()
}

struct Declaration {
    line: usize,
    cells: f64,
    is_static: bool,
}

fn declarations(source: &str, syntax: Syntax) -> Vec<Declaration> {
    let lines = token::lines(source, syntax);
    let mut constants = BTreeMap::from([("INT_MAX", f64::from(i32::MAX))]);
    // A macro may use one that is defined below it, so the lines are read twice.
    for line in lines.iter().chain(&lines) {
        for (place, token) in line.tokens.iter().enumerate() {
            if line.before(place) == "define" {
                constants.insert(token.text, value(line, place + 1, &constants));
            } else if line.at(place + 1) == "=" {
                constants.insert(token.text, value(line, place + 2, &constants));
            }
        }
    }
    let (mut declarations, mut depth) = (Vec::new(), 0);
    for (number, line) in (1..).zip(&lines) {
        for (place, token) in line.tokens.iter().enumerate() {
            depth += token.nesting();
            if !edit::is_declared(line, place) {
                continue;
            }
            let (mut cells, mut next) = (1.0, place + 1);
            while line.at(next) == "[" {
                cells *= value(line, next + 1, &constants);
                next = line.past_brackets(next).unwrap_or(line.tokens.len());
            }
            declarations.push(Declaration {
                line: number,
                cells,
                is_static: depth == 0 || line.at(0) == "static",
            });
        }
    }
    declarations
}

/// Returns the rough value of the expression at `start`. Every operator but `*` counts as `+`.
fn value(line: &TokenLine, start: usize, constants: &BTreeMap<&str, f64>) -> f64 {
    let mut value = 0.0;
    for place in (start..).take_while(|&place| !["]", "}", ",", ";", ""].contains(&line.at(place)))
    {
        let word = line.at(place);
        let number = match word.strip_prefix("0x") {
            Some(digits) => u32::from_str_radix(digits, 16).ok().map(f64::from),
            None if line.kind(place) == Some(Kind::Number) => word.replace('\'', "").parse().ok(),
            None => constants.get(word).copied(),
        };
        match number {
            Some(number) if line.before(place) == "*" => value *= number,
            Some(number) => value += number,
            None => {}
        }
    }
    value
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_with_a_huge_global_array_is_left_out() {
        let (sources, expected): (Vec<String>, Vec<bool>) = [
            ("int coin[100], dp[101][10001];", true),
            ("int coin[100], dp[1010][10001];", true),
            ("int coin[987654321], dp[101][10001];", false),
            ("#define MAX 0x3f3f3f3f\nint dp[MAX + 1];", false),
            ("const int INF = 1e9, K = INF;\nint dp[K];", false),
            (
                "#define MAX INF\n#define INF 1000000000\nint dp[MAX];",
                false,
            ),
            ("int dp[10001][10001];", false),
            (
                "enum { N = 987654321 };\nstruct { int dp[N]; } table;",
                false,
            ),
            ("int main() {\nreturn dp[987654321];\n}", true),
        ]
        .map(|(source, has_room)| (source.to_string(), has_room))
        .into_iter()
        .unzip();
        let rooms = rooms(&sources, Syntax::Cpp, 128 << 10).into_iter();
        assert!(rooms.map(|it| it == Room::Found).eq(expected));
    }

    #[test]
    fn the_copies_together_stay_below_2_gb() {
        let sources = vec!["long long dp[1000][10000];".to_string(); 50];
        let rooms = rooms(&sources, Syntax::C, 128 << 10);
        assert_eq!([rooms[1], rooms[26]], [Room::Found, Room::Taken]);
    }
}
