//! The largest amount that cannot be paid.
//!
//! Once an amount can be paid, so can that amount plus the smallest coin. So it is enough to know
//! the least payable amount for each remainder by that coin. The answer is the largest of those,
//! less the coin.
use super::System;
use crate::exact::paths;
use crate::plan::progress::Meter;
use crate::Error;

pub fn largest_unpayable(coins: &[u64]) -> Result<Option<u128>, Error> {
    let System { mut values, unit } = System::new(coins)?;
    if unit > 1 {
        return Err(Error::Invalid(format!(
            "every coin is a multiple of {unit}, so there is no largest amount that cannot be paid"
        )));
    }
    let base = values[0];
    values.retain(|value| value % base != 0);
    let last_to_be_reached = match values[..] {
        [] => return Ok(None),
        // One other coin needs `base - 1` copies to reach every remainder.
        [other] => u128::from(base - 1) * u128::from(other),
        _ => by_table(base, &values)?,
    };
    Ok(Some(last_to_be_reached - u128::from(base)))
}

fn by_table(base: u64, others: &[u64]) -> Result<u128, Error> {
    let mut cost = paths::table_cost(base);
    let relax_nanos = |value: &u64| paths::relax_nanos(base, value % base);
    cost.nanos += others.iter().map(relax_nanos).sum::<f64>();
    let meter = Meter::new(cost.admit()?, others.len() as f64);

    // A cell holds its amount divided by the base, which always fits where the amount may not.
    let mut quotients = paths::table(base);
    for value in others {
        let (quotient, step) = ((value / base) as i64, (value % base) as usize);
        // Skip a coin that smaller coins can pay.
        if quotient < quotients[step] {
            paths::relax(&mut quotients, step, quotient, quotient + 1);
        }
        meter.advance(1.0);
    }
    let amount = |(rest, quotient): (u128, i64)| quotient as u128 * u128::from(base) + rest;
    Ok((0..).zip(quotients).map(amount).fold(0, u128::max))
}
