//! A row of ways that forgets the cells which can no longer affect the answer.
use super::{gcd::gcd, Coin, Error};

/// A count this large or larger may have been capped.
pub const TOO_MANY: u64 = u32::MAX as u64;

/// The count, unless it may have been capped.
pub fn exact(count: u64) -> Result<u64, Error> {
    if count < TOO_MANY {
        Ok(count)
    } else {
        Err(Error::Overflow)
    }
}

/// One coin's turn to be added to the row.
pub struct Turn {
    /// Its stock is cut to what the amount can hold.
    pub coin: Coin,
    /// The greatest common divisor of this coin and those still to come.
    pub divisor: u64,
    pub is_last: bool,
    /// What this coin's stock and those still to come are worth.
    pub worth_to_come: u64,
}

impl Turn {
    /// How many places apart two amounts are that differ by this coin, after `keep_every`.
    pub fn step(&self) -> usize {
        (self.coin.value / self.divisor) as usize
    }
}

/// A turn for each coin that a payment can hold.
///
/// The order does not change the count. Small coins are the slowest to add, since their chunks
/// are short, so they come last, when `keep_every` has the best chance to have thinned the row.
pub fn largest_first(coins: &[Coin], amount: u64) -> Vec<Turn> {
    let mut usable: Vec<Coin> = coins
        .iter()
        .map(|coin| Coin::limited(coin.value, coin.most_in(amount)))
        .filter(|coin| coin.stock > 0)
        .collect();
    usable.sort_unstable_by_key(|coin| coin.value);

    let (mut turns, mut divisor, mut worth_to_come) = (Vec::new(), 0, 0);
    for coin in usable {
        divisor = gcd(coin.value, divisor);
        worth_to_come += coin.value * coin.stock;
        turns.push(Turn {
            coin,
            divisor,
            worth_to_come,
            is_last: turns.is_empty(),
        });
    }
    turns.reverse();
    turns
}

/// The ways to pay the amount, the amount less `unit`, less twice `unit`, and so on down.
pub struct Row<Cell> {
    /// Ascending, so the last cell is the amount's. Those before `first` are forgotten.
    cells: Vec<Cell>,
    first: usize,
    unit: u64,
}

impl<Cell: Copy + PartialEq + From<u8>> Row<Cell> {
    /// The row before any coin: one way to pay 0, and none to pay anything else.
    pub fn new(amount: usize) -> Self {
        let mut cells = vec![Cell::from(0); amount + 1];
        cells[0] = Cell::from(1);
        Row {
            cells,
            first: 0,
            unit: 1,
        }
    }

    pub fn cells(&mut self) -> &mut [Cell] {
        &mut self.cells[self.first..]
    }

    pub fn at_amount(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// Keeps only the cells that lie a multiple of `divisor` below the amount.
    ///
    /// Say the amount is 12, the coin 2 has been added, and every coin to come is a multiple of 5.
    /// Those can only complete 2, 7 or 12, so these three cells become neighbours:
    ///
    /// ```text
    /// before   amount  0 1 2 3 4 5 6 7 8 9 10 11 12     after   amount  2 7 12
    ///          j       0 1 2 3 4 5 6 7 8 9 10 11 12             j       0 1  2
    ///          ways    1 0 1 0 1 0 1 0 1 0  1  0  1             ways    1 0  1
    /// ```
    ///
    /// From here on `j` is a place in the row, and no longer an amount. A coin of 10 leads from the
    /// amount 2 to 12, which is a step of two places: `ways[j - coin]` becomes `ways[j - step]`.
    pub fn keep_every(&mut self, divisor: u64) {
        let (stride, last) = ((divisor / self.unit) as usize, self.cells.len() - 1);
        if stride > 1 {
            let kept = (last - self.first) / stride;
            for back in 1..=kept {
                self.cells[last - back] = self.cells[last - back * stride];
            }
            self.first = last - kept;
            self.unit = divisor;
        }
        self.skip_leading_zeros();
    }

    /// A coin only carries ways upward, so the zeros at the bottom of the row stay zero.
    fn skip_leading_zeros(&mut self) {
        while self.first + 1 < self.cells.len() && self.cells[self.first] == Cell::from(0) {
            self.first += 1;
        }
    }

    /// Forgets the cells that the coins to come cannot complete. If they are worth 30 and the
    /// amount is 100, those are the cells below 70.
    pub fn skip_out_of_reach(&mut self, worth_to_come: u64) {
        let last = self.cells.len() - 1;
        let cells_to_come = (worth_to_come / self.unit).min(last as u64) as usize;
        self.first = self.first.max(last - cells_to_come);
    }
}
