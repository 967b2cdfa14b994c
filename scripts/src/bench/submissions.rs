//! Each bundle on its slowest stored case, beside an empty program and the textbook loop.
use super::race::{race, Entrant};
use super::{build, print_table};
use crate::cases::{self, Case};
use crate::problems::{self, Problem};
use crate::{files, process::Program, solution::Source, Result};
use std::{path::PathBuf, time::Duration};

/// The problems that have a `textbook.rs`, and that file.
pub fn with_textbook() -> Result<Vec<(&'static Problem, PathBuf)>> {
    let mut found = Vec::new();
    for &problem in problems::ALL {
        let textbook = problem.folder()?.join("textbook.rs");
        found.extend(textbook.is_file().then_some((problem, textbook)));
    }
    Ok(found)
}

fn answering<'a>(program: &Program, case: &'a Case) -> Entrant<'a> {
    Entrant::new(program, &case.input, |output| output == case.expected)
}

pub fn report() -> Result<()> {
    let empty = files::work_folder()?.join("empty.rs");
    files::write(&empty, "fn main() {}\n")?;
    let mut rows = Vec::new();
    for (problem, textbook) in with_textbook()? {
        let (bundle, cases) = (build(problem, Source::Bundle)?, cases::load(problem)?);
        let entrants: Vec<Entrant> = cases.iter().map(|case| answering(&bundle, case)).collect();
        let screening = race(problem.name, &entrants, Duration::from_secs(3))?;
        let by_time = cases
            .iter()
            .zip(screening)
            .max_by(|a, b| a.1.cpu_ms.total_cmp(&b.1.cpu_ms));
        let slowest = by_time.map_or(&cases[0], |(case, _)| case);

        // Two races, or a slow textbook loop would leave the bundle few rounds.
        let empty = build(problem, Source::File(empty.clone()))?;
        let beside_empty = |program: &Program| {
            let entrants = [
                answering(program, slowest),
                Entrant::new(&empty, "", str::is_empty),
            ];
            let figures = race(problem.name, &entrants, Duration::from_secs(3));
            figures.map(|figures| (figures[0], figures[0].cpu_ms / figures[1].cpu_ms))
        };
        let (ours, ratio) = beside_empty(&bundle)?;
        let (_, textbook_ratio) = beside_empty(&build(problem, Source::File(textbook))?)?;
        rows.push(vec![
            format!("{} {}", problem.name, slowest.name.escape_debug()),
            format!("{ratio:.2}"),
            format!("{textbook_ratio:.2}"),
            format!("{:.2}", ours.cpu_ms),
            format!("{:.1}", ours.memory_mb),
        ]);
    }
    let heads = [
        "slowest case",
        "bundle",
        "textbook",
        "bundle ms",
        "bundle MB",
    ];
    print_table("CPU time, in empty Rust processes", &heads, rows);
    Ok(())
}
