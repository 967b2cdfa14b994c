//! BOJ 2624 동전 바꿔주기.
use super::definition::{one_question_each, Asks, Cases, Definition};
use super::hard::{self, Supply};
use super::question::{self, limited, multiples, Question};
use super::{limits::StatedLimits, probes, reader::Reader};
use crate::{error::Result, random::Random};

const MOST_WAYS: u64 = (1 << 31) - 1;
/// BOJ accepted three plain loops in Python in 0.2 to 0.4 seconds, which is a few million steps.
const MOST_STEPS_ON_BOJ: u64 = 7_000_000;

const SUPPLY: Supply = Supply {
    most_kinds: 100,
    has_repeats: true,
    has_stocks: true,
    coin_above_the_amount: None,
};

pub const DEFINITION: Definition = Definition {
    name: "boj2624",
    source: "boj2624/src/main.rs",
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
        let drawn = question::random(random, size, 100, 10_000);
        let (mut values, most) = (drawn.values(), random.skewed(size.min(1000)));
        if random.between(0, 3) == 0 {
            values.push(values[0]);
        }
        vec![with_stocks(random, drawn.amount, values, most)]
    },
    unrelated: |random, size| {
        let drawn = question::unrelated(random, size, 100, 10_000);
        vec![with_stocks(
            random,
            drawn.amount,
            drawn.values(),
            size.min(1000),
        )]
    },
    families: hard::WAYS_FROM_A_STOCK,
    hard: |random, family| {
        let mut question = family(random, SUPPLY);
        question.coins.retain(|coin| coin.value <= question.amount);
        vec![hard::in_some_order(random, question)]
    },
    probes: probes::with_stocks,
    unpayable_question: |amount| limited(amount, each(200, multiples(2, 7))),
    largest_tables: (5, 100),
    most_steps_on_boj: Some(MOST_STEPS_ON_BOJ),
};

fn read(input: &mut Reader) -> Result<Vec<Question>> {
    let amount = input.number("the amount", 1..=10_000)?;
    let mut coins = Vec::new();
    for _ in 0..input.number("the number of coins", 1..=100)? {
        let value = input.number("a coin", 1..=10_000)?;
        input
            .bounds
            .check("a coin within the amount", 1..=amount, value)?;
        coins.push((value, input.number("a stock", 1..=1000)?));
    }
    Ok(vec![limited(amount, coins)])
}

fn write(questions: &[Question]) -> String {
    let Question { amount, coins } = &questions[0];
    let lines = coins
        .iter()
        .map(|coin| format!("{} {}\n", coin.value, coin.stock));
    format!("{amount}\n{}\n{}", coins.len(), lines.collect::<String>())
}

fn each(stock: u64, values: impl IntoIterator<Item = u64>) -> Vec<(u64, u64)> {
    values.into_iter().map(|value| (value, stock)).collect()
}

/// Stocks up to `most`, with the amount lowered and coins dropped until the question is legal.
fn with_stocks(random: &mut Random, amount: u64, values: Vec<u64>, most: u64) -> Question {
    let coins = values
        .into_iter()
        .map(|value| (value, random.between(1, most)));
    let mut question = limited(amount, coins).with_ways_at_most(MOST_WAYS);
    question.coins.retain(|coin| coin.value <= question.amount);
    question
}

