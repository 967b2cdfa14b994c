//! BOJ 2091 동전.
use super::definition::{one_question_each, Asks, Cases, Definition};
use super::hard::{self, Supply};
use super::question::{self, purse, Question, CENTS};
use super::{
    limits::StatedLimits,
    reader::{Bounds, Reader},
};
use crate::error::{Error, Result};
use crate::random::Random;

const SUPPLY: Supply = Supply {
    most_kinds: 4,
    has_repeats: false,
    has_stocks: true,
    coin_above_the_amount: Some(25),
};

pub const DEFINITION: Definition = Definition {
    name: "boj2091",
    source: "core/examples/boj2091.rs",
    limits: StatedLimits {
        time_ms: 2000,
        memory_mb: 128,
        ..StatedLimits::DEFAULT
    },
    asks: Asks::Most,
    read,
    write,
    oracle,
    cases,
    random: |random, size| {
        if question::is_time_for_a_corner(random, size) {
            let mut stock = || [0, 10_001 - random.skewed(4)][random.between(0, 1) as usize];
            let stocks = [stock(), stock(), 0, 0];
            return vec![purse(question::corner_amount(random), stocks)];
        }
        let amount = random.skewed((4 * size).min(10_000));
        let stock = |value: u64| random.skewed((amount / value).min(9999) + 2) - 1;
        vec![purse(amount, CENTS.map(stock))]
    },
    unrelated: |random, size| {
        let stocks = CENTS.map(|_| random.skewed(size.min(10_001)) - 1);
        vec![purse(random.skewed(size.min(10_000)), stocks)]
    },
    families: hard::MOST,
    hard: |random, family| vec![family(random, SUPPLY)],
    probes,
    unpayable_question: |amount| purse(amount, [3, 10_000, 10_000, 10_000]),
    largest_tables: (1, 100),
    most_steps_on_boj: None,
};

fn read(input: &mut Reader) -> Result<Vec<Question>> {
    let amount = input.number("the amount", 1..=10_000)?;
    let [ones, fives, tens, quarters] =
        ["the 1s", "the 5s", "the 10s", "the 25s"].map(|what| input.number(what, 0..=10_000));
    Ok(vec![purse(amount, [ones?, fives?, tens?, quarters?])])
}

fn write(questions: &[Question]) -> String {
    let stocks = questions[0]
        .coins
        .iter()
        .map(|coin| format!(" {}", coin.stock));
    format!("{}{}\n", questions[0].amount, stocks.collect::<String>())
}

fn oracle(question: &Question, _: &mut Bounds) -> Result<String> {
    let (mut best, mut tied) = ([0; 4], false);
    for used in question::payments_in_cents(question) {
        let (coins, most): (u64, u64) = (used.iter().sum(), best.iter().sum());
        if coins >= most {
            (best, tied) = (used, coins == most);
        }
    }
    if tied {
        Err(Error::Maintenance(
            "two payments tie, and the statement accepts only one".into(),
        ))
    } else {
        Ok(best.map(|count| count.to_string()).join(" "))
    }
}

fn probes() -> Vec<Vec<Question>> {
    let purses = [
        (1, [0, 0, 0, 0]),
        (1, [1, 0, 0, 0]),
        (2, [1, 0, 0, 0]),
        (2, [3, 1, 0, 0]),
        (5, [0, 1, 0, 0]),
        (5, [5, 1, 0, 0]),
        (5, [4, 1, 0, 0]),
        (6, [2, 1, 0, 0]),
        (10, [0, 0, 1, 0]),
        (10, [0, 1, 1, 0]),
        (10, [5, 0, 1, 0]),
        (10, [0, 2, 1, 0]),
        (12, [5, 3, 1, 2]),
        (15, [4, 0, 2, 1]),
        (20, [6, 1, 2, 0]),
        (25, [0, 0, 0, 1]),
        (25, [0, 1, 1, 0]),
        (25, [0, 1, 2, 1]),
        (26, [1, 4, 0, 1]),
        (30, [0, 0, 3, 1]),
        (30, [0, 1, 3, 1]),
        (41, [1, 1, 1, 1]),
        (49, [24, 0, 4, 1]),
        (50, [0, 0, 4, 2]),
        (61, [15, 0, 4, 1]),
        (77, [9, 1, 1, 3]),
    ];
    purses
        .map(|(amount, stocks)| vec![purse(amount, stocks)])
        .into()
}

