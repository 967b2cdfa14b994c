//! Writes the generated cases, and checks every case.
use crate::error::{Error, Result};
use crate::judge::Trial;
use crate::problem::{Bounds, Case, Problem, StatedLimits, Stored};
use crate::solution::{Solution, Source, Submission};
use crate::{files, rules::Inspection, workspace::Workspace};

const WHAT: &str = "data";

/// Returns how many cases were written. An existing `limits.txt` is the user's, and stays.
pub fn write(problem: &Problem) -> Result<usize> {
    let (definition, folder) = (problem.definition(WHAT)?, problem.folder(WHAT)?);
    let generated = definition.generated()?;
    for case in &generated {
        files::write(&folder.join(format!("{}.in", case.name)), &case.input)?;
        files::write(&folder.join(format!("{}.out", case.name)), &case.expected)?;
    }
    let limits = folder.join(StatedLimits::FILE);
    if !limits.exists() {
        files::write(&limits, &definition.limits.to_string())?;
    }
    Ok(generated.len())
}

pub struct Check {
    pub cases: usize,
    /// These are the names of the statement's bounds.
    pub bounds: String,
    pub faults: Vec<String>,
}

/// A slow solution skips the heavy cases, so the light ones must do the whole job by themselves.
pub fn check(workspace: &Workspace, problem: &Problem) -> Result<Check> {
    let definition = problem.definition(WHAT)?;
    problem.folder(WHAT)?;
    let stored = problem.suite()?.cases;
    let (mut bounds, mut faults) = (Bounds::default(), Vec::new());
    let mut light: Vec<&Case> = Vec::new();
    for entry in &stored {
        let (name, case) = (&entry.name, entry.load()?);
        let answer = if definition.steps_beyond_boj(&case.input).is_none() {
            light.extend(entry.if_legal());
            definition.answer(&case.input, &mut bounds)
        } else {
            definition.answer(&case.input, &mut Bounds::default())
        };
        match answer {
            Err(Error::Maintenance(why)) => faults.push(format!("{name} is not legal: {why}")),
            Err(other) => return Err(other),
            Ok(answer) if entry.is_corrected => {
                faults.push(format!(
                    "{name} has a wrong answer; the oracle gives {answer:?}"
                ));
            }
            Ok(_) => {}
        }
    }
    for made in definition.generated()? {
        if !stored
            .iter()
            .filter_map(Stored::if_legal)
            .any(|case| case.name == made.name && case.input == made.input)
        {
            faults.push(format!(
                "{} is missing or changed; `data` rewrites it",
                made.name
            ));
        }
    }
    faults.extend(bounds.unreached());
    if light.len() < stored.len() {
        faults.extend(uncaught_wrong_answers(workspace, problem, &light)?);
    }
    Ok(Check {
        cases: stored.len(),
        bounds: bounds.names(),
        faults,
    })
}

fn uncaught_wrong_answers(
    workspace: &Workspace,
    problem: &Problem,
    light: &[&Case],
) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for wrong in problem.wrong_answers() {
        let name = files::name(&wrong.path).into_owned();
        let submission = Submission::read(Source::File(wrong.path), None)?;
        let solution = match Solution::prepare(workspace, problem, &submission) {
            Err(Error::Compile(_)) => continue,
            prepared => prepared?,
        };
        let terms = Inspection::new(&solution, problem.limits()?)?.terms;
        let mut trials = light.iter().map(|case| Trial::new(&solution, terms, case));
        match trials.find(|trial| !trial.as_ref().is_ok_and(Trial::passed)) {
            Some(failure) => drop(failure?),
            None => faults.push(format!("no light case catches wrong/{name}")),
        }
    }
    Ok(faults)
}
