//! The verdict on one run, and the reason for it.
use crate::cases::Case;
use crate::process::{Limits, Run, MAX_OUTPUT};
use crate::solution::Solution;
use crate::terminal::{self, excerpt, Colour};
use crate::Result;

#[derive(Clone, Copy, PartialEq)]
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
        ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"][self as usize]
    }

    pub fn json(self) -> Option<String> {
        Some(terminal::json_string(self.code()))
    }

    pub fn painted(self) -> String {
        let colour = match self {
            Verdict::Accepted => Colour::Green,
            Verdict::WrongAnswer => Colour::Red,
            _ => Colour::Yellow,
        };
        terminal::paint(colour, &format!("{:3}", self.code()))
    }
}

/// How each runtime says that it was refused memory.
const OUT_OF_MEMORY: [&str; 3] = ["memory allocation of", "bad_alloc", "MemoryError"];

/// A solution's run on a case.
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    limits: Limits,
}

impl Trial {
    pub fn new(solution: &Solution, case: &Case) -> Result<Trial> {
        let limits = solution.limits;
        let run = solution.program.run(&case.input, limits)?;
        let crashed = !run.usage.status.success();
        let refused = crashed && OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
        let verdict = if run.flooded {
            Verdict::OutputLimit
        } else if run.usage.memory_kb > Some(limits.memory_kb) || refused {
            Verdict::MemoryLimit
        } else if run.usage.cpu > limits.cpu || run.usage.hit_backstop {
            Verdict::TimeLimit
        } else if crashed {
            Verdict::RuntimeError
        } else if first_difference(&case.expected, &run.stdout).is_some() {
            Verdict::WrongAnswer
        } else {
            Verdict::Accepted
        };
        Ok(Trial {
            case: case.clone(),
            run,
            verdict,
            limits,
        })
    }

    /// The input, both outputs, and what went wrong.
    pub fn explain(&self) -> String {
        let Trial {
            case, run, limits, ..
        } = self;
        let title = case.path.as_ref().map_or("input".into(), |path| {
            terminal::escape(&format!("input ({})", path.display()))
        });
        let mut parts = vec![
            excerpt(&title, &case.input, 12),
            excerpt("expected", &case.expected, 12),
            excerpt("actual", &run.stdout, 12),
        ];
        let lines: Vec<&str> = run.stderr.trim().lines().collect();
        if !lines.is_empty() && self.verdict != Verdict::WrongAnswer {
            let end = lines[lines.len().saturating_sub(12)..].join("\n");
            parts.push(excerpt("end of standard error", &end, 12));
        }
        parts.push(match self.verdict {
            Verdict::OutputLimit => format!("printed more than {} MiB", MAX_OUTPUT >> 20),
            Verdict::MemoryLimit => format!("needed more than {} MB", limits.memory_kb / 1024),
            Verdict::TimeLimit if run.usage.hit_backstop => {
                format!("still asleep, blocked or running after {:?}", limits.wall())
            }
            Verdict::TimeLimit => format!("used more than {:?} of CPU time", limits.cpu),
            Verdict::RuntimeError => format!("ended with {}", run.usage.status),
            _ => first_difference(&case.expected, &run.stdout).unwrap_or_default(),
        });
        parts.join("\n")
    }
}

/// The lines that count: blanks at the end of a line, or of the output, do not.
pub fn lines(output: &str) -> Vec<&str> {
    let lines = output.trim_ascii_end().lines();
    lines.map(str::trim_ascii_end).collect()
}

/// Quotes the lines, so that a stray space shows.
pub fn first_difference(expected: &str, actual: &str) -> Option<String> {
    let (expected, actual) = (lines(expected), lines(actual));
    let at =
        (0..expected.len().max(actual.len())).find(|&at| expected.get(at) != actual.get(at))?;
    let [expected, actual] = [expected, actual].map(|lines| match lines.get(at) {
        Some(line) => format!("{:?}", terminal::cut(line)),
        None => "the end of the output".into(),
    });
    Some(format!(
        "line {}: expected {expected}, found {actual}",
        at + 1
    ))
}
