//! Charges memory as BOJ does: its own figure for an idle program, plus what a run takes above an
//! idle one here, with what is reserved and never touched.
use super::{static_data, Ground, Inspection};
use crate::error::Result;
use crate::process::{Limits, Run, Stop};
use crate::solution::{self, arrays, BuildMode, Line, Solution};
use crate::{edit::token, edit::Syntax, files, problem::Case};
use std::mem;

/// BOJ cannot link a program with more static data than this.
const MOST_LINKED_KB: u64 = 2 << 20;
/// A program that declares too much still runs here, and may touch up to this much of it.
const MOST_ROOM_KB: u64 = 512 << 10;
/// The libraries have less data of their own than this, and less is not worth a second run.
const SMALL_KB: u64 = 512;
/// PyPy reserves this much for each 1,000 calls that its limit on recursion allows.
const KB_FOR_1000_CALLS: u64 = 1280;
/// Python compiles any module of its library within this much.
const KB_TO_COMPILE: u64 = 64 << 10;

/// Each row is the least that BOJ's archives show it to charge, and an idle program. They settle
/// nothing for the JVM or Node, and Rust is taken to be like C.
const C: (u64, &str) = (
    1112,
    "#include <stdio.h>\nint main() { printf(\"%d\", getchar()); }",
);
const STREAMS: (u64, &str) = (
    2020,
    "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 0; }",
);
const RUST: (u64, &str) = (
    1112,
    "fn main() { print!(\"{}\", std::io::stdin().lines().count()) }",
);
const PYTHON: (u64, &str) = (31_256, IDLE_PYTHON);
const PYPY: (u64, &str) = (108_384, IDLE_PYTHON);
/// On Windows, `py.exe` and a venv's Python start the real one, which is seen only while it lasts.
const IDLE_PYTHON: &str = if cfg!(windows) {
    "import time; time.sleep(0.1)"
} else {
    ""
};

/// A meter turns what is measured here into what BOJ would charge.
#[derive(Clone, Copy, Default)]
pub struct Meter {
    /// An idle program takes this much more on BOJ than here.
    surplus_kb: i64,
    static_kb: u64,
    /// No run is charged less than this.
    least_kb: u64,
}

impl Meter {
    pub fn new(solution: &Solution) -> Option<Meter> {
        let (on_boj, idle_source) = match solution.language?.name {
            "C++" if includes_streams(solution) => STREAMS,
            "C" | "C++" => C,
            "Rust" => RUST,
            "Python" => PYTHON,
            "PyPy" => PYPY,
            _ => return None,
        };
        // A very short run may not be measured at all.
        let here = idle_kb(solution, idle_source).filter(|&kb| kb > 0);
        let binary = solution.built.as_ref().filter(|it| it.language.is_native());
        let static_kb = binary.map_or(0, |it| static_data::kilobytes(it.program.words[0].as_ref()));
        Some(Meter {
            surplus_kb: here.map_or(0, |kb| on_boj as i64 - kb as i64),
            static_kb,
            least_kb: on_boj + static_kb,
        })
    }

    /// Returns the limit to hold a run to here, when BOJ's is `limit_kb`.
    pub fn local_limit(self, limit_kb: u64) -> u64 {
        let room_kb = u64::from(self.least_kb > limit_kb) * self.static_kb.min(MOST_ROOM_KB);
        (limit_kb + room_kb).saturating_add_signed(-self.surplus_kb)
    }

    pub fn charge(self, measured_kb: u64) -> u64 {
        measured_kb
            .saturating_add_signed(self.surplus_kb)
            .max(self.least_kb)
    }
}

fn includes_streams(solution: &Solution) -> bool {
    let text = solution.listing.as_ref().map_or("", |it| &it.text);
    let lines = token::lines(text, Syntax::Cpp);
    let mut headers = lines
        .iter()
        .filter_map(|it| it.at(0).split_once("include")?.1.split('>').next());
    headers.any(|it| it.contains("iostream") || it.contains("bits/"))
}

