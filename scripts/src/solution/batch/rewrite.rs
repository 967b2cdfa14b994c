//! Rewrites a source so that it can run beside its edited copies, and cannot run for ever.
use crate::edit::{token::respell, Syntax};

/// Makes each turn of a loop, and each `return`, spend fuel. A copy that runs out of it fails, so
/// an endless one is stopped within milliseconds, and at the same point on every machine.
pub fn with_fuel(source: &str, syntax: Syntax) -> String {
    let check = match syntax {
        Syntax::Python => return with_fuel_in_python(source),
        Syntax::Java => "if (--judge.Driver.fuel < 0) throw new Error(); else",
        Syntax::JavaScript => "if (--judge.fuel < 0) throw 0; else",
        _ => "if (--judge_fuel < 0) judge_give_up(); else",
    };
    // The compiler may run a `constexpr` function itself, and it has no fuel to spend.
    let (mut depth, mut constexpr_depth) = (0, None);
    respell(source, syntax, |line, place| {
        depth += line.tokens[place].nesting();
        match line.at(place) {
            "constexpr" | "consteval" => constexpr_depth = constexpr_depth.or(Some(depth)),
            ";" | "}" if constexpr_depth == Some(depth) => constexpr_depth = None,
            _ => {}
        }
        let opens_this_header = |keyword: usize| {
            ["for", "while"].contains(&line.at(keyword))
                && line.at(keyword + 1) == "("
                && line.past_brackets(keyword + 1) == Some(place + 1)
        };
        match line.at(place) {
            _ if constexpr_depth.is_some() => None,
            "return" => Some(format!("{check} return")),
            // The `while` of a `do` loop has no body.
            ")" if line.at(place + 1) != ";" && (0..place).any(opens_this_header) => {
                Some(format!(") {check} "))
            }
            _ => None,
        }
    })
}

/// A `for` nearly always runs over a list or a range, so it is left to the limit on time.
fn with_fuel_in_python(source: &str) -> String {
    respell(source, Syntax::Python, |line, place| {
        let (word, next) = (line.at(place), line.at(place + 1));
        let has_a_plain_value = !["", ";", "*"].contains(&next) && !line.text.contains(":=");
        let spends = ["while", "return"].contains(&word) && has_a_plain_value;
        spends.then(|| format!("{word} spend_fuel() and "))
    })
}

/// Moves a Java source into `package`.
pub fn java_in_package(source: &str, package: &str) -> String {
    let moved = respell(source, Syntax::Java, |line, place| {
        (line.at(0) == "package" && !line.spell(0, place).contains(';')).then(String::new)
    });
    format!("package {package}; {moved}")
}
