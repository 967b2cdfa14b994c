//! The definitions, each against its statement and its own mistakes.
use super::*;

fn answer(problem: &str, input: &str) -> Result<String> {
    let input = input.replace('/', "\n") + "\n";
    defined(problem.as_ref())
        .unwrap()
        .answer(&input, &mut Bounds::default())
}

#[test]
fn the_oracles_answer_the_official_samples() {
    for (problem, input, output) in [
        (
            "9084",
            "3/2/1 2/1000/3/1 5 10/100/2/5 7/22",
            "501\n121\n1\n",
        ),
        ("2624", "20/3/5 3/10 2/1 5", "4\n"),
        ("2294", "3 15/1/5/12", "3\n"),
        ("2293", "3 10/1/2/5", "10\n"),
        ("2091", "12 5 3 1 2", "2 2 0 0\n"),
    ] {
        assert_eq!(answer(problem, input).unwrap(), output);
    }
}

#[test]
fn the_validators_name_each_breach_of_a_statement() {
    for (problem, input, cause) in [
        ("9084", "1/2/2 1/4", "ascending"),
        ("9084", "1/6/9 14 16 24 30 142/10000", "the answer"),
        ("9084", "11", "the number of cases"),
        ("2624", "5/1/6 1", "a coin within the amount"),
        ("2624", "5/1/1 1001", "a stock"),
        ("2294", "1 5/100001", "a coin"),
        ("2294", "1 5 1", "line 1"),
        ("2294", "1 5/01", "line 2"),
        ("2294", "1 5/1/1", "line 3"),
        ("2293", "2 5/1/1", "distinct"),
        ("2091", "0 1 1 1 1", "the amount"),
        ("2091", "1 1 1 1", "the end"),
    ] {
        let why = answer(problem, input).unwrap_err().to_string();
        assert!(why.contains(cause), "{input}: {why}");
    }
}

/// The generated cases that BOJ could have had, from the least work to the most.
fn light_cases(definition: &'static Definition) -> Vec<Case> {
    let problem = Problem {
        name: definition.name.into(),
        folder: None,
        definition: Some(definition),
    };
    let mut cases = problem.cases().unwrap();
    assert_eq!(cases[0].name, "sample");
    let light = cases
        .iter()
        .take_while(|case| !definition.is_heavier_than_boj(&case.input));
    let heavy = cases.split_off(light.count());
    assert!(heavy
        .iter()
        .all(|case| definition.is_heavier_than_boj(&case.input)));
    cases
}

/// A slow solution never reaches the heavy cases, so the light ones must be enough.
#[test]
fn the_light_cases_reject_every_model_of_every_mistake() {
    let mut accepted = Vec::new();
    for &definition in ALL {
        let cases = light_cases(definition);
        for mistake in (definition.mistakes)() {
            for (place, model) in mistake.models.iter().enumerate() {
                let rejects = |case: &Case| {
                    let guesses = model.guesses(&definition.questions(&case.input));
                    let is_wrong = |(guess, right): (&Guess, &str)| match guess {
                        Guess::Prints(line) => line != right,
                        // A number past 31 bits might wrap to the right one.
                        Guess::PrintsSomeNumber => false,
                        _ => true,
                    };
                    guesses.iter().zip(case.expected.lines()).any(is_wrong)
                };
                let (name, text) = (definition.name, mistake.text);
                if !cases.iter().any(rejects) {
                    accepted.push(format!("{name}, model {place}: {text}"));
                }
            }
        }
    }
    assert!(accepted.is_empty(), "{accepted:#?}");
}

/// Two mistakes that the probes cannot tell apart would both go unnamed.
#[test]
fn each_mistake_that_shows_on_the_probes_has_answers_of_its_own() {
    let mut twins = Vec::new();
    for &definition in ALL {
        let (probes, mistakes) = (definition.probes(), (definition.mistakes)());
        let questions: Vec<_> = probes
            .iter()
            .map(|it| definition.questions(&it.input))
            .collect();
        // The judge also tries each model on the coins sorted.
        let sorted = |input: &Vec<Question>| input.iter().cloned().map(Question::sorted).collect();
        let orders: [Vec<Vec<Question>>; 2] = [questions.iter().map(sorted).collect(), questions];
        let answers = |model: &Model| -> [Vec<Guess>; 2] {
            orders
                .each_ref()
                .map(|inputs| inputs.iter().flat_map(|it| model.guesses(it)).collect())
        };
        let right = probes.iter().flat_map(|case| case.expected.lines());
        let right: Vec<Guess> = right.map(|line| Guess::Prints(line.into())).collect();
        let mut seen: Vec<(Vec<Guess>, &str)> = Vec::new();
        for mistake in &mistakes {
            for answers in mistake
                .models
                .iter()
                .flat_map(answers)
                .filter(|it| *it != right)
            {
                let twin = seen
                    .iter()
                    .find(|it| it.0 == answers && it.1 != mistake.text);
                twins.extend(twin.map(|twin| [definition.name, twin.1, mistake.text]));
                seen.push((answers, mistake.text));
            }
        }
    }
    assert!(twins.is_empty(), "{twins:#?}");
}

#[test]
fn seeded_inputs_reach_a_few_tiny_coins_with_the_largest_amounts() {
    for &definition in ALL {
        let is_corner = |question: &Question| {
            let in_stock = question.coins.iter().filter(|coin| coin.1 > 0);
            let values: Vec<u64> = in_stock.map(|coin| coin.0).collect();
            question.amount >= 9990 && values.len() <= 2 && values.iter().all(|&value| value <= 5)
        };
        let mut cases = definition.random_cases(1).take(200).map(Result::unwrap);
        let reached = cases.any(|case| definition.questions(&case.input).iter().any(is_corner));
        assert!(reached, "{}", definition.name);
    }
}

/// An installed judge has only the definitions. `data --check` holds the cases to them.
#[test]
fn the_stored_limits_are_the_definitions() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../judge-data");
    for &definition in ALL {
        let stored = Problem {
            name: definition.name.into(),
            folder: Some(data.join(definition.name)),
            definition: Some(definition),
        };
        assert_eq!(stored.limits().unwrap(), definition.limits);
    }
}
