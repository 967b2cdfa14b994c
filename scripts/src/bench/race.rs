//! Runs programs in turn, round after round, so that a busy machine slows them alike.
use super::setting::Setting;
use crate::error::{Error, Result};
use crate::process::{self, Limits, Program};
use crate::{files, random::Random};
use std::fs::File;
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 5;

pub struct Entrant<'a> {
    program: Program,
    input: String,
    is_right: Box<dyn Fn(&str) -> bool + 'a>,
}

impl<'a> Entrant<'a> {
    pub fn new(program: &Program, input: &str, is_right: impl Fn(&str) -> bool + 'a) -> Self {
        Entrant {
            program: program.clone(),
            input: input.into(),
            is_right: Box::new(is_right),
        }
    }
}

/// The times are medians.
#[derive(Clone, Copy)]
pub struct Figures {
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub memory_mb: f64,
}

pub fn race(
    setting: &Setting,
    title: &str,
    entrants: &[Entrant],
    duration: Duration,
) -> Result<Vec<Figures>> {
    (setting.progress)(title);
    let mut lanes = Vec::new();
    for entrant in entrants {
        let input = setting.workspace.scratch();
        files::write(input.path(), &entrant.input)?;
        // Only a supervised run gives the true peak. It also warms the caches.
        let run = process::run(
            setting.workspace,
            &entrant.program,
            &entrant.input,
            Limits::GENEROUS,
        )?;
        lanes.push((
            entrant,
            input,
            run.usage.memory_kb,
            [Vec::new(), Vec::new()],
        ));
    }
    let (started, mut rounds, mut random) = (Instant::now(), 0, Random(1));
    while rounds < MIN_ROUNDS || started.elapsed() < duration {
        // A program finds the caches as the one before it left them, so the order varies.
        for (entrant, input, _, [cpu, wall]) in random.shuffled(&mut lanes) {
            let name = entrant.program.name();
            let failed = |why: String| Error::Maintenance(format!("{name:?} on {title}: {why}"));
            let mut command = entrant.program.command();
            // Cargo's long search path would slow every start, and so flatter the ratios.
            command.env_remove("LD_LIBRARY_PATH");
            command.stdin(File::open(input.path()).map_err(Error::about(input.path()))?);
            let before = (process::cpu_clock(), Instant::now());
            let output = command
                .output()
                .map_err(|error| failed(error.to_string()))?;
            wall.push(before.1.elapsed());
            cpu.push(process::cpu_clock() - before.0);
            let [stdout, stderr] =
                [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
            if !output.status.success() || !(entrant.is_right)(&stdout) {
                return Err(failed(format!(
                    "it did not give the right answer\n{}",
                    stderr.trim_end()
                )));
            }
        }
        rounds += 1;
    }
    let figures = lanes.into_iter().map(|(_, _, memory_kb, times)| {
        let [cpu_ms, wall_ms] = times.map(|mut times| {
            times.sort();
            times[times.len() / 2].as_secs_f64() * 1e3
        });
        let memory_mb = memory_kb as f64 / 1024.0;
        Figures {
            cpu_ms,
            wall_ms,
            memory_mb,
        }
    });
    Ok(figures.collect())
}
