//! Runs programs in turn, round after round, so that a busy machine slows them alike.
use crate::files::{self, Scratch};
use crate::process::{self, Limits, Program};
use crate::{random::Random, terminal, Result};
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
    /// NaN where it cannot be measured.
    pub memory_mb: f64,
}

pub fn race(title: &str, entrants: &[Entrant], duration: Duration) -> Result<Vec<Figures>> {
    terminal::progress(&terminal::escape(title));
    let mut lanes = Vec::new();
    for entrant in entrants {
        let input = Scratch::new()?;
        files::write(&input.0, &entrant.input)?;
        // Only a supervised run gives the true peak. It also warms the caches.
        let memory_kb = entrant
            .program
            .run(&entrant.input, Limits::GENEROUS)?
            .usage
            .memory_kb;
        lanes.push((entrant, input, memory_kb, [Vec::new(), Vec::new()]));
    }
    let (started, mut rounds, mut random) = (Instant::now(), 0, Random(1));
    while rounds < MIN_ROUNDS || started.elapsed() < duration {
        // A program finds the caches as the one before it left them, so the order varies.
        for (entrant, input, _, [cpu, wall]) in random.shuffled(&mut lanes) {
            let mut command = entrant.program.command();
            // Cargo's long search path would slow every start, and so flatter the ratios.
            command.env_remove("LD_LIBRARY_PATH");
            command.stdin(File::open(&input.0).map_err(files::about(&input.0))?);
            let before = (process::cpu_clock(), Instant::now());
            let output = command
                .output()
                .map_err(|error| format!("{title}: {error}"))?;
            wall.push(before.1.elapsed());
            cpu.push(process::cpu_clock() - before.0);
            if !output.status.success()
                || !(entrant.is_right)(&String::from_utf8_lossy(&output.stdout))
            {
                let (name, complaint) = (
                    &entrant.program.words[0],
                    String::from_utf8_lossy(&output.stderr),
                );
                return Err(format!(
                    "{title}: {name:?} did not give the right answer\n{}",
                    complaint.trim_end()
                ));
            }
        }
        rounds += 1;
    }
    let figures = lanes.into_iter().map(|(_, _, memory_kb, times)| {
        let [cpu_ms, wall_ms] = times.map(|mut times| {
            times.sort();
            times[times.len() / 2].as_secs_f64() * 1e3
        });
        let memory_mb = memory_kb.map_or(f64::NAN, |kb| kb as f64 / 1024.0);
        Figures {
            cpu_ms,
            wall_ms,
            memory_mb,
        }
    });
    Ok(figures.collect())
}
