//! Many copies of one source, built together, and run far faster than the judge's own runs are.
//!
//! This only sifts. A driver imitates a program's surroundings, so whatever matters is run again in
//! the usual way.
//!
//! A driver reads one task a line: a copy's name, and then `TEST:FUEL:MILLISECONDS` for each test,
//! whose files are `TEST.in` and `TEST.out`. For each task it prints 1 if the copy passes every test,
//! and 0 if not. It may exit when a copy overruns its time. C and C++ start so quickly that they need
//! no driver.
mod rewrite;

use super::build::{self, Manner};
use super::{main_class, Language, Solution};
use crate::edit::Syntax;
use crate::error::Result;
use crate::process::{self, Limits, Program, Stop};
use crate::text::{self, tokens};
use crate::{files, problem::Case, workspace::Scratch};
use std::{collections::BTreeSet, time::Duration};

/// A compiler's errors may hide others, so a batch is built again without the copies that it names.
const MOST_BUILDS: usize = 4;
/// A copy that has to be stopped costs a long wait, so after this many the other tasks all fail.
const MOST_STOPS: usize = 6;
/// This is ample for a tiny input, even in a cold JVM on a busy machine.
const TIME_FOR_A_TINY_INPUT: Duration = Duration::from_millis(500);
const TINY_WORK: u64 = 100_000;
const FUEL_FOR_EACH_STEP: u64 = 30;

/// An input, and the steps that a plain table takes on it.
#[derive(Clone)]
pub struct Test {
    pub case: Case,
    pub work: u64,
}

/// One copy, by its place among the sources, and the places of the tests that it must pass.
pub type Task = (usize, std::ops::Range<usize>);

pub struct Batch<'a> {
    solution: &'a Solution<'a>,
    language: &'static Language,
    syntax: Syntax,
    folder: Scratch,
    /// The name by which each copy is run, or `None` if it does not compile.
    names: Vec<Option<String>>,
}

