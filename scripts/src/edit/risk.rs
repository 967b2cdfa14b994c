//! Keeps an edited copy from doing harm, since it runs with the user's rights.
//!
//! A copy runs in a folder of ours, which is also its home. So it gets out only through a string
//! that names another place, or through another program. This is a precaution, and no sandbox.
use super::token::{self, respell, Kind, Syntax, TokenLine};

/// With one of these names, a program can start or stop another, or reach the network.
const REACHES_OUTSIDE: &str = "system _wsystem popen _popen subprocess multiprocessing ctypes pty \
    fork kill killpg exec execl execlp execv execve execvp spawnl spawnlp spawnv spawnvp \
    posix_spawn startfile webbrowser ShellExecute CreateProcess WinExec ProcessBuilder \
    child_process socket Socket URL urllib requests http https dgram fetch";

/// Nothing is lost by reading or writing these.
const STREAMS: [&str; 5] = [
    "/dev/stdin",
    "/dev/stdout",
    "/dev/stderr",
    "/dev/null",
    "/dev/fd/0",
];

/// Returns the number of the first line that makes it unsafe to run edited copies of this source.
/// An edit to any other line could change when that one runs, or with what.
pub fn risky_line(source: &str, syntax: Syntax) -> Option<usize> {
    let lines = token::lines(source, syntax);
    Some(1 + lines.iter().position(reaches_outside)?)
}

fn reaches_outside(line: &TokenLine) -> bool {
    (0..line.tokens.len()).any(|place| match line.at(place) {
        // Visual Studio's learners add this call only to keep their window open.
        "system" | "std::system" => line.at(place + 2) != "\"pause\"",
        "'net'" | "\"net\"" => true,
        word => {
            let bare = word.trim_matches(['"', '\'']).trim_start_matches("node:");
            REACHES_OUTSIDE.split(' ').any(|name| name == bare)
        }
    })
}

/// Returns the source with each string that names a place outside the current folder changed to
/// name one inside it. Nothing is there, so a copy that does use the place fails.
pub fn with_no_place_outside(source: &str, syntax: Syntax) -> String {
    respell(source, syntax, |line, place| {
        let string = line.spell(place, place + 1);
        if line.kind(place) != Some(Kind::Text) || !string.starts_with(['"', '\'', '`']) {
            return None;
        }
        // A raw string of C++ has brackets within its quotes.
        let rest = string.trim_start_matches(['"', '\'', '`', '(']);
        let quote = &string[..string.len() - rest.len()];
        let rest = match rest.trim_end_matches(['"', '\'', '`', ')']) {
            // A character must stay one character.
            "/" | "~" => format!("_{}", &rest[1..]),
            path if starts_outside(path) => format!("_{rest}"),
            _ => rest.into(),
        };
        Some(format!("{quote}{}", rest.replace("..", "__")))
    })
}

fn starts_outside(path: &str) -> bool {
    // One letter after a backslash is an escape or a pattern, as in `\n` and `\\s+`.
    let name = path.trim_start_matches('\\');
    let letters = name.chars().take_while(|c| c.is_alphanumeric()).count();
    match path.as_bytes() {
        [b'/' | b'~', ..] => !STREAMS.contains(&path),
        [b'\\', ..] => letters > 1,
        [drive, b':'] | [drive, b':', b'/' | b'\\', ..] => drive.is_ascii_alphabetic(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::Syntax::*;
    use super::*;

    #[test]
    fn a_line_that_can_start_a_program_or_reach_the_network_is_risky() {
        for (syntax, line, is_risky) in [
            (Python, "import subprocess", true),
            (Python, "from urllib import request", true),
            (Python, "out = open('out.txt', 'w')  # system", false),
            (C, "system(\"cls\");", true),
            (Cpp, "std::system(line);", true),
            (C, "system(\"pause\");", false),
            (C, "freopen(\"output.txt\", \"w\", stdout);", false),
            (Java, "Runtime.getRuntime().exec(name);", true),
            (JavaScript, "require('node:child_process');", true),
        ] {
            let found = risky_line(&format!("\n{line}\n"), syntax);
            assert_eq!(found, is_risky.then_some(2), "{line}");
        }
    }

    #[test]
    fn a_string_that_names_a_place_outside_is_changed_and_no_other() {
        for (syntax, source, changed) in [
            (Python, "open(\n'/me/a',\n'w')", "open(\n'_/me/a',\n'w')"),
            (Python, r"a = r'C:\me' + '~/a'", r"a = r'_C:\me' + '_~/a'"),
            (Python, "join('..', 'a/../../b')", "join('__', 'a/__/__/b')"),
            (C, "# define OUT \"/me/a\"", "# define OUT \"_/me/a\""),
            (Cpp, r#"f(R"(D:\a)");"#, r#"f(R"(_D:\a)");"#),
            (Java, r#"f('/' + "\\me");"#, r#"f('_' + "_\\me");"#),
            (JavaScript, "f(`/me/${a}`);", "f(`_/me/${a}`);"),
            (JavaScript, r"f('/dev/stdin').split(/\s+/);", ""),
            (Java, r#"f("\\s+", "\r\n", "./a.txt", "T: ", "");"#, ""),
            (Python, "'''\n/a\n''' # '/a'", ""),
        ] {
            let changed = if changed.is_empty() { source } else { changed };
            assert_eq!(with_no_place_outside(source, syntax).trim_end(), changed);
        }
    }
}
