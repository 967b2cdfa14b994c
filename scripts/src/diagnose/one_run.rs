//! What one run shows, where there is no other input to compare it with.
use super::{checked, crash, form, source, Finding};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::{process::Stop, solution::Solution};

pub fn explain(solution: &Solution, trial: &Trial) -> Result<Finding> {
    if trial.verdict == Verdict::PresentationError {
        return Ok(Finding::new(message!("wrong-blanks")));
    } else if trial.run.usage.stop == Stop::Blocked {
        return Ok(Finding::new(message!("blocked")));
    } else if let Some(finding) = source::spoiled_input(solution) {
        return Ok(finding);
    } else if trial.verdict == Verdict::TimeLimit {
        return Ok(Finding::default());
    }
    let checked = checked::run(solution, trial, None)?;
    Ok(checked.fault.unwrap_or_else(|| match trial.verdict {
        Verdict::RuntimeError => crash::explain(solution, trial),
        Verdict::OutputLimit => Finding::new(message!("floods")),
        _ => {
            let hint =
                form::in_the_spacing(trial).or(form::in_the_digits(trial.terms.comparison, trial));
            hint.map_or_else(Finding::default, Finding::new)
        }
    }))
}
