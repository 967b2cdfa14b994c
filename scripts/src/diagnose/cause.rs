//! Names a mistake when one of its models answers as the solution does, and no other mistake's do.
use super::lab::Lab;
use crate::error::Result;
use crate::judge::{Trial, Verdict};
use crate::problem::{Case, Guess, Model, Question};
use crate::text::tokens;

/// Fewer shared wrong answers than this may be chance.
pub const EVIDENCE: usize = 2;
/// How many stored cases may be run to find that evidence, or to choose between mistakes.
const MOST_CONFIRMATIONS: usize = 4;
/// The models are plain loops, and a heavier input would keep the user waiting.
const MOST_WORK: u64 = 30_000_000;

struct Suspect<'a> {
    mistake: &'static str,
    model: &'a Model,
    /// Many programs sort the coins first, which changes what some mistakes do.
    sorts: bool,
    evidence: usize,
}

pub fn find(lab: &mut Lab) -> Result<Option<&'static str>> {
    let mistakes = (lab.definition.mistakes)();
    let mut suspects = Vec::new();
    for mistake in &mistakes {
        for (model, sorts) in mistake
            .models
            .iter()
            .flat_map(|it| [(it, false), (it, true)])
        {
            suspects.push(Suspect {
                mistake: mistake.text,
                model,
                sorts,
                evidence: 0,
            });
        }
    }
    for trial in &lab.trials {
        // A failure that no model can be tried on leaves every one of them in doubt.
        match light_questions(lab, &trial.case).filter(|_| trial.verdict.ran_to_its_end()) {
            Some(questions) => suspects.retain_mut(|it| it.weigh(&questions, trial)),
            None if trial.passed() => {}
            None => return Ok(None),
        }
    }
    if !suspects.is_empty() && verdict(&suspects).is_none() {
        confirm(lab, &mut suspects)?;
    }
    Ok(verdict(&suspects))
}

/// All the suspects fit, but one that cannot foretell some answers fits less closely than one that
/// can.
fn verdict(suspects: &[Suspect]) -> Option<&'static str> {
    let best = suspects.iter().max_by_key(|it| it.evidence)?;
    let is_no_rival = |it: &Suspect| it.mistake == best.mistake || it.evidence < best.evidence;
    (best.evidence >= EVIDENCE && suspects.iter().all(is_no_rival)).then_some(best.mistake)
}

fn light_questions(lab: &Lab, case: &Case) -> Option<Vec<Question>> {
    let questions = lab.definition.questions(&case.input);
    let work: u64 = questions.iter().map(Question::work).sum();
    (!questions.is_empty() && work <= MOST_WORK).then_some(questions)
}

/// Runs the lightest stored cases that some suspect would fail.
fn confirm(lab: &mut Lab, suspects: &mut Vec<Suspect>) -> Result<()> {
    let mut runs = 0;
    for case in lab.problem.cases()? {
        let Some(questions) = light_questions(lab, &case) else {
            continue;
        };
        let would_fail = |it: &Suspect| is_surely_wrong(&it.guesses(&questions), &case.expected);
        if lab.recall(&case.input).is_none() && suspects.iter().any(would_fail) {
            let trial = lab.run(&case)?;
            if trial.verdict.ran_to_its_end() {
                suspects.retain_mut(|it| it.weigh(&questions, &trial));
            }
            runs += 1;
            if runs == MOST_CONFIRMATIONS || verdict(suspects).is_some() {
                break;
            }
        }
    }
    Ok(())
}

impl Suspect<'_> {
    fn guesses(&self, questions: &[Question]) -> Vec<Guess> {
        let arrange = |it: &Question| {
            if self.sorts {
                it.clone().sorted()
            } else {
                it.clone()
            }
        };
        self.model
            .guesses(&questions.iter().map(arrange).collect::<Vec<_>>())
    }

    /// Whether it still fits after `trial`.
    fn weigh(&mut self, questions: &[Question], trial: &Trial) -> bool {
        let guesses = self.guesses(questions);
        self.evidence += usize::from(is_surely_wrong(&guesses, &trial.case.expected));
        fits(&guesses, trial)
    }
}

pub fn is_surely_wrong(guesses: &[Guess], expected: &str) -> bool {
    let is_wrong = |(guess, right): (&Guess, &str)| match guess {
        Guess::Prints(line) => line != right,
        Guess::PrintsSomeNumber => false,
        Guess::PrintsNothing | Guess::Crashes => true,
    };
    guesses.iter().zip(expected.lines()).any(is_wrong)
}

pub fn fits(guesses: &[Guess], trial: &Trial) -> bool {
    let crashes = [
        guesses.contains(&Guess::Crashes),
        trial.verdict == Verdict::RuntimeError,
    ];
    if crashes.contains(&true) {
        return crashes == [true; 2];
    }
    let mut actual = tokens(&trial.run.stdout).into_iter();
    let is_next = |guess: &Guess| match guess {
        Guess::Prints(line) => tokens(line).into_iter().all(|it| actual.next() == Some(it)),
        Guess::PrintsSomeNumber => actual.next().is_some(),
        Guess::PrintsNothing | Guess::Crashes => true,
    };
    guesses.iter().all(is_next) && actual.next().is_none()
}
