//! What the arguments ask for.
use crate::syntax::{self, quote, spell};
use coin_core::{exact::Coin, Error};

pub enum Call {
    Help,
    Version,
    Ask(Question),
}

#[derive(Clone, Copy)]
pub enum Command {
    Count { modulus: Option<u64> },
    CountOrdered { modulus: Option<u64> },
    Fewest,
    Most,
    Table,
    TableFewest,
    TableOrdered,
    List,
    ListOrdered,
    Greedy,
    Frobenius,
}

pub struct Question {
    pub command: Command,
    /// 0 for a command that takes none.
    pub amount: u64,
    pub coins: Vec<Coin>,
    pub json: bool,
    /// How the call was read, where the user may have meant something else.
    pub note: Option<String>,
}

/// The arguments, sorted. Whatever reads an option takes it out, so the rest are unknown.
struct Arguments<'a> {
    words: Vec<&'a str>,
    options: Vec<&'a str>,
    modulus: Option<&'a str>,
}

impl<'a> Arguments<'a> {
    fn new(args: &'a [String]) -> Arguments<'a> {
        let (mut words, mut options, mut modulus) = (Vec::new(), Vec::new(), None);
        let mut args = args.iter().map(String::as_str).peekable();
        while let Some(arg) = args.next() {
            if arg == "--mod" || arg.starts_with("--mod=") {
                options.push("--mod");
                modulus = arg.strip_prefix("--mod=");
                modulus = modulus.or_else(|| args.next_if(|next| !is_option(next)));
            } else if is_option(arg) {
                options.push(arg);
            } else {
                words.push(arg);
            }
        }
        Arguments {
            words,
            options,
            modulus,
        }
    }

    fn take(&mut self, option: &str) -> bool {
        let given = self.options.contains(&option);
        self.options.retain(|other| *other != option);
        given
    }

    fn take_modulus(&mut self) -> Result<Option<u64>, Error> {
        let given = self.options.iter().filter(|option| **option == "--mod");
        if given.count() > 1 {
            return invalid("--mod is given twice".into());
        } else if self.take("--mod") && self.modulus.is_none() {
            return invalid("--mod needs a modulus, such as 1e9+7".into());
        }
        self.modulus.map(syntax::modulus).transpose()
    }

    fn take_command(&mut self) -> Result<Command, Error> {
        let commands = "expected count, fewest, most, table, list, greedy or frobenius";
        Ok(match self.words.first().copied() {
            Some("count") => {
                let modulus = self.take_modulus()?;
                match self.take("--ordered") {
                    true => Command::CountOrdered { modulus },
                    false => Command::Count { modulus },
                }
            }
            Some("fewest") => Command::Fewest,
            Some("most") => Command::Most,
            Some("table") if self.take("--fewest") => Command::TableFewest,
            Some("table") if self.take("--ordered") => Command::TableOrdered,
            Some("table") => Command::Table,
            Some("list") if self.take("--ordered") => Command::ListOrdered,
            Some("list") => Command::List,
            Some("greedy") => Command::Greedy,
            Some("frobenius") => Command::Frobenius,
            Some(other) => return invalid(format!("{commands}, found {}", quote(other))),
            None => return invalid(format!("{commands}, found no command")),
        })
    }
}

pub fn parse(args: &[String]) -> Result<Call, Error> {
    let mut args = Arguments::new(args);
    if args.take("--help") || args.take("-h") || args.words.first() == Some(&"help") {
        return Ok(Call::Help);
    } else if args.take("--version") || args.take("-V") {
        return Ok(Call::Version);
    }

    let ordered = args.options.contains(&"--ordered");
    let (json, command) = (args.take("--json"), args.take_command()?);
    let name = args.words[0];
    match (args.options.first(), command) {
        (Some(&"--ordered"), Command::TableFewest) => {
            return invalid("--fewest and --ordered do not go together".into())
        }
        (Some(option), _) => {
            return invalid(format!("`coins {name}` has no option {}", quote(option)))
        }
        (None, _) => {}
    }
    let about_coins_alone = matches!(command, Command::Greedy | Command::Frobenius);
    let (amount, words) = match &args.words[1..] {
        words if about_coins_alone => (0, words),
        [amount, words @ ..] => (syntax::amount(amount)?, words),
        [] => return invalid("expected an amount and coins after the command".into()),
    };
    let coins = syntax::coins(words)?;
    let limited = coins.iter().find(|coin| coin.stock().is_some());
    if let Some(&limited) = limited.filter(|_| ordered || about_coins_alone) {
        let (what, found) = (if ordered { "--ordered" } else { name }, spell(limited));
        return invalid(format!("{what} takes unlimited coins only, found {found}"));
    }
    syntax::refuse_unclear_commas(words, (!about_coins_alone).then_some(amount))?;
    let note = repeat_note(&coins).filter(|_| !about_coins_alone);
    Ok(Call::Ask(Question {
        command,
        amount,
        coins,
        json,
        note,
    }))
}

/// `-5` is a bad number, not an unknown option.
fn is_option(arg: &str) -> bool {
    arg.starts_with('-') && !arg[1..].starts_with(|c: char| c.is_ascii_digit())
}

fn invalid<T>(why: String) -> Result<T, Error> {
    Err(Error::Invalid(why))
}

fn repeat_note(coins: &[Coin]) -> Option<String> {
    let mut values: Vec<u64> = coins.iter().map(|coin| coin.value()).collect();
    values.sort_unstable();
    let value = values.windows(2).find(|pair| pair[0] == pair[1])?[0];
    Some(format!(
        "the coin {value} is given more than once; each counts as a kind of its own"
    ))
}
