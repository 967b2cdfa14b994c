//! The catalogue of each problem, against its cases and its probes.
use super::*;
use crate::problem::{Case, ALL};

fn guesses(definition: &Definition, model: &Model, cases: &[Case]) -> Vec<Guess> {
    let questions = cases
        .iter()
        .flat_map(|case| definition.questions(&case.input));
    questions.map(|question| model.guess(&question)).collect()
}

fn answers(cases: &[Case]) -> Vec<Guess> {
    let lines = cases.iter().flat_map(|case| case.expected.lines());
    lines.map(|line| Guess::Prints(line.into())).collect()
}

#[test]
fn every_style_of_the_right_program_is_right() {
    for &definition in ALL {
        let (catalogue, probes) = (Catalogue::new(definition), definition.probes());
        for &style in catalogue.styles {
            let model = catalogue.model(&[style]);
            assert_eq!(guesses(definition, &model, &probes), answers(&probes));
        }
    }
}

/// A slow solution skips the heavy cases, so the light ones must be enough.
#[test]
fn the_light_cases_reject_every_slip_that_their_problem_can_show() {
    // The coins of 9084 ascend, and 2624 has none above the amount.
    let harmless = [
        ("9084", "stops-at-a-large-coin", 2),
        ("2624", "stops-at-a-large-coin", 1),
    ];
    let mut accepted = Vec::new();
    for &definition in ALL {
        let (catalogue, mut cases) = (Catalogue::new(definition), definition.generated().unwrap());
        cases.retain(|case| definition.steps_beyond_boj(&case.input).is_none());
        cases.sort_by_cached_key(|case| definition.work(&case.input));
        for mistake in &catalogue.mistakes {
            let passes = |&&slip: &&Slip| {
                let model = catalogue.model(&[slip]);
                cases.chunks(1).all(|case| {
                    let mut pairs = guesses(definition, &model, case)
                        .into_iter()
                        .zip(answers(case));
                    // A number past 31 bits might wrap to the right one.
                    pairs.all(|(guess, right)| match guess {
                        Guess::PrintsSomeNumber => true,
                        Guess::GivesUp => right == Guess::number(-1),
                        guess => guess == right,
                    })
                })
            };
            match mistake.slips.iter().filter(passes).count() {
                0 => {}
                slips => accepted.push((definition.number(), mistake.hint.id, slips)),
            }
        }
    }
    assert_eq!(accepted, harmless);
}

/// Two mistakes that the probes cannot tell apart would both go unnamed.
#[test]
fn each_mistake_that_shows_on_the_probes_has_answers_of_its_own() {
    let mut twins = Vec::new();
    for &definition in ALL {
        let (catalogue, probes) = (Catalogue::new(definition), definition.probes());
        let mut seen: Vec<(Vec<Guess>, &str)> = Vec::new();
        for (mistake, slip) in catalogue.slips() {
            let (id, guesses) = (
                mistake.hint.id,
                guesses(definition, &catalogue.model(&[slip]), &probes),
            );
            if guesses != answers(&probes) {
                let twin = seen.iter().find(|it| it.0 == guesses && it.1 != id);
                twins.extend(twin.map(|twin| [definition.name, twin.1, id]));
                seen.push((guesses, id));
            }
        }
    }
    assert!(twins.is_empty(), "{twins:#?}");
}

/// One slip may leave another no coins, or a coin of 0.
#[test]
fn any_two_slips_answer_every_probe() {
    for &definition in ALL {
        let (catalogue, probes) = (Catalogue::new(definition), definition.probes());
        let slips: Vec<Slip> = catalogue.slips().map(|it| it.1).collect();
        for (place, &second) in slips.iter().enumerate() {
            for &first in &slips[..place] {
                let model = catalogue.model(&[first, second]);
                assert!(guesses(definition, &model, &probes).len() >= probes.len());
            }
        }
    }
}
