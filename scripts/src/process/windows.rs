//! On Windows, wall time stands in for CPU time, memory is not measured, and only the program
//! itself is stopped.
use super::program::{Limits, Program, Stop, Usage};
use std::time::{Duration, Instant};
use std::{ffi::OsString, fs::File, io, path::Path, process::Child, sync::OnceLock};

pub struct Running {
    pub child: Child,
    started: Instant,
    limits: Limits,
}

pub fn start(program: &Program, input: &Path, limits: Limits) -> io::Result<Running> {
    Ok(Running {
        child: program.command().stdin(File::open(input)?).spawn()?,
        started: Instant::now(),
        limits,
    })
}

impl Running {
    pub fn finish(mut self) -> io::Result<Usage> {
        while self.child.try_wait()?.is_none() && self.started.elapsed() <= self.limits.cpu {
            std::thread::sleep(Duration::from_millis(1));
        }
        let cpu = self.started.elapsed();
        let _ = self.child.kill();
        let exit = Stop::Exit(self.child.wait()?);
        Ok(Usage {
            stop: if cpu > self.limits.cpu {
                Stop::Cpu
            } else {
                exit
            },
            cpu,
            memory_kb: None,
        })
    }
}

pub fn serve_if_supervisor(_: &[OsString]) {}

pub fn pin_to_one_core() -> bool {
    false
}

pub fn cpu_clock() -> Duration {
    static START: OnceLock<Instant> = OnceLock::new();
    START.get_or_init(Instant::now).elapsed()
}
