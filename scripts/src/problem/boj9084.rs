//! BOJ 9084 동전.
use super::definition::{Asks, Cases, Definition};
use super::hard::{self, Supply};
use super::question::{self, multiples, unlimited, Question};
use super::{limits::StatedLimits, probes, reader::Reader};
use crate::error::{Error, Result};
use crate::random::Random;

const MOST_WAYS: u64 = (1 << 31) - 2;

const SUPPLY: Supply = Supply {
    most_kinds: 20,
    has_repeats: false,
    has_stocks: false,
    coin_above_the_amount: Some(10_000),
};

pub const DEFINITION: Definition = Definition {
    name: "boj9084",
    source: "boj9084/src/main.rs",
    limits: StatedLimits {
        time_ms: 1000,
        memory_mb: 128,
        ..StatedLimits::DEFAULT
    },
    asks: Asks::Ways,
    read,
    write,
    oracle: |question, bounds| question::count_ways(question, bounds, MOST_WAYS),
    cases,
    random: |random, size| {
        let count = random.skewed(10.min(size / 4));
        (0..count)
            .map(|_| {
                question::random(random, size, 20, 10_000)
                    .sorted()
                    .with_ways_at_most(MOST_WAYS)
            })
            .collect()
    },
    unrelated: |random, size| {
        let count = random.skewed(size.min(10));
        let drawn = (0..count).map(|_| question::unrelated(random, size, 20, 10_000));
        drawn
            .map(|it| it.sorted().with_ways_at_most(MOST_WAYS))
            .collect()
    },
    families: hard::WAYS,
    hard: |random, family| {
        // Ten cases are ten times the work, so they are rare.
        let count = match random.between(1, 50) {
            1 => 10,
            _ => random.pick(&[1, 1, 1, 1, 2, 3]),
        };
        (0..count)
            .map(|_| family(random, SUPPLY).sorted())
            .collect()
    },
    probes,
    unpayable_question: |amount| unlimited(amount, multiples(2, 7)),
    largest_tables: (10, 20),
    most_steps_on_boj: None,
};

fn read(input: &mut Reader) -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    for _ in 0..input.number("the number of cases", 1..=10)? {
        let kinds = input.number("the number of coins", 1..=20)?;
        let values = input.numbers(kinds, "a coin", 1..=10_000)?;
        if !values.is_sorted_by(|a, b| a < b) {
            return Err(Error::Maintenance(
                "the coins must be distinct and ascending".into(),
            ));
        }
        questions.push(unlimited(input.number("the amount", 1..=10_000)?, values));
    }
    Ok(questions)
}

fn write(questions: &[Question]) -> String {
    let case = |question: &Question| {
        let values: Vec<String> = question.values().iter().map(u64::to_string).collect();
        format!(
            "{}\n{}\n{}\n",
            values.len(),
            values.join(" "),
            question.amount
        )
    };
    format!(
        "{}\n{}",
        questions.len(),
        questions.iter().map(case).collect::<String>()
    )
}

fn probes() -> Vec<Vec<Question>> {
    let mut probes = probes::with_unlimited_coins();
    let (one, two) = (unlimited(1, [1]), unlimited(2, [2]));
    probes.extend([
        vec![one.clone(), one.clone()],
        vec![one, unlimited(1, [2])],
        vec![unlimited(4, [1, 2]), two.clone()],
        vec![two, unlimited(3, [1, 2]), unlimited(6, [2, 3])],
    ]);
    probes
}

fn ten(question: impl FnMut(u64) -> Question) -> Vec<Question> {
    (0..10).map(question).map(Question::sorted).collect()
}

/// The one odd coin leaves little for the even ones, whose cells grow past 112 bits.
fn one_odd_coin(odd: u64) -> Question {
    unlimited(9999, multiples(2, 19).chain([odd]))
}

/// Small coins that share no divisor early on leave a kernel the fewest cells to skip.
const SLOWEST: [u64; 20] = [
    1, 6, 10, 214, 914, 956, 1059, 1240, 1545, 2479, 2674, 3634, 3697, 3928, 3987, 4012, 4015,
    5126, 6697, 7097,
];

