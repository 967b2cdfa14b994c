//! The solution itself on many inputs in one process, which saves a start for each.
use super::driver::{self, Until};
use crate::edit::Syntax;
use crate::error::Result;
use crate::problem::Case;
use crate::process::Run;
use crate::solution::Solution;
use crate::{files, workspace::Scratch};
use std::{sync::Arc, time::Duration};

/// A driver goes by the clock, and this is ample for a small input on a busy machine.
const TIME_FOR_AN_INPUT: Duration = Duration::from_millis(2500);
/// The JVM takes up to this much beside its heap.
const JVM_MB: u64 = 64;

pub struct Unedited<'a> {
    /// This runs in a twin of the solution's folder, and is confined only if the solution is.
    pub driver: Solution<'a>,
    name: String,
    _drivers_folder: Arc<Scratch>,
}

/// A reply is what the solution printed for one input, in a run that ended well.
pub struct Reply {
    pub output: String,
    /// This is by the clock, so it is no less than one thread's CPU time.
    pub time: Duration,
}

impl<'a> Unedited<'a> {
    /// Returns `None` if no driver serves the solution. The JVM's is made to fit `memory_kb`.
    pub fn new(solution: &Solution<'a>, memory_kb: u64, until: Until) -> Result<Option<Self>> {
        let Some(built) = solution
            .built
            .as_ref()
            .filter(|it| !it.language.is_native())
        else {
            return Ok(None);
        };
        let syntax = built.language.nearest_syntax();
        let folder = driver::folder(solution.workspace, syntax)?;
        // Scratch folders lie side by side, and this path has no letter that a runtime may misread.
        let place = format!("../{}", files::name(folder.path()));
        let Some(mut driver) = solution.twin()? else {
            return Ok(None);
        };
        let words = &mut driver.program.words;
        let (kept, arguments, name) = match syntax {
            Syntax::Python => (words.len() - 1, place + "/driver.py", "Main".into()),
            Syntax::JavaScript => {
                let arguments = format!("--max-semi-space-size=2 {place}/driver.cjs");
                (words.len() - 1, arguments, "Main".into())
            }
            _ => {
                let heap_mb = (memory_kb / 1024).saturating_sub(JVM_MB).clamp(16, 512);
                let class_or_jar = words[words.len() - 1].to_string_lossy().into();
                (1, driver::jvm_arguments(&place, heap_mb), class_or_jar)
            }
        };
        let arguments = format!("{arguments} {until:?} Unedited");
        words.splice(kept.., arguments.split(' ').map(Into::into));
        Ok(Some(Unedited {
            driver,
            name,
            _drivers_folder: folder,
        }))
    }

    /// Returns what the driver must read to run the solution on each of `cases`.
    pub fn input(&self, cases: &[Case]) -> String {
        let test = |case| driver::test_line(case, 0, TIME_FOR_AN_INPUT);
        let task = |number: usize| format!("{} {number} {}\n", self.name, number + 1);
        let (tests, tasks) = (cases.iter().map(test), (0..cases.len()).map(task));
        tests.chain(["\n".into()]).chain(tasks).collect()
    }

    /// Returns the reply to each case that the driver got through, or `None` if it did not end
    /// well.
    pub fn replies(run: &Run) -> Vec<Option<Reply>> {
        let reply = |words: Vec<&str>| {
            let ["pass" | "wrong", milliseconds, ref digits @ ..] = words[..] else {
                return None;
            };
            let digits = digits.concat();
            let byte = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
            let bytes: Option<Vec<u8>> = (0..digits.len()).step_by(2).map(byte).collect();
            Some(Reply {
                output: String::from_utf8_lossy(&bytes?).into(),
                time: Duration::from_millis(milliseconds.parse().ok()?),
            })
        };
        driver::lines(run).map(reply).collect()
    }
}
