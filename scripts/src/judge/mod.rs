//! A solution against one case after another, and the one verdict on them all.
mod compare;
mod hard;
mod heavy;
mod plan;
mod trial;

pub use compare::has_the_values;
pub use plan::Plan;
pub use trial::{Trial, Verdict};

use crate::process::{Limits, Usage};
use crate::rules::{Ground, Refusal};
use crate::{error::Complaint, message::Message};
use std::time::Duration;

/// Each reason is one thing to mend before the solution can be accepted.
pub enum Reason {
    Complaint(Complaint),
    Refusal(Refusal),
    /// This is the first case that failed. A presentation error gives way to any later failure.
    Failure(Box<Trial>),
}

impl Reason {
    pub fn verdict(&self) -> Verdict {
        match self {
            Reason::Complaint(_) => Verdict::CompileError,
            Reason::Refusal(refusal) => match refusal.ground {
                Ground::Compiling | Ground::Linking => Verdict::CompileError,
                Ground::Starting | Ground::Running => Verdict::RuntimeError,
                Ground::Memory => Verdict::MemoryLimit,
            },
            Reason::Failure(trial) => trial.verdict,
        }
    }
}

/// Only this much is kept of each trial, since its input and its output may be megabytes long.
pub struct Record {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    pub remark: Option<Message>,
}

#[derive(Default)]
pub struct Judging {
    /// The first gives the verdict, and a failure comes last. A solution with none is accepted.
    pub reasons: Vec<Reason>,
    /// These held for the last run. They are `None` if nothing was built.
    pub limits: Option<Limits>,
    pub records: Vec<Record>,
    /// This counts the cases that were to be run.
    pub total: usize,
    /// This counts each input whose time-out was excused, or that was skipped as at least as heavy.
    pub left_out: usize,
    /// If some were left out, a run was seen to take longer than this.
    pub excused_after: Option<Duration>,
    /// This is `None` unless the hard inputs were run. Only one that failed has a record.
    pub hard_passed: Option<usize>,
    pub notes: Vec<Message>,
}

impl Judging {
    pub fn verdict(&self) -> Verdict {
        self.reasons
            .first()
            .map_or(Verdict::Accepted, Reason::verdict)
    }

    pub fn complaint(&self) -> Option<&Complaint> {
        match self.reasons.first()? {
            Reason::Complaint(complaint) => Some(complaint),
            _ => None,
        }
    }

    pub fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.reasons.iter().filter_map(|reason| match reason {
            Reason::Refusal(refusal) => Some(refusal),
            _ => None,
        })
    }

    pub fn failure(&self) -> Option<&Trial> {
        match self.reasons.last()? {
            Reason::Failure(trial) => Some(trial),
            _ => None,
        }
    }

    pub fn passed(&self) -> usize {
        let records = self.records.iter();
        records.filter(|it| it.verdict == Verdict::Accepted).count()
    }

    /// Returns whether nothing but a refusal stands between the solution and its AC.
    pub fn passes_every_case(&self) -> bool {
        self.failure().is_none() && self.passed() + self.left_out >= self.total.max(1)
    }
}
