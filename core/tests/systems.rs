//! The questions about a set of coins, against the plain table.
mod common;
use coin_core::{exact, Error};
use common::*;

#[test]
fn the_first_greedy_failure_is_the_plain_tables() {
    let (mut random, mut failures) = (Random(16), 0);
    for _ in 0..2000 {
        let unit = random.pick(&[1, 1, 5]);
        let mut coins: Vec<u64> = (0..random.up_to(6))
            .map(|_| unit * random.up_to(60))
            .collect();
        coins.push(unit);
        let kinds = unlimited(&coins);
        let by_greedy = |mut left: u64| {
            let mut taken = 0;
            while let Some(coin) = coins.iter().filter(|&&coin| coin <= left).max() {
                (left, taken) = (left - coin, taken + 1);
            }
            taken
        };
        // A failure, if any, lies below the sum of the two largest coins (Kozen and Zaks, 1994).
        let fewest = plain(&kinds, 120 * unit).into_iter().map(|cell| cell.range);
        let expected = (0..).zip(fewest).find_map(|(amount, range)| {
            let (greedy, fewest) = (by_greedy(amount), range?.0);
            (greedy > fewest).then_some((amount, Some(greedy), Some(fewest)))
        });
        let found = exact::greedy_failure(&coins).unwrap().map(|failure| {
            let total = |used: Vec<u64>| checked_total(Some(used), &kinds, failure.amount);
            (failure.amount, total(failure.greedy), total(failure.fewest))
        });
        assert_eq!(found, expected, "{coins:?}");
        failures += u32::from(found.is_some());
    }
    assert!((200..1800).contains(&failures));
}

#[test]
fn the_largest_unpayable_amount_is_the_plain_tables() {
    let mut random = Random(17);
    for _ in 0..1000 {
        let coins: Vec<u64> = (0..random.between(1, 5))
            .map(|_| random.between(1, 60))
            .collect();
        let row = plain(&unlimited(&coins), 4000);
        let unpaid = row.iter().rposition(|cell| cell.ways == 0);
        match exact::frobenius(&coins) {
            // Without a common divisor, every amount past 60² can be paid.
            Err(Error::Invalid(_)) => assert!(unpaid > Some(3600), "{coins:?}"),
            found => assert_eq!(found, Ok(unpaid.map(|amount| amount as u128)), "{coins:?}"),
        }
    }
    // Sylvester's a b − a − b, past 64 bits.
    let (a, b) = (10_u128.pow(18), 10_u128.pow(18) + 1);
    assert_eq!(
        exact::frobenius(&[a as u64, b as u64]),
        Ok(Some(a * b - a - b))
    );
    // The last coin is the sum of the others, so it changes nothing but the method.
    let (a, b) = (1000_u128, 10_u128.pow(18) + 1);
    let coins = [a as u64, b as u64, (a + b) as u64];
    assert_eq!(exact::frobenius(&coins), Ok(Some(a * b - a - b)));
}
