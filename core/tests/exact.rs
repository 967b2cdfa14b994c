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

fn check_against(cell: Plain, kinds: &[Kind], amount: u64) {
    assert_eq!(range(kinds, amount), cell.range, "{amount} {kinds:?}");
    // The plain table saturates.
    if cell.ways < u128::MAX {
        assert_eq!(
            ways(kinds, amount),
            cell.ways.to_string(),
            "{amount} {kinds:?}"
        );
    }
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
            check_against(row[amount as usize], &kinds, amount);
        }
    }
}

#[test]
fn up_to_three_coins_agree_with_the_plain_table() {
    let mut random = Random(11);
    for round in 0..1500 {
        let mut kinds = random.kinds(3, 150);
        if round % 3 > 0 {
            kinds = unlimited(&values(&kinds));
        }
        let row = plain(&kinds, 3000);
        for amount in (0..40).map(|_| random.up_to(3000)) {
            check_against(row[amount as usize], &kinds, amount);
        }
    }
}

#[test]
fn three_huge_coins_agree_with_brute_force() {
    let mut random = Random(12);
    for _ in 0..300 {
        // Near multiples of one large number have many payments of one amount.
        let step = random.up_to(HUGE / 1000);
        let mut coin = || random.between(5, 30) * step + random.between(0, 2);
        let kinds = unlimited(&[coin(), coin(), coin()]);
        let amount = kinds.iter().map(|kind| kind.0 * random.between(0, 6)).sum();
        let all = payments(&kinds, amount);
        let sizes = || all.iter().map(|counts| counts.iter().sum::<u64>());
        assert_eq!(ways(&kinds, amount), all.len().to_string());
        assert_eq!(range(&kinds, amount), sizes().min().zip(sizes().max()));
    }
    let three_ones = (u128::from(2 * HUGE) + 1) * (u128::from(HUGE) + 1);
    assert_eq!(ways(&unlimited(&[1; 3]), 2 * HUGE), three_ones.to_string());
}

#[test]
fn coins_that_grow_by_small_factors_agree_with_the_plain_table() {
    let mut random = Random(13);
    for _ in 0..150 {
        let (mut kinds, mut value) = (random.kinds(2, 9), 1);
        while value < 20_000 {
            let stock = random.up_to(30);
            kinds.push((
                value * random.pick(&[1, 1, 2, 3]),
                random.pick(&[stock, UNLIMITED]),
            ));
            value *= random.pick(&[2, 3, 3, 5, 7, 10, 13, 19]);
        }
        let row = plain(&kinds, 30_000);
        for amount in (0..10).map(|_| random.between(0, 30_000)) {
            check_against(row[amount as usize], &kinds, amount);
        }
    }
}

#[test]
fn greedy_is_taken_where_it_meets_the_lower_bound() {
    for (amount, fewest) in [(1_000_000, 1), (HUGE + 7, HUGE / 1_000_000 + 1)] {
        let kinds = unlimited(&(1..=1_000_000).collect::<Vec<u64>>());
        let used = exact::fewest(&coins(&kinds), amount).unwrap();
        assert_eq!(checked_total(used, &kinds, amount), Some(fewest));
    }
}

#[test]
fn a_count_modulo_any_number_is_the_remainder_of_the_whole_count() {
    let mut random = Random(14);
    for round in 0..300 {
        let edge = [1, 2, 1 << 31, (1 << 31) + 1, HUGE]
            .get(round % 12)
            .copied();
        let modulus = edge.unwrap_or(random.up_to(HUGE));
        let (kinds, amount) = (random.kinds(8, 30), random.up_to(HUGE));
        assert_eq!(
            exact::ways_modulo(&coins(&kinds), amount, modulus),
            Ok(remainder(&ways(&kinds, amount), modulus))
        );
        // Small amounts go by the table, and larger ones by powers.
        let (values, amount) = (values(&random.kinds(5, 12)), random.up_to(5000));
        let whole = exact::ordered_ways(&values, amount).unwrap().to_string();
        assert_eq!(
            exact::ordered_ways_modulo(&values, amount, modulus),
            Ok(remainder(&whole, modulus))
        );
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
    let (mut random, mut past_128_bits) = (Random(3), 0);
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
        let digits = ways(&kinds, amount as u64);
        assert_eq!(remainder(&digits, MODULUS), row[amount]);
        past_128_bits += u32::from(digits.parse::<u128>().is_err());
    }
    assert!(past_128_bits >= 15, "only {past_128_bits} were that large");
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
    // Going by digits would need too much memory here, which leaves the residues.
    let most = exact::most(&[3, 6, 9, HUGE / 10].map(Coin::unlimited), HUGE);
    assert_eq!(most, Ok(Some(vec![3 * HUGE / 10, 0, 0, 1])));
}

#[test]
fn ordered_ways_agree_with_the_recurrence_in_u128() {
    let mut random = Random(5);
    for _ in 0..500 {
        let (coins, amount) = (values(&random.kinds(6, 20)), random.between(0, 45));
        let row = plain_ordered(&coins, amount);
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

/// The digits do not fit these, and no estimate can tell that the residues will give a payment.
#[test]
fn what_only_the_work_can_tell_is_answered() {
    // 33 coins pay at most 990,000, and 34 pay anything from 680,000 to 1,020,000.
    let kinds = unlimited(&Vec::from_iter(20_000..=30_000));
    let used = exact::fewest(&coins(&kinds), 1_000_001).unwrap();
    assert_eq!(checked_total(used, &kinds, 1_000_001), Some(34));

    // 62 coins pay at least 1,240,000, and 61 pay anything from 1,220,000 to 2,440,000.
    let kinds = unlimited(&Vec::from_iter(20_000..=40_000));
    let used = exact::most(&coins(&kinds), 1_234_567).unwrap();
    assert_eq!(checked_total(used, &kinds, 1_234_567), Some(61));

    // Each choice of the two smallest coins leaves one equation for the others, given the total.
    let (values, amount) = (
        [50_000_017, 41_421_356, 31_415_926, 27_182_818],
        10_i64.pow(11),
    );
    let can_pay_with = |total: i64| {
        let [a, b, c, d] = values.map(|value| value as i64);
        let short = total * a - amount;
        (0..=short / (a - d)).any(|ds| {
            (0..=(short - ds * (a - d)) / (a - c)).any(|cs| {
                let rest = short - ds * (a - d) - cs * (a - c);
                rest % (a - b) == 0 && rest / (a - b) + cs + ds <= total
            })
        })
    };
    let fewest = (2000..).find(|&total| can_pay_with(total)).unwrap();
    let (kinds, amount) = (unlimited(&values), amount as u64);
    let used = exact::fewest(&coins(&kinds), amount).unwrap();
    assert_eq!(checked_total(used, &kinds, amount), Some(fewest as u64));
}

#[test]
fn work_past_a_limit_is_refused_by_name() {
    let many: Vec<Coin> = (1..=5000).map(Coin::unlimited).collect();
    let wide = [1, 10_000_000_019, 10_000_000_033, 10_000_000_061].map(Coin::unlimited);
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
    // The residues fit the budget here, but their best path needs more coins than are in stock.
    let stocked = [10_000_019, 9_000_011, 8_000_009, 1_000_000_007_000];
    let stocked = stocked.map(|value| Coin::limited(value, 30_000_000_000));
    assert!(matches!(exact::most(&stocked, HUGE), Err(Error::Limit(_))));
    assert!(matches!(exact::most(&wide, u64::MAX), Err(Error::Limit(_))));
    assert!(matches!(
        exact::ways(&[Coin::unlimited(0)], 1),
        Err(Error::Invalid(_))
    ));
}
