//! The definitions, each against its statement and its own mistakes.
use super::*;
use crate::random::Random;
use std::collections::BTreeSet;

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
        let why = format!("{:?}", answer(problem, input).unwrap_err());
        assert!(why.contains(cause), "{input}: {why}");
    }
}

#[test]
fn seeded_inputs_reach_a_few_tiny_coins_with_the_largest_amounts() {
    for &definition in ALL {
        let is_corner = |question: &Question| {
            let in_stock = question.coins.iter().filter(|coin| coin.stock > 0);
            let values: Vec<u64> = in_stock.map(|coin| coin.value).collect();
            question.amount >= 9990 && values.len() <= 2 && values.iter().all(|&value| value <= 5)
        };
        let mut cases = definition.random_cases(1).take(200).map(Result::unwrap);
        let reached = cases.any(|case| definition.questions(&case.input).iter().any(is_corner));
        assert!(reached, "{}", definition.name);
    }
}

#[test]
fn seeded_inputs_reach_a_stock_far_above_a_small_amount() {
    for &definition in ALL.iter().filter(|it| it.has_stocks()) {
        let is_lopsided = |it: &Question| it.coins[0].stock > 10 * it.amount;
        let mut cases = definition.random_cases(1).take(500).map(Result::unwrap);
        let reached = cases.any(|case| is_lopsided(&definition.questions(&case.input)[0]));
        assert!(reached, "{}", definition.name);
    }
}

/// Returns how the numbers of each small question compare, if it can be paid. Where the problem
/// fixes the coins, each of them has relations of its own.
fn relations(definition: &Definition, cases: &[Case]) -> BTreeSet<String> {
    let questions = cases.iter().flat_map(|it| definition.questions(&it.input));
    let is_small = |it: &Question| it.amount <= 100 && it.coins.len() <= 10;
    let mut relations = BTreeSet::new();
    for question in questions.filter(|it| is_small(it) && it.ways().pop() > Some(0)) {
        for &Coin { value, stock } in &question.coins {
            let mut numbers = vec![("amount", question.amount), ("value", value)];
            let mut coin = "a coin".to_string();
            match definition.asks {
                Asks::Most => coin = format!("the coin {value}"),
                _ => numbers.push(("count", question.coins.len() as u64)),
            }
            if stock != UNLIMITED {
                numbers.push(("stock", stock));
                let order = (stock * value).cmp(&question.amount);
                relations.insert(format!("{coin}: worth {order:?} amount"));
            }
            for (place, (name, number)) in numbers.iter().enumerate() {
                for (other_name, other) in &numbers[..place] {
                    let order = number.cmp(other);
                    relations.insert(format!("{coin}: {name} {order:?} {other_name}"));
                }
            }
        }
    }
    relations
}

#[test]
fn a_small_payable_case_is_stored_on_each_side_of_each_relation() {
    for &definition in ALL {
        let mut random = Random(1);
        let draw = |round: u64| {
            let generator = [definition.unrelated, definition.random][round as usize % 2];
            definition.case(&generator(&mut random, 4 << (round % 5)))
        };
        let seeded: Vec<Case> = (0..2000).flat_map(draw).collect();
        let stored = relations(definition, &definition.generated().unwrap());
        let missing = &relations(definition, &seeded) - &stored;
        assert!(missing.is_empty(), "{}: {missing:?}", definition.name);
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

#[test]
fn the_hard_inputs_are_legal_light_seeded_and_nearly_all_different() {
    for &definition in ALL {
        let input = |number: usize| definition.hard_input(number).unwrap().input;
        let inputs: BTreeSet<_> = (1..=HARD_INPUTS).map(input).collect();
        assert!(inputs.len() > 480, "{}", definition.name);
        assert!(inputs.contains(&input(7)));
        assert!(inputs
            .iter()
            .all(|it| definition.steps_beyond_boj(it).is_none()));
    }
}

/// No greedy start and no cap on a cell is safe on these, whatever its rule.
#[test]
fn the_hard_inputs_often_avoid_the_largest_coin_or_lie_beside_huge_cells() {
    let avoids_the_largest = |it: &Question| {
        let (fewest, largest) = (it.fewest(), it.values().into_iter().max().unwrap());
        let Some(rest) = it.amount.checked_sub(largest) else {
            return false;
        };
        let with_it = fewest[rest as usize].unwrap_or(u64::MAX);
        fewest[it.amount as usize].is_some_and(|best| best <= with_it)
    };
    let has_huge_cells = |it: &Question| it.ways().iter().any(|&ways| ways >= 1 << 32);
    for &definition in ALL.iter().filter(|it| it.asks != Asks::Most) {
        let inputs = (1..=HARD_INPUTS).map(|it| definition.hard_input(it).unwrap().input);
        let is_hard = |question: &Question| match definition.asks {
            Asks::Fewest => avoids_the_largest(question),
            _ => has_huge_cells(question),
        };
        let hard = inputs.filter(|it| definition.questions(it).iter().any(is_hard));
        assert!(hard.count() > HARD_INPUTS / 8, "{}", definition.name);
    }
}

#[test]
fn the_hard_inputs_reach_the_high_end_of_every_bound_on_an_input() {
    for &definition in ALL {
        let mut bounds = Bounds::default();
        for number in 1..=HARD_INPUTS {
            let input = definition.hard_input(number).unwrap().input;
            definition.parse(&input, &mut bounds).unwrap();
        }
        let mut unreached = bounds.unreached();
        unreached.retain(|it| it.contains("high end"));
        assert!(unreached.is_empty(), "{}: {unreached:?}", definition.name);
    }
}

/// Returns how many hard inputs have a question that a shortcut `gets_wrong`.
fn hard_inputs_where(problem: &str, gets_wrong: impl Fn(&Question) -> bool) -> usize {
    let definition = defined(problem.as_ref()).unwrap();
    let inputs = (1..=HARD_INPUTS).map(|it| definition.hard_input(it).unwrap().input);
    let questions: Vec<Question> = inputs.flat_map(|it| definition.questions(&it)).collect();
    questions.iter().filter(|it| gets_wrong(it)).count()
}

#[test]
fn a_large_stock_runs_out_among_any_number_of_kinds() {
    for (kinds, stock) in [(10, 500), (100, 100), (100, 1000)] {
        let count = hard_inputs_where("2624", |question| {
            let mut plenty = question.clone();
            let coins = plenty.coins.iter_mut();
            let large = coins.filter(|it| it.value > 1 && it.stock >= stock);
            large.for_each(|it| it.stock = UNLIMITED);
            question.coins.len() >= kinds && plenty.ways().pop() != question.ways().pop()
        });
        assert!(count > 0, "{kinds} kinds, and a stock of {stock}");
    }
}

#[test]
fn a_coin_still_counts_after_very_many_that_did_not() {
    for (problem, run) in [("9084", 15), ("2293", 30), ("2293", 90), ("2624", 90)] {
        let count = hard_inputs_where(problem, |question| {
            let rows = question.clone().sorted().reversed().ways_from_each_kind();
            let answers: Vec<u64> = rows.iter().map(|it| it[question.amount as usize]).collect();
            let is_a_pause = |it: &[u64]| it[0] == it[run] && (1..answers[0]).contains(&it[0]);
            answers.windows(run + 1).any(is_a_pause)
        });
        assert!(count > 0, "{problem}, after {run}");
    }
}
