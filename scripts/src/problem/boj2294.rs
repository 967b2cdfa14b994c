//! BOJ 2294 동전 2.
use super::definition::{one_question_each, Asks, Cases, Definition};
use super::hard::{self, Supply};
use super::question::{self, multiples, unlimited, Question};
use super::{limits::StatedLimits, probes, reader::Bounds};
use crate::{error::Result, random::Random};

const SUPPLY: Supply = Supply {
    most_kinds: 100,
    has_repeats: true,
    has_stocks: false,
    coin_above_the_amount: Some(100_000),
};

pub const DEFINITION: Definition = Definition {
    name: "boj2294",
    source: "boj2294/src/main.rs",
    limits: StatedLimits {
        time_ms: 1000,
        memory_mb: 128,
        extra_time: false,
        ..StatedLimits::DEFAULT
    },
    asks: Asks::Fewest,
    read: question::read_coin_lines,
    write: question::write_coin_lines,
    oracle,
    cases,
    random: |random, size| {
        let mut question = question::random(random, size, 100, 100_000);
        if random.between(0, 3) == 0 {
            question.coins.push(question.coins[0]);
        }
        vec![question]
    },
    unrelated: |random, size| vec![question::unrelated(random, size, 100, 100_000)],
    families: hard::FEWEST,
    hard: |random, family| {
        let question = family(random, SUPPLY);
        vec![hard::in_some_order(random, question)]
    },
    probes: probes::with_unlimited_coins,
    unpayable_question: |amount| unlimited(amount, multiples(2, 7)),
    largest_tables: (1, 100),
    most_steps_on_boj: None,
};

fn oracle(question: &Question, bounds: &mut Bounds) -> Result<String> {
    Ok(match question.fewest()[question.amount as usize] {
        Some(coins) => bounds.check("the answer", 1..=10_000, coins)?.to_string(),
        None => "-1".into(),
    })
}

fn cases(random: &mut Random) -> Cases {
    let mut drawn = |amount: u64, kinds: u64, low: u64, high: u64| {
        unlimited(amount, random.distinct(kinds, low, high))
    };
    one_question_each([
        ("sample", unlimited(15, [1, 5, 12])),
        ("smallest", unlimited(1, [1])),
        ("coin-above-amount", unlimited(2, [3])),
        ("one-coin-leaves-a-rest", unlimited(7, [2])),
        ("greedy-takes-too-many", unlimited(20, [1, 10, 11])),
        ("greedy-gets-stuck", unlimited(13, [5, 2, 9, 10])),
        ("large-coin-first", unlimited(7, [100_000, 5, 8, 2])),
        (
            "repeated-coins",
            unlimited(34, [7, 7, 3, 7, 3, 12, 12, 1, 19]),
        ),
        ("largest-answer", unlimited(10_000, [1])),
        ("answer-9999", unlimited(9999, [10_000, 1])),
        ("one-coin-100-times", unlimited(10_000, [1; 100])),
        (
            "coin-equals-amount",
            unlimited(10_000, [10_001, 9999, 10_000, 1]),
        ),
        (
            "coins-past-16-bits",
            unlimited(10_000, [75_536, 70_536, 65_536, 42_768, 32_768, 3, 7]),
        ),
        ("largest-unpayable", unlimited(9701, [99, 100])),
        ("largest-coin-unused", unlimited(10_000, [101, 100])),
        (
            "many-of-a-middle-coin",
            unlimited(9900, [1, 103, 100, 2, 107]),
        ),
        ("thousands-of-coins", unlimited(9998, [2, 3])),
        (
            "thirteen-kinds-used",
            unlimited(8191, (0..14).rev().map(|bit| 1 << bit)),
        ),
        (
            "only-the-last-coin-pays",
            unlimited(9999, multiples(100, 99).chain([3333])),
        ),
        (
            "only-the-first-coin-pays",
            unlimited(
                10_000,
                [16].into_iter().chain((0..99).map(|k| 5001 + 2 * k)),
            ),
        ),
        (
            "unpayable-after-many-tries",
            unlimited(9999, multiples(2, 100)),
        ),
        (
            "one-odd-coin",
            unlimited(9999, multiples(2, 99).rev().chain([9001])),
        ),
        ("unpayable-with-no-divisor", drawn(10_000, 100, 3334, 4999)),
        ("every-coin-above-amount", drawn(1, 100, 2, 100_000)),
        ("random-small", drawn(97, 4, 5, 30)),
        ("random-few-coins", drawn(9973, 5, 100, 900)),
        ("random-middling-coins", drawn(10_000, 100, 15, 700)),
        ("random-large-coins", drawn(9876, 30, 500, 10_000)),
        (
            "every-limit-at-once",
            unlimited(
                10_000,
                (0..100).map(|k| 100_000 - 1010 * k + k % 7 * (k / 50)),
            ),
        ),
        ("most-work", unlimited(10_000, 1..=100)),
        (
            "slowest",
            unlimited(10_000, [1].into_iter().chain((0..99).map(|k| 101 + 2 * k))),
        ),
        ("longest-unpayable-chain", unlimited(9999, [2])),
        ("long-unpayable-chain-of-two-coins", unlimited(9999, [4, 2])),
        ("long-chain-with-choices", unlimited(10_000, [1, 2])),
        ("more-kinds-than-the-amount", unlimited(3, [2, 7, 4, 5, 1])),
    ])
}
