//! Compiles the copies of a batch together, without those that the compiler refuses.
use super::{joined, rewrite, Batch, STACK_KB};
use crate::edit::Syntax;
use crate::error::Result;
use crate::process::{Budget, Limits, Stop};
use crate::solution::{
    arrays::{self, Room},
    build, main_class,
};
use crate::text;
use std::collections::BTreeSet;

/// A compiler's errors may hide others, so a batch is built again without the copies that it names.
const MOST_BUILDS: usize = 5;
const JAVA_FLAGS: &str = "-Xmaxerrs 9999 -nowarn -g:none -XDshould-stop.ifError=FLOW \
    -XDstringConcat=inline -cp . -d copies";

/// These take a third as long to read as all of `<bits/stdc++.h>`, and are nearly always enough
/// with those of the others that the source names.
const USUAL_HEADERS: &str =
    "algorithm cassert climits cmath cstdint cstdio cstring functional iostream numeric";
const OTHER_HEADERS: &str = "array bitset deque limits list map queue set stack string tuple \
    unordered_map unordered_set vector";

impl Batch<'_> {
    /// Returns false if the build fails through no one copy, as when it is too large.
    pub(super) fn compile(&mut self, sources: &[String], budget: &Budget) -> Result<bool> {
        let (built, mut flags) = (self.built, String::from(JAVA_FLAGS));
        if self.is_native() {
            flags = "-O0 -g0 -w -I usual".into();
            let named = OTHER_HEADERS
                .split(' ')
                .filter(|it| sources[0].contains(it));
            let headers = USUAL_HEADERS.split(' ').chain(named);
            let includes = headers.map(|it| format!("#include <{it}>"));
            self.write("usual/bits/stdc++.h", &text::join(includes, "\n"))?;
            let rooms = arrays::rooms(sources, self.syntax, self.solution.limits.memory_kb);
            let places = |room: Room| {
                (0..)
                    .zip(&rooms)
                    .filter(move |it| *it.1 == room)
                    .map(|it| it.0)
            };
            self.without_room = places(Room::Taken).collect();
            self.leave_out(places(Room::Taken).chain(places(Room::NeverEnough)));
        }
        for _ in 0..MOST_BUILDS {
            // Without the unedited copy, the others can show nothing.
            if self.names[0].is_none() {
                return Ok(true);
            }
            let source = self.write_for_the_compiler(sources, &built.copy)?;
            let compiler = built.compiler(&source, &flags, self.folder.path())?;
            let run = budget.run(self.solution.workspace, &compiler, "", Limits::GENEROUS)?;
            if run.succeeded() {
                return self.prepare_to_run().map(|()| true);
            }
            // Clang gives up after 20 errors, and GCC would refuse the flag that lifts that limit.
            if run.stderr.contains("-ferror-limit") {
                flags += " -ferror-limit=0";
            }
            let broken = blamed_copies(&(run.stderr + &run.stdout));
            if broken.is_empty() || !matches!(run.usage.stop, Stop::Exit(_)) {
                break;
            }
            if broken.contains(&0) && flags.contains("-I usual") {
                flags = flags.replace("-I usual", "");
            } else {
                self.leave_out(broken);
            }
        }
        Ok(false)
    }

    fn leave_out(&mut self, places: impl IntoIterator<Item = usize>) {
        for place in places {
            if let Some(name) = self.names.get_mut(place) {
                *name = None;
            }
        }
    }

    /// Writes the copies, and gives the word that names them to the compiler.
    fn write_for_the_compiler(&self, sources: &[String], file: &str) -> Result<String> {
        let copies = self.copies(sources);
        if self.is_native() {
            self.write(file, &joined::source(&copies, self.syntax))?;
            return Ok(file.into());
        }
        let mut list = String::new();
        for (name, source) in copies {
            let path = format!("copies/{name}/{file}");
            self.write(&path, &rewrite::java_in_package(source, name))?;
            list += &format!("{path}\n");
        }
        self.write("sources", &list)?;
        Ok("@sources".into())
    }

    /// A binary needs its stack, and a Java copy is started by the name of its main class.
    fn prepare_to_run(&mut self) -> Result<()> {
        if self.syntax != Syntax::Java {
            return build::reserve_stack(&self.folder.path().join("main"), STACK_KB);
        }
        let class = main_class::find(self.built.folder.path())?;
        let class = class.rsplit('.').next().unwrap_or(&class);
        for name in self.names.iter_mut().flatten() {
            *name = format!("{name}.{class}");
        }
        Ok(())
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
