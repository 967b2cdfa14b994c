//! How long a right program waits for its AC, beside another build of the judge.
use super::race::{race, Entrant};
use super::setting::{cell, Setting, Table};
use crate::error::Result;
use crate::solution::{self, tools};
use crate::{problem::ALL, process::Program};
use std::{env, path::Path, time::Duration};

pub fn measure(setting: &Setting) -> Result<Table> {
    let ours = env::current_exe().unwrap_or_default();
    let judges = [Some(ours.as_os_str()), setting.peers.judge];
    let mut rows = Vec::new();
    for extension in ["py", "java", "cpp"] {
        if !tools::can_build(setting.workspace, solution::language_named(extension)?) {
            continue;
        }
        for definition in ALL {
            let name = format!("{}.{extension}", definition.number());
            let lesson = setting.path("scripts/lessons")?.join(&name);
            let entrant = |judge| {
                let call = Program::new([Path::new(judge), definition.name.as_ref(), &lesson]);
                Entrant::new(&call, "", |output| output.contains("\nAC "))
            };
            let entrants: Vec<Entrant> = judges.into_iter().flatten().map(entrant).collect();
            let figures = race(setting, &name, &entrants, Duration::ZERO)?;
            let [ours, other] = [0, 1].map(|it| cell(figures.get(it).map(|it| it.wall_ms / 1e3)));
            rows.push(vec![name, ours, other]);
        }
    }
    Ok(Table {
        title: "Wall time of the verdict on each lesson's program, once that is built",
        heads: &["program", "this judge s", "other judge s"],
        rows,
        notes: Vec::new(),
    })
}
