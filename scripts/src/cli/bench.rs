//! `bench`: the benchmark's tables, in Markdown.
use super::args::{Args, Command, Status};
use super::terminal;
use crate::bench::{Peers, Setting, Table, PARTS};
use crate::error::{Error, Result};
use crate::workspace::Workspace;

pub const COMMAND: Command = Command {
    name: "bench",
    summary: "Measure the bundles and `coins` beside their peers, checking every answer.",
    forms: &["[submissions] [workloads] [few-coins] [growth]"],
    options: &[
        (
            "--gmp PATH",
            "add this build of scripts/src/bench/gmp_baseline.c",
        ),
        (
            "--flint PYTHON",
            "add python-flint, through this interpreter",
        ),
        (
            "--barvinok FOLDER",
            "add barvinok, whose barvinok_count and iscc are here",
        ),
    ],
    run,
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let names = PARTS.map(|part| part.0);
    if let Some(word) = args
        .words
        .iter()
        .find(|word| !names.iter().any(|name| word == name))
    {
        let names = names.join(", ");
        return Err(Error::Usage(format!(
            "unknown part {word:?}; the parts are {names}"
        )));
    }
    let setting = Setting {
        workspace,
        peers: Peers {
            gmp: args.value("--gmp"),
            flint: args.value("--flint"),
            barvinok: args.value("--barvinok"),
        },
        progress: &terminal::progress,
    };
    // Every part needs the checkout.
    setting.path("")?;
    for (name, measure) in PARTS {
        if args.words.is_empty() || args.words.iter().any(|word| word == name) {
            print(measure(&setting)?);
        }
    }
    Ok(Status::Passed)
}

fn print(table: Table) {
    let heads = table.heads.iter().map(|head| head.to_string()).collect();
    let mut rows = terminal::columns(&[vec![heads], table.rows].concat(), |column| column == 0);
    rows.insert(
        1,
        rows[0].iter().map(|head| "-".repeat(head.len())).collect(),
    );
    terminal::say(&format!("{}\n", table.title));
    for row in rows {
        terminal::say(&format!("| {} |", row.join(" | ")));
    }
    terminal::say("");
    for note in table.notes {
        terminal::say(&format!("{note}\n"));
    }
}
