//! Ordered ways modulo a number: the plain table, or powers of x for a large amount.
//!
//! With L the largest coin, the recurrence says that x^L may be replaced by the sum of x^(L −
//! coin). Reducing x^n in that way writes cell n as a mix of the first L cells. Start the row with
//! L − 1 zeros and then `ways[0] = 1`, and the answer is simply the last coefficient.
use crate::coin::Coin;
use crate::modular::{self, add};
use crate::plan::{budget::Cost, progress::Meter, reduced::Reduced};

// Measured with `--ordered --mod 1e18`: `count 1e8` on 150 coins up to 5e7 for the table, and
// `count 1e18 1 25000` for the products.
const ADDITION_NANOS: f64 = 2.6;
const NEW_CELL_NANOS: f64 = 8.0;
const PRODUCT_NANOS: f64 = 0.85;
/// This many products of two remainders add up within a `u128`.
const PRODUCTS_IN_A_SUM: usize = 256;

pub struct Plan {
    coins: Vec<usize>,
    amount: u64,
    by_table: bool,
    cost: Cost,
}

impl Plan {
    pub fn new(coins: &[Coin], amount: u64) -> (Plan, Cost) {
        let Reduced { coins, amount, .. } = Reduced::new(coins, amount);
        let largest = coins.last().map_or(1.0, |coin| coin.value as f64);
        let additions = coins.len() as f64 * ADDITION_NANOS;
        let table = Cost {
            bytes: 8.0 * amount as f64,
            nanos: amount as f64 * (additions + NEW_CELL_NANOS),
        };
        let squarings = (amount as f64 + largest).log2().ceil();
        let powers = Cost {
            bytes: 32.0 * largest,
            nanos: squarings * largest * (additions + largest / 2.0 * PRODUCT_NANOS),
        };
        let by_table = coins.is_empty() || (table.fits() && table.nanos < powers.nanos);
        let cost = if by_table { table } else { powers };
        let plan = Plan {
            coins: coins.iter().map(|coin| coin.value as usize).collect(),
            amount,
            by_table,
            cost,
        };
        (plan, cost)
    }

    pub fn run(&self, modulus: u64) -> u64 {
        match self.by_table {
            true => self.table(modulus),
            false => self.powers(modulus),
        }
    }

    fn table(&self, modulus: u64) -> u64 {
        let meter = Meter::new(self.cost, 100.0);
        let mut ways = Vec::with_capacity(self.amount as usize + 1);
        ways.push(1 % modulus);
        for percent in 1..=100 {
            let last = (self.amount * percent / 100) as usize;
            modular::extend_ordered(&mut ways, last, &self.coins, modulus);
            meter.advance(1.0);
        }
        ways[self.amount as usize]
    }

    fn powers(&self, modulus: u64) -> u64 {
        let largest = self.coins[self.coins.len() - 1];
        let exponent = self.amount + largest as u64 - 1;
        let bits = u64::BITS - exponent.leading_zeros();
        let meter = Meter::new(self.cost, bits.into());
        let mut power = vec![1 % modulus];
        for bit in (0..bits).rev() {
            power = square(&power, modulus);
            if exponent >> bit & 1 == 1 {
                power.insert(0, 0);
            }
            for degree in (largest..power.len()).rev() {
                let top = power[degree];
                for coin in &self.coins {
                    power[degree - coin] = add(power[degree - coin], top, modulus);
                }
            }
            power.truncate(largest);
            meter.advance(1.0);
        }
        power[largest - 1]
    }
}

fn square(polynomial: &[u64], modulus: u64) -> Vec<u64> {
    let (len, modulus) = (polynomial.len(), u128::from(modulus));
    let product = |(&a, &b): (&u64, &u64)| u128::from(a) * u128::from(b);
    let coefficient = |degree: usize| {
        // These are the terms that can pair up to `degree`, first with last. Every pair comes
        // twice, and a middle term pairs with itself.
        let terms = &polynomial[(degree + 1).saturating_sub(len)..len.min(degree + 1)];
        let (low, high) = terms.split_at(terms.len() / 2);
        let blocks = low
            .chunks(PRODUCTS_IN_A_SUM)
            .zip(high.rchunks(PRODUCTS_IN_A_SUM));
        let pairs = blocks.fold(0, |sum: u128, (low, high)| {
            (sum + low.iter().zip(high.iter().rev()).map(product).sum::<u128>()) % modulus
        });
        let middle = if high.len() > low.len() { high[0] } else { 0 };
        ((2 * pairs + product((&middle, &middle))) % modulus) as u64
    };
    (0..2 * len - 1).map(coefficient).collect()
}
