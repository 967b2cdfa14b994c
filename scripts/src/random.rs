//! Our own generator, so that a seed gives the same data on every system.

/// The generator is SplitMix64, by Steele, Lea and Flood (OOPSLA 2014).
pub struct Random(pub u64);

impl Random {
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        for (shift, factor) in [
            (30, 0xbf58_476d_1ce4_e5b9),
            (27, 0x94d0_49bb_1331_11eb),
            (31, 1),
        ] {
            bits = (bits ^ bits >> shift).wrapping_mul(factor);
        }
        low + bits % (high - low + 1)
    }

    /// Draws a number from 1 to `high`. It is often `high` itself, often anywhere, and often far
    /// smaller.
    pub fn skewed(&mut self, high: u64) -> u64 {
        let smaller = high >> self.between(0, high.ilog2().into());
        match self.between(0, 7) {
            0 => high,
            1..=4 => self.between(1, high),
            _ => self.between(1, smaller),
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(1, items.len() as u64) as usize - 1]
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0, last as u64) as usize);
        }
        items
    }

    /// Returns `count` different numbers in no order, or all of them if there are fewer.
    pub fn distinct(&mut self, count: u64, low: u64, high: u64) -> Vec<u64> {
        let mut numbers = Vec::new();
        while (numbers.len() as u64) < count.min(high - low + 1) {
            let number = self.between(low, high);
            if !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        numbers
    }
}
