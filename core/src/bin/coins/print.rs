//! Answers as text or JSON. JSON holds numbers as strings, since many readers round past 2^53.
use crate::{progress, syntax::spell};
use coin_core::exact::{Coin, GreedyFailure};
use std::fmt::Display;
use std::io::{Result, Write};

/// Finding the columns' widths takes about two seconds for this many cells.
const MANY_CELLS: usize = 20_000_000;

pub struct Printer<'a, W> {
    pub out: W,
    pub json: bool,
    pub coins: &'a [Coin],
}

impl<W: Write> Printer<'_, W> {
    pub fn count(&mut self, ways: impl Display) -> Result<()> {
        match self.json {
            true => writeln!(self.out, r#"{{"count":"{ways}"}}"#),
            false => writeln!(self.out, "{ways}"),
        }
    }

    pub fn amount(&mut self, amount: Option<u128>) -> Result<()> {
        match (amount, self.json) {
            (Some(amount), true) => writeln!(self.out, r#"{{"amount":"{amount}"}}"#),
            (Some(amount), false) => writeln!(self.out, "{amount}"),
            (None, _) => self.none(r#"{"amount":null}"#),
        }
    }

    /// `counts` holds how many of each kind are used.
    pub fn payment(&mut self, counts: Option<Vec<u64>>) -> Result<()> {
        let Some(counts) = counts else {
            return self.none(r#"{"count":null,"coins":null}"#);
        };
        match (self.json, counts.iter().sum::<u64>()) {
            (true, _) => writeln!(self.out, "{}", self.payment_json(&counts)),
            (false, 0) => writeln!(self.out, "0"),
            (false, total) => writeln!(self.out, "{total}\n{}", self.payment_text(&counts)),
        }
    }

    pub fn greedy_failure(&mut self, failure: Option<GreedyFailure>) -> Result<()> {
        let Some(failure) = failure else {
            return self.none(r#"{"amount":null,"greedy":null,"fewest":null}"#);
        };
        let (amount, payments) = (failure.amount, [failure.greedy, failure.fewest]);
        if self.json {
            let [greedy, fewest] = payments.map(|counts| self.payment_json(&counts));
            let fields = format!(r#""amount":"{amount}","greedy":{greedy},"fewest":{fewest}"#);
            return writeln!(self.out, "{{{fields}}}");
        }
        let [greedy, fewest] = payments.map(|counts| self.payment_text(&counts));
        writeln!(self.out, "{amount}\ngreedy: {greedy}\nfewest: {fewest}")
    }

    fn none(&mut self, json: &str) -> Result<()> {
        writeln!(self.out, "{}", if self.json { json } else { "-1" })
    }

    /// Each value that is used and its count, the largest value first.
    fn used(&self, counts: &[u64]) -> impl Iterator<Item = (u64, u64)> {
        let values = self.coins.iter().map(|coin| coin.value());
        let pairs = values.zip(counts.iter().copied());
        let mut used: Vec<(u64, u64)> = pairs.filter(|&(_, count)| count > 0).collect();
        used.sort_by_key(|&(value, _)| std::cmp::Reverse(value));
        used.into_iter()
    }

    fn payment_text(&self, counts: &[u64]) -> String {
        let word = |(value, count)| spell(Coin::limited(value, count));
        self.used(counts).map(word).collect::<Vec<_>>().join(" ")
    }

    fn payment_json(&self, counts: &[u64]) -> String {
        let object = |(value, count)| format!(r#"{{"value":"{value}","count":"{count}"}}"#);
        let coins = self.used(counts).map(object).collect::<Vec<_>>().join(",");
        let total: u64 = counts.iter().sum();
        format!(r#"{{"count":"{total}","coins":[{coins}]}}"#)
    }

    /// `show` gives a cell's digits, or `None` for an amount that cannot be paid.
    pub fn table<C>(&mut self, rows: &[Vec<C>], show: fn(&C) -> Option<String>) -> Result<()> {
        let heads: Vec<String> = self.coins.iter().copied().map(spell).collect();
        if self.json {
            for (kind, row) in heads.iter().zip(rows) {
                let quoted = |cell| show(cell).map_or("null".into(), |cell| format!("\"{cell}\""));
                let open = format!(r#"{{"coin":"{kind}","cells":["#);
                self.line(&open, row.iter().map(quoted), ",", "]}")?;
            }
            return Ok(());
        }
        let text = |cell: &C| show(cell).unwrap_or("-".into());
        let amounts = 0..rows.first().map_or(0, Vec::len);
        let one_percent = amounts.len().div_ceil(100);
        let width = |amount: usize| {
            if amounts.len() * rows.len() > MANY_CELLS && amount % one_percent == 0 {
                progress::show((amount / one_percent) as u8);
            }
            let cells = rows.iter().map(|row| text(&row[amount]).len());
            cells.fold(amount.to_string().len(), usize::max)
        };
        let widths: Vec<usize> = amounts.clone().map(width).collect();
        progress::clear();
        let margin = heads.iter().map(String::len).fold("coin".len(), usize::max);
        let pad = |(cell, &width): (String, &usize)| " ".repeat(width - cell.len()) + &cell;

        let amounts = amounts
            .map(|amount| amount.to_string())
            .zip(&widths)
            .map(pad);
        self.line(&format!("{:>margin$}  ", "coin"), amounts, " ", "")?;
        for (kind, row) in heads.iter().zip(rows) {
            let cells = row.iter().map(text).zip(&widths).map(pad);
            self.line(&format!("{kind:>margin$}  "), cells, " ", "")?;
        }
        Ok(())
    }

    pub fn list(&mut self, mut ways: impl Iterator<Item = Vec<u64>>) -> Result<()> {
        ways.try_for_each(|way| match self.json {
            true => {
                let coins = way.iter().map(|coin| format!("\"{coin}\""));
                self.line(r#"{"coins":["#, coins, ",", "]}")
            }
            false => self.line("", way.iter(), "+", ""),
        })
    }

    fn line(
        &mut self,
        open: &str,
        items: impl Iterator<Item = impl Display>,
        separator: &str,
        close: &str,
    ) -> Result<()> {
        self.out.write_all(open.as_bytes())?;
        for (place, item) in items.enumerate() {
            write!(
                self.out,
                "{}{item}",
                if place == 0 { "" } else { separator }
            )?;
        }
        writeln!(self.out, "{close}")
    }
}
