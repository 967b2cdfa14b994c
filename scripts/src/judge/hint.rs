//! Names a mistake when a solution answers as one of `wrong/*.rs` does, and as no other.
use super::verdict::{lines, Trial, Verdict};
use crate::cases::{self, Case};
use crate::solution::{Solution, Source};
use crate::{files, problems::Problem, process, random::Random, terminal, Result};
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

/// Fewer shared wrong answers than this may be chance.
const EVIDENCE: usize = 2;
const RANDOM_PROBES: u64 = 24;
/// A solution too slow to compare in this time gets no hint.
const PATIENCE: Duration = Duration::from_secs(20);

struct Suspect {
    mistake: String,
    solution: Solution,
    /// The inputs on which it shares a wrong answer.
    evidence: BTreeSet<String>,
}

pub fn find(problem: &Problem, solution: &Solution, failure: &Trial) -> Result<Option<String>> {
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    terminal::progress("comparing with known mistakes");
    let mistake = sole_match(problem, solution, failure);
    terminal::progress("");
    Ok(mistake?.map(|mistake| format!("your answers match: {mistake}")))
}

fn sole_match(problem: &Problem, solution: &Solution, failure: &Trial) -> Result<Option<String>> {
    let mut suspects = matching(suspects(problem)?, failure)?;
    // Small inputs, where nothing overflows, tell most mistakes apart.
    let mut random = Random(0);
    let small = (0..RANDOM_PROBES).map(|probe| problem.random_case(&mut random, 6 + 2 * probe));
    let probes = [small.collect::<Result<Vec<Case>>>()?, cases::load(problem)?].concat();
    let started = Instant::now();
    for probe in &probes {
        if suspects.is_empty() || started.elapsed() > PATIENCE {
            return Ok(None);
        }
        let trial = Trial::new(solution, probe)?;
        if matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            suspects = matching(suspects, &trial)?;
        }
    }
    Ok(match &suspects[..] {
        [only] if only.evidence.len() >= EVIDENCE => Some(only.mistake.clone()),
        _ => None,
    })
}

/// The wrong solutions whose heads say that they give wrong answers.
fn suspects(problem: &Problem) -> Result<Vec<Suspect>> {
    let mut paths = files::list(&problem.folder()?.join("wrong")).unwrap_or_default();
    paths.retain(|path| files::extension(path) == "rs");
    let suspects = process::in_parallel(&paths, |path| {
        let source = files::read(path)?;
        let head = |key: &str| {
            source
                .lines()
                .find_map(|line| line.strip_prefix(key))
                .map(str::trim)
        };
        let (Some(mistake), Some("WA")) = (head("//! Mistake:"), head("//! Verdict:")) else {
            return Ok(None);
        };
        let prepared = Source::File(path.clone()).prepare(problem)?;
        Ok(prepared.ok().map(|solution| Suspect {
            mistake: mistake.into(),
            solution,
            evidence: BTreeSet::new(),
        }))
    });
    // A hint is a courtesy: a file that cannot be built must not cost the verdict.
    Ok(suspects
        .into_iter()
        .flat_map(Result::ok)
        .flatten()
        .collect())
}

/// The suspects that answer as the solution did in `trial`.
fn matching(suspects: Vec<Suspect>, trial: &Trial) -> Result<Vec<Suspect>> {
    let (actual, expected) = (lines(&trial.run.stdout), lines(&trial.case.expected));
    let mut remaining = Vec::new();
    for mut suspect in suspects {
        let theirs = Trial::new(&suspect.solution, &trial.case)?;
        let theirs = lines(&theirs.run.stdout);
        // One mistake overflows differently in each language, so huge numbers say nothing.
        let is_huge = |line: &str| line.parse::<u64>().is_ok_and(|number| number >= 1 << 31);
        let mut telling = (0..theirs.len()).filter(|&at| !is_huge(theirs[at]));
        if theirs.len() == actual.len() && telling.clone().all(|at| theirs[at] == actual[at]) {
            if theirs.len() != expected.len() || telling.any(|at| theirs[at] != expected[at]) {
                suspect.evidence.insert(trial.case.input.clone());
            }
            remaining.push(suspect);
        }
    }
    Ok(remaining)
}
