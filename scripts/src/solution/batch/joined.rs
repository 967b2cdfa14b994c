//! Joins many copies of a C or C++ source into one program.
use crate::edit::token::{self, respell, Kind};
use crate::edit::Syntax;
use std::collections::BTreeSet;

/// Returns one C or C++ file that holds each named copy, and runs the one that its first argument
/// names. The second argument is the fuel.
pub fn source(copies: &[(&str, &str)], syntax: Syntax) -> String {
    let first = copies.first().map_or("", |(_, source)| source);
    let includes = first.lines().filter(|line| is_an_include(line));
    let mut file: String = includes.flat_map(|line| [line, "\n"]).collect();
    file += "#include <stdlib.h>\n#include <string.h>\n";
    file += "static long long judge_fuel;\nstatic void judge_give_up(void) { exit(1); }\n";
    let mut calls = String::new();
    for (name, source) in copies {
        let lines = source.lines().filter(|line| !is_an_include(line));
        let source: String = lines.flat_map(|line| [line, "\n"]).collect();
        let (source, arguments) = with_a_callable_main(&source, syntax);
        file += &format!("#line 1 \"{name}\"\n");
        let main = if syntax == Syntax::C {
            file += &with_prefixed_globals(&source, name);
            format!("{name}_main")
        } else {
            file += &format!("namespace {name} {{\n{source}}}\n");
            format!("{name}::main")
        };
        for line in token::lines(&source, syntax)
            .iter()
            .filter(|it| it.at(0) == "#" && it.at(1) == "define")
        {
            file += &format!("#undef {}\n", line.at(2));
        }
        calls += &format!("if (!strcmp(words[1], \"{name}\")) return {main}({arguments});\n");
    }
    file + "#line 1 \"batch\"\nint main(int count, char **words) {\njudge_fuel = atoll(words[2]);\n"
        + &calls
        + "return 1;\n}\n"
}

fn is_an_include(line: &str) -> bool {
    let directive = line.trim_start().strip_prefix('#');
    directive.is_some_and(|it| it.trim_start().starts_with("include"))
}

/// Only the real `main` may end without a `return`. This also gives the arguments to call it with.
fn with_a_callable_main(source: &str, syntax: Syntax) -> (String, &'static str) {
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
            "}" if depth == 0 && std::mem::take(&mut is_in_main) => Some("return 0; }".into()),
            _ => None,
        }
    });
    (source, arguments)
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
