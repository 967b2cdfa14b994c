//! Many copies of one source, built together, and run far faster than the judge's own runs are.
//!
//! This only sifts. A driver imitates a program's surroundings, so whatever matters is run again in
//! the usual way.
//!
//! A driver reads one task a line: a copy's name, and then `TEST:FUEL:MILLISECONDS` for each test,
//! whose files are `TEST.in` and `TEST.out`. For each task it prints 1 if the copy passes every
//! test, and 0 if not. It may exit when a copy overruns its time. Java's driver also saves the
//! output of a run that ends well, as `TEST.printed`. C and C++ start so quickly that they need no
//! driver.
mod arrays;
mod globals;
mod joined;
mod rewrite;

use super::build::{self, Built};
use super::{compiler::BuildMode, main_class, Solution};
use crate::edit::Syntax;
use crate::error::Result;
use crate::process::{self, Confinement, Limits, Program, Stop};
use crate::text::{self, tokens};
use crate::{files, problem::Case, workspace::Scratch};
use std::{collections::BTreeSet, time::Duration};

/// A compiler's errors may hide others, so a batch is built again without the copies that it names.
const MOST_BUILDS: usize = 4;
/// A copy that has to be stopped costs a long wait, so after this many the other tasks all fail.
const MOST_STOPS: usize = 6;
/// This is ample for a small input, even in a cold JVM on a busy machine.
const TIME_FOR_A_SMALL_INPUT: Duration = Duration::from_millis(500);
const SMALL_WORK: u64 = 100_000;
const FUEL_FOR_EACH_STEP: u64 = 30;
/// To name the line of a fault would take a checked build ten times as long as to run.
const QUIET_SANITIZER: &[(&str, &str)] = &[(
    "ASAN_OPTIONS",
    "detect_leaks=0:symbolize=0:max_malloc_fill_size=100000000",
)];

/// A test is an input, with the steps that a plain table takes on it.
#[derive(Clone)]
pub struct Test {
    pub case: Case,
    pub work: u64,
}

impl Test {
    pub fn is_small(&self) -> bool {
        self.work <= SMALL_WORK
    }
}

pub struct Batch<'a> {
    solution: &'a Solution<'a>,
    built: &'a Built,
    syntax: Syntax,
    folder: Scratch,
    /// This is the name by which each copy is run, or `None` if it does not compile.
    names: Vec<Option<String>>,
}

