//! The `coins` command.
mod call;
mod print;
mod syntax;

use call::{Call, Command, Question};
use coin_core::{exact, explain, Error};
use print::Printer;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

// A small question is mostly the process's start, and a tenth of that is loading the shared
// unwinder. This links the same unwinder statically, as Rust does for a static build.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
extern "C" {}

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
    let Question { amount, json, .. } = *question;
    let kinds = &question.kinds;
    let coins: Vec<exact::Coin> = kinds.iter().map(|kind| kind.coin()).collect();
    let values: Vec<u64> = kinds.iter().map(|kind| kind.value).collect();
    if let Some(value) = first_repeat(values.clone()) {
        let note = "is given more than once; each counts as a kind of its own";
        let _ = writeln!(io::stderr(), "note: the coin {value} {note}");
    }
    let mut print = Printer { out, json, kinds };
    Ok(match question.command {
        Command::Count => print.count(&exact::ways(&coins, amount)?),
        Command::CountOrdered => print.count(&exact::ordered_ways(&values, amount)?),
        Command::Fewest => print.payment(exact::fewest(&coins, amount)?),
        Command::Most => print.payment(exact::most(&coins, amount)?),
        Command::Table => print.table(&explain::ways_table(&coins, amount)?, |ways| {
            Some(ways.to_string())
        }),
        Command::TableFewest => print.table(&explain::fewest_table(&coins, amount)?, |fewest| {
            fewest.map(|count| count.to_string())
        }),
        Command::List => print.list(explain::ways(&coins, amount)?),
        Command::ListOrdered => print.list(explain::ordered_ways(&values, amount)?),
    })
}

fn first_repeat(mut values: Vec<u64>) -> Option<u64> {
    values.sort_unstable();
    values
        .windows(2)
        .find(|pair| pair[0] == pair[1])
        .map(|pair| pair[0])
}
