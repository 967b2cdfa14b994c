//! The right answer made visible.
use crate::problem::{Asks, Coin, Definition, Question, UNLIMITED};
use crate::text::{self, tokens};
use crate::{judge::Trial, message::Message};

/// A table with more columns or rows would not leave room on a screen for the rest.
const MOST_COLUMNS: u64 = 24;
const MOST_ROWS: usize = 5;
const MOST_WAYS: usize = 8;
const MOST_COINS_TO_TYPE: usize = 10;

pub struct Evidence {
    /// This lists the ways themselves, or introduces a best payment.
    pub summary: Message,
    /// These are the coins of that payment, one kind in each.
    pub payment: Vec<Message>,
    /// The first row holds the amounts, and each later row belongs to a coin. Each row starts with
    /// its head, and the first head is empty.
    pub table: Option<Vec<Vec<String>>>,
    /// This `coins` command shows the table, or the answer if there is no table. It is left out if
    /// it has too many coins to type.
    pub command: Option<String>,
}

impl Evidence {
    /// Explains the first question that was answered wrongly. An input that is not legal has none.
    pub fn new(definition: &Definition, trial: &Trial) -> Option<Evidence> {
        let questions = definition.questions(&trial.case.input);
        let (expected, actual) = (tokens(&trial.case.expected), tokens(&trial.run.stdout));
        let right = expected.iter().zip(actual).take_while(|(a, b)| *a == b);
        let question = questions.get(right.count()).or(questions.first())?;

        // The table of the amount 1 says no more than its answer does.
        let is_trivial = question.amount == 1;
        let fits =
            !is_trivial && question.amount < MOST_COLUMNS && question.coins.len() <= MOST_ROWS;
        let table =
            (fits && definition.asks != Asks::Most).then(|| table(definition.asks, question));
        let (name, option) = match (definition.asks, fits) {
            (Asks::Ways, true) => ("table", ""),
            (Asks::Ways, false) => ("count", ""),
            (Asks::Fewest, true) => ("table", " --fewest"),
            (Asks::Fewest, false) => ("fewest", ""),
            (Asks::Most, _) => ("most", ""),
        };
        let coins = text::join(question.coins.iter().map(spell), " ");
        let amount = question.amount;
        let (summary, counts) = match definition.asks {
            Asks::Ways => the_ways(question),
            Asks::Fewest => (message!("a-best-payment", amount), fewest_payment(question)),
            Asks::Most => (
                message!("a-best-payment", amount),
                most_payment(definition, question),
            ),
        };
        let payment = in_words(question, counts, definition.asks == Asks::Most);
        let is_unpaid = definition.asks != Asks::Ways && payment.is_empty();
        Some(Evidence {
            summary: if is_unpaid {
                message!("nothing-pays", amount)
            } else {
                summary
            },
            payment,
            table,
            command: (!is_trivial && question.coins.len() <= MOST_COINS_TO_TYPE)
                .then(|| format!("coins {name} {} {coins}{option}", question.amount)),
        })
    }

    /// Explains the first shorthand such as `5x9`, if the summary or the table has one.
    pub fn legend(&self) -> Option<Message> {
        let in_the_summary = self.summary.arguments.iter().map(|(_, text)| text);
        let heads = self.table.iter().flatten().map(|row| &row[0]);
        let mut terms = in_the_summary
            .chain(heads)
            .flat_map(|it| it.split(['+', ',', ' ']));
        let (value, count) = terms.find_map(|term| term.split_once('x'))?;
        Some(message!("label-shorthand", value, count))
    }
}

fn spell(&Coin { value, stock }: &Coin) -> String {
    match stock {
        UNLIMITED => value.to_string(),
        _ => format!("{value}x{stock}"),
    }
}

