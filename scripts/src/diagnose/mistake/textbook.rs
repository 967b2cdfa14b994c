//! The textbook table: its right switches for each problem, and how it is filled.
use super::model::{Guess, Marks, Model, Update};
use crate::problem::{Coin, Question, UNLIMITED};
use std::ops::RangeInclusive;

pub const WAYS: Model = Model {
    misreadings: Vec::new(),
    method: Model::by_the_table,
    is_greedy: false,
    blank: |_| 0,
    base: &[1],
    marks: Marks::None,
    amounts_outside: false,
    ascending: true,
    counts: |_| 1..=1,
    source: Update::rest_if_any,
    merge: |cell, source, _| cell.saturating_add(source),
    carries: |_, _| true,
    finish: |cell, _| Guess::number(cell),
};

pub const WAYS_FROM_A_STOCK: Model = {
    let mut model = WAYS;
    model.ascending = false;
    model.counts = |stock| 1..=stock;
    model
};

pub const INFINITY: i64 = 1_000_000_000;

pub const FEWEST: Model = {
    let mut model = WAYS;
    model.blank = |_| INFINITY;
    model.base = &[0];
    model.merge = |cell, source, _| cell.min(source + 1);
    model.finish = |cell, blank| match cell {
        _ if cell == blank => Guess::number(-1),
        // A test with `==` prints such a cell, and one with `>=` prints -1.
        _ if cell > blank.max(INFINITY) => Guess::GivesUp,
        _ => Guess::number(cell),
    };
    model
};

impl Model {
    fn by_the_table(&self, question: &Question) -> Guess {
        let blank = (self.blank)(question.amount as i64);
        let mut cells = vec![blank; question.amount as usize + 1];
        for (cell, &base) in cells.iter_mut().zip(self.base) {
            *cell = base;
        }
        match self.fill(&mut cells, question) {
            Some(()) => (self.finish)(cells[question.amount as usize], blank),
            None => Guess::Crashes,
        }
    }

    /// Returns `None` if the model reads outside the table.
    fn fill(&self, cells: &mut [i64], question: &Question) -> Option<()> {
        let mut amounts: Vec<i64> = (0..=question.amount as i64).collect();
        if !self.ascending {
            amounts.reverse();
        }
        let kinds = self.kinds(question);
        if let Marks::BeforeAllKinds(mark) = self.marks {
            kinds.iter().for_each(|kind| kind.mark(cells, mark));
        }
        if self.amounts_outside {
            let mut updates = amounts
                .iter()
                .flat_map(|&j| kinds.iter().map(move |kind| (j, kind)));
            return updates.try_for_each(|(j, kind)| self.update(cells, j, kind));
        }
        for kind in &kinds {
            if let Marks::BeforeEachKind(mark) = self.marks {
                kind.mark(cells, mark);
            }
            for &j in &amounts {
                if !(self.carries)(j, kind.coin) {
                    cells[j as usize] = (self.blank)(question.amount as i64);
                }
                self.update(cells, j, kind)?;
            }
        }
        Some(())
    }

    fn kinds(&self, question: &Question) -> Vec<Kind> {
        let mut largest = 0;
        let kind = |(place, &Coin { value, stock }): (i64, &Coin)| {
            largest = largest.max(value as i64);
            Kind {
                coin: value as i64,
                counts: (self.counts)(if stock == UNLIMITED { 1 } else { stock as i64 }),
                place,
                largest,
            }
        };
        (0..).zip(&question.coins).map(kind).collect()
    }

    fn update(&self, cells: &mut [i64], j: i64, kind: &Kind) -> Option<()> {
        for count in kind.counts.clone() {
            let update = Update {
                j,
                coin: kind.coin,
                count,
                place: kind.place,
                largest: kind.largest,
            };
            if let Some(index) = (self.source)(update) {
                let from_the_end = if index < 0 { cells.len() as i64 } else { 0 };
                let source = *cells.get(usize::try_from(index + from_the_end).ok()?)?;
                cells[j as usize] = (self.merge)(cells[j as usize], source, update);
            }
        }
        Some(())
    }
}

/// This is what every update by one kind of coin has in common.
struct Kind {
    coin: i64,
    counts: RangeInclusive<i64>,
    place: i64,
    largest: i64,
}

impl Kind {
    fn mark(&self, cells: &mut [i64], mark: fn(i64) -> i64) {
        for count in self.counts.clone() {
            if let Some(cell) = cells.get_mut((count * self.coin) as usize) {
                *cell = mark(*cell);
            }
        }
    }
}
