//! What a crash means, in these problems.
use crate::judge::Trial;
use crate::process::Stop;
use crate::solution::Crash;
use crate::text::{self, tokens};

/// Whether the coins and the amount could decide when it happens.
pub fn may_be_in_the_table(trial: &Trial) -> bool {
    matches!(
        trial.crash,
        None | Some(Crash::Index | Crash::Overflow | Crash::DamagedMemory)
    )
}

pub fn explain(trial: &Trial) -> Option<String> {
    let Stop::Exit(status) = trial.run.usage.stop else {
        return None;
    };
    let is_right = tokens(&trial.run.stdout) == tokens(&trial.case.expected);
    let text = match (trial.crash, status.code()) {
        (Some(crash), _) => meaning(crash),
        (None, Some(_)) if is_right && trial.run.stderr.is_empty() => {
            "the answer is right, but the exit status is not 0; `main` must return 0"
        }
        // The standard library has no portable name for a signal, but prints one.
        (None, None) if status.to_string().contains("SIGFPE") => meaning(Crash::DivisionByZero),
        (None, None)
            if ["SIGSEGV", "SIGBUS"]
                .iter()
                .any(|it| status.to_string().contains(it)) =>
        {
            "it touched memory that is not its own; the usual causes are an index outside an \
             array, a recursion that never ends, and `scanf` without `&`"
        }
        _ => return quote_the_error(&trial.run.stderr),
    };
    Some(text.into())
}

fn quote_the_error(stderr: &str) -> Option<String> {
    let line = stderr
        .lines()
        .rfind(|line| line.contains("Error") || line.contains("Exception"))?;
    Some(format!("it stopped with {:?}", text::cut(line.trim())))
}

fn meaning(crash: Crash) -> &'static str {
    match crash {
        Crash::OutOfMemory => "it asked for more memory than there is",
        Crash::Index => {
            "an index is outside its array; check each array's size and each loop's bounds, and \
             remember that the amounts 0 to M need M + 1 cells"
        }
        Crash::Recursion => {
            "the recursion goes too deep. Either it never reaches a base case, or it needs more \
             room: it can go as deep as the amount, and Python stops near 1000 calls unless you \
             call `sys.setrecursionlimit`"
        }
        Crash::Parse => {
            "reading the input failed; compare what the program reads with the input above, line \
             by line, and note which numbers share a line"
        }
        Crash::EndOfInput => {
            "it reads more than the input holds; compare what the program reads with the input \
             above, line by line, and check each reading loop's count"
        }
        Crash::MissingFile => "it opens a file that is not there; read standard input instead",
        Crash::MissingModule => {
            "it imports a module that is not installed; the file must stand alone"
        }
        Crash::UndefinedName => {
            "a name is used before it is defined; standard error says which, so check its spelling \
             and any import"
        }
        Crash::WrongType => {
            "a value has the wrong type at the line that standard error names; input stays text \
             until it is turned into a number"
        }
        Crash::NoValue => {
            "a value that it expects is not there, at the line that standard error names: a \
             missing key or line, an empty list, a failed check, or a function that returns \
             nothing"
        }
        Crash::DivisionByZero => "it divides by 0; check for a coin that was never read",
        Crash::Overflow => "a number overflows its type",
        Crash::DamagedMemory => "it wrote outside an array; check each array's size",
    }
}
