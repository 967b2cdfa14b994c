//! Finds where a source may start or stop another program, or use the network.
//!
//! The system holds a copy's files to its folder, but not everywhere the rest of what it does.
use super::token::{self, Kind, Syntax, TokenLine};

const CALLS: &str = "system _wsystem popen _popen fork kill killpg exec execl execlp execv execve \
    execvp spawnl spawnlp spawnv spawnvp posix_spawn startfile ShellExecute ShellExecuteA \
    CreateProcess CreateProcessA WinExec ProcessBuilder socket Socket DatagramSocket URL \
    newHttpClient fetch WebSocket";
const MODULES: &str = "subprocess multiprocessing ctypes pty webbrowser socket urllib requests \
    http https ftplib smtplib child_process cluster net tls dgram";
const LOADERS: [&str; 4] = ["require", "import", "__import__", "import_module"];

/// Returns the number of the first line that makes it unsafe to run edited copies of this source.
/// An edit to any other line could change when that one runs, or with what.
pub fn risky_line(source: &str, syntax: Syntax) -> Option<usize> {
    let lines = token::lines(source, syntax);
    let is_its_own = |name: &str| {
        lines
            .iter()
            .any(|it| ["def", "function"].contains(&it.at(0)) && it.at(1) == name)
    };
    let is_risky = |line: &TokenLine, place: usize| {
        let name = line.at(place).trim_start_matches("std::");
        let is_harmless = || match name {
            // Visual Studio's learners add this call only to keep their window open.
            "system" if line.at(place + 2) == "\"pause\"" => true,
            // This one is a regular expression's, since the other needs `child_process`.
            "exec" if syntax == Syntax::JavaScript => true,
            _ => line.before(place) != "." && is_its_own(name),
        };
        (is_among(CALLS, name) && is_called(line, place) && !is_harmless())
            || is_imported(line, place)
    };
    let has_a_risk = |line: &TokenLine| (0..line.tokens.len()).any(|place| is_risky(line, place));
    Some(1 + lines.iter().position(has_a_risk)?)
}

/// C++ declares a vector as if it called it, and Python may take `os.system` to call it later.
fn is_called(line: &TokenLine, place: usize) -> bool {
    let is_a_vector = line.kind(place.wrapping_sub(1)) == Some(Kind::TypeBracket);
    let is_from_os = line.before(place) == "." && line.before(place - 1) == "os";
    (line.at(place + 1) == "(" && !is_a_vector) || is_from_os
}

fn is_imported(line: &TokenLine, place: usize) -> bool {
    let name = line
        .at(place)
        .trim_matches(['"', '\'', '`'])
        .trim_start_matches("node:");
    let name = name.split(['.', '/']).next().unwrap_or(name);
    let is_loaded = line.before(place) == "(" && LOADERS.contains(&line.before(place - 1));
    (is_among(MODULES, name) || is_among(CALLS, name)) && (is_loaded || line.has("import"))
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|it| it == name)
}

#[cfg(test)]
mod tests {
    use super::Syntax::*;
    use super::*;

    #[test]
    fn a_call_or_an_import_is_risky_and_a_variable_is_not() {
        for (syntax, line, is_risky) in [
            (Python, "import subprocess", true),
            (Python, "from urllib import request", true),
            (Python, "from os import system as run", true),
            (Python, "run = os.system", true),
            (Python, "web = __import__('http.client')", true),
            (Python, "out = open('out.txt', 'w')  # system", false),
            (
                Python,
                "requests[kill] = len(socket) + print('http')",
                false,
            ),
            (Python, "def fetch(j): return fetch(j - 1)", false),
            (C, "system(\"cls\");", true),
            (Cpp, "std::system(line);", true),
            (Cpp, "vector<int> system(n);", false),
            (C, "system(\"pause\");", false),
            (Java, "Runtime.getRuntime().exec(name);", true),
            (Java, "import java.net.*;", true),
            (JavaScript, "require('node:child_process');", true),
            (
                JavaScript,
                "const fs = require('fs'), net = /a/.exec(b);",
                false,
            ),
        ] {
            let found = risky_line(&format!("\n{line}\n"), syntax);
            assert_eq!(found, is_risky.then_some(2), "{line}");
        }
    }
}
