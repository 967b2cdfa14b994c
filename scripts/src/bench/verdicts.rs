//! How long a right program waits for its AC, beside another build of the judge.
use super::race::{race, Entrant};
use super::setting::{cell, Setting, Table};
use crate::error::Result;
use crate::solution::{self, tools};
use crate::{files, process::Program};
use std::{env, path::Path, time::Duration};

/// The lessons' programs are the quickest kind, and these are what learners more often write. Each
/// name starts with its problem's number.
const SLOWER_PROGRAMS: &str = "scripts/src/bench/verdicts";

pub fn measure(setting: &Setting) -> Result<Table> {
    let ours = env::current_exe().unwrap_or_default();
    let judges = [Some(ours.as_os_str()), setting.peers.judge];
    let mut programs = files::list(&setting.path("scripts/lessons")?)?;
    programs.sort_by_key(|it| files::extension(it));
    programs.extend(files::list(&setting.path(SLOWER_PROGRAMS)?)?);
    let mut rows = Vec::new();
    for program in programs {
        let language = solution::language_of(&program);
        if language.is_ok_and(|it| tools::can_build(setting.workspace, it)) {
            let name = files::name(&program).into_owned();
            let problem = name.split(['.', '-']).next().unwrap_or_default();
            let entrant = |judge| {
                let call = Program::new([Path::new(judge), problem.as_ref(), &program]);
                Entrant::new(&call, "", |output| output.contains("\nAC "))
            };
            let entrants: Vec<Entrant> = judges.into_iter().flatten().map(entrant).collect();
            let figures = race(setting, &name, &entrants, Duration::ZERO)?;
            let [ours, other] = [0, 1].map(|it| cell(figures.get(it).map(|it| it.wall_ms / 1e3)));
            rows.push(vec![name, ours, other]);
        }
    }
    Ok(Table {
        title: "Wall time of the verdict on each right program, once that is built",
        heads: &["program", "this judge s", "other judge s"],
        rows,
        notes: Vec::new(),
    })
}