fn cases(random: &mut Random) -> Cases {
    let mut drawn = |kinds: u64, low: u64, high: u64, amount: u64| {
        ten(|_| unlimited(amount, random.distinct(kinds, low, high)).with_ways_at_most(MOST_WAYS))
    };
    vec![
        (
            "sample",
            vec![
                unlimited(1000, [1, 2]),
                unlimited(100, [1, 5, 10]),
                unlimited(22, [5, 7]),
            ],
        ),
        ("smallest", vec![unlimited(1, [1])]),
        (
            "order-is-ignored",
            vec![unlimited(9, [2, 3, 5]), unlimited(4, [1, 2])],
        ),
        (
            "unpayable",
            vec![
                unlimited(43, [6, 9, 20]),
                unlimited(44, [6, 9, 20]),
                unlimited(1, [2]),
            ],
        ),
        (
            "coin-above-amount",
            ten(|i| unlimited(i + 1, [2, 5, 9, 10_000])),
        ),
        (
            "every-coin-above-amount",
            ten(|i| unlimited(1 + 1100 * i, 9981..=10_000)),
        ),
        (
            "coin-equals-amount",
            ten(|i| unlimited(10_000 - i, [7, 10_000 - i])),
        ),
        ("one-kind", ten(|i| unlimited(10_000, [i + 1]))),
        (
            "amount-one",
            ten(|i| unlimited(1, (1..=20).map(|value| value + i % 2))),
        ),
        ("same-case-again", ten(|_| unlimited(100, [1, 5, 10, 25]))),
        (
            "same-amount-other-coins",
            ten(|i| unlimited(500, [2 + i, 13, 50])),
        ),
        (
            "same-coins-other-amounts",
            ten(|i| unlimited([30, 9000][i as usize % 2] + 7 * i, [3, 7, 50])),
        ),
        (
            "fewer-coins-each-case",
            ten(|i| unlimited(90 + i, 1..=20 - 2 * i)),
        ),
        (
            "more-coins-each-case",
            ten(|i| unlimited(90 - i, 1..=2 + 2 * i)),
        ),
        (
            "shared-divisor",
            ten(|i| unlimited(600 + i, multiples(6, 20))),
        ),
        (
            "only-the-last-coin-pays",
            ten(|i| unlimited(9999 - 2 * i, multiples(300, 19).chain([9999 - 2 * i]))),
        ),
        (
            "unpayable-after-many-tries",
            ten(|i| unlimited(9999 - 2 * i, multiples(2, 20))),
        ),
        (
            "cells-past-112-bits",
            ten(|i| one_odd_coin([9973, 9801][i as usize % 2] + 2 * i)),
        ),
        (
            "odd-coin-first",
            ten(|i| unlimited(9999 - 1000 * i, multiples(200, 19).chain([1 + 2 * i]))),
        ),
        (
            "largest-answer",
            vec![unlimited(9737, [10, 19, 21, 25, 28, 129])],
        ),
        (
            "answers-near-the-bound",
            ten(|i| unlimited(10_000, 1..=20 - i - i / 2).with_largest_payable_amount(MOST_WAYS)),
        ),
        (
            "powers-of-two",
            ten(|i| {
                unlimited(10_000, (i..14).map(|bit| 1 << bit))
                    .with_largest_payable_amount(MOST_WAYS)
            }),
        ),
        ("random-small", drawn(4, 1, 15, 60)),
        ("random-few-small-coins", drawn(4, 1, 12, 10_000)),
        ("random-many-small-coins", drawn(20, 1, 100, 10_000)),
        ("random-middling-coins", drawn(20, 150, 700, 10_000)),
        ("random-any-coins", drawn(20, 1, 10_000, 10_000)),
        ("random-coins-around-amount", drawn(20, 1, 3000, 1500)),
        (
            "slowest-middling-coins",
            ten(|i| unlimited(10_000, (0..19).map(|k| 621 + 6 * k + 2 * i).chain([1]))),
        ),
        (
            "every-limit-at-once",
            ten(|i| unlimited(10_000, (1..=19).map(|k| 499 * k + i).chain([10_000]))),
        ),
        (
            "slowest-small-coins",
            ten(|i| unlimited(9991 - i, SLOWEST).with_largest_payable_amount(MOST_WAYS)),
        ),
        (
            "longest-unpayable-chain",
            vec![unlimited(9999, [2]), unlimited(9999, [2, 4])],
        ),
        ("long-chain-with-choices", vec![unlimited(10_000, [1, 2])]),
    ]
}
