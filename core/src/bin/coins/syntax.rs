//! How amounts and coins are written.
use coin_core::{exact::Coin, Error};
use std::fmt;

const MAX_KINDS: u64 = 1_000_000;

/// A coin as the user wrote it.
#[derive(Clone, Copy)]
pub struct Kind {
    pub value: u64,
    pub stock: Option<u64>,
}

impl Kind {
    pub fn coin(self) -> Coin {
        match self.stock {
            Some(stock) => Coin::limited(self.value, stock),
            None => Coin::unlimited(self.value),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.stock {
            Some(stock) => f.pad(&format!("{}x{stock}", self.value)),
            None => self.value.fmt(f),
        }
    }
}

/// The user's text, short and safe for a terminal.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

pub fn amount(word: &str) -> Result<u64, Error> {
    // Commas group thousands, or else `1,2,5` with the amount forgotten would read as 125.
    let mut groups = word.trim().split(',');
    let grouped = groups
        .next()
        .is_some_and(|first| (1..=3).contains(&first.len()))
        && groups.all(|group| group.len() == 3);
    let digits = word.trim().replace(',', if grouped { "" } else { "," });
    number(&digits).map_err(|fault| fault.about("the amount", word))
}

pub fn kinds(args: &[&str]) -> Result<Vec<Kind>, Error> {
    let words = args
        .iter()
        .flat_map(|arg| arg.split(|c: char| c == ',' || c.is_whitespace()));
    let mut kinds = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        let (first, last, stock) = range(word).map_err(|fault| fault.about("the coin", word))?;
        if last - first >= MAX_KINDS - kinds.len() as u64 {
            let word = quote(word);
            let why = format!("{word} passes the limit of {MAX_KINDS} kinds of coin");
            return Err(Error::Limit(why));
        }
        kinds.extend((first..=last).map(|value| Kind { value, stock }));
    }
    if kinds.is_empty() {
        return Err(Error::Invalid("no coins follow the amount".into()));
    }
    Ok(kinds)
}

enum Fault {
    Invalid(&'static str),
    TooLarge,
}

impl Fault {
    fn about(self, what: &str, word: &str) -> Error {
        let word = quote(word);
        match self {
            Fault::Invalid(why) => Error::Invalid(format!("{what} {word} {why}")),
            Fault::TooLarge => Error::Limit(format!("{what} {word} is over the limit of 2e18")),
        }
    }
}

/// The first value, the last, and the stock of each.
fn range(word: &str) -> Result<(u64, u64, Option<u64>), Fault> {
    let (values, stock) = match word.split_once(['x', 'X', '×']) {
        Some((values, stock)) => (values, Some(number(stock)?)),
        None => (word, None),
    };
    let (first, last) = values.split_once("..").unwrap_or((values, values));
    match (number(first)?, number(last)?) {
        _ if first.len() > 1 && first.starts_with('0') => Err(Fault::Invalid(
            "starts with 0; commas part coins, so write a thousand as 1000 or 1_000",
        )),
        (0, _) => Err(Fault::Invalid("is zero, and a coin is worth at least 1")),
        (first, last) if first > last => Err(Fault::Invalid("is a backward range")),
        (first, last) => Ok((first, last, stock)),
    }
}

fn number(text: &str) -> Result<u64, Fault> {
    let power = |base: u64, exponent: u64| base.checked_pow(exponent.min(64) as u32);
    let number = if let Some((base, exponent)) = text.split_once('^') {
        power(digits(base)?, digits(exponent)?)
    } else if let Some((lead, zeros)) = text.split_once(['e', 'E']) {
        let lead = digits(lead)?;
        power(10, digits(zeros)?).and_then(|scale| scale.checked_mul(lead))
    } else {
        Some(digits(text)?)
    };
    number.ok_or(Fault::TooLarge)
}

fn digits(text: &str) -> Result<u64, Fault> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    if text.split('_').all(is_digits) {
        text.replace('_', "").parse().map_err(|_| Fault::TooLarge)
    } else if text
        .strip_prefix('-')
        .is_some_and(|rest| rest.parse::<f64>().is_ok())
    {
        Err(Fault::Invalid("is negative"))
    } else if text.contains('.') && text.parse::<f64>().is_ok() {
        Err(Fault::Invalid(
            "is a decimal; count in the smallest unit, such as cents",
        ))
    } else {
        Err(Fault::Invalid("is not a whole number"))
    }
}
