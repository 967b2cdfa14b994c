//! `judge`: solutions against the stored cases.
use super::args::{Args, Command, Status};
use super::target::{self, Target};
use super::verdict::{self, Listed};
use super::{group, notes, report, shell, story, terminal, words::translate};
use crate::assess::{Outcome, Request, Stage};
use crate::diagnose::Effort;
use crate::error::Result;
use crate::judge::Verdict;
use crate::message::Message;
use crate::problem::{Case, Problem, Suite};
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
        target::NO_FIX,
        target::LANG,
        target::STRICT,
        ("--json", message!("help-json")),
    ],
    run,
};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// The verdict is printed at once, and then the story.
    Alone,
    /// The verdict is a row of a table, which is printed at the end.
    InGroup,
    Json,
}

struct Call<'a> {
    workspace: &'a Workspace,
    args: &'a Args,
    language: Option<&'static Language>,
    style: Style,
}

fn run(args: &Args) -> Result<Status> {
    let workspace = &Workspace::discover()?;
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
        let Suite {
            cases,
            notes: on_the_cases,
            ..
        } = problem.suite()?;
        for note in &on_the_cases {
            terminal::print_beside_json(style == Style::Json, &terminal::note(note));
        }
        let chosen = chosen_cases(args, &cases)?;
        for source in &target.sources {
            match call.judge(problem, &cases, chosen, source) {
                Ok(outcome) => {
                    status = status.max(Status::of(outcome.verdict() == Verdict::Accepted));
                    match style {
                        Style::Json => {
                            let notes = [notes::all(&outcome, &args.tool), on_the_cases.clone()];
                            terminal::print(&report::of_a_judging(&outcome, &notes.concat()));
                        }
                        Style::InGroup => rows.push(group::Row::new(&outcome, &cases, &args.tool)),
                        Style::Alone => {
                            story::print_fix(&outcome);
                            for note in notes::closing(&outcome, &args.tool) {
                                terminal::print(&terminal::note(&note));
                            }
                        }
                    }
                }
                // One missing file or tool should not cost a whole group its verdicts.
                Err(error) => {
                    terminal::error(&error);
                    status = Status::Broken;
                    if style == Style::InGroup {
                        rows.push(group::Row::of_an_error(source, &error));
                    } else if target.sources.len() > 1 {
                        terminal::print(&report::of_an_error(problem, source, &error));
                    }
                }
            }
        }
    }
    if style == Style::InGroup {
        group::print(&rows);
    }
    Ok(status)
}

/// Returns every case, or the one that `--case` gives by its name or its number.
fn chosen_cases<'a>(args: &Args, cases: &'a [Case]) -> Result<&'a [Case]> {
    let Some(wanted) = args.value("--case").map(|name| name.to_string_lossy()) else {
        return Ok(cases);
    };
    let named = |name: &str| {
        cases
            .iter()
            .find(|case| case.name == name.replace('\\', "/"))
    };
    let case = named(&wanted).or_else(|| named(wanted.strip_suffix(".in")?));
    // In Korean the number is shown as "23번 케이스".
    let number = wanted
        .split('번')
        .next()
        .and_then(|it| it.parse::<usize>().ok());
    let case = case.or_else(|| cases.get(number?.checked_sub(1)?));
    let names = || text::join(cases.iter().map(|case| &case.name), ", ");
    let case = case.ok_or_else(|| message!("unknown-case", wanted, cases = names()))?;
    Ok(std::slice::from_ref(case))
}

impl Call<'_> {
    fn judge<'a>(
        &self,
        problem: &'a Problem,
        stored: &[Case],
        chosen: &[Case],
        source: &'a Source,
    ) -> Result<Outcome<'a>> {
        let label = format!("{}{}", problem.name, shell::source(source));
        let progress =
            |step: Message| terminal::show_progress(&format!("{label}: {}", translate(&step)));
        let request = Request {
            workspace: self.workspace,
            problem,
            stored,
            source,
            language: self.language,
            is_strict: self.args.has("--strict"),
            stops_at_a_failure: !self.args.has("--all"),
            effort: (!self.args.has("--no-hint")).then_some(Effort::QUICK),
            seeks_a_fix: !self.args.has("--no-fix"),
            progress: &progress,
        };
        let inputs = (1..).zip(chosen).map(|(number, case)| {
            progress(message!("progress-case", number, total = chosen.len()));
            Ok(case.clone())
        });
        request.assess(inputs, |stage, outcome| {
            self.show(stage, outcome, stored, chosen.len())
        })
    }

    fn show(&self, stage: Stage, outcome: &Outcome, stored: &[Case], total: usize) {
        match (self.style, stage) {
            (Style::Json, Stage::Verdict) => story::print_source_trouble(outcome, true),
            (Style::Alone, Stage::Verdict) => {
                story::print_source_trouble(outcome, false);
                let lists_all = self.args.has("--all") || self.args.has("--case");
                let listed = if lists_all {
                    Listed::EveryCase
                } else {
                    Listed::TheFailure
                };
                if outcome.complaint.is_none() {
                    verdict::print(outcome, listed, stored, total);
                }
            }
            (Style::Alone, Stage::Hint) => story::print(outcome, self.workspace),
            _ => {}
        }
    }
}
