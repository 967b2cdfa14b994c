//! Joins many copies of a C or C++ source into one program.
use super::globals;
use crate::edit::token::{self, respell, Kind, TokenLine};
use crate::edit::{self, Syntax};
use std::collections::BTreeSet;

/// A copy that runs out of fuel exits with this status.
pub const OUT_OF_FUEL: i32 = 99;

/// Returns one file that holds each named copy, and runs the one that its first argument names. The
/// second argument is the fuel.
pub fn source(copies: &[(&str, &str)], syntax: Syntax) -> String {
    // A header cannot be included within a namespace, so the first copy's directives include them
    // all at the top, under the same conditions.
    let first = copies.first().map_or("", |(_, source)| source);
    let mut file = lines_where(first, |directive| !["", "pragma"].contains(&directive));
    file += &undefining_its_macros(first, syntax);
    file += "#include <stdlib.h>\n#include <string.h>\nstatic long long judge_fuel;\n";
    file += &format!("static void judge_give_up(void) {{ exit({OUT_OF_FUEL}); }}\n");
    let mut calls = String::new();
    for (name, source) in copies {
        // A pragma that turns the optimiser on would make the build many times as slow.
        let source = lines_where(source, |directive| {
            !["include", "pragma"].contains(&directive)
        });
        let (source, first_statements) = globals::without_costly_values(&source, syntax);
        let (source, arguments) = with_a_callable_main(&source, syntax, &first_statements);
        file += &format!("#line 1 \"{name}\"\n");
        let main = if syntax == Syntax::C {
            file += &with_prefixed_globals(&source, name);
            format!("{name}_main")
        } else {
            file += &in_a_namespace(&source, name);
            format!("{name}::main")
        };
        file += &undefining_its_macros(&source, syntax);
        calls += &format!("if (!strcmp(words[1], \"{name}\")) return {main}({arguments});\n");
    }
    file + "#line 1 \"batch\"\nint main(int count, char **words) {\njudge_fuel = atoll(words[2]);\n"
        + &calls
        + "return 1;\n}\n"
}

/// Keeps each line for whose directive `is_kept` holds. That is empty for a line of plain code.
fn lines_where(source: &str, is_kept: impl Fn(&str) -> bool) -> String {
    let (mut kept, mut directive) = (String::new(), "");
    for line in token::lines(source, Syntax::C) {
        if line.at(0).starts_with('#') {
            let words = line.text[line.tokens[0].start + 1..].trim_start();
            directive = words
                .split(|c: char| !c.is_alphabetic())
                .next()
                .unwrap_or("");
        }
        if is_kept(directive) {
            kept.extend([line.spell(0, line.tokens.len()), "\n"]);
        }
        if !line.text.trim_end().ends_with('\\') {
            directive = "";
        }
    }
    kept
}

fn undefining_its_macros(source: &str, syntax: Syntax) -> String {
    let lines = token::lines(source, syntax);
    let macros = lines
        .iter()
        .filter(|it| it.at(0) == "#" && it.at(1) == "define");
    macros.map(|it| format!("#undef {}\n", it.at(2))).collect()
}

/// Only the real `main` may end without a `return`. This also gives the arguments to call it with.
fn with_a_callable_main(
    source: &str,
    syntax: Syntax,
    first_statements: &str,
) -> (String, &'static str) {
    let (mut depth, mut is_in_main, mut arguments) = (0, false, "");
    let source = respell(source, syntax, |line, place| {
        depth += line.tokens[place].nesting();
        match line.at(place) {
            "main" if depth == 0 => {
                is_in_main = true;
                if line.at(place + 2) == "int" {
                    arguments = "1, 0";
                }
                (place == 0 && syntax == Syntax::Cpp).then(|| "int main".into())
            }
            "void" if depth == 0 && line.at(place + 1) == "main" => Some("int".into()),
            "{" if depth == 1 && is_in_main => Some(format!("{{ {first_statements}")),
            "}" if depth == 0 && std::mem::take(&mut is_in_main) => Some("return 0; }".into()),
            _ => None,
        }
    });
    (source, arguments)
}

/// Within the namespace, `::k` must still mean the source's own global `k`.
fn in_a_namespace(source: &str, name: &str) -> String {
    let lines = token::lines(source, Syntax::Cpp);
    let declares = |line: &TokenLine, word: &str| {
        (0..line.tokens.len()).any(|it| line.at(it) == word && edit::is_declared(line, it))
    };
    let source = respell(source, Syntax::Cpp, |line, place| {
        let before = &line.text[..line.tokens[place].start];
        let has_an_owner = before.ends_with(|c: char| c.is_alphanumeric() || "_>".contains(c));
        let is_its_own = || lines.iter().any(|it| declares(it, line.at(place + 1)));
        (line.at(place) == "::" && !has_an_owner && is_its_own()).then(|| format!("{name}::"))
    });
    format!("namespace {name} {{\n{source}}}\n")
}

/// C has no namespaces, so each name that the source declares outside any function gets a prefix.
fn with_prefixed_globals(source: &str, prefix: &str) -> String {
    let (mut globals, mut depth, mut is_in_a_value) = (BTreeSet::new(), 0, false);
    let (lines, mut is_in_an_enum) = (token::lines(source, Syntax::C), false);
    for line in lines.iter().filter(|line| line.at(0) != "#") {
        for (place, token) in line.tokens.iter().enumerate() {
            let ends_a_name = ["(", "[", "=", ",", ";", "{"].contains(&line.at(place + 1));
            let is_a_tag = ["struct", "enum"].contains(&line.before(place));
            let is_an_enums_constant = is_in_an_enum && depth == 1;
            let is_declared =
                is_an_enums_constant || depth == 0 && !is_in_a_value && (ends_a_name || is_a_tag);
            if token.kind == Kind::Word && is_declared && !["struct", "enum"].contains(&token.text)
            {
                globals.insert(token.text);
            }
            depth += token.nesting();
            is_in_an_enum = match token.text {
                "enum" => depth == 0,
                "}" | ";" | "(" => false,
                _ => is_in_an_enum,
            };
            match token.text {
                "=" if depth == 0 => is_in_a_value = true,
                "," | ";" if depth == 0 => is_in_a_value = false,
                _ => {}
            }
        }
    }
    respell(source, Syntax::C, |line, place| {
        let word = line.at(place);
        globals.contains(word).then(|| format!("{prefix}_{word}"))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_global_name_of_a_c_source_gets_the_prefix() {
        let source = "enum { N = 9, M }; int dp[N], k = M; int f(int n) { return dp[n]; }";
        let prefixed =
            "enum { a_N = 9, a_M }; int a_dp[a_N], a_k = a_M; int a_f(int n) { return a_dp[n]; }\n";
        assert_eq!(super::with_prefixed_globals(source, "a"), prefixed);
    }
}
