//! Many copies of one source, built together, and run far faster than the judge's own runs are.
//!
//! This only sifts. A driver imitates a program's surroundings, so whatever matters is run again in
//! the usual way.
//!
//! The copies run in the subfolder `work`, and can change nothing else. It is emptied between two
//! of them, by the driver if there is one.
mod compile;
mod driver;
mod globals;
mod joined;
mod rewrite;
mod unedited;

pub use super::arrays::most_copies;
pub use compile::Checks;
pub use driver::{Until, MOST_OUTPUT_BYTES};
pub use unedited::{Reply, Unedited};

use super::{build::Built, Solution};
use crate::edit::Syntax;
use crate::error::Result;
use crate::problem::{Case, Definition};
use crate::process::{Budget, Confinement, Limits, Program, Run, Stop};
use crate::text::tokens;
use crate::{files, workspace::Scratch};
use std::{sync::Arc, time::Duration};

/// This is ample for a small input, even in a cold JVM on a busy machine.
const TIME_FOR_A_SMALL_INPUT: Duration = Duration::from_millis(500);
const SMALL_WORK: u64 = 100_000;
const FUEL_FOR_EACH_STEP: u64 = 30;
/// An endless recursion ends soon with a stack of this size, and no legal input needs more.
const STACK_KB: u64 = 32 << 10;
/// To name the line of a fault would take a checked build ten times as long as to run.
const QUIET_SANITIZER: &[(&str, &str)] = &[(
    "ASAN_OPTIONS",
    "detect_leaks=0:symbolize=0:max_malloc_fill_size=100000000",
)];

/// A test is an input, with the steps that a plain table takes on it.
#[derive(Clone)]
pub struct Test {
    pub case: Case,
    work: u64,
}

impl Test {
    pub fn new(definition: &Definition, case: Case) -> Test {
        let work = definition.work(&case.input);
        Test { case, work }
    }

    pub fn is_small(&self) -> bool {
        self.work <= SMALL_WORK
    }
}

/// This is how a copy ended on the first test that it did not pass.
#[derive(Clone, PartialEq)]
pub enum Ending {
    PassedAll,
    WrongAnswer,
    /// This holds the name of the error, which is empty where there is none.
    Crash(String),
    OutOfFuel,
    Stopped,
    NotBuilt,
    /// The other copies left no room for its arrays, so it belongs in another batch.
    NoRoom,
}

impl Ending {
    pub fn of(run: &Run, expected: &str) -> Ending {
        match run.usage.stop {
            Stop::Exit(status) if status.code() == Some(joined::OUT_OF_FUEL) => Ending::OutOfFuel,
            Stop::Exit(status) if !status.success() => Ending::Crash(String::new()),
            Stop::Exit(_) if tokens(&run.stdout) == tokens(expected) => Ending::PassedAll,
            Stop::Exit(_) => Ending::WrongAnswer,
            _ => Ending::Stopped,
        }
    }

    fn in_a_drivers_line(words: Vec<&str>) -> Ending {
        match words[..] {
            ["pass", ..] => Ending::PassedAll,
            ["fuel"] => Ending::OutOfFuel,
            ["crash", ref name @ ..] => Ending::Crash(name.concat()),
            _ => Ending::WrongAnswer,
        }
    }
}

/// A task is the place of a copy in its batch, and the tests to run it on.
pub type Task<'a> = (usize, &'a [Test]);

pub struct Batch<'a> {
    solution: &'a Solution<'a>,
    built: &'a Built,
    syntax: Syntax,
    /// These are the limits of the solution's own runs.
    limits: Limits,
    folder: Arc<Scratch>,
    /// This is the name by which each copy is run, or `None` if it does not compile.
    names: Vec<Option<String>>,
    without_room: Vec<usize>,
    /// This multiplies the fuel for what the source does whatever its input.
    pub fuel_factor: u64,
    /// A run gets this much more time, for the same work.
    pub extra_time: Duration,
}

impl<'a> Batch<'a> {
    /// The first of `sources` is the unedited one. This gives `None` if so many cannot be built
    /// together, or not within the budget.
    pub fn of_copies(
        solution: &'a Solution<'a>,
        syntax: Syntax,
        limits: Limits,
        sources: &[String],
        checks: Checks,
        budget: &Budget,
    ) -> Result<Option<Batch<'a>>> {
        let built = solution.built();
        let with_fuel = |it: &String| rewrite::with_fuel(&built.language.portable(it), syntax);
        let sources: Vec<String> = sources.iter().map(with_fuel).collect();
        let names = (0..sources.len()).map(|place| format!("copy{place}"));
        let mut batch = Batch {
            solution,
            built,
            syntax,
            limits,
            folder: driver::folder(solution.workspace, syntax)?,
            names: names.map(Some).collect(),
            without_room: Vec::new(),
            fuel_factor: 2,
            extra_time: Duration::ZERO,
        };
        for (name, text) in built.language.companions {
            batch.write(name, text)?;
        }
        if batch.is_native() {
            return Ok(batch
                .compile_natively(&sources, checks, budget)?
                .then_some(batch));
        } else if syntax == Syntax::Java {
            return Ok(batch.compile_java(&sources, budget)?.then_some(batch));
        }
        for (name, source) in batch.copies(&sources) {
            batch.write(&format!("{name}.{}", built.language.extensions[0]), source)?;
        }
        Ok(Some(batch))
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

