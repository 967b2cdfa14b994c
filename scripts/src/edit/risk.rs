//! Finds where a source may do harm that the system does not prevent.
//!
//! No system here holds a copy in every way, so a source may start or stop no other program, and
//! use no network. Windows does not guard a FAT volume such as a USB stick (Chromium's
//! `docs/design/sandbox.md`), so there it may not change a file either.
use super::token::{self, Kind, Syntax, TokenLine};
use crate::text::is_among;

const CALLS: &str = "system _wsystem popen _popen fork kill killpg exec execl execlp execv execve \
    execvp spawnl spawnlp spawnv spawnvp posix_spawn startfile ShellExecute ShellExecuteA \
    CreateProcess CreateProcessA WinExec socket Socket DatagramSocket URL newHttpClient fetch \
    WebSocket syscall sigqueue";
/// These are risky wherever they stand, since no one would give a variable such a name.
const NAMES: &str = "ProcessBuilder ProcessHandle TerminateProcess ExitWindowsEx";
const MODULES: &str =
    "subprocess multiprocessing ctypes _winapi psutil pty webbrowser socket urllib requests \
    http https ftplib smtplib child_process cluster net tls dgram";
const FILE_NAMES: &str =
    "ofstream fstream filesystem creat _open unlink _unlink rmdir _rmdir mkdir \
    _mkdir rename fopen_s freopen_s _wfopen CreateFile CreateFileA DeleteFile DeleteFileA \
    shutil pathlib shelve dbm sqlite3 logging FileIO makedirs removedirs renames truncate \
    File Files FileWriter FileOutputStream RandomAccessFile FileChannel FileHandler \
    writeFile writeFileSync appendFile appendFileSync createWriteStream openSync copyFile \
    copyFileSync cpSync rmSync rmdirSync unlinkSync renameSync mkdirSync truncateSync";
const LOADERS: [&str; 4] = ["require", "import", "__import__", "import_module"];

/// Returns the number of the first line that makes it unsafe to run edited copies of this source.
/// An edit to any other line could change when that one runs, or with what.
pub fn risky_line(source: &str, syntax: Syntax) -> Option<usize> {
    first_risk(source, syntax, cfg!(windows))
}

fn first_risk(source: &str, syntax: Syntax, counts_files: bool) -> Option<usize> {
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
            || is_among(NAMES, name)
            || is_imported(line, place)
            || counts_files && may_change_a_file(line, place)
    };
    let has_a_risk = |line: &TokenLine| (0..line.tokens.len()).any(|place| is_risky(line, place));
    Some(1 + lines.iter().position(has_a_risk)?)
}

/// No edit changes a string, so a file that is opened with a mode for reading stays so.
fn may_change_a_file(line: &TokenLine, place: usize) -> bool {
    let (name, is_a_call) = (
        line.at(place).trim_start_matches("std::"),
        line.at(place + 1) == "(",
    );
    let arguments = place + 2
        ..line
            .past_brackets(place + 1)
            .unwrap_or(usize::MAX)
            .min(line.tokens.len() + 1);
    let mode = arguments
        .clone()
        .find(|&it| line.at(it) == ",")
        .map(|it| line.at(it + 1));
    let is_whole = line.at(arguments.end - 1) == ")";
    let owner = (line.before(place) == ".").then(|| line.before(place - 1));
    match name {
        "open" | "fopen" | "freopen" => {
            let reads =
                mode.is_none_or(|it| ["r", "rb", "rt"].contains(&it.trim_matches(['"', '\''])));
            !(is_a_call && is_whole && reads)
        }
        "cp" | "rm" => owner.is_some(),
        // A list and a string have methods of these names.
        "remove" | "replace" => owner.map_or(!is_a_call || mode.is_none(), |it| it == "os"),
        "PrintWriter" | "PrintStream" | "Formatter" => {
            is_a_call && !["new", "System"].contains(&line.at(place + 2))
        }
        _ => is_among(FILE_NAMES, name),
    }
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
            (Java, "if (done) all.forEach(ProcessHandle::destroy);", true),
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
            let found = first_risk(&format!("\n{line}\n"), syntax, false);
            assert_eq!(found, is_risky.then_some(2), "{line}");
        }
    }

    #[test]
    fn on_windows_a_change_to_a_file_is_risky_and_reading_one_is_not() {
        for (syntax, line, is_risky) in [
            (Python, "out = open('E:/out.txt', 'w')", true),
            (Python, "out = open(name, mode)", true),
            (Python, "out = open(name,", true),
            (Python, "os.remove(name)", true),
            (Python, "from os import remove", true),
            (
                Python,
                "n, *a = open(0).read().replace(',', ' ').split()",
                false,
            ),
            (
                Python,
                "sys.stdin = open('in.txt', 'r'); coins.remove(0)",
                false,
            ),
            (C, "freopen(\"out.txt\", \"w\", stdout);", true),
            (C, "freopen(\"in.txt\", \"r\", stdin);", false),
            (C, "remove(name);", true),
            (Cpp, "std::ofstream log(name);", true),
            (Cpp, "remove(a.begin(), a.end(), 0);", false),
            (Java, "new PrintWriter(name);", true),
            (
                Java,
                "PrintWriter out = new PrintWriter(System.out);",
                false,
            ),
            (JavaScript, "fs.writeFileSync(name, '');", true),
            (JavaScript, "fs.readFileSync(0);", false),
        ] {
            assert_eq!(first_risk(line, syntax, true).is_some(), is_risky, "{line}");
        }
    }
}
