//! The `coins` command.
mod call;
mod print;
mod progress;
mod syntax;

use call::{Call, Command, Question};
use coin_core::{exact, explain, Error};
use print::Printer;
use progress::during;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let args = std::env::args_os().skip(1);
    let args: Vec<String> = args.map(|arg| arg.to_string_lossy().into()).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    let (status, why) = match run(&args, &mut out).map(|written| written.and(out.flush())) {
        Ok(Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => {
            (1, format!("cannot write the answer: {error}"))
        }
        Ok(_) => return ExitCode::SUCCESS,
        Err(Error::Invalid(why)) => (2, format!("{why}; see `coins --help`")),
        Err(error) => (1, error.to_string()),
    };
    let _ = writeln!(io::stderr(), "error: {why}");
    ExitCode::from(status)
}

/// The inner result is that of writing the answer.
fn run(args: &[String], out: &mut impl Write) -> Result<io::Result<()>, Error> {
    match call::parse(args)? {
        Call::Help => Ok(out.write_all(include_bytes!("help.txt"))),
        Call::Version => Ok(writeln!(out, "coins {}", env!("CARGO_PKG_VERSION"))),
        Call::Ask(question) => answer(&question, out),
    }
}

fn answer(question: &Question, out: &mut impl Write) -> Result<io::Result<()>, Error> {
    if let Some(note) = &question.note {
        let _ = writeln!(io::stderr(), "note: {note}");
    }
    let (amount, coins, json) = (question.amount, &question.coins[..], question.json);
    let values = || coins.iter().map(|coin| coin.value()).collect::<Vec<u64>>();
    let digits = |ways: &exact::Natural| Some(ways.to_string());
    let mut print = Printer { out, json, coins };
    Ok(match question.command {
        Command::Count { modulus: None } => print.count(during(|| exact::ways(coins, amount))?),
        Command::Count { modulus: Some(m) } => {
            print.count(during(|| exact::ways_modulo(coins, amount, m))?)
        }
        Command::CountOrdered { modulus: None } => {
            print.count(during(|| exact::ordered_ways(&values(), amount))?)
        }
        Command::CountOrdered { modulus: Some(m) } => {
            print.count(during(|| exact::ordered_ways_modulo(&values(), amount, m))?)
        }
        Command::Fewest => print.payment(during(|| exact::fewest(coins, amount))?),
        Command::Most => print.payment(during(|| exact::most(coins, amount))?),
        Command::Table => print.table(&during(|| explain::ways_table(coins, amount))?, digits),
        Command::TableOrdered => {
            let rows = during(|| explain::ordered_table(&values(), amount))?;
            print.table(&rows, digits)
        }
        Command::TableFewest => {
            let rows = during(|| explain::fewest_table(coins, amount))?;
            print.table(&rows, |fewest| fewest.map(|count| count.to_string()))
        }
        Command::List => print.list(during(|| explain::ways(coins, amount))?),
        Command::ListOrdered => print.list(during(|| explain::ordered_ways(&values(), amount))?),
        Command::Greedy => print.greedy_failure(during(|| exact::greedy_failure(&values()))?),
        Command::Frobenius => print.amount(during(|| exact::frobenius(&values()))?),
    })
}
