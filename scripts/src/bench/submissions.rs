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

        let entrants = [
            answering(&bundle, slowest),
            answering(&build(problem, Source::File(textbook))?, slowest),
            Entrant::new(
                &build(problem, Source::File(empty.clone()))?,
                "",
                str::is_empty,
            ),
        ];
        let figures = race(problem.name, &entrants, Duration::from_secs(3))?;
        let (ours, textbook, empty) = (figures[0], figures[1], figures[2]);
        rows.push(vec![
            format!("{} {}", problem.name, slowest.name.escape_debug()),
            format!("{:.2}", ours.cpu_ms / empty.cpu_ms),
            format!("{:.2}", textbook.cpu_ms / empty.cpu_ms),
            format!("{:.2}", empty.cpu_ms),
            format!("{:.1}", ours.memory_mb),
        ]);
    }
    let heads = [
        "slowest case",
        "bundle",
        "textbook",
        "empty ms",
        "bundle MB",
    ];
    print_table("CPU time, in empty Rust processes", &heads, rows);
    Ok(())
}
