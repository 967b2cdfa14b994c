//! Answers as text or JSON. JSON holds numbers as strings, since many readers round past 2^53.
use crate::syntax::Kind;
use coin_core::exact::Natural;
use std::io::{Result, Write};

pub struct Printer<'a, W> {
    pub out: W,
    pub json: bool,
    pub kinds: &'a [Kind],
}

impl<W: Write> Printer<'_, W> {
    pub fn count(&mut self, ways: &Natural) -> Result<()> {
        match self.json {
            true => writeln!(self.out, r#"{{"count":"{ways}"}}"#),
            false => writeln!(self.out, "{ways}"),
        }
    }

    /// `counts` holds how many of each kind are used.
    pub fn payment(&mut self, counts: Option<Vec<u64>>) -> Result<()> {
        let Some(counts) = counts else {
            let none = if self.json {
                r#"{"count":null,"coins":null}"#
            } else {
                "-1"
            };
            return writeln!(self.out, "{none}");
        };
        let total: u64 = counts.iter().sum();
        let values = self.kinds.iter().map(|kind| kind.value);
        let mut used: Vec<(u64, u64)> = values.zip(counts).filter(|used| used.1 > 0).collect();
        used.sort_by_key(|&(value, _)| std::cmp::Reverse(value));
        if self.json {
            let object = |(value, count)| format!(r#"{{"value":"{value}","count":"{count}"}}"#);
            let open = format!(r#"{{"count":"{total}","coins":["#);
            return self.line(&open, used.into_iter().map(object), ",", "]}");
        }
        writeln!(self.out, "{total}")?;
        if used.is_empty() {
            return Ok(());
        }
        let word = |(value, count)| format!("{value}x{count}");
        self.line("", used.into_iter().map(word), " ", "")
    }

    /// `show` gives a cell's digits, or `None` for an amount that cannot be paid.
    pub fn table<C>(&mut self, rows: &[Vec<C>], show: fn(&C) -> Option<String>) -> Result<()> {
        if self.json {
            for (kind, row) in self.kinds.iter().zip(rows) {
                let quoted = |cell| show(cell).map_or("null".into(), |cell| format!("\"{cell}\""));
                let open = format!(r#"{{"coin":"{kind}","cells":["#);
                self.line(&open, row.iter().map(quoted), ",", "]}")?;
            }
            return Ok(());
        }
        let text = |cell: &C| show(cell).unwrap_or("-".into());
        let amounts = 0..rows.first().map_or(0, Vec::len);
        let width = |amount: usize| {
            let cells = rows.iter().map(|row| text(&row[amount]).len());
            cells.fold(amount.to_string().len(), usize::max)
        };
        let widths: Vec<usize> = amounts.clone().map(width).collect();
        let heads = self.kinds.iter().map(|kind| kind.to_string().len());
        let margin = heads.fold("coin".len(), usize::max);
        let pad = |(cell, &width): (String, &usize)| " ".repeat(width - cell.len()) + &cell;

        let amounts = amounts
            .map(|amount| amount.to_string())
            .zip(&widths)
            .map(pad);
        self.line(&format!("{:>margin$}  ", "coin"), amounts, " ", "")?;
        for (kind, row) in self.kinds.iter().zip(rows) {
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
        items: impl Iterator<Item = impl std::fmt::Display>,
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
