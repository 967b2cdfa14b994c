//! A problem's `limits.txt`, with a language's allowance.
use super::languages::Language;
use crate::{files, problems::Problem, process::Limits, Result};
use std::time::Duration;

pub fn read(problem: &Problem, language: &Language) -> Result<Limits> {
    let path = problem.folder()?.join("limits.txt");
    let (mut time_ms, mut memory_mb, mut extra_time) = (None, None, true);
    for (line, text) in (1..).zip(files::read(&path)?.lines()) {
        let setting = text.split('#').next().unwrap_or(text).trim();
        let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
        let number = value
            .trim()
            .parse()
            .ok()
            .filter(|n| (1..=1_000_000).contains(n));
        match (key.trim(), value.trim()) {
            ("", "") => {}
            ("time_ms", _) if number.is_some() => time_ms = number,
            ("memory_mb", _) if number.is_some() => memory_mb = number,
            ("extra_time", answer @ ("yes" | "no")) => extra_time = answer == "yes",
            _ => {
                return Err(format!(
                    "{}:{line}: expected time_ms or memory_mb = 1 to 1000000, \
                     or extra_time = yes or no, found {:?}",
                    path.display(),
                    crate::terminal::cut(setting)
                ))
            }
        }
    }
    let both = time_ms.zip(memory_mb);
    let (time_ms, memory_mb) = both.ok_or(format!(
        "{}: expected time_ms and memory_mb",
        path.display()
    ))?;
    let time_ms = if extra_time {
        language.time_ms.on(time_ms)
    } else {
        time_ms
    };
    Ok(Limits {
        cpu: Duration::from_millis(time_ms),
        memory_kb: language.memory_mb.on(memory_mb) * 1024,
    })
}
