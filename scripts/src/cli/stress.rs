//! `stress`: looks for an input that fails, and shrinks it.
use super::args::{Args, Command, Status};
use super::target::{self, Target};
use super::{notes, report, shell, story, terminal, verdict, words::translate};
use crate::assess::{Outcome, Request};
use crate::diagnose::Effort;
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::message::Message;
use crate::problem::Problem;
use crate::solution::{Source, Submission};
use crate::{files, stress, workspace::Workspace};
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    summary: message!("help-stress"),
    needs_a_checkout: false,
    forms: &["PROBLEM [FILE]", "PROBLEM -- COMMAND..."],
    options: &[
        ("--seed N", message!("help-seed")),
        ("--seconds N", message!("help-seconds")),
        ("--save NAME", message!("help-save")),
        target::NO_FIX,
        target::LANG,
        target::STRICT,
        ("--json", message!("help-json")),
    ],
    run,
};

const DEFAULT_SECONDS: u64 = 10;

struct Call<'a> {
    args: &'a Args,
    problem: &'a Problem,
    source: &'a Source,
    seed: u64,
    seconds: u64,
}

fn run(args: &Args) -> Result<Status> {
    let workspace = &Workspace::discover()?;
    if let Some(Ok(problem)) = args
        .words
        .first()
        .map(|word| Problem::find(workspace, word))
    {
        problem.definition("stress")?;
    }
    let target = Target::new(workspace, args)?;
    let ([problem], [source]) = (&target.problems[..], &target.sources[..]) else {
        return Err(message!("expected-one-of-each", tool = args.tool).into());
    };
    let fresh_seed = RandomState::new().hash_one(()) % 1_000_000;
    let call = Call {
        args,
        problem,
        source,
        seed: args.number("--seed")?.unwrap_or(fresh_seed),
        seconds: args.number("--seconds")?.unwrap_or(DEFAULT_SECONDS),
    };
    // A name that is taken should fail before the runs, not after them.
    if let Some(name) = args.value("--save") {
        problem.paths_for_a_new_case(&name.to_string_lossy())?;
    }
    let mut suite = problem.suite()?;
    suite.notes.extend(target.note.clone());
    let json = args.has("--json");
    for note in &suite.notes {
        terminal::print_beside_json(json, &terminal::note(note));
    }
    let progress = |step: Message| terminal::show_progress(&translate(&step));
    let request = Request {
        workspace,
        problem,
        stored: &suite.cases,
        only: None,
        is_strict: args.has("--strict"),
        stops_at_a_failure: true,
        effort: Some(Effort::THOROUGH),
        seeks_a_fix: !args.has("--no-fix"),
        is_awaited: terminal::is_read,
    };
    let duration = Duration::from_secs(call.seconds);
    let seeded = stress::inputs(problem.definition("stress")?, call.seed, duration);
    let inputs = (1_u64..).zip(seeded).map(|(number, case)| {
        progress(message!("progress-input", seed = call.seed, number));
        terminal::require_a_reader().and(case)
    });
    let submission = Submission::read(source.clone(), target.language)?;
    let outcome = &mut request.judge(submission, inputs, &progress)?;
    story::print_source_trouble(outcome, json);
    if json {
        request.explain(outcome, &progress);
        call.keep_the_failure(outcome)?;
        request.search(outcome, &progress);
        let notes = [notes::all(outcome, &args.tool), suite.notes.clone()].concat();
        terminal::print(&report::of_a_stress_test(outcome, call.seed, &notes));
    } else {
        call.print_the_verdict(outcome);
        story::explain(&request, outcome, &args.tool, &progress);
        call.keep_the_failure(outcome)?;
        story::search(&request, outcome, &progress);
    }
    Ok(Status::of(outcome.judging.verdict() == Verdict::Accepted))
}

impl Call<'_> {
    /// Saves the failing input if that was asked for, and says how to find it again.
    fn keep_the_failure(&self, outcome: &Outcome) -> Result<()> {
        let Some(Trial { case, .. }) = outcome.shown_failure() else {
            return Ok(());
        };
        let print =
            |it: Message| terminal::print_beside_json(self.args.has("--json"), &translate(&it));
        if let Some(name) = self.args.value("--save") {
            let [input, answer] = self.problem.paths_for_a_new_case(&name.to_string_lossy())?;
            files::write(&answer, &case.expected)?;
            files::write(&input, &case.input)?;
            print(message!("label-saved", path = input.display()));
        }
        print(message!("label-replay", call = self.replay()));
        Ok(())
    }

    /// A refusal is the headline, and a failure beside it gets a row, as it does from `judge`.
    fn print_the_verdict(&self, outcome: &Outcome) {
        let judging = &outcome.judging;
        if judging.refusals().next().is_some() {
            verdict::print_refusals(outcome);
            verdict::print_cases(&Vec::from_iter(judging.failure().map(Trial::record)));
        } else if judging.complaint().is_none() {
            terminal::print(&self.headline(outcome));
        }
    }

    fn headline(&self, outcome: &Outcome) -> String {
        let (problem, judging) = (&self.problem.name, &outcome.judging);
        let verdict = judging.verdict();
        let (name, seed) = (terminal::name_of(verdict), self.seed);
        let passed = judging.passed() + judging.hard_passed.unwrap_or(0);
        let left_out = judging.left_out;
        let line = match judging.failure() {
            Some(failure) => {
                let reason = translate(&failure.remark());
                message!("label-input-failed", problem, name, passed, reason)
            }
            None if left_out > 0 => {
                message!(
                    "label-light-inputs-passed",
                    problem,
                    name,
                    passed,
                    left_out,
                    seed
                )
            }
            None => message!("label-inputs-passed", problem, name, passed, seed),
        };
        terminal::with_code("", verdict, &translate(&line))
    }

    fn replay(&self) -> String {
        let (call, problem, seed) = (&self.args.call, &self.problem.name, self.seed);
        let mut line = format!("{call} {problem} --seed {seed}");
        if self.seconds > DEFAULT_SECONDS {
            line += &format!(" --seconds {}", self.seconds);
        }
        for flag in ["--strict", "--no-fix"] {
            if self.args.has(flag) {
                line += &format!(" {flag}");
            }
        }
        if let Some(language) = self.args.value("--lang") {
            line += &format!(" --lang {}", shell::word(language));
        }
        line + &shell::source(self.source)
    }
}
