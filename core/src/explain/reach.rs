//! Which amounts the kinds from each one on can pay, worked out with a bit for each amount.
use crate::plan::{budget::Cost, progress::Meter, reduced::Reduced};
use crate::{coin::Coin, lots::lots};

// Measured with `list 1e8 100..580`, and with `100..580x1000` for the passes.
const CELL_NANOS: f64 = 6.0;
const WORD_NANOS: f64 = 2.7;

pub fn cost(question: &Reduced) -> Cost {
    let cells = question.amount as f64 + 1.0;
    let passes = |coin: &Coin| passes(*coin, question.amount).len() as f64;
    let passes: f64 = question.coins.iter().map(passes).sum();
    Cost {
        bytes: (4.0 + 1.0 / 8.0) * cells,
        nanos: cells * (CELL_NANOS + passes * WORD_NANOS / 64.0),
    }
}

/// `reach[j] > kind` if the kinds from `kind` on can pay `j`.
pub fn build(question: &Reduced) -> Vec<u32> {
    let Reduced { coins, amount, .. } = question;
    let meter = Meter::new(cost(question), coins.len() as f64);
    let mut payable = vec![0_u64; *amount as usize / 64 + 1];
    let mut reach = vec![0; 64 * payable.len()];
    (payable[0], reach[0]) = (1, coins.len() as u32 + 1);
    for (kind, &coin) in coins.iter().enumerate().rev() {
        for pass in passes(coin, *amount) {
            let (words, bits) = ((pass.shift / 64) as usize, pass.shift % 64);
            let targets = words..payable.len();
            // payable[j] |= payable[j - shift], for the 64 amounts of one word.
            let mut update = |word: usize| {
                let lower = if word > words {
                    payable[word - words - 1]
                } else {
                    0
                };
                let pair = u128::from(payable[word - words]) << 64 | u128::from(lower);
                let mut new = (pair << bits >> 64) as u64 & !payable[word];
                payable[word] |= new;
                while new != 0 {
                    reach[64 * word + new.trailing_zeros() as usize] = kind as u32 + 1;
                    new &= new - 1;
                }
            };
            match pass.repeats {
                true => targets.for_each(&mut update),
                false => targets.rev().for_each(&mut update),
            }
        }
        meter.advance(1.0);
    }
    reach
}

/// Coins worth `shift`, to be taken once, or any number of times.
struct Pass {
    shift: u64,
    repeats: bool,
}

fn passes(coin: Coin, amount: u64) -> Vec<Pass> {
    let pass = |coins: u64, repeats: bool| Pass {
        shift: coins * coin.value,
        repeats,
    };
    // An ascending pass sees its own results only if they lie a whole word below. So an unlimited
    // coin of 10 is taken up to six times by lots, and then any number of times in sevens.
    let in_a_word = 64_u64.div_ceil(coin.value);
    let (by_lots, repeated) = match coin.can_run_out(amount) {
        true => (coin.stock, None),
        false => (in_a_word - 1, Some(pass(in_a_word, true))),
    };
    let lots = lots(by_lots).into_iter().map(|lot| pass(lot, false));
    lots.chain(repeated).collect()
}
