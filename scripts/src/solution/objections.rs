//! Why BOJ would refuse a solution that builds here. The language's own tools are what tell.
use super::{build::Built, main_class};
use crate::{edit::Syntax, message::Message};

/// GCC's warning of an array of over 2 GB ends with this.
pub const HUGE_ARRAY: &str = "[-Wlarger-than=]";

pub fn of(built: &Built) -> Vec<Message> {
    match built.language.syntax {
        Some(Syntax::Java) => {
            let mut objections = main_class::objections(built.folder.path());
            objections.extend(too_new_for_java_11(built));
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
