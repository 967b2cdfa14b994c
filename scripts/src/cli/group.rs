//! Several files' verdicts as one table.
use super::outcome::{megabytes, millis, Outcome};
use super::{target, terminal};

const HEADS: [&str; 5] = ["file", "verdict", "first failure", "time", "memory"];

pub fn print(outcomes: &[Outcome]) {
    let mut rows = vec![HEADS.map(String::from).to_vec()];
    rows.extend(outcomes.iter().map(cells));
    let remarks = ["hint".into()]
        .into_iter()
        .chain(outcomes.iter().map(remark));
    // Hints are long and come last, so they need no column's width.
    for (row, remark) in terminal::columns(&rows, |column| column < 3)
        .iter()
        .zip(remarks)
    {
        terminal::say(format!("{}  {}", row.join("  "), terminal::one_line(&remark)).trim_end());
    }
}

fn cells(outcome: &Outcome) -> Vec<String> {
    let failure = outcome.failure().map_or("-", |trial| &trial.case.name);
    let (cpu, memory_kb) = outcome.peaks();
    let if_it_ran = |figure: String| {
        if outcome.judging.records.is_empty() {
            "-".into()
        } else {
            figure
        }
    };
    vec![
        terminal::one_line(target::spelling(outcome.source).trim_start()),
        outcome.verdict().code().into(),
        terminal::one_line(failure),
        if_it_ran(millis(cpu)),
        if_it_ran(megabytes(memory_kb)),
    ]
}

fn remark(outcome: &Outcome) -> String {
    let first_error = outcome.complaint.as_ref().and_then(|complaint| {
        let is_error = |line: &&str| line.contains("error") || line.contains("Error");
        complaint
            .lines()
            .find(is_error)
            .or(complaint.lines().next())
    });
    let remark = outcome.encoding_note().or(first_error).or(outcome.hint());
    remark
        .or(outcome.notes.first().map(String::as_str))
        .unwrap_or("")
        .into()
}
