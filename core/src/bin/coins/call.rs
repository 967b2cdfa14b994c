//! What the arguments ask for.
use crate::syntax::{self, quote, Kind};
use coin_core::Error;

pub enum Call {
    Help,
    Version,
    Ask(Question),
}

#[derive(Clone, Copy)]
pub enum Command {
    Count,
    CountOrdered,
    Fewest,
    Most,
    Table,
    TableFewest,
    List,
    ListOrdered,
}

pub struct Question {
    pub command: Command,
    pub amount: u64,
    pub kinds: Vec<Kind>,
    pub json: bool,
}

pub fn parse(args: &[String]) -> Result<Call, Error> {
    let invalid = |why: String| Err(Error::Invalid(why));
    // `-5` is a bad number, not an unknown option.
    let is_option =
        |arg: &&str| arg.starts_with('-') && !arg[1..].starts_with(|c: char| c.is_ascii_digit());
    let (mut options, words): (Vec<&str>, Vec<&str>) =
        args.iter().map(String::as_str).partition(is_option);
    let mut take = |option: &str| {
        let given = options.contains(&option);
        options.retain(|other| *other != option);
        given
    };
    if take("--help") || take("-h") || words.first() == Some(&"help") {
        return Ok(Call::Help);
    } else if take("--version") || take("-V") {
        return Ok(Call::Version);
    }

    let json = take("--json");
    let commands = "expected count, fewest, most, table or list";
    let command = match words.first().copied() {
        Some("count") if take("--ordered") => Command::CountOrdered,
        Some("count") => Command::Count,
        Some("fewest") => Command::Fewest,
        Some("most") => Command::Most,
        Some("table") if take("--fewest") => Command::TableFewest,
        Some("table") => Command::Table,
        Some("list") if take("--ordered") => Command::ListOrdered,
        Some("list") => Command::List,
        Some(other) => return invalid(format!("{commands}, found {}", quote(other))),
        None => return invalid(format!("{commands}, found no command")),
    };
    if let Some(option) = options.first() {
        return invalid(format!(
            "`coins {}` has no option {}",
            words[0],
            quote(option)
        ));
    }
    let Some(amount) = words.get(1) else {
        return invalid("expected an amount and coins after the command".into());
    };
    let (amount, kinds) = (syntax::amount(amount)?, syntax::kinds(&words[2..])?);
    let ordered = matches!(command, Command::CountOrdered | Command::ListOrdered);
    if let Some(limited) = kinds.iter().find(|kind| ordered && kind.stock.is_some()) {
        return invalid(format!(
            "--ordered takes unlimited coins only, found {limited}"
        ));
    }
    Ok(Call::Ask(Question {
        command,
        amount,
        kinds,
        json,
    }))
}
