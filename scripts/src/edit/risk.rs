//! What must never be edited. An edited program runs with the user's rights.
use super::token::{Kind, TokenLine};

/// A program with one of these names can change a file, start a program or reach the network.
const REACHES_OUTSIDE: &str =
    "system popen _popen subprocess multiprocessing shutil pathlib ctypes \
    socket urllib requests unlink unlinkSync rmdir rmdirSync rmSync removedirs remove_all rename \
    renameSync truncate truncateSync ftruncate fork kill killpg exec execl execlp execv execvp \
    execSync spawn spawnSync spawnl spawnv posix_spawn startfile ShellExecute CreateProcess \
    DeleteFile ProcessBuilder Files Socket deleteOnExit RandomAccessFile FileWriter \
    FileOutputStream ofstream fstream std::ofstream std::fstream std::filesystem filesystem creat \
    O_WRONLY O_RDWR O_TRUNC writeFile writeFileSync appendFile appendFileSync createWriteStream \
    child_process fetch";

const OPENS: [&str; 9] = [
    "open",
    "fopen",
    "freopen",
    "openSync",
    "ifstream",
    "std::ifstream",
    "File",
    "FileReader",
    "FileInputStream",
];

/// An edit to any other line could change when this line runs, or with what. So a source that has
/// one is not edited at all.
pub fn reaches_outside(line: &TokenLine) -> bool {
    let opens = opens_a_file(line);
    (0..line.tokens.len()).any(|place| {
        let (word, before) = (line.at(place), line.before(place));
        let bare = word.trim_matches(['"', '\'']).trim_start_matches("node:");
        match word {
            // Visual Studio's learners add this call only to keep their window open.
            "system" => line.at(place + 2) != "\"pause\"",
            // Lists and sets have a `remove` too, and C++ has a `delete` of its own.
            "remove" | "replace" | "rm" if ["os", "fs"].contains(&owner(line, place)) => true,
            "remove" | "std::remove" => before != ".",
            "delete" => before == "." && line.at(place + 2) == ")",
            "PrintWriter" | "PrintStream" => line.kind(place + 2) == Some(Kind::Text) || opens,
            _ if opens && line.kind(place) == Some(Kind::Text) => is_a_mode_to_write(bare),
            _ => REACHES_OUTSIDE.split(' ').any(|name| name == bare),
        }
    })
}

/// Returns whether the line opens anything but standard input.
pub fn opens_a_file(line: &TokenLine) -> bool {
    (0..line.tokens.len()).any(|place| {
        let path = line.at(place + 2);
        OPENS.contains(&line.at(place)) && path != "0" && !path.contains("/dev/stdin")
    })
}

/// Returns the name before the dot that stands before `place`.
fn owner<'a>(line: &TokenLine<'a>, place: usize) -> &'a str {
    match line.before(place) {
        "." => line.before(place - 1),
        _ => "",
    }
}

fn is_a_mode_to_write(text: &str) -> bool {
    text.chars().all(|c| "rwaxbt+".contains(c)) && text.contains(['w', 'a', 'x', '+'])
}
