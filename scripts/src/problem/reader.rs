//! Reads numbers within a statement's bounds, and records which ends they reach.
use crate::error::{Error, Result};
use crate::text;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// This records whether each bound's low end and high end have been reached.
#[derive(Default)]
pub struct Bounds(BTreeMap<&'static str, [bool; 2]>);

impl Bounds {
    pub fn check(
        &mut self,
        what: &'static str,
        range: RangeInclusive<u64>,
        number: u64,
    ) -> Result<u64> {
        let (&low, &high) = (range.start(), range.end());
        if !range.contains(&number) {
            return Err(Error::Maintenance(format!(
                "{what} must be from {low} to {high}"
            )));
        }
        let reached = self.0.entry(what).or_default();
        *reached = [reached[0] || number == low, reached[1] || number == high];
        Ok(number)
    }

    pub fn names(&self) -> String {
        self.0.keys().copied().collect::<Vec<_>>().join(", ")
    }

    pub fn unreached(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (what, reached) in &self.0 {
            let ends = ["low", "high"]
                .into_iter()
                .zip(reached)
                .filter(|end| !end.1);
            faults.extend(
                ends.map(|(end, _)| format!("no light case reaches the {end} end of {what}")),
            );
        }
        faults
    }
}

pub struct Reader<'a> {
    words: std::str::SplitWhitespace<'a>,
    pub bounds: &'a mut Bounds,
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a str, bounds: &'a mut Bounds) -> Reader<'a> {
        let words = input.split_whitespace();
        Reader { words, bounds }
    }

    pub fn number(&mut self, what: &'static str, range: RangeInclusive<u64>) -> Result<u64> {
        let word = self.words.next();
        let found = |found: &str| Error::Maintenance(format!("expected {what}, found {found}"));
        let word = word.ok_or_else(|| found("the end of the input"))?;
        let number = word
            .parse()
            .map_err(|_| found(&format!("{:?}", text::cut(word))))?;
        self.bounds.check(what, range, number)
    }

    pub fn numbers(
        &mut self,
        count: u64,
        what: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Vec<u64>> {
        (0..count)
            .map(|_| self.number(what, range.clone()))
            .collect()
    }
}
