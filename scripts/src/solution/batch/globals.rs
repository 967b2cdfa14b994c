//! Moves the costly starting values of C and C++ globals into `main`.
//!
//! In a batch every copy has its own globals. An array that starts with anything but zeros is
//! written whole into the binary, and a vector is filled at each start, whichever copy is to run.
use crate::edit::token::{respell, Kind, TokenLine};
use crate::edit::{self, Syntax};

/// The tokens from `start` up to `end` give a global its value, and so does `statement`.
struct Value {
    start: usize,
    end: usize,
    statement: String,
}

/// Returns the source without those values, and the statements that `main` must start with.
pub fn without_costly_values(source: &str, syntax: Syntax) -> (String, String) {
    let (mut depth, mut dropped, mut statements) = (0, 0..0, String::new());
    let source = respell(source, syntax, |line, place| {
        if place == 0 {
            dropped = 0..0;
        }
        let is_constant = line.text.contains("const") || line.at(0) == "#";
        if depth == 0 && !is_constant && edit::is_declared(line, place) {
            if let Some(value) = first_cell(line, place).or_else(|| vector_size(line, place)) {
                dropped = value.start..value.end;
                statements += &value.statement;
            }
        }
        depth += line.tokens[place].nesting();
        dropped.contains(&place).then(String::new)
    });
    (source, statements)
}

/// Matches `dp[101][10001] = {1}`, where one number sets the first cell and the rest are zeros.
fn first_cell(line: &TokenLine, name: usize) -> Option<Value> {
    let (mut cell, mut start) = (line.at(name).to_string(), name + 1);
    while line.at(start) == "[" && line.at(start + 1) != "]" {
        (cell, start) = (cell + "[0]", line.past_brackets(start)?);
    }
    if start == name + 1 || line.at(start) != "=" || line.at(start + 1) != "{" {
        return None;
    }
    let end = line.past_brackets(start + 1)?;
    let values = line.spell(start + 1, end).split(['{', ',', '}']);
    let mut values = values.map(str::trim).filter(|it| !it.is_empty());
    let first = values.next().filter(|&it| it != "0")?;
    let statement = format!("{cell} = {first}; ");
    values.all(|it| it == "0").then_some(Value {
        start,
        end,
        statement,
    })
}

/// Matches `dp(101, vector<int>(10001))` in the declaration of a vector.
fn vector_size(line: &TokenLine, name: usize) -> Option<Value> {
    let is_a_vector = ["vector", "std::vector"].contains(&line.at(0));
    if !is_a_vector || line.at(name + 1) != "(" {
        return None;
    }
    let (start, end) = (name + 1, line.past_brackets(name + 1)?);
    let is_a_name =
        |&place: &usize| line.kind(place) == Some(Kind::Word) && line.before(place) != "<";
    let mut names = (start..end).filter(is_a_name);
    let has_a_parameter = names.any(|place| edit::is_declared(line, place));
    let is_a_function = has_a_parameter || end == start + 2 || ![";", ","].contains(&line.at(end));
    let (name, arguments) = (line.at(name), line.spell(start, end));
    let statement = format!("{name} = decltype({name}){arguments}; ");
    (!is_a_function).then_some(Value {
        start,
        end,
        statement,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_costly_value_moves_and_any_other_stays() {
        for (source, without, statements) in [
            (
                "long dp[9][N] = {1}, n;",
                "long dp[9][N] , n;",
                "dp[0][0] = 1;",
            ),
            (
                "int dp[9][9] = {{1, 0,}};",
                "int dp[9][9];",
                "dp[0][0] = 1;",
            ),
            (
                "vector<int> a(9), b;",
                "vector<int> a, b;",
                "a = decltype(a)(9);",
            ),
            (
                "vector<vector<int>> a(9, vector<int>(N));",
                "vector<vector<int>> a;",
                "a = decltype(a)(9, vector<int>(N));",
            ),
            ("int coin[4] = {1, 5, 10, 25};", "", ""),
            ("int one[] = {1}, dp[9] = {0};", "", ""),
            ("const int dp[9] = {1};", "", ""),
            ("vector<int> table(int k);", "", ""),
            ("int main() { int dp[9] = {1}; }", "", ""),
        ] {
            let (left, moved) = without_costly_values(source, Syntax::Cpp);
            let without = if without.is_empty() { source } else { without };
            assert_eq!(left.trim().replace(' ', ""), without.replace(' ', ""));
            assert_eq!(moved.trim(), statements);
        }
    }
}