fn table(asks: Asks, question: &Question) -> Vec<Vec<String>> {
    let row = |head: String, cells: Vec<String>| [vec![head], cells].concat();
    let amounts = (0..=question.amount).map(|amount| amount.to_string());
    let mut rows = vec![row(String::new(), amounts.collect())];
    for (place, coin) in question.coins.iter().enumerate() {
        let so_far = Question {
            amount: question.amount,
            coins: question.coins[..=place].to_vec(),
        };
        let count_or_dash = |count: Option<u64>| count.map_or("-".into(), |it| it.to_string());
        let cells = match asks {
            Asks::Ways => so_far.ways().iter().map(u64::to_string).collect(),
            _ => so_far.fewest().into_iter().map(count_or_dash).collect(),
        };
        rows.push(row(spell(coin), cells));
    }
    rows
}

/// Writes a payment as a sum, from the count of each kind. A long run of one coin becomes `5x9`.
fn sum(question: &Question, counts: &[u64]) -> String {
    let used = question
        .coins
        .iter()
        .zip(counts)
        .filter(|(_, &count)| count > 0);
    let run = |(coin, &count): (&Coin, &u64)| match count {
        ..=4 => text::join(vec![coin.value; count as usize], "+"),
        _ => spell(&Coin {
            stock: count,
            ..*coin
        }),
    };
    text::cut(&text::join(used.map(run), "+"))
}

/// A lone way is returned as the count of each kind, since a sum of one coin reads as a bare
/// number.
fn the_ways(question: &Question) -> (Message, Option<Vec<u64>>) {
    let amount = question.amount;
    let ways_from = question.ways_from_each_kind();
    let mut found = Vec::new();
    list_ways(question, &ways_from, amount, &mut Vec::new(), &mut found);
    let listed = text::join(found.iter().map(|counts| sum(question, counts)), ", ");
    let summary = match ways_from[0][amount as usize] {
        0 => message!("nothing-pays", amount),
        1 => return (message!("the-only-way", amount), found.pop()),
        count if count as usize <= MOST_WAYS => message!("the-ways", amount, count, listed),
        count => message!("some-way", amount, count, way = sum(question, &found[0])),
    };
    (summary, None)
}

/// Extends `counts` only where the later kinds can pay what is `left`, so no step is wasted.
fn list_ways(
    question: &Question,
    ways_from: &[Vec<u64>],
    left: u64,
    counts: &mut Vec<u64>,
    found: &mut Vec<Vec<u64>>,
) {
    if found.len() == MOST_WAYS || ways_from[counts.len()][left as usize] == 0 {
        return;
    }
    let Some(&Coin { value, stock }) = question.coins.get(counts.len()) else {
        return found.push(counts.clone());
    };
    for count in (0..=stock.min(left / value)).rev() {
        counts.push(count);
        list_ways(question, ways_from, left - count * value, counts, found);
        counts.pop();
    }
}

fn in_words(question: &Question, counts: Option<Vec<u64>>, is_in_cents: bool) -> Vec<Message> {
    let kinds = question
        .values()
        .into_iter()
        .zip(counts.unwrap_or_default());
    let words = |(value, count): (u64, u64)| match is_in_cents {
        true => message!("cents-in-a-payment", value, count),
        false => message!("coins-in-a-payment", value, count),
    };
    kinds.filter(|&(_, count)| count > 0).map(words).collect()
}

fn fewest_payment(question: &Question) -> Option<Vec<u64>> {
    let fewest = question.fewest();
    let (mut counts, mut left) = (vec![0; question.coins.len()], question.amount);
    while let Some(one_fewer) = fewest[left as usize]?.checked_sub(1) {
        let leads_on = |&Coin { value, .. }: &Coin| {
            value <= left && fewest[(left - value) as usize] == Some(one_fewer)
        };
        let kind = question.coins.iter().position(leads_on)?;
        counts[kind] += 1;
        left -= question.coins[kind].value;
    }
    Some(counts)
}

/// In this problem the right answer is itself the payment.
fn most_payment(definition: &Definition, question: &Question) -> Option<Vec<u64>> {
    let answer = definition
        .case(std::slice::from_ref(question))
        .ok()?
        .expected;
    let counts: Vec<u64> = tokens(&answer).into_iter().flat_map(str::parse).collect();
    counts.iter().any(|&count| count > 0).then_some(counts)
}
