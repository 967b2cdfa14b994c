//! How amounts and coins are written.
use coin_core::{exact::Coin, Error};

const MAX_KINDS: u64 = 1_000_000;

/// A coin as it is written: `5`, or `5x3`.
pub fn spell(coin: Coin) -> String {
    match coin.stock() {
        Some(stock) => format!("{}x{stock}", coin.value()),
        None => coin.value().to_string(),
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
    grouped_number(word).map_err(|fault| fault.about("the amount", word, "the limit of 2e18"))
}

/// Written like an amount, perhaps with something added or taken off, as in `1e9+7`.
pub fn modulus(word: &str) -> Result<u64, Error> {
    let value = || match word.find(['+', '-']).filter(|&sign| sign > 0) {
        Some(sign) => {
            let (large, small) = (grouped_number(&word[..sign])?, &word[sign + 1..]);
            let small = grouped_number(small)?;
            match word[sign..].starts_with('+') {
                true => large.checked_add(small).ok_or(Fault::TooLarge),
                false => large
                    .checked_sub(small)
                    .ok_or(Fault::Invalid("is negative")),
            }
        }
        None => grouped_number(word),
    };
    value().map_err(|fault| fault.about("the modulus", word, "the limit of 1e18"))
}

fn grouped_number(word: &str) -> Result<u64, Fault> {
    // Only commas that group thousands go, or `1,2,5` with the amount forgotten would read as 125.
    match groups_thousands(word.trim()) {
        true => number(&word.trim().replace(',', "")),
        false => number(word.trim()),
    }
}

fn groups_thousands(text: &str) -> bool {
    text.split_once(',').is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len()) && rest.split(',').all(|group| group.len() == 3)
    })
}

/// Refuses a word such as `2,500`, which may be two coins or one. It is taken for a list only if
/// the one coin would be above `amount`.
pub fn refuse_unclear_commas(args: &[&str], amount: Option<u64>) -> Result<(), Error> {
    let is_unclear = |word: &&str| {
        let is_of_use = |value: u64| amount.is_none_or(|amount| value <= amount);
        word.split(['x', 'X', '×', '.']).any(groups_thousands)
            && range(&word.replace(',', "_")).is_ok_and(|(first, ..)| is_of_use(first))
    };
    let words = args.iter().flat_map(|arg| arg.split_whitespace());
    match words.map(|word| word.trim_matches(',')).find(is_unclear) {
        None => Ok(()),
        Some(word) => Err(Error::Invalid(format!(
            "{} is unclear; write {} for thousands, or {} for separate coins",
            quote(word),
            word.replace(',', "_"),
            word.replace(',', " ")
        ))),
    }
}

pub fn coins(args: &[&str]) -> Result<Vec<Coin>, Error> {
    let words = args
        .iter()
        .flat_map(|arg| arg.split(|c: char| c == ',' || c.is_whitespace()));
    let mut coins = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        let limit = "the limit on coins and stocks, 2^64 - 1";
        let (first, last, stock) = range(word).map_err(|f| f.about("the coin", word, limit))?;
        if last - first >= MAX_KINDS - coins.len() as u64 {
            let word = quote(word);
            let why = format!("{word} passes the limit of {MAX_KINDS} kinds of coin");
            return Err(Error::Limit(why));
        }
        coins.extend((first..=last).map(|value| match stock {
            Some(stock) => Coin::limited(value, stock),
            None => Coin::unlimited(value),
        }));
    }
    if coins.is_empty() {
        return Err(Error::Invalid("no coins are given".into()));
    }
    Ok(coins)
}

enum Fault {
    Invalid(&'static str),
    TooLarge,
}

impl Fault {
    fn about(self, what: &str, word: &str, limit: &str) -> Error {
        let word = quote(word);
        match self {
            Fault::Invalid(why) => Error::Invalid(format!("{what} {word} {why}")),
            Fault::TooLarge => Error::Limit(format!("{what} {word} is over {limit}")),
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
    // Any exponent from 64 on gives 0, 1 or too much, so a longer one need not be read exactly.
    let exponent = |text: &str| match digits(text) {
        Err(Fault::TooLarge) => Ok(64),
        exponent => exponent.map(|exponent| exponent.min(64) as u32),
    };
    let number = if let Some((base, power)) = text.split_once('^') {
        digits(base)?.checked_pow(exponent(power)?)
    } else if let Some((lead, zeros)) = text.split_once(['e', 'E']) {
        let lead = digits(lead)?;
        (0..exponent(zeros)?).try_fold(lead, |number, _| number.checked_mul(10))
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
