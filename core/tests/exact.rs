//! Exact answers against brute force, the plain table and closed forms.
mod common;
use coin_core::exact::{self, Coin, Natural};
use coin_core::Error;
use common::*;

const HUGE: u64 = 10_u64.pow(18);

fn ways(kinds: &[Kind], amount: u64) -> String {
    exact::ways(&coins(kinds), amount).unwrap().to_string()
}

/// The fewest coins and the most, each payment checked.
fn range(kinds: &[Kind], amount: u64) -> Option<(u64, u64)> {
    let [fewest, most] = [exact::fewest, exact::most]
        .map(|best| checked_total(best(&coins(kinds), amount).unwrap(), kinds, amount));
    assert_eq!(fewest.is_some(), most.is_some());
    fewest.zip(most)
}

fn remainder(digits: &str, modulus: u64) -> u64 {
    digits.bytes().fold(0, |rest, digit| {
        (rest * 10 + u64::from(digit - b'0')) % modulus
    })
}

#[test]
fn small_questions_agree_with_brute_force() {
    for (kinds, amount) in small_questions() {
        let all = payments(&kinds, amount);
        let sizes = || all.iter().map(|counts| counts.iter().sum::<u64>());
        assert_eq!(ways(&kinds, amount), all.len().to_string());
        assert_eq!(range(&kinds, amount), sizes().min().zip(sizes().max()));
    }
}

#[test]
fn seeded_questions_agree_with_the_plain_table() {
    let mut random = Random(2);
    for round in 0..600 {
        let mut kinds = random.kinds(9, 300);
        let mut top = 3000;
        if round % 2 == 0 {
            // Outsized coins, and amounts on both sides of a coin's square.
            kinds.push((random.up_to(20_000), 0));
            (kinds, top) = (unlimited(&values(&kinds)), 60_000);
        }
        let row = plain(&kinds, top);
        for amount in (0..12).map(|_| random.up_to(top)) {
            let cell = row[amount as usize];
            assert_eq!(range(&kinds, amount), cell.range, "{amount} {kinds:?}");
            if cell.ways < u128::MAX {
                assert_eq!(
                    ways(&kinds, amount),
                    cell.ways.to_string(),
                    "{amount} {kinds:?}"
                );
            }
        }
    }
}

#[test]
fn every_amount_up_to_the_largest_coins_square_is_paid_best() {
    for values in [
        [1, 9, 10],
        [1, 29, 30],
        [7, 8, 31],
        [11, 12, 23],
        [2, 27, 28],
    ] {
        let kinds = unlimited(&values);
        for (amount, cell) in (0..).zip(plain(&kinds, 1100)) {
            assert_eq!(range(&kinds, amount), cell.range, "{amount} {values:?}");
        }
    }
}

#[test]
fn counts_past_128_bits_agree_with_a_table_of_remainders() {
    const MODULUS: u64 = 998_244_353;
    let mut random = Random(3);
    for _ in 0..30 {
        let (kinds, amount) = (random.kinds(150, 40), random.between(1, 6000) as usize);
        let mut row = vec![0; amount + 1];
        row[0] = 1;
        for &(value, stock) in &kinds {
            let (value, span) = (
                value as usize,
                value.saturating_mul(stock.saturating_add(1)),
            );
            for j in value..=amount {
                row[j] = (row[j] + row[j - value]) % MODULUS;
            }
            for j in (span as usize..=amount).rev() {
                row[j] = (row[j] + MODULUS - row[j - span as usize]) % MODULUS;
            }
        }
        assert_eq!(
            remainder(&ways(&kinds, amount as u64), MODULUS),
            row[amount]
        );
    }
}

#[test]
fn huge_amounts_agree_with_closed_forms() {
    let mut random = Random(4);
    for _ in 0..100 {
        let amount = random.up_to(2 * HUGE);
        // The nearest whole number to (amount + 3)² / 12: OEIS A001399.
        let nearest = ((u128::from(amount) + 3).pow(2) + 6) / 12;
        assert_eq!(ways(&unlimited(&[1, 2, 3]), amount), nearest.to_string());
        // Greedy is right for these coins.
        let greedy = amount / 25 + amount % 25 / 10 + amount % 25 % 10 / 5 + amount % 5;
        assert_eq!(
            range(&unlimited(&[1, 5, 10, 25]), amount),
            Some((greedy, amount))
        );

        // Huge stocks: the number of 2s has a lowest and a highest choice, and fixes the 1s.
        let (ones, twos) = (random.between(1, amount), random.between(1, amount));
        let (low, high) = ((amount - ones).div_ceil(2), twos.min(amount / 2));
        let kinds = [(1, ones), (2, twos)];
        assert_eq!(
            ways(&kinds, amount),
            (high + 1).saturating_sub(low).to_string()
        );
        assert_eq!(
            range(&kinds, amount),
            (low <= high).then(|| (amount - high, amount - low))
        );
    }
    assert_eq!(ways(&unlimited(&[1, HUGE / 1000 + 1]), HUGE), "1000");
    // Halving would need too much memory here, which leaves the residues.
    let most = exact::most(&[3, HUGE / 10].map(Coin::unlimited), HUGE);
    assert_eq!(most, Ok(Some(vec![3 * HUGE / 10, 1])));
}

#[test]
fn ordered_ways_agree_with_the_recurrence_in_u128() {
    let mut random = Random(5);
    for _ in 0..500 {
        let (coins, amount) = (values(&random.kinds(6, 20)), random.between(0, 45));
        let mut row = vec![1_u128];
        for j in 1..=amount {
            let usable = coins.iter().filter(|&&coin| coin <= j);
            row.push(usable.map(|coin| row[(j - coin) as usize]).sum());
        }
        let ways = exact::ordered_ways(&coins, amount).unwrap();
        assert_eq!(ways.to_string(), row[amount as usize].to_string());
    }
    // Fibonacci number 300: OEIS A000045.
    assert_eq!(
        exact::ordered_ways(&[1, 2], 299).unwrap().to_string(),
        "222232244629420445529739893461909967206666939096499764990979600"
    );
    assert_eq!(exact::ordered_ways(&[5], HUGE), Ok(Natural::from(1)));
}

#[test]
fn work_past_a_limit_is_refused_by_name() {
    let many: Vec<Coin> = (1..=5000).map(Coin::unlimited).collect();
    let wide = [1, 10_000_000_019, 10_000_000_033].map(Coin::unlimited);
    for (error, limit) in [
        (exact::ways(&many, HUGE).err(), "time limit"),
        (exact::ways(&wide, HUGE).err(), "memory limit"),
        (exact::fewest(&wide, HUGE).err(), "memory limit"),
        (
            exact::ordered_ways(&[1, 2], 100_000_000).err(),
            "time limit",
        ),
    ] {
        let Some(Error::Limit(why)) = error else {
            panic!("{error:?}")
        };
        assert!(why.contains(limit) && why.ends_with("0 would fit"), "{why}");
    }
    assert!(matches!(exact::most(&wide, u64::MAX), Err(Error::Limit(_))));
    assert!(matches!(
        exact::ways(&[Coin::unlimited(0)], 1),
        Err(Error::Invalid(_))
    ));
}
