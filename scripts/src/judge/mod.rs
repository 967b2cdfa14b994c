//! `cargo xtask judge`: a solution against the stored cases.
mod hint;
mod report;
mod verdict;

pub use report::Report;
pub use verdict::{first_difference, Trial, Verdict};

use crate::args::{Args, Command};
use crate::solution::{Solution, Source};
use crate::terminal::{self, json_object, json_string};
use crate::{cases, problems::Problem, Result};

pub const COMMAND: Command = Command {
    name: "judge",
    summary: "Judge our bundles, or your solution, against judge-data.",
    forms: &[
        "[PROBLEM...]",
        "PROBLEM FILE            (.rs .c .cpp .py .java .kt)",
        "PROBLEM -- COMMAND...",
    ],
    options: &[
        ("--all", "go on after the first failure"),
        ("--json", "print one JSON object for each problem"),
    ],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let (problems, source) = Source::from_args(args)?;
    let report = Report {
        json: args.has("--json"),
    };
    let mut passed = true;
    for (place, problem) in problems.into_iter().enumerate() {
        if place > 0 {
            report.say("");
        }
        let (mut verdict, mut trials, mut hint) = (Verdict::CompileError, Vec::new(), None);
        if let Some(solution) = report.prepare(problem, &source)? {
            let (cpu, megabytes) = (solution.limits.cpu, solution.limits.memory_kb / 1024);
            let what = match source {
                Source::Bundle => format!(" target/submit/{}.rs", problem.name),
                _ => source.spelling(),
            };
            report.say(&format!("{}{what} ({cpu:?}, {megabytes} MB)", problem.name));
            trials = try_cases(problem, &solution, args.has("--all"), report)?;
            let failure = trials
                .iter()
                .find(|trial| trial.verdict != Verdict::Accepted);
            verdict = failure.map_or(Verdict::Accepted, |failure| failure.verdict);
            if let Some(failure) = failure {
                hint = report.hint(problem, &solution, failure)?;
            }
        }
        if report.json {
            terminal::say(&json(problem, verdict, &trials, hint));
        }
        passed &= verdict == Verdict::Accepted;
    }
    Ok(passed)
}

fn try_cases(
    problem: &Problem,
    solution: &Solution,
    all: bool,
    report: Report,
) -> Result<Vec<Trial>> {
    let cases = cases::load(problem)?;
    let names: Vec<String> = cases
        .iter()
        .map(|case| terminal::escape(&case.name).replace('\n', "\\n"))
        .collect();
    let column = names
        .iter()
        .map(|name| terminal::width(name))
        .max()
        .unwrap_or(0);
    let mut trials = Vec::new();
    for (case, name) in cases.iter().zip(names) {
        let trial = Trial::new(solution, case)?;
        let (verdict, usage) = (trial.verdict, &trial.run.usage);
        let gap = " ".repeat(column - terminal::width(&name));
        let memory = usage
            .memory_kb
            .map(|kb| format!(" {:6.1} MB", kb as f64 / 1024.0));
        let (millis, memory) = (usage.cpu.as_millis(), memory.unwrap_or_default());
        report.say(&format!(
            "  {} {name}{gap} {millis:5} ms{memory}",
            verdict.painted()
        ));
        trials.push(trial);
        if verdict != Verdict::Accepted && !all {
            break;
        }
    }
    let failures: Vec<&Trial> = trials
        .iter()
        .filter(|trial| trial.verdict != Verdict::Accepted)
        .collect();
    // The smallest failure is the one worth reading.
    if let Some(first) = failures.first() {
        report.say(&first.explain());
    }
    let verdict = failures
        .first()
        .map_or(Verdict::Accepted, |first| first.verdict);
    let (passed, total) = (trials.len() - failures.len(), cases.len());
    report.say(&format!(
        "{} {}: {passed} of {total} cases passed",
        verdict.painted(),
        problem.name
    ));
    Ok(trials)
}

fn json(problem: &Problem, verdict: Verdict, trials: &[Trial], hint: Option<String>) -> String {
    let case = |trial: &Trial| {
        json_object(&[
            ("name", Some(json_string(&trial.case.name))),
            ("verdict", trial.verdict.json()),
            ("cpu_ms", Some(trial.run.usage.cpu.as_millis().to_string())),
            (
                "memory_kb",
                trial.run.usage.memory_kb.map(|kb| kb.to_string()),
            ),
        ])
    };
    let cases: Vec<String> = trials.iter().map(case).collect();
    json_object(&[
        ("problem", Some(json_string(problem.name))),
        ("verdict", verdict.json()),
        ("cases", Some(format!("[{}]", cases.join(",")))),
        ("hint", hint.as_deref().map(json_string)),
    ])
}
