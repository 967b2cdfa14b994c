//! Charges memory as BOJ does: an idle runtime's figure, and static data whether it is touched or
//! not.
use super::refusal::Ground;
use super::{arrays, languages, static_data, tools, Language, Line, Solution};
use crate::error::Result;
use crate::process::{Limits, Run, Stop};
use crate::workspace::Workspace;
use std::ffi::OsStr;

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
    pub least_kb: u64,
    /// A run that measured this much was seen to fit beside the static data.
    fitted_kb: u64,
}

impl Meter {
    /// `idle_kb` is 0 if this system could not measure so short a run.
    pub fn of_an_interpreter(language: &Language, idle_kb: u64) -> Meter {
        let on_boj = language.idle_kb_on_boj.filter(|_| idle_kb > 0);
        Meter {
            surplus_kb: on_boj.map_or(0, |it| it as i64 - idle_kb as i64),
            ..Meter::default()
        }
    }

    /// Only a command that starts with the interpreter itself can be asked what that takes.
    pub fn of_a_command(workspace: &Workspace, command: &OsStr) -> Meter {
        let measured = || {
            let language =
                languages::by_command(command).filter(|it| it.idle_kb_on_boj.is_some())?;
            let interpreter = language.interpreter.as_ref()?;
            let (_, idle_kb) = tools::ask_for_its_path(workspace, command, interpreter, language)?;
            Some(Meter::of_an_interpreter(language, idle_kb))
        };
        measured().unwrap_or_default()
    }

    /// Returns the limit to hold a run to here, when BOJ's is `limit_kb`.
    pub fn local_limit(self, limit_kb: u64) -> u64 {
        let is_refused = self.least_kb > self.stated_kb;
        let room_kb = u64::from(is_refused) * self.static_kb.min(MOST_ROOM_KB);
        (limit_kb + room_kb).saturating_add_signed(-self.surplus_kb)
    }

    pub fn on_boj(self, measured_kb: u64) -> u64 {
        measured_kb.saturating_add_signed(self.surplus_kb)
    }
}

impl Solution<'_> {
    pub(super) fn charge_static_data(&mut self, language: &Language) {
        let static_kb = static_data::kilobytes(self.program.words[0].as_ref());
        self.meter = Meter {
            stated_kb: self.stated_memory_kb,
            static_kb,
            least_kb: language.idle_kb_on_boj.unwrap_or(0) + static_kb,
            ..Meter::default()
        };
        if static_kb > MOST_LINKED_KB {
            self.refuse(
                Ground::Linking,
                message!("huge-array"),
                self.largest_array(),
            );
        } else if self.meter.least_kb > self.meter.stated_kb {
            self.refuse_static_data();
        }
    }

    /// What a run touches may or may not be its static data. If that decides the verdict, the run
    /// is made again under a limit on its static data and its heap together, which only Linux has.
    pub(super) fn refuse_static_data_beside_a_heap(
        &mut self,
        run: &Run,
        input: &str,
    ) -> Result<()> {
        let (meter, measured_kb) = (self.meter, run.usage.memory_kb);
        let is_in_doubt = cfg!(target_os = "linux")
            && meter.least_kb <= meter.stated_kb
            && meter.static_kb > NEGLIGIBLE_KB
            && measured_kb + meter.static_kb > self.limits.memory_kb;
        if is_in_doubt && measured_kb > meter.fitted_kb + NEGLIGIBLE_KB {
            let limits = Limits {
                data_kb: meter.stated_kb,
                ..self.limits
            };
            match self.run(input, limits)? {
                again if again.succeeded() || again.usage.stop == Stop::Cpu => {
                    self.meter.fitted_kb = measured_kb
                }
                _ => self.refuse_static_data(),
            }
        }
        Ok(())
    }

    fn refuse_static_data(&mut self) {
        let megabytes = format!("{:.1}", self.meter.static_kb as f64 / 1024.0);
        let hint = message!(
            "static-data",
            megabytes,
            limit = self.meter.stated_kb / 1024
        );
        self.refuse(Ground::Memory, hint, self.largest_array());
    }

    fn largest_array(&self) -> Option<Line> {
        arrays::line_of_the_largest(self.listing.as_ref()?, self.syntax()?, self.meter.static_kb)
    }
}
