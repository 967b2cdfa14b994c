//! One run of a solution on one case, and its verdict.
use super::{compare, Record};
use crate::error::Result;
use crate::message::Message;
use crate::problem::{Case, Comparison};
use crate::process::{self, Fault, Run, Stop, Usage};
use crate::rules::{Inspection, Terms};
use crate::solution::{Crash, Solution};
use crate::text::{self, tokens};
use std::{process::ExitStatus, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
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
            Verdict::PresentationError => "PE",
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
            Verdict::Accepted
                | Verdict::WrongAnswer
                | Verdict::PresentationError
                | Verdict::RuntimeError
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
    pub terms: Terms,
}

impl Trial {
    pub fn new(solution: &Solution, terms: Terms, case: &Case) -> Result<Trial> {
        Ok(Trial::of_a_run(
            solution,
            terms,
            case,
            terms.run(solution, case)?,
        ))
    }

    /// Makes a run that counts toward the verdict, and so may show a refusal too.
    pub fn inspected(inspection: &mut Inspection, case: &Case) -> Result<Trial> {
        let run = inspection.run(case)?;
        Ok(Trial::of_a_run(
            inspection.solution,
            inspection.terms,
            case,
            run,
        ))
    }

    fn of_a_run(solution: &Solution, terms: Terms, case: &Case, run: Run) -> Trial {
        let crash = solution.crash(&run);
        let verdict = match run.usage.stop {
            _ if run.flooded => Verdict::OutputLimit,
            Stop::Memory => Verdict::MemoryLimit,
            Stop::Cpu | Stop::Blocked | Stop::Budget => Verdict::TimeLimit,
            Stop::Exit(_) if crash == Some(Crash::OutOfMemory) => Verdict::MemoryLimit,
            Stop::Exit(status) if !status.success() => Verdict::RuntimeError,
            Stop::Exit(_) => verdict_on(&run.stdout, &case.expected, terms.comparison),
        };
        Trial {
            case: case.clone(),
            run,
            verdict,
            crash,
            is_imitated: false,
            terms,
        }
    }

    /// Makes the trial of a run that ended well with this output, and whose time was not measured.
    pub fn of_an_output(case: &Case, stdout: String, terms: Terms) -> Trial {
        let verdict = verdict_on(&stdout, &case.expected, terms.comparison);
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
            terms,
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

    pub fn record(&self) -> Record {
        Record {
            name: self.case.name.clone(),
            verdict: self.verdict,
            usage: self.run.usage,
            remark: (!self.passed()).then(|| self.remark()),
        }
    }

    /// Says in a line how it failed.
    pub fn remark(&self) -> Message {
        let (limits, output, answer) = (
            self.terms.limits_for(&self.case),
            &self.run.stdout,
            &self.case.expected,
        );
        match (self.verdict, self.run.usage.stop) {
            (Verdict::OutputLimit, _) => {
                message!("too-much-output", mebibytes = limits.output_bytes >> 20)
            }
            (Verdict::MemoryLimit, _) => {
                message!("too-much-memory", megabytes = limits.memory_kb / 1024)
            }
            (_, Stop::Blocked) => message!("waited-too-long", ms = limits.waiting().as_millis()),
            (Verdict::RuntimeError, Stop::Exit(status)) => ending(status),
            (Verdict::TimeLimit, _) => message!("too-much-time", ms = limits.cpu.as_millis()),
            (Verdict::PresentationError, _) => compare::first_wrong_gap(output, answer)
                .or_else(|| compare::first_wrong_gap(output, &text::tidy(answer)))
                .expect("a presentation error has a wrong gap"),
            _ => compare::first_wrong_value(output, answer, self.terms.comparison),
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

/// An answer that was copied from a web page may have no-break spaces for plain ones, so it counts
/// both as it is and tidied.
fn verdict_on(output: &str, answer: &str, comparison: Comparison) -> Verdict {
    let against = |answer: &str| {
        if !compare::has_the_values(output, answer, comparison) {
            Verdict::WrongAnswer
        } else if comparison.ignores_blanks || compare::first_wrong_gap(output, answer).is_none() {
            Verdict::Accepted
        } else {
            Verdict::PresentationError
        }
    };
    match against(answer) {
        Verdict::WrongAnswer => against(&text::tidy(answer)),
        verdict => verdict,
    }
}
