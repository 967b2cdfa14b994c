//! `stress`: looks for an input that fails, and shrinks it.
use super::args::{Args, Command, Status};
use super::outcome::Outcome;
use super::target::{self, Target};
use super::{json, story, terminal};
use crate::diagnose::{self, Effort};
use crate::error::{Error, Result};
use crate::judge::Verdict;
use crate::problem::{Case, Problem};
use crate::solution::{Solution, Source};
use crate::{files, stress, workspace::Workspace};
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    summary: "Look beyond the stored cases for a legal input that a solution fails.",
    forms: &["PROBLEM [FILE]", "PROBLEM -- COMMAND..."],
    options: &[
        ("--seed N", "repeat a search; a new seed by default"),
        (
            "--seconds N",
            "how long to search, 10 by default; shrinking comes on top",
        ),
        ("--save NAME", "store the failure as a case in judge-data"),
        target::LANG,
        target::STRICT,
        ("--json", "print one JSON object"),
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
    if let Some(word) = args.words.first() {
        Problem::find(workspace, word)?.definition("`stress`")?;
    }
    let target = Target::new(workspace, args)?;
    let ([problem], [source]) = (&target.problems[..], &target.sources[..]) else {
        let see = format!("see `{} stress --help`", args.tool);
        return Err(Error::Usage(format!(
            "expected one problem, and at most one solution; {see}"
        )));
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
    let mut outcome = Outcome::new(problem, source);
    match Solution::prepare(workspace, problem, source, target.language) {
        Err(Error::Compile(complaint)) => {
            outcome.complaint = Some(complaint);
            outcome.tell_first_things(args.has("--json"));
        }
        solution => call.search(&mut solution?, &mut outcome)?,
    }
    if args.has("--json") {
        let verdict = json::string(outcome.verdict().code());
        let mut fields = vec![("verdict", verdict), ("seed", call.seed.to_string())];
        fields.extend(
            outcome
                .failure()
                .iter()
                .flat_map(|_| outcome.failure_fields()),
        );
        terminal::say(&json::object(&fields));
    }
    Ok(Status::of(outcome.verdict() == Verdict::Accepted))
}

impl Call<'_> {
    fn search(&self, solution: &mut Solution, outcome: &mut Outcome) -> Result<()> {
        let (problem, seed, progress) = (self.problem, self.seed, &terminal::progress);
        let mut judging = target::judging(self.args, problem, self.source);
        for (number, case) in (1..).zip(stress::inputs(
            problem,
            seed,
            Duration::from_secs(self.seconds),
        )?) {
            progress(&format!("seed {seed}: input {number}"));
            judging.take(solution, &case?)?;
            if judging.failure.is_some() {
                break;
            }
        }
        outcome.conclude(judging, solution, &self.args.tool);
        outcome.tell_first_things(self.args.has("--json"));
        for note in &outcome.notes {
            terminal::tell(self.args.has("--json"), &format!("note: {note}"));
        }
        let (code, name) = (terminal::paint(outcome.verdict()), &problem.name);
        let tried = outcome.judging.records.len();
        let Some(failure) = outcome.failure() else {
            self.say(&format!(
                "{code} {name}: {tried} inputs passed, with seed {seed}"
            ));
            return Ok(());
        };
        self.say(&format!(
            "{code} {name}: input {tried} failed: {}",
            failure.reason(solution.limits)
        ));
        let story =
            diagnose::diagnose(problem, solution, failure, true, Effort::THOROUGH, progress)?;
        if !self.args.has("--json") {
            story::tell(&story, failure, solution.limits);
        }
        self.save(&story.trial.case)?;
        self.say(&format!("replay: {}", self.replay()));
        outcome.story = Some(story);
        Ok(())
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
            self.say(&format!("saved: {}", input.display()));
        }
        Ok(())
    }

    fn replay(&self) -> String {
        let mut line = format!(
            "{} stress {} --seed {}",
            self.args.tool, self.problem.name, self.seed
        );
        if self.seconds > DEFAULT_SECONDS {
            line += &format!(" --seconds {}", self.seconds);
        }
        if self.args.has("--strict") {
            line += " --strict";
        }
        if let Some(language) = self.args.value("--lang") {
            line += &format!(
                " --lang {}",
                terminal::shell_word(&language.to_string_lossy())
            );
        }
        line + &target::spelling(self.source)
    }
}
