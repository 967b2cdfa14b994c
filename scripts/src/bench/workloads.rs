//! `coins` on each workload, beside the peers that it is pointed at.
use super::race::{race, Entrant, Figures};
use super::setting::{self, cell, Setting, Table};
use crate::error::Result;
use crate::problem::{Coin, UNLIMITED};
use crate::process::{self, Program};
use crate::text;
use std::{panic, thread, time::Duration};

/// On these, both programs do little more than start, so the means leave them out.
const MOSTLY_START: [&str; 2] = ["uk-coins", "stock-small"];

pub fn measure(setting: &Setting) -> Result<Table> {
    let (coins, peers) = (setting.build_coins()?, setting.peers);
    let flint_script = setting.path("scripts/src/bench/with_flint.py")?;
    let (mut rows, mut on_all_cores, mut on_one_core) = (Vec::new(), Vec::new(), Vec::new());
    for [name, command, amount, kinds, answer, method] in setting.rows("workloads.tsv")? {
        let input = peer_input(&command, &amount, &setting::kinds(&kinds)?);
        let ours = coins.ask(&[&command, &amount, &kinds]);
        // Each peer has its own race, or else a slow one would leave the other few rounds.
        let beside = |setting: &Setting, peer: Option<&Program>| {
            let is_right = |output: &str| output.lines().next() == Some(&answer);
            let entrant = |program: &Program| Entrant::new(program, &input, is_right);
            let entrants: Vec<Entrant> = [&ours].into_iter().chain(peer).map(entrant).collect();
            race(setting, &name, &entrants, Duration::from_secs(2))
        };
        let gmp = peers.gmp.map(|gmp| Program::new([gmp, method.as_ref()]));
        let with_gmp = beside(setting, gmp.as_ref())?;
        let one_core = match &gmp {
            Some(gmp) => with_one_core(setting, |setting| beside(setting, Some(gmp)))?,
            None => Vec::new(),
        };
        let with_flint = match peers.flint {
            Some(python) if command == "count" => beside(
                setting,
                Some(&Program::new([python, flint_script.as_ref()])),
            )?,
            _ => Vec::new(),
        };
        if !MOSTLY_START.contains(&&*name) {
            on_all_cores.extend(speedup(&with_gmp));
            on_one_core.extend(speedup(&one_core));
        }
        let figures = [
            Some(with_gmp[0].wall_ms),
            Some(with_gmp[0].memory_mb),
            speedup(&with_gmp),
            speedup(&one_core),
            with_gmp.get(1).map(|gmp| gmp.memory_mb),
            speedup(&with_flint),
        ];
        rows.push([&[name], &figures.map(cell)[..]].concat());
    }
    let mut notes = vec![match peers.gmp {
        Some(_) => format!(
            "GMP / coins, geometric mean without {}: {}, and {} on one core",
            MOSTLY_START.join(" and "),
            geometric_mean(&on_all_cores),
            geometric_mean(&on_one_core)
        ),
        None => "The GMP baseline was not run; add it with --gmp PATH.".into(),
    }];
    if peers.flint.is_none() {
        notes.push("python-flint was not run; add it with --flint PYTHON.".into());
    }
    Ok(Table {
        title: "Wall time",
        heads: &[
            "workload",
            "coins ms",
            "coins MB",
            "GMP / coins",
            "on one core",
            "GMP MB",
            "flint / coins",
        ],
        rows,
        notes,
    })
}

fn speedup(figures: &[Figures]) -> Option<f64> {
    Some(figures.get(1)?.wall_ms / figures[0].wall_ms)
}

fn geometric_mean(ratios: &[f64]) -> String {
    let mean = ratios
        .iter()
        .product::<f64>()
        .powf(1.0 / ratios.len() as f64);
    cell((!ratios.is_empty()).then_some(mean))
}

/// Runs a race on a thread of its own that is held to one core, where the system can do that.
fn with_one_core(
    setting: &Setting,
    race: impl Fn(&Setting) -> Result<Vec<Figures>> + Send,
) -> Result<Vec<Figures>> {
    let (workspace, peers) = (setting.workspace, setting.peers);
    let pinned = move || {
        if process::pin_to_one_core() {
            race(&Setting {
                workspace,
                peers,
                progress: &|_| {},
            })
        } else {
            Ok(Vec::new())
        }
    };
    let figures = thread::scope(|scope| scope.spawn(pinned).join());
    figures.unwrap_or_else(|it| panic::resume_unwind(it))
}

/// A peer reads `count|bounded|fewest KINDS AMOUNT`, then the values, and then any stocks.
fn peer_input(command: &str, amount: &str, kinds: &[Coin]) -> String {
    let values = text::join(kinds.iter().map(|kind| kind.value), " ");
    let limited = kinds.iter().filter(|kind| kind.stock != UNLIMITED);
    let stocks = text::join(limited.map(|kind| kind.stock), " ");
    let command = if stocks.is_empty() {
        command
    } else {
        "bounded"
    };
    format!("{command} {} {amount}\n{values}\n{stocks}\n", kinds.len())
}
