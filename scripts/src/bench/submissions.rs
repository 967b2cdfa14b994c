//! Each bundle on its slowest stored case, beside an empty program and the textbook loop.
use super::race::{race, Entrant};
use super::setting::{Setting, Table};
use crate::{
    error::Result,
    files,
    problem::{Case, Stored},
    solution::{Solution, Source},
};
use std::time::Duration;

fn answering<'a>(solution: &Solution, case: &'a Case) -> Entrant<'a> {
    Entrant::new(&solution.program, &case.input, |output| {
        *output == *case.expected
    })
}

pub fn measure(setting: &Setting) -> Result<Table> {
    let scratch = setting.workspace.scratch();
    let empty = scratch.path().join("empty.rs");
    files::write(&empty, "fn main() {}\n")?;
    let mut rows = Vec::new();
    for (problem, textbook) in setting.with_textbook() {
        let bundle = setting.build(&problem, Source::Bundle)?;
        let stored = problem.suite()?.cases;
        let cases: Vec<Case> = stored
            .iter()
            .filter_map(Stored::if_legal)
            .cloned()
            .collect();
        let entrants: Vec<Entrant> = cases.iter().map(|case| answering(&bundle, case)).collect();
        let screening = race(setting, &problem.name, &entrants, Duration::from_secs(3))?;
        let by_time = cases
            .iter()
            .zip(screening)
            .max_by(|a, b| a.1.cpu_ms.total_cmp(&b.1.cpu_ms));
        let slowest = by_time.map_or(&cases[0], |(case, _)| case);

        // There are two races, or else a slow textbook loop would leave the bundle few rounds.
        let empty = setting.build(&problem, Source::File(empty.clone()))?;
        let beside_empty = |solution: &Solution| {
            let entrants = [
                answering(solution, slowest),
                Entrant::new(&empty.program, "", str::is_empty),
            ];
            let figures = race(setting, &problem.name, &entrants, Duration::from_secs(3));
            figures.map(|figures| (figures[0], figures[0].cpu_ms / figures[1].cpu_ms))
        };
        let (ours, ratio) = beside_empty(&bundle)?;
        let (_, textbook_ratio) = beside_empty(&setting.build(&problem, Source::File(textbook))?)?;
        rows.push(vec![
            format!("{} {}", problem.name, slowest.name.escape_debug()),
            format!("{ratio:.2}"),
            format!("{textbook_ratio:.2}"),
            format!("{:.2}", ours.cpu_ms),
            format!("{:.1}", ours.memory_mb),
        ]);
    }
    let heads = &[
        "slowest case",
        "bundle",
        "textbook",
        "bundle ms",
        "bundle MB",
    ];
    let title = "CPU time on the slowest stored case, as a multiple of an empty Rust program's";
    Ok(Table {
        title,
        heads,
        rows,
        notes: Vec::new(),
    })
}
