//! Many copies of one source, built together, and run far faster than the judge's own runs are.
//!
//! This only sifts. A driver imitates a program's surroundings, so whatever matters is run again in
//! the usual way.
//!
//! The copies run in the subfolder `work`, and can change nothing else. It is emptied between two
//! of them, by the driver if there is one.
//!
//! A driver first reads one test a line: its fuel, its milliseconds, its input with `/` for each
//! line end, and the tokens of its answer, with tabs between the four. After an empty line it reads
//! one task a line: a copy's name, the number of its first test, and the number after its last. It
//! runs those tests until one does not pass, and prints a line with `pass`, `wrong`, `fuel`, or
//! `crash` and the error's name. With the argument `APass` it exits after a task that passes, and
//! it may exit when a copy overruns its time. C and C++ start so quickly that they need no driver.
mod compile;
mod globals;
mod joined;
mod rewrite;

pub use super::arrays::most_copies;
pub use compile::Checks;

use super::build::{self, Built};
use super::{compiler::BuildMode, main_class, Solution};
use crate::edit::Syntax;
use crate::error::Result;
use crate::problem::{Case, Definition};
use crate::process::{Budget, Confinement, Limits, Program, Run, Stop};
use crate::text::tokens;
use crate::{files, workspace::Scratch};
use std::{sync::Arc, time::Duration};

/// This is ample for a small input, even in a cold JVM on a busy machine.
const TIME_FOR_A_SMALL_INPUT: Duration = Duration::from_millis(500);
/// A driver times a run by the clock, and the solution itself should not be stopped by a long wait.
const TIME_FOR_A_BUSY_MACHINE: Duration = Duration::from_secs(2);
const SMALL_WORK: u64 = 100_000;
const FUEL_FOR_EACH_STEP: u64 = 30;
/// No answer is longer than this, and each driver has the same limit.
pub const MOST_OUTPUT_BYTES: usize = 10_000;
/// An endless recursion ends soon with a stack of this size, and no legal input needs more.
const STACK_KB: u64 = 32 << 10;
const QUICK_JVM: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1";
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

    fn in_a_drivers_line(line: &str) -> Ending {
        match tokens(line)[..] {
            ["pass"] => Ending::PassedAll,
            ["fuel"] => Ending::OutOfFuel,
            ["crash", ref name @ ..] => Ending::Crash(name.concat()),
            _ => Ending::WrongAnswer,
        }
    }
}

