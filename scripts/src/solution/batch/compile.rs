//! Compiles the copies of a batch together, without those that the compiler refuses.
use super::{driver::QUICK_JVM, joined, rewrite, Batch, STACK_KB};
use crate::error::Result;
use crate::files;
use crate::process::{Budget, Limits, Stop};
use crate::solution::arrays::{self, Room};
use crate::solution::{build, headers, main_class, BuildMode};
use std::collections::BTreeSet;

/// A compiler's errors may hide others, so a batch is built again without the copies that it names.
const MOST_BUILDS: usize = 5;

/// These stop a copy at an index outside an array, and need no library. A run then starts five
/// times as quickly as with AddressSanitizer.
const LIGHT_CHECKS: &str =
    "-fno-sanitize=all -fsanitize=bounds,vla-bound -fsanitize-undefined-trap-on-error";

/// This is how much of a checked build's checks a batch keeps.
#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    AsBuilt,
    Light,
}

impl Batch<'_> {
    /// Returns false if the build fails through no one copy, as when it is too large.
    pub(super) fn compile_natively(
        &mut self,
        sources: &[String],
        checks: Checks,
        budget: &Budget,
    ) -> Result<bool> {
        let (built, folder) = (self.built, self.folder.path().to_path_buf());
        let rooms = arrays::rooms(sources, self.syntax, self.limits.memory_kb);
        let places = |room: Room| {
            (0..)
                .zip(&rooms)
                .filter(move |it| *it.1 == room)
                .map(|it| it.0)
        };
        self.without_room = places(Room::Taken).collect();
        self.leave_out(places(Room::Taken).chain(places(Room::NeverEnough)));

        let checks = if checks == Checks::Light {
            LIGHT_CHECKS
        } else {
            ""
        };
        let (mut headers, mut limit) = (headers::write_the_usual(&sources[0], &folder)?, "");
        for _ in 0..MOST_BUILDS {
            // Without the unedited copy, the others can show nothing.
            if self.names[0].is_none() {
                return Ok(true);
            }
            self.write(
                &built.copy,
                &joined::source(&self.copies(sources), self.syntax),
            )?;
            let line = format!(
                "{} -O0 -g0 -w {checks} {headers} {limit}",
                built.accepted_by
            );
            let compiler = built.compiler(&line, &folder)?;
            let run = budget.run(self.solution.workspace, &compiler, "", Limits::GENEROUS)?;
            if run.succeeded() {
                return build::reserve_stack(&folder.join("main"), STACK_KB).map(|()| true);
            }
            // Clang gives up after 20 errors, and GCC would refuse the flag that lifts that limit.
            if run.stderr.contains("-ferror-limit") {
                limit = "-ferror-limit=0";
            }
            let broken = blamed_copies(&(run.stderr + &run.stdout));
            if broken.is_empty() || !matches!(run.usage.stop, Stop::Exit(_)) {
                break;
            } else if broken.contains(&0) && !headers.is_empty() {
                headers = "";
            } else {
                self.leave_out(broken);
            }
        }
        Ok(false)
    }

    /// Returns false if the build fails through no one copy.
    pub(super) fn compile_java(&mut self, sources: &[String], budget: &Budget) -> Result<bool> {
        let (built, workspace, mut paths) = (self.built, self.solution.workspace, String::new());
        for (name, source) in self.copies(sources) {
            let path = format!("copies/{name}/{}", built.copy);
            self.write(&path, &rewrite::java_in_package(source, name))?;
            paths += &format!("{path}\n");
        }
        let tool = build::build(
            workspace,
            include_str!("Compiler.java"),
            built.language,
            BuildMode::AsOnBoj,
        )?;
        files::copy_folder(
            &tool.folder.path().join("judge"),
            &self.folder.path().join("judge"),
        )?;
        let java = self.solution.program.clone().inside(self.folder.path());
        let arguments = format!("{QUICK_JVM} -cp . judge.Compiler");
        let compiler = java.with_arguments(arguments.split(' '));
        let run = budget.run(workspace, &compiler, &paths, Limits::GENEROUS)?;
        self.leave_out(blamed_copies(&run.stdout));
        let class = main_class::find(built.folder.path())?;
        let class = main_class::without_the_package(&class);
        for name in self.names.iter_mut().flatten() {
            *name = format!("{name}.{class}");
        }
        Ok(run.succeeded())
    }

    fn leave_out(&mut self, places: impl IntoIterator<Item = usize>) {
        for place in places {
            if let Some(name) = self.names.get_mut(place) {
                *name = None;
            }
        }
    }
}

/// Returns the numbers of the copies that a compiler or a linker complains of. A note may name an
/// innocent copy, as one that has a name which the broken copy lacks.
fn blamed_copies(complaint: &str) -> BTreeSet<usize> {
    let is_a_note = |line: &&str| line.contains("note:") && !line.contains("instantiation");
    let first_copy = |line: &str| {
        let digits = |rest: &str| {
            rest.split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        };
        line.split("copy").skip(1).find_map(digits)
    };
    let lines = complaint.lines().filter(|line| !is_a_note(line));
    lines.filter_map(first_copy).collect()
}
