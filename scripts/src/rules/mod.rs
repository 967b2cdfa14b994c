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
use crate::process::{Limits, Run, Stop};
use crate::solution::{Line, Solution, LANGUAGES};
use memory::Meter;
use std::time::Duration;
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

#[derive(Clone)]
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
        self.run_within(self.limits_for(case), solution, &case.input)
    }

    fn run_within(self, mut limits: Limits, solution: &Solution, input: &str) -> Result<Run> {
        limits.memory_kb = self.meter.local_limit(limits.memory_kb);
        let variables = if self.hides_packages {
            packages::HIDING
        } else {
            &[]
        };
        let mut run = solution.run(input, limits, variables)?;
        run.usage.memory_kb = self.meter.charge(run.usage.memory_kb);
        Ok(run)
    }
}

/// An inspection applies the rules to one solution, first as it was built, and then run by run.
pub struct Inspection<'a> {
    pub solution: &'a Solution<'a>,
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
    /// This says whether Python has had its one run with room to spare.
    has_compiled_the_library: bool,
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
            has_compiled_the_library: false,
            fitted_kb: 0,
        };
        if stated.judge == Judge::Other {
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
        let run = self.without_compiling_the_library(run, case)?;
        if self.judge == Judge::Other {
            return Ok(run);
        }
        let mut run = self.refuse_an_installed_module(run, case)?;
        self.charge_the_recursion_limit(&mut run);
        // After a crash, a new file may be the system's or the runtime's report of it.
        self.refuse_a_written_file(run.succeeded());
        if run.succeeded() {
            self.refuse_static_data_beside_a_heap(&run, case)?;
            self.refuse_java_that_opens_a_file(&run, case)?;
        }
        Ok(run)
    }

    /// Returns an inspection that goes on from this one, for the same program in another folder.
    pub fn of_a_twin<'b>(&self, solution: &'b Solution<'b>) -> Inspection<'b> {
        Inspection {
            solution,
            refusals: self.refusals.clone(),
            notes: Vec::new(),
            contents: solution.program.folder.as_deref().map(Contents::of),
            ..*self
        }
    }

    pub fn take_the_refusals_of(&mut self, twin: &Inspection) {
        for Refusal { ground, hint, line } in twin.refusals.clone() {
            self.refuse(ground, hint, line);
        }
        self.terms.hides_packages &= twin.terms.hides_packages;
    }

    /// Runs a batch's driver for up to `cost`, under the rules that hold for one run. This gives
    /// `None` if it breaks one anew, since only real runs can tell which input is to blame.
    pub fn run_a_batch(&self, driver: &Solution, input: &str, cost: Duration) -> Option<Run> {
        let limits = Limits {
            cpu: Limits::GENEROUS.cpu,
            cost,
            ..self.terms.limits
        };
        let mut its_own = self.of_a_twin(driver);
        let mut run = self.terms.run_within(limits, driver, input).ok()?;
        if self.judge == Judge::Boj {
            its_own.charge_the_recursion_limit(&mut run);
            its_own.refuse_a_written_file(true);
        }
        let breaks_a_rule = its_own.refusals.len() > self.refusals.len();
        (!breaks_a_rule && run.usage.stop != Stop::Memory).then_some(run)
    }

    /// Each kind of refusal is kept once.
    fn refuse(&mut self, ground: Ground, hint: Message, line: Option<Line>) {
        if self.refusals.iter().all(|it| it.hint.id != hint.id) {
            self.refusals.push(Refusal { ground, hint, line });
            self.refusals.sort_by_key(|it| it.ground);
        }
    }
}
