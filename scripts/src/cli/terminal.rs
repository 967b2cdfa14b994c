//! Output for a person.
use super::layout::{self, COLUMNS};
use super::words;
use crate::{error::Error, judge::Verdict, message::Message, system};
use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

const EXCERPT_COLUMNS: usize = 2 * COLUMNS;

static HAS_MET_A_CLOSED_PIPE: AtomicBool = AtomicBool::new(false);

/// Prints a line. A reader that has left is no error.
pub fn print(line: &str) {
    show_progress("");
    match writeln!(io::stdout(), "{line}") {
        Ok(()) => {}
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
            HAS_MET_A_CLOSED_PIPE.store(true, Relaxed);
        }
        Err(cause) => {
            error(&message!("cannot-print", cause).into());
            std::process::exit(2);
        }
    }
}

/// Returns whether anything still reads the output. `head` does not, once it has its lines.
pub fn is_read() -> bool {
    !HAS_MET_A_CLOSED_PIPE.load(Relaxed) && !system::has_lost_its_reader()
}

/// Work that no one will read of is left undone, and so must not end with a status of 0.
pub fn require_a_reader() -> Result<(), Error> {
    is_read()
        .then_some(())
        .ok_or(message!("output-closed").into())
}

pub fn print_to_stderr(line: &str) {
    show_progress("");
    let _ = writeln!(io::stderr(), "{line}");
}

/// Prints for a person, on standard error if standard output is kept for JSON.
pub fn print_beside_json(json: bool, text: &str) {
    if json {
        print_to_stderr(text)
    } else {
        print(text)
    }
}

pub fn error(error: &Error) {
    let text = words::describe(error);
    print_to_stderr(&paragraph(&words::translate(&message!(
        "label-error",
        text
    ))));
}

/// Prints a message as a paragraph.
pub fn say(message: &Message) {
    print(&paragraph(&words::translate(message)));
}

pub fn note(note: &Message) -> String {
    paragraph(&words::as_a_note(note))
}

/// Makes text safe to print. It is wrapped for a screen, and stays one line in a pipe.
pub fn paragraph(text: &str) -> String {
    if io::stdout().is_terminal() {
        layout::wrap(&layout::one_line(text), 4)
    } else {
        layout::one_line(text)
    }
}

pub fn code_line(title: &str, code: &str) -> String {
    let line = layout::one_line(&format!("{title} {}", layout::expand_tabs(code)));
    layout::cut(line.trim_end(), 4 * COLUMNS)
}

/// Returns the first `most` lines of `text`, indented below a title.
pub fn excerpt(title: &str, text: &str, most: usize) -> String {
    let mut shown = vec![title.to_string()];
    for line in text.lines().take(most) {
        let line = format!("    {}", layout::expand_tabs(line));
        shown.push(layout::cut(&layout::escape(&line), EXCERPT_COLUMNS));
    }
    match text.lines().count() {
        0 => return format!("{title} {}", words::translate(&message!("label-nothing"))),
        lines if lines > most => {
            let more = message!("label-more-lines", lines = lines - most);
            shown.push(format!("    {}", words::translate(&more)));
        }
        _ => {}
    }
    shown.join("\n")
}

/// Returns whether an excerpt of `most` lines would leave out some of `text`.
pub fn is_cut(text: &str, most: usize) -> bool {
    text.lines().count() > most
        || text
            .lines()
            .any(|it| 4 + layout::width(it) > EXCERPT_COLUMNS)
}

/// Rewrites the line of progress, on a terminal only. An empty line clears it.
pub fn show_progress(line: &str) {
    static SHOWN: AtomicUsize = AtomicUsize::new(0);
    let line = layout::cut_start(&layout::one_line(line), COLUMNS - 1);
    let shown = SHOWN.swap(layout::width(&line), Relaxed);
    if io::stderr().is_terminal() && shown + line.len() > 0 {
        // Spaces clear the line on any console, where an escape code would not.
        let _ = write!(io::stderr(), "\r{:shown$}\r{line}", "");
    }
}

/// Returns a paragraph that starts with the verdict's code, three columns wide and in colour.
pub fn with_code(margin: &str, verdict: Verdict, text: &str) -> String {
    const RED: u8 = 31;
    const GREEN: u8 = 32;
    const YELLOW: u8 = 33;
    let colour = match verdict {
        Verdict::Accepted => GREEN,
        Verdict::WrongAnswer => RED,
        _ => YELLOW,
    };
    let code = verdict.code();
    let plain = paragraph(&format!("{margin}{code:3} {text}"));
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // A Windows console prints colour codes as text, unless a system call switches them on.
    if io::stdout().is_terminal() && !cfg!(windows) && !is_dumb && !is_refused {
        plain.replacen(code, &format!("\x1b[{colour}m{code}\x1b[0m"), 1)
    } else {
        plain
    }
}

/// In Korean, BOJ's name for the verdict follows its code, which stands for English words.
pub fn short_name_of(verdict: Verdict) -> String {
    match words::Locale::current() {
        words::Locale::English => verdict.code().into(),
        words::Locale::Korean => format!("{:3} {}", verdict.code(), name_of(verdict)),
    }
}

pub fn name_of(verdict: Verdict) -> String {
    words::translate(&match verdict {
        Verdict::Accepted => message!("verdict-ac"),
        Verdict::WrongAnswer => message!("verdict-wa"),
        Verdict::PresentationError => message!("verdict-pe"),
        Verdict::TimeLimit => message!("verdict-tle"),
        Verdict::MemoryLimit => message!("verdict-mle"),
        Verdict::OutputLimit => message!("verdict-ole"),
        Verdict::RuntimeError => message!("verdict-re"),
        Verdict::CompileError => message!("verdict-ce"),
    })
}
