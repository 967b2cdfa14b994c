//! `judge`: solutions against the stored cases.
use super::args::{Args, Command, Status};
use super::outcome::{megabytes, millis, Outcome};
use super::target::{self, Target};
use super::{group, story, terminal};
use crate::diagnose::{self, Effort};
use crate::error::{Error, Result};
use crate::judge::Verdict;
use crate::problem::{Case, Problem, Suite};
use crate::solution::{Language, Solution, Source};
use crate::{text, workspace::Workspace};

pub const COMMAND: Command = Command {
    name: "judge",
    summary: "Judge your solution, or our bundles, and explain a failure.",
    forms: &["PROBLEM FILE...", "PROBLEM -- COMMAND...", "[PROBLEM...]"],
    options: &[
        (
            "--all",
            "go on after the first failure, and list every case",
        ),
        ("--case NAME", "run only this case"),
        ("--no-hint", "stop at the verdict"),
        target::LANG,
        target::STRICT,
        ("--json", "print one JSON object for each problem or file"),
    ],
    run,
};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// The verdict at once, and then the story.
    Alone,
    /// A row of a table, which is printed at the end.
    InGroup,
    Json,
}

struct Call<'a> {
    workspace: &'a Workspace,
    args: &'a Args,
    language: Option<&'static Language>,
    style: Style,
}

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let target = Target::new(workspace, args)?;
    let style = match target.sources.len() {
        _ if args.has("--json") => Style::Json,
        1 => Style::Alone,
        _ => Style::InGroup,
    };
    let call = Call {
        workspace,
        args,
        language: target.language,
        style,
    };
    let (mut status, mut outcomes) = (Status::Passed, Vec::new());
    for problem in &target.problems {
        problem.limits()?;
        let cases = call.cases(problem)?;
        for source in &target.sources {
            match call.judge(problem, &cases, source) {
                Ok(outcome) => {
                    status = status.max(Status::of(outcome.verdict() == Verdict::Accepted));
                    if style == Style::Json {
                        terminal::say(&outcome.json());
                    }
                    outcomes.push(outcome);
                }
                // One missing file or tool should not cost a whole group its verdicts.
                Err(error) => {
                    terminal::error(&error);
                    status = Status::Broken;
                }
            }
        }
    }
    if style == Style::InGroup {
        group::print(&outcomes);
    }
    Ok(status)
}

impl Call<'_> {
    fn cases(&self, problem: &Problem) -> Result<Vec<Case>> {
        let Suite { cases, strays } = problem.suite()?;
        for stray in strays {
            let note = format!("note: {} is part of no case", stray.display());
            terminal::warn(&terminal::escape(&note));
        }
        let Some(wanted) = self.args.value("--case").map(|name| name.to_string_lossy()) else {
            return Ok(cases);
        };
        let named = |name: &str| cases.iter().find(|case| case.name == name);
        match named(&wanted).or_else(|| named(wanted.strip_suffix(".in")?)) {
            Some(case) => Ok(vec![case.clone()]),
            None => Err(Error::Usage(format!(
                "{} has no case {wanted:?}; its cases are {}",
                problem.name,
                text::join(cases.iter().map(|case| &case.name), ", ")
            ))),
        }
    }

    fn judge<'a>(
        &self,
        problem: &'a Problem,
        cases: &[Case],
        source: &'a Source,
    ) -> Result<Outcome<'a>> {
        let mut outcome = Outcome::new(problem, source);
        let label = format!("{}{}", problem.name, target::spelling(source));
        let progress = |step: &str| terminal::progress(&format!("{label}: {step}"));
        progress("building");
        let mut solution = match Solution::prepare(self.workspace, problem, source, self.language) {
            Err(Error::Compile(complaint)) => {
                outcome.complaint = Some(complaint);
                self.tell_first_things(&outcome);
                return Ok(outcome);
            }
            prepared => prepared?,
        };
        let mut judging = target::judging(self.args, problem, source);
        for (number, case) in (1..).zip(cases) {
            if judging.failure.is_none() || self.args.has("--all") {
                progress(&format!("case {number} of {}", cases.len()));
                judging.take(&mut solution, case)?;
            }
        }
        outcome.conclude(judging, &solution, &self.args.tool);
        self.tell_first_things(&outcome);
        if self.style == Style::Alone {
            self.print_verdict(&outcome, &solution, cases.len());
        }
        if let Some(failure) = outcome.failure().filter(|_| !self.args.has("--no-hint")) {
            let in_order = !self.args.has("--case");
            let story = diagnose::diagnose(
                problem,
                &solution,
                failure,
                in_order,
                Effort::QUICK,
                &progress,
            )?;
            if self.style == Style::Alone {
                story::tell(&story, failure, solution.limits);
            }
            outcome.story = Some(story);
        }
        Ok(outcome)
    }

    fn tell_first_things(&self, outcome: &Outcome) {
        if self.style != Style::InGroup {
            outcome.tell_first_things(self.style == Style::Json);
        }
    }

    fn print_verdict(&self, outcome: &Outcome, solution: &Solution, total: usize) {
        let (name, limits) = (terminal::one_line(&outcome.problem.name), solution.limits);
        let what = match outcome.source {
            Source::Bundle => ", our bundle".into(),
            source => target::spelling(source),
        };
        terminal::say(&format!(
            "{name}{what} ({:?}, {} MB)",
            limits.cpu,
            limits.memory_kb / 1024
        ));

        let lists_all = self.args.has("--all") || self.args.has("--case");
        let listed: Vec<_> = outcome
            .judging
            .records
            .iter()
            .filter(|it| lists_all || it.reason.is_some())
            .collect();
        let cells = listed.iter().map(|trial| {
            let usage = trial.usage;
            vec![
                terminal::one_line(&trial.name),
                millis(usage.cpu),
                megabytes(usage.memory_kb),
            ]
        });
        let rows = terminal::columns(&cells.collect::<Vec<_>>(), |column| column == 0);
        for (trial, row) in listed.iter().zip(rows) {
            let reason = trial.reason.clone();
            let row = text::join(row.into_iter().chain(reason), "  ");
            terminal::say(&format!("  {} {row}", terminal::paint(trial.verdict)));
        }

        let passed = outcome
            .judging
            .records
            .iter()
            .filter(|it| it.reason.is_none())
            .count();
        let mut line = format!(
            "{} {name}: {passed} of {total} cases passed",
            terminal::paint(outcome.verdict())
        );
        if passed == total {
            let (cpu, memory_kb) = outcome.peaks();
            line += &format!(", in at most {} and {}", millis(cpu), megabytes(memory_kb));
        }
        terminal::say(&line);
        for note in &outcome.notes {
            terminal::say(&terminal::wrap(&format!("note: {note}")));
        }
    }
}