impl<'a> Batch<'a> {
    pub fn of_copies(
        solution: &'a Solution<'a>,
        syntax: Syntax,
        sources: &[String],
    ) -> Result<Batch<'a>> {
        let mut batch = Batch::empty(solution, syntax)?;
        let (built, language) = (batch.built, batch.built.language);
        let with_fuel =
            |source: &String| rewrite::with_fuel(&built.harmless(source, syntax), syntax);
        let sources: Vec<String> = sources.iter().map(with_fuel).collect();
        batch.names = (0..sources.len())
            .map(|it| Some(format!("copy{it}")))
            .collect();
        match syntax {
            Syntax::Python | Syntax::JavaScript => {
                let extension = language.extensions[0];
                for (name, source) in batch.copies(&sources) {
                    batch.write(&format!("{name}.{extension}"), source)?;
                }
            }
            Syntax::Java => batch.compile(&sources)?,
            _ => {
                let names = batch.names.iter_mut();
                for (name, has_room) in names.zip(arrays::have_room(&sources, syntax)) {
                    if !has_room {
                        *name = None;
                    }
                }
                batch.compile(&sources)?;
            }
        }
        Ok(batch)
    }

    /// Makes a batch of the solution as it was built. Only the JVM starts so slowly that this is
    /// worth it.
    pub fn of_a_java_solution(solution: &'a Solution<'a>) -> Result<Batch<'a>> {
        let mut batch = Batch::empty(solution, Syntax::Java)?;
        let classes = batch.built.folder.path();
        files::copy_folder(classes, &batch.folder.path().join("copies"))?;
        batch.names = vec![Some(main_class::find(classes)?)];
        Ok(batch)
    }

    fn empty(solution: &'a Solution<'a>, syntax: Syntax) -> Result<Batch<'a>> {
        let built = solution.built.as_deref();
        let built = built.expect("only a solution that was built here has a syntax");
        let (workspace, language) = (solution.workspace, built.language);
        let folder = match syntax {
            Syntax::Java => {
                let driver = include_str!("Driver.java");
                build::build(workspace, driver, language, BuildMode::AsOnBoj)?.folder
            }
            _ => workspace.scratch(),
        };
        let batch = Batch {
            solution,
            built,
            syntax,
            folder,
            names: Vec::new(),
        };
        let driver = match syntax {
            Syntax::Python => Some(("driver.py", include_str!("driver.py"))),
            Syntax::JavaScript => Some(("driver.cjs", include_str!("driver.cjs"))),
            _ => None,
        };
        for (name, text) in language.companions.iter().copied().chain(driver) {
            batch.write(name, text)?;
        }
        Ok(batch)
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        files::write(&self.folder.path().join(name), text)
    }

    /// Returns the name and the source of each copy that is not known to be broken.
    fn copies<'s>(&'s self, sources: &'s [String]) -> Vec<(&'s str, &'s str)> {
        let named =
            |(name, source): (&'s Option<String>, &'s String)| Some((name.as_deref()?, &**source));
        self.names.iter().zip(sources).filter_map(named).collect()
    }

    fn compile(&mut self, sources: &[String]) -> Result<()> {
        let built = self.built;
        let mut flags = match self.syntax {
            Syntax::Java => {
                "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -Xmaxerrs 9999 -nowarn -g:none \
                -proc:none -XDshould-stop.ifError=FLOW -XDstringConcat=inline -cp . -d copies"
            }
            _ => "-O0 -w",
        };
        for _ in 0..MOST_BUILDS {
            let source = self.write_for_the_compiler(sources, &built.copy)?;
            let compiler = built.compiler(&source, flags, self.folder.path())?;
            let run = process::run(self.solution.workspace, &compiler, "", Limits::GENEROUS)?;
            if run.succeeded() {
                return self.name_what_runs();
            }
            // Clang gives up after 20 errors, and GCC would refuse the flag that lifts that limit.
            if run.stderr.contains("-ferror-limit") {
                flags = "-O0 -w -ferror-limit=0";
            }
            let broken = blamed_copies(&(run.stderr + &run.stdout));
            if broken.is_empty() {
                break;
            }
            for place in broken {
                if let Some(name) = self.names.get_mut(place) {
                    *name = None;
                }
            }
        }
        self.names.fill(None);
        Ok(())
    }

    /// Writes the copies, and gives the word that names them to the compiler.
    fn write_for_the_compiler(&self, sources: &[String], file: &str) -> Result<String> {
        let copies = self.copies(sources);
        if self.syntax != Syntax::Java {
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

    fn name_what_runs(&mut self) -> Result<()> {
        if self.syntax != Syntax::Java {
            return build::reserve_stack(&self.folder.path().join("main"), self.limits().stack_kb);
        }
        let class = main_class::find(self.built.folder.path())?;
        let class = class.rsplit('.').next().unwrap_or(&class);
        for name in self.names.iter_mut().flatten() {
            *name = format!("{name}.{class}");
        }
        Ok(())
    }

    /// Returns whether each copy passes every test.
    pub fn run(&self, tests: &[Test]) -> Result<Vec<bool>> {
        let names: Vec<&str> = self.names.iter().flatten().map(String::as_str).collect();
        let (mut results, mut stops) = (Vec::new(), 0);
        if matches!(self.syntax, Syntax::C | Syntax::Cpp) {
            for name in names {
                results.push(stops < MOST_STOPS && self.run_natively(name, tests, &mut stops)?);
            }
        } else {
            let tests = self.write_tests(tests)?.join(" ");
            while results.len() < names.len() && stops < MOST_STOPS {
                let tasks = names[results.len()..]
                    .iter()
                    .map(|it| format!("{it} {tests}"));
                results.extend(self.drive(tasks)?);
                // If a task has no result, it is the one that stopped the driver.
                results.push(false);
                stops += 1;
            }
        }
        let mut results = results.into_iter();
        let has_passed = |name: &Option<String>| name.is_some() && results.next() == Some(true);
        Ok(self.names.iter().map(has_passed).collect())
    }

    /// Returns what a Java solution prints for each test, if it ends well.
    pub fn outputs(&self, tests: &[Test]) -> Result<Vec<Option<String>>> {
        let name = self.names[0].as_deref().unwrap_or_default();
        let words = self.write_tests(tests)?;
        self.drive(words.iter().map(|test| format!("{name} {test}")))?;
        let take = |number: usize| {
            let path = self.folder.path().join(format!("{number}.printed"));
            let printed = files::read(&path).ok();
            files::discard(&path);
            printed
        };
        Ok((0..tests.len()).map(take).collect())
    }

    /// Writes the tests' files, and gives the word that names each test to a driver.
    fn write_tests(&self, tests: &[Test]) -> Result<Vec<String>> {
        let mut words = Vec::new();
        for (number, test) in tests.iter().enumerate() {
            self.write(&format!("{number}.in"), &test.case.input)?;
            self.write(&format!("{number}.out"), &test.case.expected)?;
            let (fuel, milliseconds) = (self.fuel(test), self.time(test).as_millis());
            words.push(format!("{number}:{fuel}:{milliseconds}"));
        }
        Ok(words)
    }

    /// Returns whether each task passed, for as many as the driver got through.
    fn drive(&self, tasks: impl Iterator<Item = String>) -> Result<Vec<bool>> {
        let (workspace, input) = (self.solution.workspace, text::join(tasks, "\n") + "\n");
        let run = process::run(workspace, &self.driver(), &input, self.limits())?;
        Ok(tokens(&run.stdout).iter().map(|&it| it == "1").collect())
    }

    fn run_natively(&self, name: &str, tests: &[Test], stops: &mut usize) -> Result<bool> {
        for test in tests {
            let (binary, fuel) = (self.folder.path().join("main"), self.fuel(test).to_string());
            let mut program = Program::new([binary.as_os_str(), name.as_ref(), fuel.as_ref()]);
            program.environment = QUIET_SANITIZER;
            let limits = Limits {
                cpu: self.time(test),
                output_bytes: 10_000,
                ..self.limits()
            };
            program.confinement = Confinement::Everything;
            let program = program.inside(self.folder.path());
            let run = process::run(self.solution.workspace, &program, &test.case.input, limits)?;
            *stops += usize::from(!matches!(run.usage.stop, Stop::Exit(_)));
            if !run.succeeded() || tokens(&run.stdout) != tokens(&test.case.expected) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn driver(&self) -> Program {
        let arguments = match self.syntax {
            Syntax::Python => "-W ignore driver.py",
            Syntax::JavaScript => "--stack-size=7000 driver.cjs",
            _ => "-XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xmx512m -DONLINE_JUDGE=1 \
                -DBOJ=1 -cp . judge.Driver",
        };
        let mut driver = self.solution.program.clone().inside(self.folder.path());
        driver.confinement = Confinement::Everything;
        driver
            .words
            .splice(1.., arguments.split(' ').map(Into::into));
        driver
    }

    /// A solution may fill a table of the largest size whatever its input, and that takes a million
    /// turns. Python does so in loops that spend no fuel.
    fn fuel(&self, test: &Test) -> u64 {
        let for_any_input = if self.syntax == Syntax::Python {
            50_000
        } else {
            2_500_000
        };
        for_any_input + FUEL_FOR_EACH_STEP * test.work
    }

    /// This stops only what fuel cannot, such as a long `for` in Python.
    fn time(&self, test: &Test) -> Duration {
        if test.is_small() {
            TIME_FOR_A_SMALL_INPUT
        } else {
            TIME_FOR_A_SMALL_INPUT + 2 * self.solution.limits.cpu
        }
    }

    fn limits(&self) -> Limits {
        Limits {
            cpu: Duration::from_secs(20),
            memory_kb: 1 << 20,
            stack_kb: 32 << 10,
            ..Limits::GENEROUS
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
