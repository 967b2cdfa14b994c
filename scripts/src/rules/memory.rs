//! Charges memory as BOJ does: an idle runtime's figure, and static data whether it is touched or
//! not.
use super::{static_data, Ground, Inspection};
use crate::process::{Run, Stop};
use crate::solution::{self, arrays, tools, Line, Solution};
use crate::{error::Result, problem::Case};

/// BOJ cannot link a program with more static data than this.
const MOST_LINKED_KB: u64 = 2 << 20;
/// A program that declares too much still runs here, and may touch up to this much of it.
const MOST_ROOM_KB: u64 = 512 << 10;
/// A difference of less than this is not worth a second run.
const NEGLIGIBLE_KB: u64 = 1 << 10;

/// A meter turns what is measured here into what BOJ would charge.
#[derive(Clone, Copy, Default)]
pub struct Meter {
    /// An idle interpreter takes this much more on BOJ than here.
    surplus_kb: i64,
    stated_kb: u64,
    static_kb: u64,
    /// No run is charged less than this.
    least_kb: u64,
}

impl Meter {
    /// Returns the limit to hold a run to here, when BOJ's is `limit_kb`.
    pub fn local_limit(self, limit_kb: u64) -> u64 {
        let is_refused = self.least_kb > self.stated_kb;
        let room_kb = u64::from(is_refused) * self.static_kb.min(MOST_ROOM_KB);
        (limit_kb + room_kb).saturating_add_signed(-self.surplus_kb)
    }

    pub fn charge(self, measured_kb: u64) -> u64 {
        measured_kb
            .saturating_add_signed(self.surplus_kb)
            .max(self.least_kb)
    }
}

/// Only a command that starts with the interpreter itself can be asked what that takes.
fn idle_kb(solution: &Solution) -> Option<u64> {
    if let Some(built) = &solution.built {
        return Some(built.idle_kb);
    }
    let command = &solution.program.words[0];
    let language = solution::language_of_a_command(command)?;
    Some(
        tools::ask_for_its_path(
            solution.workspace,
            command,
            language.interpreter.as_ref()?,
            language,
        )?
        .1,
    )
}

impl Inspection<'_> {
    pub(super) fn charge_memory(&mut self, stated_kb: u64) {
        let (solution, meter) = (self.solution, &mut self.terms.meter);
        let Some((language, on_boj)) = solution
            .language
            .and_then(|it| Some((it, it.idle_kb_on_boj?)))
        else {
            return;
        };
        if let Some(here @ 1..) = idle_kb(solution) {
            meter.surplus_kb = on_boj as i64 - here as i64;
        } else if language.is_native() && solution.built.is_some() {
            meter.static_kb = static_data::kilobytes(solution.program.words[0].as_ref());
            (meter.stated_kb, meter.least_kb) = (stated_kb, on_boj + meter.static_kb);
        }
        if meter.static_kb > MOST_LINKED_KB {
            self.refuse(
                Ground::Linking,
                message!("huge-array"),
                self.largest_array(),
            );
        } else if meter.least_kb > meter.stated_kb {
            self.refuse_static_data();
        }
    }

    /// What a run touches may or may not be its static data. If that decides the verdict, the run
    /// is made again under a limit on its static data and its heap together, which only Linux has.
    pub(super) fn refuse_static_data_beside_a_heap(
        &mut self,
        run: &Run,
        case: &Case,
    ) -> Result<()> {
        let (mut terms, charged_kb) = (self.terms, run.usage.memory_kb);
        let is_in_doubt = cfg!(target_os = "linux")
            && terms.meter.least_kb <= terms.meter.stated_kb
            && terms.meter.static_kb > NEGLIGIBLE_KB
            && charged_kb + terms.meter.static_kb > terms.limits.memory_kb;
        if is_in_doubt && charged_kb > self.fitted_kb + NEGLIGIBLE_KB {
            terms.limits.data_kb = terms.meter.stated_kb;
            match terms.run(self.solution, case)? {
                again if again.succeeded() || again.usage.stop == Stop::Cpu => {
                    self.fitted_kb = charged_kb
                }
                _ => self.refuse_static_data(),
            }
        }
        Ok(())
    }

    fn refuse_static_data(&mut self) {
        let megabytes = format!("{:.1}", self.terms.meter.static_kb as f64 / 1024.0);
        let limit = self.terms.meter.stated_kb / 1024;
        self.refuse(
            Ground::Memory,
            message!("static-data", megabytes, limit),
            self.largest_array(),
        );
    }

    fn largest_array(&self) -> Option<Line> {
        let (listing, syntax) = (self.solution.listing.as_ref()?, self.solution.syntax()?);
        arrays::line_of_the_largest(listing, syntax, self.terms.meter.static_kb)
    }
}