fn cases(random: &mut Random) -> Cases {
    let mut drawn = |stocks: [u64; 4]| {
        purse(
            random.between(5000, 10_000),
            stocks.map(|most| random.between(most / 2, most)),
        )
    };
    one_question_each([
        ("sample", purse(12, [5, 3, 1, 2])),
        ("smallest", purse(1, [1, 0, 0, 0])),
        ("empty-purse", purse(1, [0; 4])),
        ("every-limit-at-once", purse(10_000, [10_000; 4])),
        (
            "ones-one-short",
            purse(10_000, [9999, 10_000, 10_000, 10_000]),
        ),
        ("only-fives", purse(10_000, [0, 10_000, 0, 0])),
        ("only-tens", purse(10_000, [0, 0, 1000, 0])),
        ("only-quarters", purse(10_000, [0, 0, 0, 400])),
        ("whole-purse", purse(9999, [1234, 503, 250, 150])),
        ("purse-one-short", purse(10_000, [1234, 503, 250, 150])),
        ("too-few-ones", purse(9999, [3, 10_000, 10_000, 10_000])),
        ("no-five-and-no-quarter", purse(9995, [4, 0, 10_000, 0])),
        ("unpayable-15", purse(15, [4, 0, 9, 9])),
        ("give-back-five-ones", purse(10, [5, 0, 1, 0])),
        ("give-back-24-ones", purse(25, [24, 0, 0, 1])),
        ("give-back-a-five", purse(30, [0, 1, 3, 1])),
        ("give-back-four-fives", purse(26, [1, 4, 0, 1])),
        ("give-back-four-tens", purse(50, [0, 0, 4, 2])),
        ("tens-need-a-quarter", purse(9995, [0, 0, 10_000, 10_000])),
        ("a-quarter-keeps-more-ones", purse(49, [24, 0, 10, 1])),
        (
            "a-quarter-keeps-more-ones-at-size",
            purse(9999, [4004, 0, 10_000, 10_000]),
        ),
        ("best-part-spends-a-stock", purse(61, [15, 0, 4, 1])),
        ("best-part-spends-two-stocks", purse(186, [15, 0, 8, 4])),
        ("give-back-three-kinds", purse(77, [9, 1, 1, 3])),
        ("two-quarters-or-five-tens", purse(151, [4, 0, 12, 6])),
        (
            "unpayable-after-many-tries",
            purse(9994, [3, 2000, 1000, 400]),
        ),
        ("random-few-ones", drawn([20, 300, 300, 600])),
        ("random-few-fives", drawn([3000, 3, 200, 600])),
        ("random-few-tens", drawn([2000, 400, 3, 600])),
        ("random-few-quarters", drawn([900, 500, 2000, 3])),
        ("random-few-small-coins", drawn([12, 4, 6, 900])),
        ("only-ones-at-the-limit", purse(10_000, [10_000, 0, 0, 0])),
        ("only-ones-and-one-short", purse(10_000, [9999, 0, 0, 0])),
        ("longest-unpayable-chain", purse(9999, [0, 10_000, 0, 0])),
        // In these, a payment that is nearly the best wins if the coins are counted slightly wrong.
        ("close-rival-payment", purse(83, [17, 16, 5, 1])),
        ("close-rival-with-many-quarters", purse(235, [79, 4, 6, 10])),
        ("close-rival-with-many-ones", purse(915, [786, 36, 18, 2])),
        ("more-ones-than-the-amount", purse(3, [40, 0, 0, 0])),
        ("more-fives-than-the-amount", purse(12, [2, 40, 0, 0])),
        ("more-tens-than-the-amount", purse(21, [1, 0, 40, 0])),
        ("more-quarters-than-the-amount", purse(26, [1, 0, 0, 40])),
        ("stocks-equal-the-amount", purse(30, [0, 30, 30, 30])),
        ("stocks-equal-the-values", purse(56, [1, 5, 10, 25])),
        ("one-five-pays", purse(5, [0, 1, 0, 0])),
        (
            "every-stock-far-above-the-amount",
            purse(41, [10_000, 9000, 8000, 7000]),
        ),
    ])
}
