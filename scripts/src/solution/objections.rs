//! Why BOJ would refuse a solution that builds here. The language's own tools are what tell.
use super::{build::Built, main_class};
use crate::edit::{token, Syntax};
use crate::message::Message;

/// GCC's warning of an array of over 2 GB ends with this.
pub const HUGE_ARRAY: &str = "[-Wlarger-than=]";

pub fn of(built: &Built) -> Vec<Message> {
    match built.language.syntax {
        Some(Syntax::Java) => {
            let mut objections = main_class::objections(built.folder.path());
            let too_new = too_new_for_java_11(built);
            objections.extend(too_new.or_else(|| main_that_java_11_cannot_start(built)));
            objections
        }
        Some(Syntax::Python) => {
            let warnings = built.warnings();
            let modules = warnings
                .lines()
                .filter_map(|it| it.strip_prefix("not standard: "));
            modules
                .map(|module| message!("module-not-on-boj", module))
                .collect()
        }
        // BOJ links statically, which puts the C library's own data beyond such an array's end.
        _ if built.warnings().contains(HUGE_ARRAY) => vec![message!("huge-array-on-boj")],
        _ => Vec::new(),
    }
}

/// A JDK before 11 refuses `--release 11` itself, and then names no line.
fn too_new_for_java_11(built: &Built) -> Option<Message> {
    let (refusal, place) = (built.first_refusal(), format!("{}:", built.copy));
    let mut remarks = refusal.lines().filter_map(|it| it.strip_prefix(&place));
    let (line, words) = remarks.find_map(|it| it.split_once(": error: "))?;
    Some(message!("too-new-for-java-11", line, words))
}

/// Java 11 compiles any method called `main`, but only a later Java starts one that is not public,
/// not static, or without its parameter.
fn main_that_java_11_cannot_start(built: &Built) -> Option<Message> {
    let source = built.source();
    let lines = token::lines(&source, Syntax::Java);
    let tokens = lines.iter().flat_map(|line| &line.tokens);
    let words: Vec<&str> = tokens.map(|token| token.text).collect();
    let can_be_started = |head: &[&str]| {
        let is_public = head.contains(&"public") || words.contains(&"interface");
        let is_main = head.windows(3).any(|it| it == ["void", "main", "("]);
        is_main && is_public && head.contains(&"static") && head.contains(&"String")
    };
    let mut heads = words.split(|word| ["{", "}", ";"].contains(word));
    (!heads.any(can_be_started)).then_some(message!("main-is-too-new"))
}
