//! Names a mistake when a solution answers as one of the user's `wrong/*.rs` does, and as no other.
use super::cause::{self, EVIDENCE};
use super::{lab::Lab, mistake::Guess};
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::problem::{Case, WrongAnswer};
use crate::rules::Inspection;
use crate::solution::{Solution, Source, Submission};

pub fn find(lab: &mut Lab) -> Result<Option<String>> {
    let mut matches = Vec::new();
    for WrongAnswer { path, mistake } in lab.problem.wrong_answers() {
        let Some(mistake) = mistake else { continue };
        let source = Submission::read(Source::File(path.clone()), None);
        match source.and_then(|it| Solution::prepare(lab.solution.workspace, lab.problem, &it)) {
            Ok(wrong) if answers_alike(lab, &wrong)? => matches.push(mistake),
            Ok(_) => {}
            // A hint is a courtesy, so a file that cannot be built must not cost the verdict.
            Err(_) => lab
                .notes
                .push(message!("own-mistake-not-built", path = path.display())),
        }
    }
    matches.dedup();
    Ok(if matches.len() == 1 {
        matches.pop()
    } else {
        None
    })
}

/// Compares them on every input tried so far, and then on the stored cases that `wrong` fails.
fn answers_alike(lab: &mut Lab, wrong: &Solution) -> Result<bool> {
    let tried: Vec<Case> = lab.trials.iter().map(|trial| trial.case.clone()).collect();
    let mut stored = lab.stored.clone();
    stored.retain(|case| lab.trial_on(&case.input).is_none());
    let terms = Inspection::new(wrong, lab.problem.limits()?)?.terms;
    let mut evidence = 0;
    for (place, case) in tried.iter().chain(&stored).enumerate() {
        let is_new = place >= tried.len();
        if is_new && evidence >= EVIDENCE {
            break;
        }
        let theirs = Trial::new(wrong, terms, case)?;
        if is_new && theirs.verdict != Verdict::WrongAnswer {
            continue;
        }
        let (ours, guesses) = (lab.run(case)?, guesses(&theirs));
        if ours.verdict.ran_to_its_end() && theirs.verdict.ran_to_its_end() {
            if !cause::fits(&guesses, &ours) {
                return Ok(false);
            }
            let has_other_lines = guesses.len() != case.expected.lines().count();
            let is_wrong = has_other_lines || cause::is_surely_wrong(&guesses, &case.expected);
            evidence += usize::from(is_wrong && !theirs.passed());
        }
    }
    Ok(evidence >= EVIDENCE)
}

fn guesses(trial: &Trial) -> Vec<Guess> {
    if trial.verdict == Verdict::RuntimeError {
        return vec![Guess::Crashes];
    }
    let guess = |line: &str| match line.trim().parse::<u64>() {
        Ok(number) => Guess::number(number.try_into().unwrap_or(i64::MAX)),
        Err(_) => Guess::Prints(line.trim().into()),
    };
    trial.run.stdout.lines().map(guess).collect()
}
