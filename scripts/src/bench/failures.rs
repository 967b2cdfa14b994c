//! How long a learner waits for the verdict, for its explanation, and for the search for a fix.
use super::setting::{cell, Setting, Table};
use crate::assess::Request;
use crate::diagnose::Effort;
use crate::error::{Error, Result};
use crate::files;
use crate::problem::Problem;
use crate::solution::{self, tools, Source, Submission};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const ROUNDS: usize = 3;

/// This is a file in `scripts`, made wrong by replacing one text in it.
struct WrongProgram {
    name: &'static str,
    problem: &'static str,
    file: &'static str,
    slip: [&'static str; 2],
    /// This is the id of the hint that it must get.
    hint: &'static str,
    has_a_fix: bool,
}

const PROGRAMS: [WrongProgram; 11] = [
    WrongProgram {
        name: "Python, a range one short",
        problem: "9084",
        file: "tests/slips/table-9084.py",
        slip: ["range(c, m + 1)", "range(c, m)"],
        hint: "always-no-way",
        has_a_fix: true,
    },
    WrongProgram {
        name: "Java, an overflow",
        problem: "2294",
        file: "lessons/2294.java",
        slip: ["10001", "Integer.MAX_VALUE"],
        hint: "huge-negative",
        has_a_fix: true,
    },
    WrongProgram {
        name: "Java, wrong only when large",
        problem: "2294",
        file: "lessons/2294.java",
        slip: ["10001", "101"],
        hint: "infinity-too-small",
        has_a_fix: true,
    },
    WrongProgram {
        name: "C++, a vector one cell short",
        problem: "2293",
        file: "lessons/2293.cpp",
        slip: ["ways(k + 1)", "ways(k)"],
        hint: "index",
        has_a_fix: true,
    },
    WrongProgram {
        name: "C++, a coin past its table",
        problem: "2294",
        file: "src/bench/failures/marks.cpp",
        slip: ["", ""],
        hint: "coin-above-the-amount",
        has_a_fix: true,
    },
    WrongProgram {
        name: "Python, greedy",
        problem: "2294",
        file: "src/bench/failures/greedy.py",
        slip: ["", ""],
        hint: "greedy",
        has_a_fix: false,
    },
    WrongProgram {
        name: "Java, a line is missing",
        problem: "2294",
        file: "tests/slips/rows-2294.java",
        slip: ["Arrays.fill(dp[0], INF);", ""],
        hint: "always-no-coins",
        has_a_fix: false,
    },
    WrongProgram {
        name: "C++, a line is missing",
        problem: "2293",
        file: "tests/slips/vector-2293.cpp",
        slip: ["dp[0] = 1;", ""],
        hint: "always-no-way",
        has_a_fix: true,
    },
    WrongProgram {
        name: "C++, costly on every input",
        problem: "2294",
        file: "src/bench/failures/hungry.cpp",
        slip: ["", ""],
        hint: "hungry-when-tiny",
        has_a_fix: false,
    },
    WrongProgram {
        name: "C++, a large array and two slips",
        problem: "2624",
        file: "src/bench/failures/large-array.cpp",
        slip: ["", ""],
        hint: "always-no-way",
        has_a_fix: false,
    },
    WrongProgram {
        name: "Python, a search that times out",
        problem: "9084",
        file: "src/bench/failures/search.py",
        slip: ["", ""],
        hint: "search-explodes",
        has_a_fix: false,
    },
];

pub fn measure(setting: &Setting) -> Result<Table> {
    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    let (mut without_a_search, mut searches) = (0.0, 0.0);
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
        let rounds = (0..ROUNDS).map(|_| measure_one_judging(setting, program));
        let rounds: Vec<[f64; 4]> = rounds.collect::<Result<_>>()?;
        let medians = [0, 1, 2, 3].map(|part| {
            let mut figures: Vec<f64> = rounds.iter().map(|round| round[part]).collect();
            figures.sort_by(f64::total_cmp);
            figures[ROUNDS / 2]
        });
        (without_a_search, searches) = (
            without_a_search + medians[0] + medians[1],
            searches + medians[2],
        );
        let found = if program.has_a_fix { "yes" } else { "no" };
        let figures = medians.map(|figure| cell(Some(figure))).to_vec();
        rows.push([vec![program.name.into()], figures, vec![found.into()]].concat());
    }
    let (files, whole) = (rows.len(), without_a_search + searches);
    notes.push(format!("A group judges its files in turn, so these {files} take {whole:.0} s, or {without_a_search:.0} s with --no-fix."));
    Ok(Table {
        title: "Wall time of a wrong program's first judging, its build included",
        heads: &[
            "program",
            "verdict s",
            "explanation s",
            "search s",
            "disk MB",
            "fix found",
        ],
        rows,
        notes,
    })
}

/// Returns the three times, and the most megabytes that were seen in the temporary folders.
fn measure_one_judging(setting: &Setting, program: &WrongProgram) -> Result<[f64; 4]> {
    let scratch = setting.workspace.scratch();
    let (folder, is_done) = (files::folder_of(scratch.path()), AtomicBool::new(false));
    thread::scope(|scope| {
        let watcher = scope.spawn(|| {
            let mut most = 0;
            while !is_done.load(Relaxed) {
                most = files::bytes_in(folder).max(most);
                thread::sleep(Duration::from_millis(50));
            }
            most as f64 / 1e6
        });
        let times = time_one_judging(setting, program);
        is_done.store(true, Relaxed);
        let [verdict, hint, search] = times?;
        Ok([verdict, hint, search, watcher.join().unwrap_or(f64::NAN)])
    })
}

/// Returns the seconds until the verdict, from there until the hint, and then to the end.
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
    let (cases, source) = (problem.suite()?.cases, Source::File(path));
    let request = Request {
        workspace: setting.workspace,
        problem: &problem,
        stored: &cases,
        only: None,
        is_strict: false,
        stops_at_a_failure: true,
        effort: Some(Effort::QUICK),
        seeks_a_fix: true,
        is_awaited: || true,
    };
    let mut outcome =
        request.judge(Submission::read(source, None)?, std::iter::empty(), &|_| {})?;
    let verdict = Instant::now();
    request.explain(&mut outcome, &|_| {});
    let hinted = Instant::now();
    request.search(&mut outcome, &|_| {});
    let times = [verdict - started, hinted - verdict, hinted.elapsed()];
    let hint = outcome.finding().and_then(|it| Some(it.hint.as_ref()?.id));
    if hint != Some(program.hint) || outcome.fix().is_some() != program.has_a_fix {
        let why = format!(
            "{} did not end as its row says; its hint is {hint:?}",
            program.name
        );
        return Err(Error::Maintenance(why));
    }
    Ok(times.map(|time| time.as_secs_f64()))
}
