//! How time and memory grow at ten times the amount, and at ten times the kinds.
use super::race::{race, Entrant};
use super::setting::{Setting, Table};
use crate::{error::Result, problem::limited, solution::Source};
use std::time::Duration;

/// Answers too long for a plain table are checked modulo this prime.
const PRIME: u64 = 998_244_353;

pub fn measure(setting: &Setting) -> Result<Table> {
    let coins = setting.build_coins()?;
    let mut rows = Vec::new();
    for (problem, _) in setting.with_textbook() {
        let bundle = setting.build(&problem, Source::Bundle)?;
        let definition = problem.definition("bench")?;
        rows.push(row(
            setting,
            &problem.name,
            10_000,
            100,
            |amount, kinds| {
                // Large coins keep the answer small, and the 1 leaves no divisor to exploit.
                let values = (1..kinds)
                    .map(|kind| amount / 4 + kind * (amount / 2 / kinds))
                    .chain([1]);
                let questions = [limited(amount, values.map(|value| (value, amount)))];
                let expected = definition.solve(&questions, &mut Default::default())?;
                Ok(Entrant::new(
                    &bundle.program,
                    &(definition.write)(&questions),
                    move |output| output == expected,
                ))
            },
        )?);
    }
    let call = |command: &str, amount: u64, kinds: String| {
        coins.ask(&[command, &amount.to_string(), &kinds])
    };
    for (name, stock) in [("count 1..K", 10_000_000), ("count 1..Kx1000", 1000)] {
        rows.push(row(setting, name, 50_000, 50, |amount, kinds| {
            let program = call("count", amount, format!("1..{kinds}x{stock}"));
            let expected = plain_table(amount as usize, kinds as usize, stock);
            Ok(Entrant::new(&program, "", move |output| {
                remainder(output) == expected
            }))
        })?);
    }
    rows.push(row(
        setting,
        "count 1 1 ...",
        10_u64.pow(17),
        20,
        |amount, kinds| {
            // The answer is C(amount + kinds − 1, kinds − 1).
            let product =
                move |from: u64| (1..kinds).fold(1, |all, k| all * ((from + k) % PRIME) % PRIME);
            let is_right =
                move |output: &str| remainder(output) * product(0) % PRIME == product(amount);
            Ok(Entrant::new(
                &call("count", amount, "1 ".repeat(kinds as usize)),
                "",
                is_right,
            ))
        },
    )?);
    rows.push(row(
        setting,
        "fewest 99991-K..99991",
        10_u64.pow(17),
        100,
        |amount, kinds| {
            // With a run of values and this large an amount, the lower bound is met, though not
            // by greedy.
            let expected = amount.div_ceil(99_991).to_string();
            let program = call("fewest", amount, format!("{}..99991", 99_992 - kinds));
            Ok(Entrant::new(&program, "", move |output| {
                output.lines().next() == Some(&expected)
            }))
        },
    )?);
    let heads = &[
        "work",
        "amount",
        "kinds",
        "ms",
        "MB",
        "10x amount: time",
        "memory",
        "10x kinds: time",
        "memory",
    ];
    let title = "Growth of CPU time and peak memory, process start included";
    Ok(Table {
        title,
        heads,
        rows,
        notes: Vec::new(),
    })
}

fn row<'a>(
    setting: &Setting,
    name: &str,
    amount: u64,
    kinds: u64,
    entrant: impl Fn(u64, u64) -> Result<Entrant<'a>>,
) -> Result<Vec<String>> {
    let entrants = [
        entrant(amount, kinds)?,
        entrant(10 * amount, kinds)?,
        entrant(amount, 10 * kinds)?,
    ];
    let figures = race(setting, name, &entrants, Duration::from_secs(1))?;
    let base = figures[0];
    let mut cells = vec![name.into(), format!("{amount:e}"), kinds.to_string()];
    cells.extend([base.cpu_ms, base.memory_mb].map(|figure| format!("{figure:.1}")));
    for larger in &figures[1..] {
        let ratios = [
            larger.cpu_ms / base.cpu_ms,
            larger.memory_mb / base.memory_mb,
        ];
        cells.extend(ratios.map(|ratio| format!("{ratio:.1}x")));
    }
    Ok(cells)
}

fn remainder(output: &str) -> u64 {
    let digits = output.chars().filter_map(|digit| digit.to_digit(10));
    digits.fold(0, |rest, digit| (10 * rest + u64::from(digit)) % PRIME)
}

/// Returns the ways to pay from the coins 1 to `kinds`, modulo the prime.
fn plain_table(amount: usize, kinds: usize, stock: usize) -> u64 {
    let mut ways = vec![0; amount + 1];
    ways[0] = 1;
    for coin in 1..=kinds {
        (coin..=amount).for_each(|j| ways[j] = (ways[j] + ways[j - coin]) % PRIME);
        let span = coin.saturating_mul(stock + 1);
        (span..=amount)
            .rev()
            .for_each(|j| ways[j] = (ways[j] + PRIME - ways[j - span]) % PRIME);
    }
    ways[amount]
}