/// An interpreter is started just as the solution is, so any launcher is in both measurements.
fn idle_kb(solution: &Solution, source: &str) -> Option<u64> {
    let mut idle = solution.clone();
    if solution.language?.is_native() {
        idle = solution.rebuilt(source, BuildMode::AsOnBoj).ok()?;
    } else {
        solution::language_of_a_command(&idle.program.words[0])?;
        idle.program = idle.program.with_arguments(["-c", source]);
    }
    let limits = Limits {
        memory_kb: 1 << 20,
        ..Limits::GENEROUS
    };
    let run = idle.run("", limits, &[]).ok()?;
    run.succeeded().then_some(run.usage.memory_kb)
}

impl Inspection<'_> {
    /// A new Python compiles each module of its library at the first import, which BOJ's did long
    /// ago. So a first run that lacks memory is made again, after one that has room for that.
    pub(super) fn without_compiling_the_library(&mut self, run: Run, case: &Case) -> Result<Run> {
        let is_python = self.solution.language.and_then(|it| it.syntax) == Some(Syntax::Python);
        let may_have_compiled = is_python && run.usage.stop == Stop::Memory;
        if !may_have_compiled || mem::replace(&mut self.has_compiled_the_library, true) {
            return Ok(run);
        }
        let mut roomy = self.terms;
        roomy.limits.memory_kb += KB_TO_COMPILE;
        roomy.run(self.solution, case)?;
        self.terms.run(self.solution, case)
    }

    pub(super) fn refuse_static_data(&mut self) {
        let Meter {
            static_kb,
            least_kb,
            ..
        } = self.terms.meter;
        if static_kb > MOST_LINKED_KB {
            self.refuse(
                Ground::Linking,
                message!("huge-array"),
                self.largest_array(),
            );
        } else if static_kb > 0 && least_kb > self.terms.limits.memory_kb {
            self.refuse_the_arrays();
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
        let (
            Meter {
                static_kb,
                least_kb,
                ..
            },
            limit_kb,
        ) = (terms.meter, terms.limits.memory_kb);
        let is_in_doubt = cfg!(target_os = "linux")
            && least_kb <= limit_kb
            && static_kb > SMALL_KB
            && charged_kb + static_kb > limit_kb;
        if is_in_doubt && charged_kb > self.fitted_kb + SMALL_KB {
            terms.limits.data_kb = limit_kb - least_kb + static_kb + SMALL_KB;
            let again = terms.run(self.solution, case)?;
            self.fitted_kb = charged_kb;
            if !again.succeeded() && again.usage.stop != Stop::Cpu {
                self.refuse_the_arrays();
            }
        }
        Ok(())
    }

    /// The companion `sitecustomize.py` records each limit that PyPy is given, with its line.
    pub(super) fn charge_the_recursion_limit(&mut self, run: &mut Run) -> Option<()> {
        let folder = self.solution.program.folder.as_ref()?;
        let record = files::read(&folder.join("companions/recursion-limits")).ok()?;
        let pairs = record.lines().filter_map(|it| it.split_once(' '));
        let limits = pairs.filter_map(|(calls, line)| calls.parse().ok().zip(line.parse().ok()));
        let (calls, line): (u64, usize) = limits.max()?;
        let (reserved_kb, limit_kb) = (
            calls * KB_FOR_1000_CALLS / 1000,
            self.terms.limits.memory_kb,
        );
        run.usage.memory_kb += reserved_kb;
        if run.usage.memory_kb > limit_kb && run.usage.stop != Stop::Memory {
            let (megabytes, limit) = (reserved_kb / 1024, limit_kb / 1024);
            let line = self.solution.listing.as_ref()?.line(line);
            self.refuse(
                Ground::Memory,
                message!("recursion-limit-charged", megabytes, limit),
                line,
            );
        }
        Some(())
    }

    fn refuse_the_arrays(&mut self) {
        let megabytes = format!("{:.1}", self.terms.meter.static_kb as f64 / 1024.0);
        let hint = message!(
            "static-data",
            megabytes,
            limit = self.terms.limits.memory_kb / 1024
        );
        self.refuse(Ground::Memory, hint, self.largest_array());
    }

    fn largest_array(&self) -> Option<Line> {
        let (listing, syntax) = (self.solution.listing.as_ref()?, self.solution.syntax()?);
        arrays::line_of_the_largest(listing, syntax, self.terms.meter.static_kb)
    }
}
