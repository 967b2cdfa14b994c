//! BOJ 2293 동전 1.
use super::definition::{one_question_each, Asks, Cases, Definition};
use super::hard::{self, Supply};
use super::question::{self, multiples, unlimited, Question};
use super::{limits::StatedLimits, probes, reader::Reader};
use crate::error::{Error, Result};
use crate::random::Random;
use std::collections::BTreeSet;

const MOST_WAYS: u64 = (1 << 31) - 1;

const SUPPLY: Supply = Supply {
    most_kinds: 100,
    has_repeats: false,
    has_stocks: false,
    coin_above_the_amount: Some(100_000),
};

pub const DEFINITION: Definition = Definition {
    name: "boj2293",
    source: "core/examples/boj2293.rs",
    limits: StatedLimits {
        time_ms: 500,
        memory_mb: 4,
        extra_time: false,
        ..StatedLimits::DEFAULT
    },
    asks: Asks::Ways,
    read,
    write: question::write_coin_lines,
    oracle: |question, bounds| question::count_ways(question, bounds, MOST_WAYS),
    cases,
    random: |random, size| {
        vec![question::random(random, size, 100, 100_000).with_ways_at_most(MOST_WAYS)]
    },
    unrelated: |random, size| {
        vec![question::unrelated(random, size, 100, 100_000).with_ways_at_most(MOST_WAYS)]
    },
    families: hard::WAYS,
    hard: |random, family| {
        let question = family(random, SUPPLY);
        vec![hard::in_some_order(random, question)]
    },
    probes: probes::with_unlimited_coins,
    unpayable_question: |amount| unlimited(amount, multiples(2, 7)),
    largest_tables: (1, 100),
    most_steps_on_boj: None,
};

fn read(input: &mut Reader) -> Result<Vec<Question>> {
    let questions = question::read_coin_lines(input)?;
    let coins = &questions[0].coins;
    if BTreeSet::from_iter(coins).len() == coins.len() {
        Ok(questions)
    } else {
        Err(Error::Maintenance("the coins must be distinct".into()))
    }
}

fn cases(random: &mut Random) -> Cases {
    // The one odd coin leaves 198 for the even ones, whose cells grow past 200 bits.
    let one_odd_coin = unlimited(9999, multiples(2, 99).chain([9801]));
    let shuffled = one_odd_coin.clone().shuffled(random);
    let mut drawn = |amount: u64, kinds: u64, low: u64, high: u64| {
        unlimited(amount, random.distinct(kinds, low, high)).with_ways_at_most(MOST_WAYS)
    };
    one_question_each([
        ("sample", unlimited(10, [1, 2, 5])),
        ("smallest", unlimited(1, [1])),
        ("coin-above-amount", unlimited(2, [3])),
        ("one-coin-leaves-a-rest", unlimited(7, [2])),
        ("one-coin-divides", unlimited(10_000, [16])),
        ("large-coin-first", unlimited(9, [100_000, 5, 10, 2, 3])),
        ("unpayable", unlimited(43, [20, 9, 6])),
        ("only-ones", unlimited(10_000, [1])),
        (
            "first-coin-does-not-divide",
            unlimited(10_000, [3, 10_000, 7]),
        ),
        (
            "coin-equals-amount",
            unlimited(10_000, [10_001, 9999, 10_000, 1]),
        ),
        (
            "coins-past-16-bits",
            unlimited(10_000, [75_536, 70_536, 65_536, 42_768, 32_768, 3, 7]),
        ),
        ("largest-unpayable", unlimited(9701, [99, 100])),
        ("shared-divisor", unlimited(600, multiples(6, 100).rev())),
        ("partitions-of-100", unlimited(100, 1..=100)),
        (
            "only-the-last-coin-pays",
            unlimited(9999, multiples(100, 99).chain([3333])),
        ),
        (
            "unpayable-after-many-tries",
            unlimited(9999, multiples(2, 100)),
        ),
        ("cells-past-200-bits", one_odd_coin.clone()),
        ("odd-coin-first", one_odd_coin.reversed()),
        ("odd-coin-anywhere", shuffled),
        (
            "largest-answer",
            unlimited(10_000, 1..=7).with_exactly(MOST_WAYS),
        ),
        ("every-coin-above-amount", drawn(1, 100, 2, 100_000)),
        ("random-small", drawn(60, 5, 1, 15)),
        ("random-few-small-coins", drawn(10_000, 4, 1, 12)),
        ("random-many-small-coins", drawn(10_000, 100, 1, 150)),
        ("random-middling-coins", drawn(10_000, 100, 800, 2500)),
        ("random-large-coins", drawn(10_000, 100, 1, 10_000)),
        ("random-any-coins", drawn(10_000, 100, 1, 30_000)),
        (
            "every-limit-at-once",
            unlimited(10_000, (0..100).map(|k| 100_000 - 1010 * k)),
        ),
        (
            "slowest",
            unlimited(10_000, [1].into_iter().chain(2000..2099)),
        ),
        ("longest-unpayable-chain", unlimited(9999, [2])),
        ("long-unpayable-chain-of-two-coins", unlimited(9999, [4, 2])),
        ("long-chain-with-choices", unlimited(10_000, [1, 2])),
        (
            "shared-divisor-misses-a-small-amount",
            unlimited(17, [14, 16, 10, 8, 4, 12, 6]),
        ),
        ("more-kinds-than-the-amount", unlimited(3, [2, 7, 1, 3, 5])),
        // With glibc, 250 cells fill their allocation, so a write one cell past them does harm.
        (
            "no-slack-after-the-table",
            unlimited(
                249,
                [
                    1, 4, 5, 6, 8, 11, 13, 15, 19, 20, 21, 22, 26, 28, 31, 34, 37, 40, 42, 44, 45,
                ],
            ),
        ),
    ])
}
