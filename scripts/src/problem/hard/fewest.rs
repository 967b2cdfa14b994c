//! The families for the fewest coins.
use super::{draw, with_the_best_amount, Supply};
use crate::problem::question::Question;
use crate::random::Random;

/// As many as six of the largest coins fit, and are in no best payment.
pub fn avoids_the_largest_coins(random: &mut Random, supply: Supply) -> Question {
    let question = draw(random, supply).sorted().reversed();
    let (fewest, values) = (question.fewest(), question.values());
    let wanted = random.between(1, 6) as usize;
    with_the_best_amount(random, question, |amount| {
        let is_avoided = |value: &&u64| !is_in_a_best_payment(&fewest, amount, **value);
        let avoided = values.iter().take(wanted).take_while(is_avoided).count();
        fewest[amount].and(Some((amount as u64 > 2 * values[0], avoided)))
    })
}

/// One coin, of any rank, is in every best payment, though the others can pay the amount too.
pub fn needs_one_rank(random: &mut Random, supply: Supply) -> Question {
    let question = draw(random, supply);
    let (needed, mut others) = (random.pick(&question.coins), question.clone());
    others.coins.retain(|&coin| coin != needed);
    let (fewest, without_it) = (question.fewest(), others.fewest());
    with_the_best_amount(random, question, |amount| {
        let is_needed = fewest[amount] != without_it[amount];
        is_needed.then_some((without_it[amount].is_some(), fewest[amount] > Some(2)))
    })
}

/// There is only one best payment, and it has as many kinds as can be.
pub fn needs_many_kinds(random: &mut Random, supply: Supply) -> Question {
    let question = draw(random, supply);
    let (fewest, mut values) = (question.fewest(), question.values());
    values.sort_unstable();
    values.dedup();
    // Any part of a best payment is a best payment too, so they are counted as ways are.
    let (mut payments, mut kinds) = (vec![0_u64; fewest.len()], vec![0; fewest.len()]);
    payments[0] = 1;
    for value in values {
        for amount in (1..fewest.len()).filter(|&it| is_in_a_best_payment(&fewest, it, value)) {
            payments[amount] = payments[amount].saturating_add(payments[amount - value as usize]);
            kinds[amount] += 1;
        }
    }
    with_the_best_amount(random, question, |amount| {
        (payments[amount] == 1).then_some(kinds[amount])
    })
}

/// The best payment has far more coins than the largest coin would suggest.
pub fn needs_many_small_coins(random: &mut Random, supply: Supply) -> Question {
    let question = draw(random, supply);
    let largest = question.values().into_iter().max().unwrap_or(1);
    let fewest = question.fewest();
    with_the_best_amount(random, question, |amount| {
        let beyond_the_bound = fewest[amount]? - amount as u64 / largest;
        Some((amount as u64 > largest, beyond_the_bound))
    })
}

fn is_in_a_best_payment(fewest: &[Option<u64>], amount: usize, value: u64) -> bool {
    let rest = amount.checked_sub(value as usize).and_then(|it| fewest[it]);
    rest.is_some_and(|coins| Some(coins + 1) == fewest[amount])
}
