//! `judge`: solutions against the stored cases.
use super::args::{Args, Command, Status};
use super::outcome::{megabytes, millis, Outcome};
use super::target::{self, Target};
use super::{group, layout, notes, shell, story, terminal, words::say};
use crate::diagnose::Effort;
use crate::error::Result;
use crate::judge::{Record, Verdict};
use crate::message::Message;
use crate::problem::{Case, Problem, Suite};
use crate::process::Limits;
use crate::solution::{Language, Source};
use crate::{text, workspace::Workspace};

pub const COMMAND: Command = Command {
    name: "judge",
    summary: message!("help-judge"),
    needs_a_checkout: false,
    forms: &["PROBLEM FILE...", "PROBLEM -- COMMAND...", "[PROBLEM...]"],
    options: &[
        ("--all", message!("help-all")),
        ("--case NAME", message!("help-case")),
        ("--no-hint", message!("help-no-hint")),
        target::LANG,
        target::STRICT,
        ("--json", message!("help-json")),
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
    let (mut status, mut rows) = (Status::Passed, Vec::new());
    for problem in &target.problems {
        problem.limits()?;
        let cases = call.cases(problem)?;
        for source in &target.sources {
            match call.judge(problem, &cases, source) {
                Ok(outcome) => {
                    status = status.max(Status::of(outcome.verdict() == Verdict::Accepted));
                    match style {
                        Style::Json => terminal::say(&outcome.json()),
                        Style::InGroup => rows.push(group::Row::new(&outcome)),
                        Style::Alone => {}
                    }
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
        group::print(&rows);
    }
    Ok(status)
}

impl<'a> Call<'a> {
    fn cases(&self, problem: &Problem) -> Result<Vec<Case>> {
        let Suite { cases, notes } = problem.suite()?;
        for note in &notes {
            terminal::tell(self.style == Style::Json, &terminal::note(note));
        }
        let Some(wanted) = self.args.value("--case").map(|name| name.to_string_lossy()) else {
            return Ok(cases);
        };
        let named = |name: &str| {
            cases
                .iter()
                .find(|case| case.name == name.replace('\\', "/"))
        };
        let case = named(&wanted).or_else(|| named(wanted.strip_suffix(".in")?));
        let names = || text::join(cases.iter().map(|case| &case.name), ", ");
        let case = case.ok_or_else(|| message!("unknown-case", wanted, cases = names()))?;
        Ok(vec![case.clone()])
    }

    fn judge(
        &self,
        problem: &'a Problem,
        cases: &[Case],
        source: &'a Source,
    ) -> Result<Outcome<'a>> {
        let label = format!("{}{}", problem.name, shell::source(source));
        let progress = |step: Message| terminal::show_progress(&format!("{label}: {}", say(&step)));
        progress(message!("progress-building"));
        let (mut outcome, solution) =
            Outcome::start(self.workspace, problem, source, self.language)?;
        let Some(mut solution) = solution else {
            self.tell_first_things(&outcome);
            return Ok(outcome);
        };
        outcome.judging = target::judging(self.args, problem, source);
        for (number, case) in (1..).zip(cases) {
            if outcome.failure().is_none() || self.args.has("--all") {
                progress(message!("progress-case", number, total = cases.len()));
                outcome.judging.take(&mut solution, case)?;
            }
        }
        self.tell_first_things(&outcome);
        if self.style == Style::Alone {
            self.print_verdict(&outcome, solution.limits, cases.len());
        }
        outcome.notes = notes::on_the_verdict(&outcome, &solution, &self.args.tool);
        if !self.args.has("--no-hint") {
            outcome.explain(&solution, Effort::QUICK, &progress)?;
        }
        outcome
            .notes
            .extend(notes::on_pypy(&outcome, &solution, &self.args.tool));
        if self.style == Style::Alone {
            story::tell(&outcome, solution.limits);
            outcome
                .notes
                .iter()
                .for_each(|it| terminal::say(&terminal::note(it)));
        }
        Ok(outcome)
    }

    fn tell_first_things(&self, outcome: &Outcome) {
        if self.style != Style::InGroup {
            outcome.tell_first_things(self.style == Style::Json);
        }
    }

    fn print_verdict(&self, outcome: &Outcome, limits: Limits, total: usize) {
        let problem = &outcome.problem.name;
        let what = match outcome.source {
            Source::Bundle => say(&message!("label-our-bundle", problem)),
            source => format!("{problem}{}", shell::source(source)),
        };
        let (cpu, memory_mb) = (limits.cpu, limits.memory_kb / 1024);
        terminal::say(&layout::one_line(&format!(
            "{what} ({cpu:?}, {memory_mb} MB)"
        )));
        self.print_cases(outcome);

        let verdict = outcome.verdict();
        let name = terminal::name_of(verdict);
        let passed = outcome
            .judging
            .records
            .iter()
            .filter(|it| it.reason.is_none())
            .count();
        let line = match outcome.peaks() {
            (cpu, kb) if verdict == Verdict::Accepted => {
                let (time, memory) = (millis(cpu), megabytes(kb));
                message!("label-passed", problem, name, passed, total, time, memory)
            }
            _ => message!("label-failed", problem, name, passed, total),
        };
        terminal::say(&terminal::with_code("", verdict, &say(&line)));
    }

    /// Only the one that fails the solution, unless more were asked for.
    fn print_cases(&self, outcome: &Outcome) {
        let records = &outcome.judging.records;
        let listed: Vec<(String, &Record)> = match outcome.place_of_the_failure() {
            _ if self.args.has("--all") || self.args.has("--case") => {
                records.iter().map(|it| (it.name.clone(), it)).collect()
            }
            Some(place) => vec![(outcome.case_name(place), &records[place])],
            None => Vec::new(),
        };
        let cells = listed.iter().map(|(name, Record { usage, .. })| {
            vec![
                layout::one_line(name),
                millis(usage.cpu),
                megabytes(usage.memory_kb),
            ]
        });
        let rows = layout::columns(&cells.collect::<Vec<_>>(), |column| column == 0);
        for ((_, record), row) in listed.iter().zip(rows) {
            let row = text::join(row.into_iter().chain(record.reason.iter().map(say)), "  ");
            terminal::say(&terminal::with_code("  ", record.verdict, &row));
        }
    }
}
