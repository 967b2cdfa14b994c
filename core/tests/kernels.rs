//! The kernels against brute force, the plain table and published values.
mod common;
use coin_core::{bounded, fewest, modular, pick, unbounded, Error};
use common::*;

fn exact_or_overflow(ways: u128) -> Result<u64, Error> {
    (ways < u32::MAX.into())
        .then_some(ways as u64)
        .ok_or(Error::Overflow)
}

#[test]
fn small_questions_agree_with_brute_force() {
    for (kinds, amount) in small_questions() {
        let all = payments(&kinds, amount);
        let sizes = || all.iter().map(|counts| counts.iter().sum::<u64>());
        assert_eq!(bounded::ways(&kinds, amount), Ok(all.len() as u64));
        let used = pick::most(&kinds, amount).unwrap();
        assert_eq!(checked_total(used, &kinds, amount), sizes().max());
        if kinds.iter().all(|kind| kind.1 == UNLIMITED) {
            assert_eq!(
                unbounded::ways(&values(&kinds), amount),
                Ok(all.len() as u64)
            );
            assert_eq!(fewest::count(&values(&kinds), amount), Ok(sizes().min()));
        }
    }
}

#[test]
fn seeded_questions_agree_with_the_plain_table() {
    let mut random = Random(1);
    for _ in 0..3000 {
        let (kinds, amount) = (random.kinds(16, 300), random.up_to(3000));
        let limited = plain(&kinds, amount)[amount as usize];
        let ways = bounded::ways(&kinds, amount);
        assert_eq!(ways, exact_or_overflow(limited.ways), "{amount} {kinds:?}");
        let used = pick::most(&kinds, amount).unwrap();
        assert_eq!(
            checked_total(used, &kinds, amount),
            limited.range.map(|range| range.1)
        );

        let (coins, amount) = (values(&kinds), random.up_to(100_000));
        let free = plain(&unlimited(&coins), amount)[amount as usize];
        let ways = unbounded::ways(&coins, amount);
        assert_eq!(ways, exact_or_overflow(free.ways), "{amount} {coins:?}");
        assert_eq!(
            fewest::count(&coins, amount),
            Ok(free.range.map(|range| range.0))
        );
    }
}

/// The kinds in a row of `published.tsv`, where each word is a value or a range, and any stock.
fn spelled_out(text: &str) -> Vec<Kind> {
    let number = |digits: &str| digits.parse::<u64>().unwrap();
    let kinds = |word: &str| {
        let limited = word.split_once('x');
        let (values, stock) = limited.map_or((word, UNLIMITED), |it| (it.0, number(it.1)));
        let (first, last) = values.split_once("..").unwrap_or((values, values));
        (number(first)..=number(last)).map(move |value| (value, stock))
    };
    text.split(' ').flat_map(kinds).collect()
}

#[test]
fn the_largest_amount_agrees_with_closed_forms() {
    const AMOUNT: u64 = 1_000_000;
    assert_eq!(unbounded::ways(&[1, 2], AMOUNT), Ok(AMOUNT / 2 + 1));
    assert_eq!(fewest::count(&[1], AMOUNT), Ok(Some(AMOUNT)));
    assert_eq!(
        pick::most(&[(1, AMOUNT), (2, 9)], AMOUNT),
        Ok(Some(vec![AMOUNT, 0]))
    );
    assert_eq!(
        bounded::ways(&[(1, AMOUNT); 9], AMOUNT),
        Err(Error::Overflow)
    );
    // The large coin must be used, and leaves 3 for nine kinds of 1: C(11, 3).
    let kinds = [vec![(1, 100_000); 9], vec![(AMOUNT - 3, 1)]].concat();
    assert_eq!(bounded::ways(&kinds, AMOUNT), Ok(165));
}

