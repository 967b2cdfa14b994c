//! How long a learner waits for the verdict, for its explanation, and for the search for a fix.
use super::setting::{cell, Setting, Table};
use crate::assess::{Request, Stage};
use crate::diagnose::Effort;
use crate::error::{Error, Result};
use crate::files;
use crate::problem::Problem;
use crate::solution::{self, tools, Source};
use std::time::{Instant, SystemTime};

const ROUNDS: usize = 3;

/// This is a file in `scripts`, made wrong by replacing one text in it.
struct WrongProgram {
    name: &'static str,
    problem: &'static str,
    file: &'static str,
    slip: [&'static str; 2],
    has_a_fix: bool,
}

const PROGRAMS: [WrongProgram; 8] = [
    WrongProgram {
        name: "Python, a range one short",
        problem: "9084",
        file: "tests/slips/table-9084.py",
        slip: ["range(c, m + 1)", "range(c, m)"],
        has_a_fix: true,
    },
    WrongProgram {
        name: "Java, an overflow",
        problem: "2294",
        file: "lessons/2294.java",
        slip: ["10001", "Integer.MAX_VALUE"],
        has_a_fix: true,
    },
    WrongProgram {
        name: "Java, wrong only when large",
        problem: "2294",
        file: "lessons/2294.java",
        slip: ["10001", "101"],
        has_a_fix: true,
    },
    WrongProgram {
        name: "C++, a vector one cell short",
        problem: "2293",
        file: "lessons/2293.cpp",
        slip: ["ways(k + 1)", "ways(k)"],
        has_a_fix: true,
    },
    WrongProgram {
        name: "Python, greedy",
        problem: "2294",
        file: "src/bench/stories/greedy.py",
        slip: ["", ""],
        has_a_fix: false,
    },
    WrongProgram {
        name: "Java, a line is missing",
        problem: "2294",
        file: "tests/slips/rows-2294.java",
        slip: ["Arrays.fill(dp[0], INF);", ""],
        has_a_fix: false,
    },
    WrongProgram {
        name: "C++, a line is missing",
        problem: "2293",
        file: "tests/slips/vector-2293.cpp",
        slip: ["dp[0] = 1;", ""],
        has_a_fix: false,
    },
    WrongProgram {
        name: "Python, a search that times out",
        problem: "9084",
        file: "src/bench/stories/search.py",
        slip: ["", ""],
        has_a_fix: false,
    },
];

pub fn measure(setting: &Setting) -> Result<Table> {
    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    for program in &PROGRAMS {
        (setting.progress)(program.name);
        if !tools::can_build(
            setting.workspace,
            solution::language_of(program.file.as_ref())?,
        ) {
            let name = program.name;
            notes.push(format!(
                "{name} was not run, since its language is not installed."
            ));
            continue;
        }
        let rounds = (0..ROUNDS).map(|_| time_one_judging(setting, program));
        let rounds: Vec<[f64; 3]> = rounds.collect::<Result<_>>()?;
        let median = |part: usize| {
            let mut seconds: Vec<f64> = rounds.iter().map(|round| round[part]).collect();
            seconds.sort_by(f64::total_cmp);
            cell(Some(seconds[ROUNDS / 2]))
        };
        let found = if program.has_a_fix { "yes" } else { "no" };
        rows.push(vec![
            program.name.into(),
            median(0),
            median(1),
            median(2),
            found.into(),
        ]);
    }
    Ok(Table {
        title: "Wall time of a wrong program's first judging, its build included",
        heads: &[
            "program",
            "verdict s",
            "explanation s",
            "search s",
            "fix found",
        ],
        rows,
        notes,
    })
}

/// Returns the seconds until the verdict, from there until the counterexample, and then to the end.
fn time_one_judging(setting: &Setting, program: &WrongProgram) -> Result<[f64; 3]> {
    let original = setting.path("scripts")?.join(program.file);
    let text = files::read(&original)?.replace(program.slip[0], program.slip[1]);
    // A text that is new each time finds no build in the cache.
    let comment = if files::extension(&original) == "py" {
        "#"
    } else {
        "//"
    };
    let scratch = setting.workspace.scratch();
    let path = scratch.path().join(&*files::name(&original));
    files::write(&path, &format!("{text}{comment} {:?}\n", SystemTime::now()))?;

    let started = Instant::now();
    let problem = Problem::find(setting.workspace, program.problem.as_ref())?;
    let (cases, source) = (problem.cases()?, Source::File(path));
    let request = Request {
        workspace: setting.workspace,
        problem: &problem,
        stored: &cases,
        source: &source,
        language: None,
        is_strict: false,
        stops_at_a_failure: true,
        effort: Some(Effort::QUICK),
        seeks_a_fix: true,
        progress: &|_| {},
    };
    let (mut verdict, mut counterexample) = (started, started);
    let inputs = cases.iter().cloned().map(Ok);
    let outcome = request.assess(inputs, |stage, _| match stage {
        Stage::Verdict => verdict = Instant::now(),
        Stage::Hint => counterexample = Instant::now(),
    })?;
    let times = [
        verdict - started,
        counterexample - verdict,
        counterexample.elapsed(),
    ];
    if outcome.hint().is_none() || outcome.fix().is_some() != program.has_a_fix {
        let why = format!("{} did not end as its story says", program.name);
        return Err(Error::Maintenance(why));
    }
    Ok(times.map(|time| time.as_secs_f64()))
}
