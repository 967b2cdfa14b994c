//! `cargo xtask stress`: looks for an input that fails, and shrinks it.
mod shrink;

use crate::args::{Args, Command};
use crate::judge::{Report, Trial, Verdict};
use crate::solution::{Solution, Source};
use crate::terminal::{self, json_object, json_string};
use crate::{cases, files, problems::Problem, random::Random, Result};
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

pub const COMMAND: Command = Command {
    name: "stress",
    summary: "Find a legal input that a solution fails, and shrink it.",
    forms: &["PROBLEM [FILE]", "PROBLEM -- COMMAND..."],
    options: &[
        ("--seed N", "repeat a search; a new seed by default"),
        (
            "--seconds N",
            "how long to search, 10 by default; shrinking comes on top",
        ),
        ("--save NAME", "store the failure as a case in judge-data"),
        ("--json", "print one JSON object"),
    ],
    run,
};

const DEFAULT_SECONDS: u64 = 10;

fn run(args: &Args) -> Result<bool> {
    let (problems, source) = Source::from_args(args)?;
    let [problem] = problems[..] else {
        return Err("expected one problem; see `cargo xtask stress --help`".into());
    };
    let fresh_seed = RandomState::new().hash_one(()) % 1_000_000;
    let seed = args.number("--seed")?.unwrap_or(fresh_seed);
    let seconds = args.number("--seconds")?.unwrap_or(DEFAULT_SECONDS);
    // A name that is taken should fail before the search, not after it.
    let vacancy = || {
        let name = args.value("--save");
        name.map(|name| cases::vacancy(problem, &name.to_string_lossy()))
            .transpose()
    };
    vacancy()?;
    let report = Report {
        json: args.has("--json"),
    };
    let conclude = |verdict: Verdict, details: &[(&str, Option<String>)]| {
        if report.json {
            let head = [
                ("verdict", verdict.json()),
                ("seed", Some(seed.to_string())),
            ];
            terminal::say(&json_object(&[&head, details].concat()));
        }
        Ok(verdict == Verdict::Accepted)
    };
    let Some(solution) = report.prepare(problem, &source)? else {
        return conclude(Verdict::CompileError, &[]);
    };

    let (tried, failure) = search(problem, &solution, seed, seconds)?;
    let failure = failure
        .map(|first| shrink::shrink(problem, &solution, first))
        .transpose();
    terminal::progress("");
    let name = problem.name;
    let Some(failure) = failure? else {
        let accepted = Verdict::Accepted.painted();
        report.say(&format!(
            "{accepted} {name}: {tried} inputs passed, with seed {seed}"
        ));
        return conclude(Verdict::Accepted, &[]);
    };
    report.say(&format!(
        "{} {name}: input {tried} failed, and shrinks to this",
        failure.verdict.painted()
    ));
    report.say(&failure.explain());
    if let Some([input, answer]) = vacancy()? {
        files::write(&answer, &failure.case.expected)?;
        files::write(&input, &failure.case.input)?;
        report.say(&format!("saved: {}", input.display()));
    }
    let hint = report.hint(problem, &solution, &failure)?;
    let longer = if seconds > DEFAULT_SECONDS {
        format!(" --seconds {seconds}")
    } else {
        String::new()
    };
    report.say(&format!(
        "replay: cargo xtask stress {name} --seed {seed}{longer}{}",
        source.spelling()
    ));
    let details = [
        ("input", Some(json_string(&failure.case.input))),
        ("expected", Some(json_string(&failure.case.expected))),
        ("actual", Some(json_string(&failure.run.stdout))),
        ("hint", hint.as_deref().map(json_string)),
    ];
    conclude(failure.verdict, &details)
}

/// How many inputs were tried, and the first failure: every stored case, then seeded inputs.
fn search(
    problem: &Problem,
    solution: &Solution,
    seed: u64,
    seconds: u64,
) -> Result<(u64, Option<Trial>)> {
    let (mut random, mut started) = (Random(seed), None);
    let seeded = (0..).map_while(|round: u64| {
        // Sizes cycle from tiny to the statement's limits.
        let size = 4 << (round % 16);
        let in_time = started.get_or_insert_with(Instant::now).elapsed().as_secs() < seconds;
        in_time.then(|| problem.random_case(&mut random, size))
    });
    let mut tried = 0;
    for case in cases::load(problem)?.into_iter().map(Ok).chain(seeded) {
        tried += 1;
        terminal::progress(&format!("seed {seed}: input {tried}"));
        let trial = Trial::new(solution, &case?)?;
        if trial.verdict != Verdict::Accepted {
            return Ok((tried, Some(trial)));
        }
    }
    Ok((tried, None))
}