impl<'a> Batch<'a> {
    /// `None` if the solution's language has no batches.
    pub fn of_copies(solution: &'a Solution<'a>, sources: &[String]) -> Result<Option<Batch<'a>>> {
        let Some(mut batch) = Batch::empty(solution)? else {
            return Ok(None);
        };
        let with_fuel = |source: &String| rewrite::with_fuel(source, batch.syntax);
        let sources: Vec<String> = sources.iter().map(with_fuel).collect();
        batch.names = (0..sources.len())
            .map(|it| Some(format!("copy{it}")))
            .collect();
        match batch.syntax {
            Syntax::Python | Syntax::JavaScript => {
                for (name, source) in batch.copies(&sources) {
                    batch.write(&format!("{name}.{}", batch.language.extensions[0]), source)?;
                }
            }
            _ => batch.compile(&sources)?,
        }
        Ok(Some(batch))
    }

    /// The solution as it was built, if its runtime is so slow to start that a batch is worth it.
    pub fn of_the_solution(solution: &'a Solution<'a>) -> Result<Option<Batch<'a>>> {
        let (Some(Syntax::Java), Some(built)) = (solution.syntax(), &solution.built) else {
            return Ok(None);
        };
        let Some(mut batch) = Batch::empty(solution)? else {
            return Ok(None);
        };
        let (from, to) = (built.folder.path(), batch.folder.path().join("copies"));
        files::copy_folder(from, &to)?;
        batch.names = vec![Some(main_class::find(from)?)];
        Ok(Some(batch))
    }

    fn empty(solution: &'a Solution<'a>) -> Result<Option<Batch<'a>>> {
        let (Some(language), Some(syntax)) = (solution.language, solution.syntax()) else {
            return Ok(None);
        };
        let folder = match syntax {
            Syntax::Java => {
                let driver = include_str!("Driver.java");
                build::build(solution.workspace, driver, language, Manner::AsOnBoj)?.folder
            }
            _ => solution.workspace.scratch(),
        };
        let batch = Batch {
            solution,
            language,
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
        Ok(Some(batch))
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        files::write(&self.folder.path().join(name), text)
    }

    /// The name and the source of each copy that is not known to be broken.
    fn copies<'s>(&'s self, sources: &'s [String]) -> Vec<(&'s str, &'s str)> {
        let named =
            |(name, source): (&'s Option<String>, &'s String)| Some((name.as_deref()?, &**source));
        self.names.iter().zip(sources).filter_map(named).collect()
    }

    fn compile(&mut self, sources: &[String]) -> Result<()> {
        let Some(built) = &self.solution.built else {
            return Ok(());
        };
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
                return self.name_what_runs(built);
            }
            // Clang gives up after 20 errors, and GCC would refuse the flag that lifts that limit.
            if run.stderr.contains("-ferror-limit") {
                flags = "-O0 -w -ferror-limit=0";
            }
            let broken = blamed_copies(&(run.stderr + &run.stdout));
            if broken.is_empty() {
                break;
            }
            for (_, name) in self
                .names
                .iter_mut()
                .enumerate()
                .filter(|it| broken.contains(&it.0))
            {
                *name = None;
            }
        }
        self.names.fill(None);
        Ok(())
    }

    /// Writes the copies, and gives the word that names them to the compiler.
    fn write_for_the_compiler(&self, sources: &[String], file: &str) -> Result<String> {
        let copies = self.copies(sources);
        if self.syntax != Syntax::Java {
            self.write(file, &rewrite::joined(&copies, self.syntax))?;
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

    fn name_what_runs(&mut self, built: &build::Built) -> Result<()> {
        if self.syntax != Syntax::Java {
            return build::reserve_stack(&self.folder.path().join("main"), self.limits().stack_kb);
        }
        let class = main_class::find(built.folder.path())?;
        let class = class.rsplit('.').next().unwrap_or(&class);
        for name in self.names.iter_mut().flatten() {
            *name = format!("{name}.{class}");
        }
        Ok(())
    }

    /// Whether each task's copy passes all its tests.
    pub fn run(&self, tasks: &[Task], tests: &[Test]) -> Result<Vec<bool>> {
        let mut passed = vec![false; tasks.len()];
        let name = |(place, (copy, range)): (usize, &Task)| {
            Some((place, self.names[*copy].as_deref()?, range.clone()))
        };
        let tasks: Vec<_> = tasks.iter().enumerate().filter_map(name).collect();
        let mut stops = 0;
        if matches!(self.syntax, Syntax::C | Syntax::Cpp) {
            for (place, name, range) in tasks {
                if stops < MOST_STOPS {
                    passed[place] = self.run_natively(name, &tests[range], &mut stops)?;
                }
            }
            return Ok(passed);
        }
        let mut words = Vec::new();
        for (number, test) in tests.iter().enumerate() {
            self.write(&format!("{number}.in"), &test.case.input)?;
            self.write(&format!("{number}.out"), &test.case.expected)?;
            words.push(format!(
                "{number}:{}:{}",
                self.fuel(test),
                self.time(test).as_millis()
            ));
        }
        let mut left = &tasks[..];
        while !left.is_empty() && stops < MOST_STOPS {
            let lines = left
                .iter()
                .map(|(_, name, range)| format!("{name} {}\n", words[range.clone()].join(" ")));
            let input = text::join(lines, "");
            let run = process::run(
                self.solution.workspace,
                &self.driver(),
                &input,
                self.limits(),
            )?;
            let results = tokens(&run.stdout);
            for ((place, ..), result) in left.iter().zip(&results) {
                passed[*place] = *result == "1";
            }
            // The task that has no result is the one that stopped the driver.
            left = left.get(results.len() + 1..).unwrap_or_default();
            stops += 1;
        }
        Ok(passed)
    }

    fn run_natively(&self, name: &str, tests: &[Test], stops: &mut usize) -> Result<bool> {
        for test in tests {
            let (binary, fuel) = (self.folder.path().join("main"), self.fuel(test).to_string());
            let program = Program::new([binary.as_os_str(), name.as_ref(), fuel.as_ref()]);
            let limits = Limits {
                cpu: self.time(test),
                output_bytes: 10_000,
                ..self.limits()
            };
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
        if test.work <= TINY_WORK {
            TIME_FOR_A_TINY_INPUT
        } else {
            TIME_FOR_A_TINY_INPUT + 2 * self.solution.limits.cpu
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

/// The numbers of the copies that a compiler or a linker complains of. A note may name an innocent
/// copy, as one that has a name which the broken copy lacks.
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
