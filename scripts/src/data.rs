//! `cargo xtask data`: writes the generated cases, and checks every case.
use crate::args::{Args, Command};
use crate::problems::{Bounds, Problem};
use crate::{cases, files, judge, terminal, Result};

pub const COMMAND: Command = Command {
    name: "data",
    summary: "Rewrite the generated cases in judge-data; your own are left alone.",
    forms: &["[PROBLEM...]"],
    options: &[(
        "--check",
        "write nothing; verify every case, and that each bound is reached",
    )],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let mut passed = true;
    for problem in args.problems()? {
        if args.has("--check") {
            passed &= check(problem)?;
            continue;
        }
        let (folder, generated) = (problem.folder()?, problem.generated()?);
        for case in &generated {
            files::write(&folder.join(format!("{}.in", case.name)), &case.input)?;
            files::write(&folder.join(format!("{}.out", case.name)), &case.expected)?;
        }
        terminal::say(&format!(
            "{}: wrote {} cases",
            problem.name,
            generated.len()
        ));
    }
    Ok(passed)
}

fn check(problem: &Problem) -> Result<bool> {
    let stored = cases::load(problem)?;
    let (mut bounds, mut faults) = (Bounds::default(), Vec::new());
    for case in &stored {
        let name = &case.name;
        match problem.answer(&case.input, &mut bounds) {
            Err(why) => faults.push(format!("{name} is not legal: {why}")),
            Ok(answer) if judge::first_difference(&answer, &case.expected).is_some() => {
                faults.push(format!(
                    "{name} has a wrong answer; the oracle gives {answer:?}"
                ));
            }
            Ok(_) => {}
        }
    }
    for made in problem.generated()? {
        if !stored
            .iter()
            .any(|case| case.name == made.name && case.input == made.input)
        {
            faults.push(format!(
                "{} is missing or changed; run `cargo xtask data`",
                made.name
            ));
        }
    }
    faults.extend(bounds.unreached());
    for fault in &faults {
        terminal::say(&terminal::escape(&format!("{}: {fault}", problem.name)));
    }
    if faults.is_empty() {
        let (name, cases, bounds) = (problem.name, stored.len(), bounds.names());
        terminal::say(&format!(
            "{name}: {cases} legal cases reach both ends of {bounds}"
        ));
    }
    Ok(faults.is_empty())
}
