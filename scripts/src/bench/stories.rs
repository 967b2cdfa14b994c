//! How long a learner waits for the verdict, and then for its explanation.
use super::setting::{cell, Setting, Table};
use crate::assess::{Request, Stage};
use crate::diagnose::Effort;
use crate::error::{Error, Result};
use crate::files;
use crate::problem::Problem;
use crate::solution::Source;
use std::time::{Instant, SystemTime};

const ROUNDS: usize = 3;

/// A story is a file in `scripts`, made wrong by replacing one text in it.
struct Story {
    name: &'static str,
    problem: &'static str,
    file: &'static str,
    slip: [&'static str; 2],
    hint: &'static str,
}

const STORIES: [Story; 5] = [
    Story {
        name: "Python, greedy",
        problem: "2294",
        file: "src/bench/stories/greedy.py",
        slip: ["", ""],
        hint: "greedy",
    },
    Story {
        name: "Python, a search that times out",
        problem: "9084",
        file: "src/bench/stories/search.py",
        slip: ["", ""],
        hint: "search-explodes",
    },
    Story {
        name: "Java, an overflow",
        problem: "2294",
        file: "lessons/2294.java",
        slip: ["10001", "Integer.MAX_VALUE"],
        hint: "huge-negative",
    },
    Story {
        name: "Java, wrong only when large",
        problem: "2294",
        file: "lessons/2294.java",
        slip: ["10001", "101"],
        hint: "infinity-too-small",
    },
    Story {
        name: "C++, a vector one cell short",
        problem: "2293",
        file: "lessons/2293.cpp",
        slip: ["ways(k + 1)", "ways(k)"],
        hint: "index",
    },
];

pub fn measure(setting: &Setting) -> Result<Table> {
    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    for story in &STORIES {
        (setting.progress)(story.name);
        match (0..ROUNDS)
            .map(|_| time_one_judging(setting, story))
            .collect::<Result<Vec<_>>>()
        {
            Ok(rounds) => {
                let median = |part: usize| {
                    let mut seconds: Vec<f64> = rounds.iter().map(|round| round[part]).collect();
                    seconds.sort_by(f64::total_cmp);
                    cell(Some(seconds[ROUNDS / 2]))
                };
                rows.push(vec![story.name.into(), median(0), median(1)]);
            }
            Err(Error::Refused(why)) if why.id == "missing-tool" => {
                notes.push(format!(
                    "{} was not run, since its language is not installed.",
                    story.name
                ));
            }
            Err(other) => return Err(other),
        }
    }
    Ok(Table {
        title: "Wall time of a wrong program's first judging, its build included",
        heads: &["program", "verdict s", "explanation s"],
        rows,
        notes,
    })
}

/// Returns the seconds until the verdict, and from there until the hint.
fn time_one_judging(setting: &Setting, story: &Story) -> Result<[f64; 2]> {
    let original = setting.path("scripts")?.join(story.file);
    let text = files::read(&original)?.replace(story.slip[0], story.slip[1]);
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
    let problem = Problem::find(setting.workspace, story.problem.as_ref())?;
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
        progress: &|_| {},
    };
    let mut verdict = started.elapsed();
    let outcome = request.assess(cases.iter().cloned().map(Ok), |stage, _| {
        if stage == Stage::Verdict {
            verdict = started.elapsed();
        }
    })?;
    if outcome.hint().is_none_or(|hint| hint.id != story.hint) {
        return Err(Error::Maintenance(format!(
            "{} did not get its hint",
            story.name
        )));
    }
    Ok([verdict, started.elapsed() - verdict].map(|time| time.as_secs_f64()))
}
