//! `stress`: looks for an input that fails, and shrinks it.
use super::args::{Args, Command, Status};
use super::target::{self, Target};
use super::{json, notes, outcome::Outcome, shell, story, terminal, words::say};
use crate::diagnose::Effort;
use crate::error::Result;
use crate::judge::Verdict;
use crate::message::Message;
use crate::problem::{Case, Problem};
use crate::solution::{Solution, Source};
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

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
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
    // A name that is taken should fail before the search, not after it.
    if let Some(name) = args.value("--save") {
        problem.vacancy(&name.to_string_lossy())?;
    }
    let (mut outcome, solution) = Outcome::start(workspace, problem, source, target.language)?;
    match solution {
        Some(mut solution) => call.search(&mut solution, &mut outcome)?,
        None => outcome.tell_first_things(args.has("--json")),
    }
    let passed = outcome.verdict() == Verdict::Accepted;
    if args.has("--json") {
        let verdict = json::string(outcome.verdict().code());
        let mut fields = vec![("verdict", verdict), ("seed", call.seed.to_string())];
        fields.extend(outcome.failure_fields().into_iter().filter(|_| !passed));
        terminal::say(&json::object(&fields));
    }
    Ok(Status::of(passed))
}

impl Call<'_> {
    fn search(&self, solution: &mut Solution, outcome: &mut Outcome) -> Result<()> {
        let (seed, tool, json) = (self.seed, &self.args.tool, self.args.has("--json"));
        let progress = |step: Message| terminal::show_progress(&say(&step));
        outcome.judging = target::judging(self.args, self.problem, self.source);
        let inputs = stress::inputs(self.problem, seed, Duration::from_secs(self.seconds))?;
        for (number, case) in (1_u64..).zip(inputs) {
            progress(message!("progress-input", seed, number));
            outcome.judging.take(solution, &case?)?;
            if outcome.failure().is_some() {
                break;
            }
        }
        outcome.tell_first_things(json);
        self.say(&self.verdict_line(outcome));
        outcome.notes = notes::on_the_verdict(outcome, solution, tool);
        outcome.explain(solution, Effort::THOROUGH, &progress)?;
        outcome
            .notes
            .extend(notes::on_pypy(outcome, solution, tool));
        if !json {
            story::tell(outcome, solution.limits);
        }
        outcome
            .notes
            .iter()
            .for_each(|it| terminal::tell(json, &terminal::note(it)));
        if let Some(story) = &outcome.story {
            self.save(&story.trial.case)?;
            self.say(&say(&message!("label-replay", call = self.replay())));
        }
        Ok(())
    }

    fn verdict_line(&self, outcome: &Outcome) -> String {
        let (problem, verdict, records) = (
            &self.problem.name,
            outcome.verdict(),
            &outcome.judging.records,
        );
        let name = terminal::name_of(verdict);
        let line = match outcome
            .failure()
            .and(records.last())
            .and_then(|it| it.reason.as_ref())
        {
            Some(reason) => {
                message!(
                    "label-input-failed",
                    problem,
                    name,
                    number = records.len(),
                    reason = say(reason)
                )
            }
            None => {
                let passed = records.iter().filter(|it| it.reason.is_none()).count();
                message!(
                    "label-inputs-passed",
                    problem,
                    name,
                    passed,
                    seed = self.seed
                )
            }
        };
        terminal::with_code("", verdict, &say(&line))
    }

    fn say(&self, line: &str) {
        if !self.args.has("--json") {
            terminal::say(line);
        }
    }

    fn save(&self, case: &Case) -> Result<()> {
        if let Some(name) = self.args.value("--save") {
            let [input, answer] = self.problem.vacancy(&name.to_string_lossy())?;
            files::write(&answer, &case.expected)?;
            files::write(&input, &case.input)?;
            self.say(&say(&message!("label-saved", path = input.display())));
        }
        Ok(())
    }

    fn replay(&self) -> String {
        let (tool, problem, seed) = (&self.args.tool, &self.problem.name, self.seed);
        let mut line = format!("{tool} stress {problem} --seed {seed}");
        if self.seconds > DEFAULT_SECONDS {
            line += &format!(" --seconds {}", self.seconds);
        }
        if self.args.has("--strict") {
            line += " --strict";
        }
        if let Some(language) = self.args.value("--lang") {
            line += &format!(" --lang {}", shell::word(language));
        }
        line + &shell::source(self.source)
    }
}
