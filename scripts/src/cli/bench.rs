//! `bench`: the benchmark's tables, in Markdown.
use super::args::{Args, Command, Status};
use super::{layout, terminal};
use crate::bench::{Peers, Setting, Table, PARTS};
use crate::error::{Error, Result};
use crate::workspace::Workspace;

pub const COMMAND: Command = Command {
    name: "bench",
    summary: message!("help-bench"),
    needs_a_checkout: true,
    forms: &["[submissions] [workloads] [few-coins] [growth] [verdicts] [stories]"],
    options: &[
        ("--gmp PATH", message!("help-gmp")),
        ("--flint PYTHON", message!("help-flint")),
        ("--barvinok FOLDER", message!("help-barvinok")),
        ("--judge PATH", message!("help-other-judge")),
    ],
    run,
};

fn run(args: &Args) -> Result<Status> {
    let workspace = &Workspace::discover()?;
    let names = PARTS.map(|part| part.0);
    if let Some(word) = args
        .words
        .iter()
        .find(|word| !names.iter().any(|name| word == name))
    {
        let names = names.join(", ");
        return Err(Error::Maintenance(format!(
            "unknown part {word:?}; the parts are {names}"
        )));
    }
    let setting = Setting {
        workspace,
        peers: Peers {
            gmp: args.value("--gmp"),
            flint: args.value("--flint"),
            barvinok: args.value("--barvinok"),
            judge: args.value("--judge"),
        },
        progress: &terminal::show_progress,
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
    let mut rows = layout::columns(&[vec![heads], table.rows].concat(), |column| column == 0);
    rows.insert(
        1,
        rows[0].iter().map(|head| "-".repeat(head.len())).collect(),
    );
    terminal::print(&format!("{}\n", table.title));
    for row in rows {
        terminal::print(&format!("| {} |", row.join(" | ")));
    }
    terminal::print("");
    for note in table.notes {
        terminal::print(&format!("{note}\n"));
    }
}
