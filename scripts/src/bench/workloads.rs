//! `coins` on each workload, beside the peers that it is pointed at.
use super::race::{race, Entrant, Figures};
use super::{ask, print_table};
use crate::{files, process::Program, terminal, Result};
use std::{ffi::OsStr, path::Path, time::Duration};

pub fn report(coins: &Path, gmp: Option<&OsStr>, flint: Option<&OsStr>) -> Result<()> {
    let table = files::read(&files::in_workspace("core/tests/data/workloads.tsv")?)?;
    let flint_script = files::in_workspace("scripts/src/bench/with_flint.py")?;
    let (mut rows, mut speedups) = (Vec::new(), Vec::new());
    for line in table.lines().skip(1) {
        let malformed = || format!("workloads.tsv: cannot read {:?}", terminal::cut(line));
        let [name, command, amount, kinds, answer, method] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            return Err(malformed());
        };
        let input = peer_input(command, amount, kinds).ok_or_else(malformed)?;
        let ours = ask(coins, command, amount, kinds);
        // A race for each peer, or a slow one would leave the other few rounds.
        let beside = |peer: Option<Program>| {
            let is_right = |output: &str| output.lines().next() == Some(answer);
            let programs = [&ours].into_iter().chain(&peer);
            let entrants: Vec<Entrant> = programs
                .map(|program| Entrant::new(program, &input, is_right))
                .collect();
            race(name, &entrants, Duration::from_secs(2))
        };
        let speedup = |figures: &[Figures]| Some(figures.get(1)?.wall_ms / figures[0].wall_ms);
        let with_gmp = beside(gmp.map(|gmp| Program::new([gmp, method.as_ref()])))?;
        let with_flint = match flint.filter(|_| command == "count") {
            Some(python) => beside(Some(Program::new([python, flint_script.as_ref()])))?,
            None => Vec::new(),
        };
        speedups.extend(speedup(&with_gmp));
        let cells = [
            Some(with_gmp[0].wall_ms),
            Some(with_gmp[0].memory_mb),
            speedup(&with_gmp),
            with_gmp.get(1).map(|gmp| gmp.memory_mb),
            speedup(&with_flint),
        ];
        let cells = cells.map(|cell| cell.map_or("-".into(), |figure| format!("{figure:.2}")));
        rows.push([&[name.into()], &cells[..]].concat());
    }
    let heads = [
        "workload",
        "coins ms",
        "coins MB",
        "GMP / coins",
        "GMP MB",
        "flint / coins",
    ];
    print_table("Wall time", &heads, rows);
    let mean = speedups
        .iter()
        .product::<f64>()
        .powf(1.0 / speedups.len() as f64);
    terminal::say(&match gmp {
        Some(_) => format!("GMP / coins, geometric mean: {mean:.2}\n"),
        None => "The GMP baseline was not run; add it with --gmp PATH.\n".into(),
    });
    if flint.is_none() {
        terminal::say("python-flint was not run; add it with --flint PYTHON.\n");
    }
    Ok(())
}

/// `count|bounded|fewest KINDS AMOUNT`, the values, and for `bounded` the stocks.
fn peer_input(command: &str, amount: &str, kinds: &str) -> Option<String> {
    let (mut values, mut stocks) = (Vec::new(), Vec::new());
    for word in kinds.split(' ') {
        let (range, stock) = word.split_once('x').unzip();
        let range = range.unwrap_or(word);
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        for value in first.parse::<u64>().ok()?..=last.parse().ok()? {
            values.push(value.to_string());
            stocks.extend(stock);
        }
    }
    let command = if stocks.is_empty() {
        command
    } else {
        "bounded"
    };
    Some(format!(
        "{command} {} {amount}\n{}\n{}\n",
        values.len(),
        values.join(" "),
        stocks.join(" ")
    ))
}
