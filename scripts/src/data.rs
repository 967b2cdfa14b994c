//! Writes the generated cases, and checks every case.
use crate::error::{Error, Result};
use crate::problem::{Bounds, Problem, StatedLimits};
use crate::{files, text::tokens};

const WHAT: &str = "data";

/// How many cases were written. A `limits.txt` that is there is the user's, and stays.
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
    /// The names of the statement's bounds.
    pub bounds: String,
    pub faults: Vec<String>,
}

pub fn check(problem: &Problem) -> Result<Check> {
    let definition = problem.definition(WHAT)?;
    problem.folder(WHAT)?;
    let stored = problem.cases()?;
    let (mut bounds, mut faults) = (Bounds::default(), Vec::new());
    for case in &stored {
        let name = &case.name;
        match definition.answer(&case.input, &mut bounds) {
            Err(Error::Maintenance(why)) => faults.push(format!("{name} is not legal: {why}")),
            Err(other) => return Err(other),
            Ok(answer) if tokens(&answer) != tokens(&case.expected) => {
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
            .any(|case| case.name == made.name && case.input == made.input)
        {
            faults.push(format!(
                "{} is missing or changed; `data` rewrites it",
                made.name
            ));
        }
    }
    faults.extend(bounds.unreached());
    Ok(Check {
        cases: stored.len(),
        bounds: bounds.names(),
        faults,
    })
}
