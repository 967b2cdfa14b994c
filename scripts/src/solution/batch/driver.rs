//! What is said to a driver, which runs a program on many inputs in one process, and what it
//! answers.
//!
//! A driver has two arguments: an [`Until`], and `Copies` or `Unedited`. It empties its folder
//! between two runs of copies, and leaves it as a real run would for the unedited solution.
//!
//! It first reads one test a line: its fuel, its milliseconds, its input with `/` for each line
//! end, and the tokens of its answer, with tabs between the four. After an empty line it reads one
//! task a line: a program's name, the number of its first test, and the number after its last.
//!
//! It runs a task's tests until one does not pass, and prints a line on the last that it ran. That
//! has `fuel`, or `crash` and the error's name, or `pass` or `wrong`. If the output was not too
//! long, those two go on with the run's milliseconds by the clock, and its output in hexadecimal.
//! A driver may exit when a run overruns its time.
use crate::edit::Syntax;
use crate::error::Result;
use crate::problem::Case;
use crate::process::Run;
use crate::solution::{build, language_named, BuildMode};
use crate::text::tokens;
use crate::{files, workspace::Scratch, workspace::Workspace};
use std::{sync::Arc, time::Duration};

/// No answer is longer than this, and each driver has the same limit.
pub const MOST_OUTPUT_BYTES: usize = 10_000;
pub const QUICK_JVM: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1";

/// This says after which task a driver exits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Until {
    TheEnd,
    /// A copy that passes runs every test, and so costs as much as a hundred that fail.
    APass,
    AFailure,
}

/// Returns a folder that holds the driver for `syntax`. C and C++ start so quickly that they need
/// none, and their folder is not yet made.
pub fn folder(workspace: &Workspace, syntax: Syntax) -> Result<Arc<Scratch>> {
    let folder = workspace.scratch();
    let write = |name: &str, text: &str| files::write(&folder.path().join(name), text);
    match syntax {
        Syntax::Python => write("driver.py", include_str!("driver.py"))?,
        Syntax::JavaScript => write("driver.cjs", include_str!("driver.cjs"))?,
        Syntax::Java => {
            let (source, java) = (include_str!("Driver.java"), language_named("java")?);
            return Ok(build::build(workspace, source, java, BuildMode::AsOnBoj)?.folder);
        }
        _ => {}
    }
    Ok(folder.into())
}

/// Returns the arguments with which the JVM starts the driver in `folder`.
pub fn jvm_arguments(folder: &str, heap_mb: u64) -> String {
    let properties = "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";
    format!("{QUICK_JVM} -Xms8m -Xmx{heap_mb}m {properties} -cp {folder} judge.Driver")
}

/// The input is legal, so it holds nothing but digits, spaces and line ends.
pub fn test_line(case: &Case, fuel: u64, time: Duration) -> String {
    let (milliseconds, input) = (time.as_millis(), case.input.replace('\n', "/"));
    let answer = tokens(&case.expected).join(" ");
    format!("{fuel}\t{milliseconds}\t{input}\t{answer}\n")
}

/// Returns the words of each line that a driver printed. One that was stopped may have left a last
/// line unfinished.
pub fn lines(run: &Run) -> impl Iterator<Item = Vec<&str>> {
    let lines = run.stdout.split_inclusive('\n');
    lines.filter(|it| it.ends_with('\n')).map(tokens)
}
