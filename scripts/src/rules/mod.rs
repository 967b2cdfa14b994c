//! BOJ's rules: what it refuses whatever the answers, and how it charges memory. A problem that
//! chooses another judge has none of them.
//!
//! Each refusal rests on a build or a run, and never on a name that may be in dead code. Its source
//! is the archives of real verdicts that the manual names.
mod java;
mod memory;
mod opened;
mod packages;
mod static_data;
mod written;

pub use java::record_in;

use crate::error::Result;
use crate::message::Message;
use crate::problem::{Case, Comparison, Judge, StatedLimits};
use crate::process::{Limits, Run};
use crate::solution::{Line, Solution, LANGUAGES};
use memory::Meter;
use written::Contents;

/// This is the step at which BOJ stops. The earliest gives the verdict.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    Compiling,
    Linking,
    Starting,
    Memory,
    Running,
}

pub struct Refusal {
    pub ground: Ground,
    pub hint: Message,
    pub line: Option<Line>,
}

/// The terms are all that a run of one solution is held to.
#[derive(Clone, Copy)]
pub struct Terms {
    pub limits: Limits,
    pub comparison: Comparison,
    meter: Meter,
    hides_packages: bool,
}

impl Terms {
    /// Under these terms, memory counts as it is measured, and installed packages are in sight.
    pub fn plain(limits: Limits, comparison: Comparison) -> Terms {
        Terms {
            limits,
            comparison,
            meter: Meter::default(),
            hides_packages: false,
        }
    }

    /// A long answer must not count as a flood.
    pub fn limits_for(self, case: &Case) -> Limits {
        let output_bytes = self.limits.output_bytes.max(2 * case.expected.len());
        Limits {
            output_bytes,
            ..self.limits
        }
    }

    /// The memory in the result is what the judge would charge.
    pub fn run(self, solution: &Solution, case: &Case) -> Result<Run> {
        let mut limits = self.limits_for(case);
        limits.memory_kb = self.meter.local_limit(limits.memory_kb);
        let variables = if self.hides_packages {
            packages::HIDING
        } else {
            &[]
        };
        let mut run = solution.run(&case.input, limits, variables)?;
        run.usage.memory_kb = self.meter.charge(run.usage.memory_kb);
        Ok(run)
    }
}

/// An inspection applies the rules to one solution, first as it was built, and then run by run.
pub struct Inspection<'a> {
    solution: &'a Solution<'a>,
    judge: Judge,
    pub terms: Terms,
    /// The refusal that gives the verdict comes first.
    pub refusals: Vec<Refusal>,
    /// These say what the user must choose on BOJ.
    pub notes: Vec<Message>,
    /// This is what the program's folder held after its last run on a case.
    contents: Option<Contents>,
    /// This says whether Java has had its one run without files.
    has_hidden_files: bool,
    /// A run that measured this much was seen to fit beside the static data.
    fitted_kb: u64,
}

impl<'a> Inspection<'a> {
    pub fn new(solution: &'a Solution<'a>, stated: StatedLimits) -> Result<Inspection<'a>> {
        let limits = solution.language.unwrap_or(&LANGUAGES[0]).limits(stated);
        let mut inspection = Inspection {
            solution,
            judge: stated.judge,
            terms: Terms::plain(limits, stated.comparison),
            refusals: Vec::new(),
            notes: Vec::new(),
            contents: solution.program.folder.as_deref().map(Contents::of),
            has_hidden_files: false,
            fitted_kb: 0,
        };
        if stated.judge == Judge::Other {
            inspection.terms.comparison.ignores_blanks = true;
            return Ok(inspection);
        }
        inspection.terms.hides_packages = solution.built.is_some();
        inspection.terms.meter = Meter::new(solution).unwrap_or_default();
        inspection.refuse_static_data();
        inspection.refuse_java()?;
        Ok(inspection)
    }

    /// Runs the solution on `case`, and records the refusals that this shows.
    pub fn run(&mut self, case: &Case) -> Result<Run> {
        let run = self.terms.run(self.solution, case)?;
        if self.judge == Judge::Other {
            return Ok(run);
        }
        let mut run = self.refuse_an_installed_module(run, case)?;
        self.charge_the_recursion_limit(&mut run);
        self.refuse_a_written_file(&run);
        if run.succeeded() {
            self.refuse_static_data_beside_a_heap(&run, case)?;
            self.refuse_java_that_opens_a_file(&run, case);
        }
        Ok(run)
    }

    /// Each kind of refusal is kept once.
    fn refuse(&mut self, ground: Ground, hint: Message, line: Option<Line>) {
        if self.refusals.iter().all(|it| it.hint.id != hint.id) {
            self.refusals.push(Refusal { ground, hint, line });
            self.refusals.sort_by_key(|it| it.ground);
        }
    }
}
