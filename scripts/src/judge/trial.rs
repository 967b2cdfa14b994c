//! One run of a solution on one case, and its verdict.
use crate::error::Result;
use crate::process::{self, Fault, Limits, Run, Stop, Usage};
use crate::solution::{Crash, Solution};
use crate::text::{self, tokens};
use crate::{message::Message, problem::Case};
use std::{process::ExitStatus, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        }
    }

    /// Returns whether the program was left to end by itself.
    pub fn ran_to_its_end(self) -> bool {
        matches!(
            self,
            Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError
        )
    }
}

#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    pub crash: Option<Crash>,
    /// The output comes from a batch, and not from a run of its own.
    pub is_imitated: bool,
}

impl Trial {
    pub fn new(solution: &Solution, case: &Case) -> Result<Trial> {
        let run = solution.run(&case.input, limits_for(case, solution.limits))?;
        let crash = if run.succeeded() {
            None
        } else {
            solution.crash(&run)
        };
        let verdict = match run.usage.stop {
            _ if run.flooded => Verdict::OutputLimit,
            Stop::Memory => Verdict::MemoryLimit,
            Stop::Cpu | Stop::Blocked | Stop::Budget => Verdict::TimeLimit,
            Stop::Exit(_) if crash == Some(Crash::OutOfMemory) => Verdict::MemoryLimit,
            Stop::Exit(status) if !status.success() => Verdict::RuntimeError,
            Stop::Exit(_) if !is_right(&run.stdout, &case.expected) => Verdict::WrongAnswer,
            Stop::Exit(_) => Verdict::Accepted,
        };
        Ok(Trial {
            case: case.clone(),
            run,
            verdict,
            crash,
            is_imitated: false,
        })
    }

    /// Makes the trial of a run that ended well with this output, and whose time was not measured.
    pub fn of_an_output(case: &Case, stdout: String) -> Trial {
        let verdict = if is_right(&stdout, &case.expected) {
            Verdict::Accepted
        } else {
            Verdict::WrongAnswer
        };
        let usage = Usage {
            stop: Stop::Exit(ExitStatus::default()),
            cpu: Duration::ZERO,
            waited: Duration::ZERO,
            memory_kb: 0,
        };
        Trial {
            case: case.clone(),
            run: Run {
                usage,
                flooded: false,
                stdout,
                stderr: String::new(),
            },
            verdict,
            crash: None,
            is_imitated: true,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Returns whether it ran out of CPU time without printing anything wrong.
    pub fn was_only_slow(&self) -> bool {
        let has_nothing_wrong = tokens(&self.case.expected).starts_with(&tokens(&self.run.stdout));
        self.run.usage.stop == Stop::Cpu && has_nothing_wrong
    }

    /// Returns whether it crashed in a way that the runtime's report explains, whatever the input
    /// was.
    pub fn has_a_plain_crash(&self) -> bool {
        self.crash.is_some_and(|it| !it.depends_on_the_input())
    }

    pub fn fails_like(&self, failure: &Trial) -> bool {
        (self.verdict, self.crash) == (failure.verdict, failure.crash)
    }

    /// Returns whether it passed with other spaces or line ends than the answer has.
    pub fn passed_in_another_layout(&self) -> bool {
        let is_laid_out_as = |answer: &str| lines(&self.run.stdout).eq(lines(answer));
        let expected = &self.case.expected;
        self.passed() && !is_laid_out_as(expected) && !is_laid_out_as(&text::tidy(expected))
    }

    pub fn reason(&self, limits: Limits) -> Message {
        match (self.verdict, self.run.usage.stop) {
            (Verdict::OutputLimit, _) => {
                let mebibytes = limits_for(&self.case, limits).output_bytes >> 20;
                message!("too-much-output", mebibytes)
            }
            (Verdict::MemoryLimit, _) => {
                message!("too-much-memory", megabytes = limits.memory_kb / 1024)
            }
            (_, Stop::Blocked) => message!("waited-too-long", ms = limits.waiting().as_millis()),
            (Verdict::RuntimeError, Stop::Exit(status)) => ending(status),
            (Verdict::TimeLimit, _) => message!("too-much-time", ms = limits.cpu.as_millis()),
            _ => first_difference(&self.case.expected, &self.run.stdout),
        }
    }
}

fn ending(status: ExitStatus) -> Message {
    match process::fault(status) {
        None => message!(
            "ended-with-status",
            status = status.code().unwrap_or_default()
        ),
        Some((Fault::BadAccess | Fault::DamagedHeap, name)) => message!("ended-by-access", name),
        Some((Fault::DivisionByZero, name)) => message!("ended-by-division", name),
        Some((Fault::StackOverflow, name)) => message!("ended-by-stack", name),
        Some((Fault::Abort, name)) => message!("ended-by-abort", name),
        Some((Fault::Other, name)) => message!("ended-by-system", name),
    }
}

/// A long answer must not count as a flood.
fn limits_for(case: &Case, limits: Limits) -> Limits {
    Limits {
        output_bytes: limits.output_bytes.max(2 * case.expected.len()),
        ..limits
    }
}

/// An answer that was copied from a web page may have no-break spaces for plain ones, so it counts
/// both as it is and tidied.
fn is_right(output: &str, expected: &str) -> bool {
    let matches = |answer: &str| {
        let found = output.split_ascii_whitespace();
        found.eq(answer.split_ascii_whitespace())
    };
    matches(expected) || matches(&text::tidy(expected))
}

/// Even a strict judge ignores blanks at the end of a line, and of the output.
fn lines(output: &str) -> impl Iterator<Item = &str> {
    let lines = output.trim_ascii_end().lines();
    lines.map(str::trim_ascii_end)
}

/// Quotes the lines that hold the first token that differs.
fn first_difference(expected: &str, actual: &str) -> Message {
    let [right, found] = [expected, actual].map(str::split_ascii_whitespace);
    let same = right.zip(found).take_while(|(a, b)| a == b).count();
    let line_with_the_token = |output: &str| {
        let mut seen = 0;
        let holds_it = |(_, line): &(usize, &str)| {
            seen += tokens(line).len();
            seen > same
        };
        let (number, line) = (1..).zip(output.lines()).find(holds_it)?;
        Some((number, text::cut(line.trim_ascii_end())))
    };
    let expected = line_with_the_token(expected).unwrap_or_default().1;
    match line_with_the_token(actual) {
        None => message!(
            "output-ends-early",
            line = lines(actual).count() + 1,
            expected
        ),
        Some((line, found)) if expected.is_empty() => message!("output-goes-on", line, found),
        Some((line, found)) => message!("output-differs", line, expected, found),
    }
}