#[test]
fn modular_counts_are_the_remainders_of_plain_ones() {
    let mut random = Random(10);
    for _ in 0..1000 {
        let (coins, amount) = (values(&random.kinds(6, 20)), random.between(0, 45));
        let modulus = random.up_to(10_u64.pow(18));
        let remainder = |ways: u128| Ok((ways % u128::from(modulus)) as u64);
        let ways = plain(&unlimited(&coins), amount)[amount as usize].ways;
        assert_eq!(modular::ways(&coins, amount, modulus), remainder(ways));
        let ordered = modular::ordered_ways(&coins, amount, modulus);
        assert_eq!(
            ordered,
            remainder(plain_ordered(&coins, amount)[amount as usize])
        );
    }
    assert!(matches!(modular::ways(&[1], 1, 0), Err(Error::Invalid(_))));
    assert!(matches!(
        modular::ways(&[1], 1, u64::MAX),
        Err(Error::Limit(_))
    ));
}

#[test]
fn published_values_come_out_or_are_refused() {
    let mut answered = 0;
    for row in rows(include_str!("data/published.tsv")) {
        let (amount, kinds): (u64, Vec<Kind>) = (row[1].parse().unwrap(), spelled_out(row[2]));
        if amount > 1_000_000 {
            assert!(matches!(
                bounded::ways(&kinds, amount),
                Err(Error::Limit(_))
            ));
        } else if row[0] == "fewest" {
            assert_eq!(
                fewest::count(&values(&kinds), amount),
                Ok(row[3].parse().ok())
            );
        } else if row[0] == "count" {
            let expected = exact_or_overflow(row[3].parse().unwrap());
            assert_eq!(bounded::ways(&kinds, amount), expected, "{}", row[4]);
            if !row[2].contains('x') {
                assert_eq!(unbounded::ways(&values(&kinds), amount), expected);
            }
            answered += u32::from(expected.is_ok());
        }
    }
    assert_eq!(answered, 10);
}

#[test]
fn huge_inner_cells_leave_a_small_answer_exact() {
    // The odd coin is used once, and 26 is left for even coins: p(13) = 101, OEIS A000041.
    let coins: Vec<u64> = (1..20).map(|half| 2 * half).chain([9973]).collect();
    assert_eq!(unbounded::ways(&coins, 9999), Ok(101));
    // Here 198 is left: p(99).
    let kinds: Vec<Kind> = (1..100)
        .map(|half| (2 * half, 1000))
        .chain([(9801, 1)])
        .collect();
    assert_eq!(bounded::ways(&kinds, 9999), Ok(169_229_875));
}

#[test]
fn answers_are_exact_up_to_the_stated_edge() {
    // With the coins 1, 1, 1, the ways are C(amount + 2, 2), which passes 2^32 at 92681.
    for amount in 92_675..92_685 {
        let expected = exact_or_overflow(u128::from((amount + 2) * (amount + 1) / 2));
        assert_eq!(unbounded::ways(&[1; 3], amount), expected);
        assert_eq!(bounded::ways(&[(1, amount); 3], amount), expected);
    }
}

#[test]
fn a_zero_coin_and_a_large_amount_are_errors_and_a_huge_coin_is_not() {
    let ask = |coin: u64, amount: u64| {
        let kinds = [(coin, UNLIMITED), (1, UNLIMITED)];
        [
            unbounded::ways(&[coin, 1], amount).err(),
            bounded::ways(&kinds, amount).err(),
            fewest::count(&[coin, 1], amount).err(),
            pick::most(&kinds, amount).err(),
            modular::ways(&[coin, 1], amount, 7).err(),
            modular::ordered_ways(&[coin, 1], amount, 7).err(),
        ]
    };
    assert!(ask(0, 0)
        .iter()
        .all(|error| matches!(error, Some(Error::Invalid(_)))));
    assert!(ask(1, 1_000_001)
        .iter()
        .all(|error| matches!(error, Some(Error::Limit(_)))));
    assert_eq!(ask(u64::MAX, 1_000_000), [const { None }; 6]);
}