fn cases(random: &mut Random) -> Cases {
    // The one odd coin leaves 198 for the even ones, whose cells grow past 200 bits.
    let one_odd_coin = limited(9999, each(1000, multiples(2, 99).chain([9801])));
    // The amount is 100 below the stock's worth, so it has only as many ways as 100 has, but the
    // cells between are huge.
    let nearly_all = limited(9970, each(2, 1..=99).into_iter().chain([(1, 170)]));
    let shuffled = one_odd_coin.clone().shuffled(random);
    let mut drawn = |amount: u64, kinds: u64, low: u64, high: u64, most: u64| {
        let values = random.distinct(kinds, low, high);
        with_stocks(random, amount, values, most)
    };
    one_question_each([
        ("sample", limited(20, [(5, 3), (10, 2), (1, 5)])),
        ("smallest", limited(1, [(1, 1)])),
        ("coin-equals-amount", limited(10_000, [(10_000, 1000)])),
        ("stock-one-short", limited(1001, [(1, 1000)])),
        ("whole-stock-of-1000", limited(10_000, [(10, 1000)])),
        (
            "whole-stock-of-every-kind",
            limited(10_000, each(2, 1..=99).into_iter().chain([(100, 1)])),
        ),
        (
            "stock-one-short-of-each",
            limited(60, [(12, 4), (5, 11), (30, 1), (4, 14), (20, 2)]),
        ),
        (
            "repeated-values",
            limited(12, [(2, 3), (3, 1), (2, 3), (3, 4), (2, 1)]),
        ),
        ("one-value-100-times", limited(5, each(1000, [1; 100]))),
        (
            "single-coins",
            limited(2000, each(1, 1..=100)).with_largest_payable_amount(MOST_WAYS),
        ),
        ("four-small-coins", limited(1000, each(1000, 1..=4))),
        (
            "large-stocks-run-out",
            limited(6000, [(3, 700), (1, 1000), (7, 257), (2, 999)]),
        ),
        (
            "only-the-last-coin-pays",
            limited(9999, each(3, multiples(100, 99).chain([9999]))),
        ),
        (
            "unpayable-after-many-tries",
            limited(9999, each(1000, multiples(2, 100))),
        ),
        (
            "stock-times-coin-past-16-bits",
            limited(
                10_000,
                [(256, 256), (8, 90), (4096, 16), (656, 100), (5000, 1000)],
            ),
        ),
        ("most-work", one_odd_coin.clone()),
        ("odd-coin-first", one_odd_coin.reversed()),
        ("odd-coin-anywhere", shuffled),
        ("nearly-the-whole-stock", nearly_all),
        (
            "slowest-repeated-ones",
            limited(9998, each(101, [1; 99]).into_iter().chain([(9997, 1)])),
        ),
        (
            "largest-answer",
            limited(10_000, each(1000, 1..=7)).with_exactly(MOST_WAYS),
        ),
        (
            "every-limit-at-once",
            limited(
                10_000,
                each(1000, (1..=100).map(|k| 298 + 97 * k + k / 100 * 2)),
            ),
        ),
        ("random-small", drawn(60, 6, 1, 15, 5)),
        ("random-tiny-stocks", drawn(10_000, 25, 1, 1200, 3)),
        ("random-few-small-coins", drawn(10_000, 5, 3, 30, 1000)),
        ("random-many-small-coins", drawn(10_000, 100, 1, 150, 20)),
        ("random-middling-coins", drawn(10_000, 100, 800, 2500, 8)),
        ("random-any-coins", drawn(10_000, 100, 1, 10_000, 1000)),
        ("slowest-tiny-stocks", limited(10_000, each(1, 1450..1550))),
        (
            "slowest-large-coins",
            limited(
                10_000,
                each(1000, [7].into_iter().chain((0..99).map(|k| 4000 + 41 * k))),
            ),
        ),
        ("longest-unpayable-chain", limited(1999, [(2, 1000)])),
        (
            "tiny-coins-fall-far-short",
            limited(10_000, [(1, 1000), (2, 1000)]),
        ),
        ("whole-stock-of-1000-ones", limited(1000, [(1, 1000)])),
        (
            "largest-amount-from-a-small-stock",
            limited(10_000, [(5000, 2), (2500, 3)]),
        ),
        // A slow program skips the heavy cases, so what they catch has a light case too.
        (
            "light-stock-worth-millions",
            limited(4000, [(4000, 1000), (1000, 4)]),
        ),
        (
            "light-stock-times-coin-past-16-bits",
            limited(2048, [(256, 256), (8, 90), (656, 100)]),
        ),
        (
            "light-large-stocks-run-out",
            limited(2200, [(3, 300), (1, 1000), (2, 257)]),
        ),
        (
            "light-largest-answer",
            limited(300, each(100, 1..=9)).with_exactly(MOST_WAYS),
        ),
        ("light-coin-of-10000", limited(10_000, [(10_000, 1)])),
        (
            "light-largest-answer-in-one-cell",
            limited(
                1407,
                each(1000, multiples(2, 6)).into_iter().chain([(1, 1)]),
            ),
        ),
        (
            "light-nearly-the-whole-stock",
            limited(799, each(100, [1; 8])),
        ),
        (
            "light-odd-coin-first",
            limited(1499, each(12, [1401].into_iter().chain(multiples(2, 60)))),
        ),
        ("stocks-above-the-amount", limited(6, [(1, 40), (4, 9)])),
        (
            "more-kinds-than-the-amount",
            limited(3, [(1, 2), (2, 1), (3, 1), (1, 1)]),
        ),
        ("every-coin-is-needed", limited(5, [(2, 1), (3, 1)])),
        (
            "shared-divisor-misses-the-amount",
            limited(7, [(6, 1), (4, 1)]),
        ),
        (
            "only-the-small-coins-share-a-divisor",
            limited(
                10_000,
                [
                    (696, 14),
                    (9053, 1),
                    (82, 121),
                    (7144, 1),
                    (1919, 5),
                    (3527, 2),
                ],
            ),
        ),
        (
            "light-cells-past-64-bits",
            limited(2999, each(12, multiples(2, 99).chain([2901]))),
        ),
    ])
}