    pub fn is_native(&self) -> bool {
        matches!(self.syntax, Syntax::C | Syntax::Cpp)
    }

    /// Returns how each task ended, for as many as the budget allows.
    pub fn run(&self, tasks: &[Task], until: Until, budget: &Budget) -> Result<Vec<Ending>> {
        let mut endings = Vec::new();
        while let Some(&(copy, tests)) = tasks.get(endings.len()) {
            match &self.names[copy] {
                _ if budget.is_spent() => break,
                _ if until == Until::APass && endings.contains(&Ending::PassedAll) => break,
                None if self.without_room.contains(&copy) => endings.push(Ending::NoRoom),
                None => endings.push(Ending::NotBuilt),
                Some(name) if self.is_native() => {
                    endings.push(self.run_natively(name, tests, budget)?);
                }
                Some(_) => endings.extend(self.drive(&tasks[endings.len()..], until, budget)?),
            }
        }
        // A copy that the budget stopped has not been tried.
        if budget.is_spent() && endings.last() == Some(&Ending::Stopped) {
            endings.pop();
        }
        Ok(endings)
    }

    /// Starts the driver once, and returns how each task ended, up to one that stopped it.
    fn drive(&self, tasks: &[Task], until: Until, budget: &Budget) -> Result<Vec<Ending>> {
        let (mut test_lines, mut task_lines) = (Vec::new(), String::new());
        for run in tasks.chunk_by(|a, b| std::ptr::eq(a.1, b.1)) {
            let first = test_lines.len();
            let line = |it: &Test| driver::test_line(&it.case, self.fuel(it), self.time(it));
            test_lines.extend(run[0].1.iter().map(line));
            for name in run.iter().filter_map(|task| self.names[task.0].as_ref()) {
                task_lines += &format!("{name} {first} {}\n", test_lines.len());
            }
        }
        let input = format!("{}\n{task_lines}", test_lines.concat());
        let limits = Limits {
            memory_kb: 1 << 20,
            stack_kb: STACK_KB,
            output_bytes: 3 * MOST_OUTPUT_BYTES * tasks.len(),
            ..Limits::GENEROUS
        };
        let run = budget.run(
            self.solution.workspace,
            &self.driver(until)?,
            &input,
            limits,
        )?;
        let mut printed = driver::lines(&run).map(Ending::in_a_drivers_line);
        let ending = |&(copy, _): &Task| match self.names[copy] {
            Some(_) => printed.next(),
            None => Some(Ending::NotBuilt),
        };
        let mut endings: Vec<Ending> = tasks.iter().map_while(ending).collect();
        let is_done = until == Until::APass && endings.contains(&Ending::PassedAll);
        if endings.len() < tasks.len() && !is_done {
            endings.push(Ending::Stopped);
        }
        Ok(endings)
    }

    fn run_natively(&self, name: &str, tests: &[Test], budget: &Budget) -> Result<Ending> {
        let binary = self.folder.path().join("main");
        let mut program = Program::new([binary.as_os_str(), name.as_ref()]);
        program.environment = QUIET_SANITIZER.into();
        let mut program = self.in_an_empty_folder(program)?;
        for test in tests {
            program
                .words
                .splice(2.., [self.fuel(test).to_string().into()]);
            let limits = Limits {
                cpu: self.time(test),
                memory_kb: self.limits.memory_kb + STACK_KB,
                stack_kb: STACK_KB,
                output_bytes: MOST_OUTPUT_BYTES,
                ..Limits::GENEROUS
            };
            let case = &test.case;
            let run = budget.run(self.solution.workspace, &program, &case.input, limits)?;
            match Ending::of(&run, &case.expected) {
                Ending::PassedAll => {}
                ending => return Ok(ending),
            }
        }
        Ok(Ending::PassedAll)
    }

    fn driver(&self, until: Until) -> Result<Program> {
        let arguments = match self.syntax {
            Syntax::Python => "-W ignore ../driver.py",
            Syntax::JavaScript => "--stack-size=7000 ../driver.cjs",
            _ => &driver::jvm_arguments("..", 512),
        };
        let (arguments, runtime) = (
            format!("{arguments} {until:?} Copies"),
            self.solution.program.clone(),
        );
        self.in_an_empty_folder(runtime.with_arguments(arguments.split(' ')))
    }

    fn in_an_empty_folder(&self, mut program: Program) -> Result<Program> {
        let folder = self.folder.path().join("work");
        files::discard(&folder);
        files::create_folder(&folder)?;
        program.confinement = Confinement::Everything;
        Ok(program.inside(folder))
    }

    /// A solution may fill a table of the largest size whatever its input, and that takes a million
    /// turns. Python mostly does so in loops that spend no fuel.
    fn fuel(&self, test: &Test) -> u64 {
        let for_any_input = match self.syntax {
            Syntax::Python => 25_000,
            _ => 1_250_000,
        };
        self.fuel_factor * for_any_input + FUEL_FOR_EACH_STEP * test.work
    }

    /// This stops only what fuel cannot, such as a long `for` in Python.
    fn time(&self, test: &Test) -> Duration {
        let for_any_input = TIME_FOR_A_SMALL_INPUT + self.extra_time;
        if test.is_small() {
            for_any_input
        } else {
            for_any_input + 2 * self.limits.cpu
        }
    }
}