/// A task is the place of a copy in its batch, and the tests to run it on.
pub type Task<'a> = (usize, &'a [Test]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Until {
    TheEnd,
    /// A copy that passes runs every test, and so costs as much as a hundred that fail.
    APass,
    /// Java's driver then also saves the output of each run that ends well, as `../TEST.printed`.
    TheEndWithOutputs,
}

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
    confinement: Confinement,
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
        let mut batch = Batch::empty(solution, syntax, limits)?;
        let built = batch.built;
        let with_fuel = |it: &String| rewrite::with_fuel(&built.language.portable(it), syntax);
        let sources: Vec<String> = sources.iter().map(with_fuel).collect();
        let names = (0..sources.len()).map(|place| format!("copy{place}"));
        batch.names = names.map(Some).collect();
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

    /// Makes a batch of the solution as it was built, which is confined only if that is. This gives
    /// `None` if no driver serves its language.
    pub fn of_the_solution(
        solution: &'a Solution<'a>,
        limits: Limits,
    ) -> Result<Option<Batch<'a>>> {
        let Some(syntax @ (Syntax::Java | Syntax::JavaScript | Syntax::Python)) = solution.syntax()
        else {
            return Ok(None);
        };
        let mut batch = Batch::empty(solution, syntax, limits)?;
        let built = batch.built.folder.path();
        files::copy_folder(built, &batch.folder.path().join("copies"))?;
        batch.names = vec![Some(match syntax {
            Syntax::Java => main_class::find(built)?,
            _ => "copies/Main".into(),
        })];
        batch.confinement = solution.program.confinement;
        batch.extra_time = TIME_FOR_A_BUSY_MACHINE;
        Ok(Some(batch))
    }

    fn empty(solution: &'a Solution<'a>, syntax: Syntax, limits: Limits) -> Result<Batch<'a>> {
        let built = solution.built();
        let (workspace, language) = (solution.workspace, built.language);
        let folder = match syntax {
            Syntax::Java => {
                let driver = include_str!("Driver.java");
                build::build(workspace, driver, language, BuildMode::AsOnBoj)?.folder
            }
            _ => workspace.scratch().into(),
        };
        let batch = Batch {
            solution,
            built,
            syntax,
            limits,
            folder,
            names: Vec::new(),
            without_room: Vec::new(),
            fuel_factor: 2,
            extra_time: Duration::ZERO,
            confinement: Confinement::Everything,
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

    /// Returns whether the solution passes each test, up to one that stops the driver.
    pub fn passes(&self, tests: &[Test], budget: &Budget) -> Result<Vec<bool>> {
        let tasks: Vec<Task> = tests.chunks(1).map(|test| (0, test)).collect();
        let endings = self.drive(&tasks, Until::TheEnd, budget)?;
        Ok(endings.iter().map(|it| *it == Ending::PassedAll).collect())
    }

    /// Returns what a Java solution prints for each test, if it ends well.
    pub fn outputs(&self, tests: &[Test], budget: &Budget) -> Result<Vec<Option<String>>> {
        let tasks: Vec<Task> = tests.chunks(1).map(|test| (0, test)).collect();
        self.drive(&tasks, Until::TheEndWithOutputs, budget)?;
        let take = |number: usize| {
            let path = self.folder.path().join(format!("{number}.printed"));
            let printed = files::read(&path).ok();
            files::discard(&path);
            printed
        };
        Ok((0..tests.len()).map(take).collect())
    }

    /// Starts the driver once, and returns how each task ended, up to one that stopped it.
    fn drive(&self, tasks: &[Task], until: Until, budget: &Budget) -> Result<Vec<Ending>> {
        let (mut test_lines, mut task_lines) = (Vec::new(), String::new());
        for run in tasks.chunk_by(|a, b| std::ptr::eq(a.1, b.1)) {
            let first = test_lines.len();
            test_lines.extend(run[0].1.iter().map(|test| self.line_of(test)));
            for name in run.iter().filter_map(|task| self.names[task.0].as_ref()) {
                task_lines += &format!("{name} {first} {}\n", test_lines.len());
            }
        }
        let input = format!("{}\n{task_lines}", test_lines.concat());
        let limits = Limits {
            memory_kb: 1 << 20,
            stack_kb: STACK_KB,
            ..Limits::GENEROUS
        };
        let run = budget.run(
            self.solution.workspace,
            &self.driver(until)?,
            &input,
            limits,
        )?;
        let mut printed = run.stdout.lines().map(Ending::in_a_drivers_line);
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

    /// A test's input is legal, so it holds nothing but digits, spaces and line ends.
    fn line_of(&self, test: &Test) -> String {
        let (fuel, milliseconds) = (self.fuel(test), self.time(test).as_millis());
        let input = test.case.input.replace('\n', "/");
        let answer = tokens(&test.case.expected).join(" ");
        format!("{fuel}\t{milliseconds}\t{input}\t{answer}\n")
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
            _ => &format!("{QUICK_JVM} -Xmx512m -DONLINE_JUDGE=1 -DBOJ=1 -cp .. judge.Driver"),
        };
        let (arguments, runtime) = (
            format!("{arguments} {until:?}"),
            self.solution.program.clone(),
        );
        self.in_an_empty_folder(runtime.with_arguments(arguments.split(' ')))
    }

    fn in_an_empty_folder(&self, mut program: Program) -> Result<Program> {
        let folder = self.folder.path().join("work");
        files::discard(&folder);
        files::create_folder(&folder)?;
        program.confinement = self.confinement;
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
