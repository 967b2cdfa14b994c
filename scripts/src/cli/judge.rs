//! `judge`: solutions against the stored cases.
use super::args::{Args, Command, Status};
use super::target::{self, Target};
use super::{group, notes, report, shell, story, terminal, verdict, words::translate};
use crate::assess::{Outcome, Request};
use crate::diagnose::Effort;
use crate::error::Result;
use crate::judge::Verdict;
use crate::message::Message;
use crate::problem::Stored;
use crate::solution::{Source, Submission};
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

/// A call is what holds for every solution to one problem.
struct Call<'a> {
    args: &'a Args,
    target: &'a Target,
    request: Request<'a>,
    on_the_cases: &'a [Message],
}

fn run(args: &Args) -> Result<Status> {
    let workspace = &Workspace::discover()?;
    let (target, json) = (&Target::new(workspace, args)?, args.has("--json"));
    let mut status = Status::Passed;
    for problem in &target.problems {
        problem.limits()?;
        let mut suite = problem.suite()?;
        suite.notes.extend(target.note.clone());
        for note in &suite.notes {
            terminal::print_beside_json(json, &terminal::note(note));
        }
        let call = Call {
            args,
            target,
            request: Request {
                workspace,
                problem,
                stored: &suite.cases,
                only: chosen_case(args, &suite.cases)?,
                is_strict: args.has("--strict"),
                stops_at_a_failure: !args.has("--all"),
                effort: (!args.has("--no-hint")).then_some(Effort::QUICK),
                seeks_a_fix: !args.has("--no-fix"),
                is_awaited: terminal::is_read,
            },
            on_the_cases: &suite.notes,
        };
        status = status.max(match &target.sources[..] {
            sources if json => sources
                .iter()
                .map(|it| call.as_json(it))
                .fold(Status::Passed, Status::max),
            [source] => call.alone(source),
            sources => call.as_a_group(sources),
        });
    }
    Ok(status)
}

/// Returns the case that `--case` gives by its name or its number.
fn chosen_case<'a>(args: &Args, cases: &'a [Stored]) -> Result<Option<&'a Stored>> {
    let Some(wanted) = args.value("--case").map(|name| name.to_string_lossy()) else {
        return Ok(None);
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
    Ok(Some(case))
}

fn status_of(judged: &Result<Outcome>) -> Status {
    match judged {
        Ok(outcome) => Status::of(outcome.judging.verdict() == Verdict::Accepted),
        Err(_) => Status::Broken,
    }
}

impl<'a> Call<'a> {
    fn alone(&self, source: &Source) -> Status {
        let mut judged = self.judge(source);
        if let Ok(outcome) = &mut judged {
            let lists_all = self.args.has("--all") || self.args.has("--case");
            story::print_source_trouble(outcome, false);
            verdict::print(outcome, lists_all, self.request.stored);
            let (request, tool, progress) = (&self.request, &self.args.tool, self.progress(source));
            story::explain(request, outcome, tool, &progress);
            story::search(request, outcome, &progress);
        }
        status_of(&judged)
    }

    fn as_json(&self, source: &Source) -> Status {
        let mut judged = self.judge(source);
        let mut notes = Vec::new();
        if let Ok(outcome) = &mut judged {
            story::print_source_trouble(outcome, true);
            self.request.explain(outcome, &self.progress(source));
            self.request.search(outcome, &self.progress(source));
            notes = [&notes::all(outcome, &self.args.tool), self.on_the_cases].concat();
        }
        if judged.is_ok() || self.target.sources.len() > 1 {
            let problem = self.request.problem;
            terminal::print(&report::of_a_solution(
                problem,
                source,
                judged.as_ref(),
                &notes,
            ));
        }
        status_of(&judged)
    }

    /// Every verdict and hint is printed before the first search starts.
    fn as_a_group(&self, sources: &[Source]) -> Status {
        let explained = |source: &Source| {
            let mut outcome = self.judge(source)?;
            self.request.explain(&mut outcome, &self.progress(source));
            Ok(outcome)
        };
        let mut members: Vec<Result<Outcome>> = sources.iter().map(explained).collect();
        group::print(sources, &members, self.request.stored, &self.args.tool);
        for outcome in members.iter_mut().flatten() {
            self.request
                .search(outcome, &self.progress(&outcome.submission.source));
            group::print_search(outcome);
        }
        members
            .iter()
            .map(status_of)
            .fold(Status::Passed, Status::max)
    }

    /// An error ends nothing, since one missing file or tool should not cost a whole group its
    /// verdicts. A group has it in the file's row.
    fn judge(&self, source: &Source) -> Result<Outcome<'a>> {
        terminal::require_a_reader()?;
        let progress = self.progress(source);
        Submission::read(source.clone(), self.target.language)
            .and_then(|submission| {
                self.request
                    .judge(submission, std::iter::empty(), &progress)
            })
            .inspect_err(|error| {
                if self.target.sources.len() == 1 {
                    terminal::error(error)
                }
            })
    }

    fn progress(&self, source: &Source) -> Box<dyn Fn(Message)> {
        let label = format!("{}{}", self.request.problem.name, shell::source(source));
        let (sources, total) = (&self.target.sources, self.target.sources.len());
        let number = 1 + sources
            .iter()
            .take_while(|it| it.path() != source.path())
            .count();
        Box::new(move |step| {
            let step = format!("{label}: {}", translate(&step));
            terminal::show_progress(&match total {
                1 => step,
                _ => translate(&message!("progress-file", number, total, step)),
            })
        })
    }
}
