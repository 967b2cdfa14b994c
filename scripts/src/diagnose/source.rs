//! What the text of a source shows, without any run.
use super::Finding;
use crate::edit::token::{self, Kind, TokenLine};
use crate::solution::{Line, Solution};

pub fn spoiled_input(solution: &Solution) -> Option<Finding> {
    let finders = [reopened_stream, parted_streams, split_at_crlf];
    finders.iter().find_map(|find| find(solution))
}

/// A program that joins the pieces again only replaces such line ends, and does no harm.
fn split_at_crlf(solution: &Solution) -> Option<Finding> {
    let (listing, syntax) = (
        solution.listing.as_ref()?,
        solution.language?.nearest_syntax(),
    );
    let splits = |line: &TokenLine, at: usize| {
        let rest = line
            .spell(at, line.tokens.len())
            .replace(['"', '\'', '`', '/', ' '], "");
        rest.starts_with(r"split(\r\n)") && !line.has("join")
    };
    Some(Finding {
        line: Some(listing.line_where(syntax, splits)?),
        ..Finding::new(message!("splits-at-crlf"))
    })
}

/// Once the two libraries are out of step, each reads ahead into a buffer of its own.
fn parted_streams(solution: &Solution) -> Option<Finding> {
    let (listing, syntax) = (solution.listing.as_ref()?, solution.syntax()?);
    let line_with = |name: &str, place: usize, next: &str| {
        let holds = |line: &TokenLine, at: usize| {
            line.at(at).trim_start_matches("std::") == name && line.at(at + place) == next
        };
        listing.line_where(syntax, holds)
    };
    line_with("cin", 1, ">>").and(line_with("scanf", 1, "("))?;
    let parted = ["false", "0"]
        .iter()
        .find_map(|it| line_with("sync_with_stdio", 2, it))?;
    Some(Finding {
        line: Some(parted),
        ..Finding::new(message!("reads-in-two-ways"))
    })
}

/// Finds a `freopen` of standard input or output that no condition seems to guard. Where its file
/// is missing it fails in silence, so only the source can show it.
fn reopened_stream(solution: &Solution) -> Option<Finding> {
    let listing = solution.listing.as_ref()?;
    let (mut open_directives, mut follows_a_test) = (0, false);
    for (number, line) in (1..).zip(token::lines(&listing.text, solution.syntax()?)) {
        let code = line.text.replace([' ', '\t'], "");
        open_directives +=
            i32::from(code.starts_with("#if")) - i32::from(code.starts_with("#endif"));
        let is_guarded =
            open_directives > 0 || follows_a_test || line.has("if") || line.has("define");
        let reopens = (line.has("freopen") || line.has("std::freopen"))
            && (line.has("stdin") || line.has("stdout"));
        if reopens && !is_guarded && !code.contains("/dev/") && !line.has("NULL") {
            return Some(Finding {
                line: listing.line(number),
                ..Finding::new(message!("opens-a-file"))
            });
        }
        follows_a_test = line.has("if") || (follows_a_test && (reopens || code == "{"));
    }
    None
}

/// Returns the first line that could have printed `word`: one with that text in a string, or, for a
/// word that starts a list, one that prints a list.
pub fn line_that_prints(solution: &Solution, word: &str) -> Option<Line> {
    let listing = solution.listing.as_ref()?;
    let text = word.split(|c: char| c.is_ascii_digit()).next()?;
    let is_a_list = |name: &str| {
        let uses = [
            format!("{name}["),
            format!("{name} = ["),
            format!(" in {name}"),
        ];
        uses.iter().any(|it| listing.text.contains(it))
    };
    let prints_it = |line: &TokenLine, place: usize| match line.kind(place) {
        Some(Kind::Text) => {
            !line.at(0).starts_with('#') && text.len() > 1 && line.at(place).contains(text)
        }
        _ if text.starts_with('[') && ["print", "log", "toString"].contains(&line.at(place)) => {
            line.at(place + 3) == ")" && is_a_list(line.at(place + 2))
        }
        _ => false,
    };
    listing.line_where(solution.syntax()?, prints_it)
}
