//! A failure's story, laid out to fit a screen.
use super::terminal::{self, escape, excerpt, wrap};
use crate::diagnose::{Evidence, Story};
use crate::judge::{Trial, Verdict};
use crate::process::Limits;

const INPUT_LINES: usize = 8;
const OUTPUT_LINES: usize = 3;
const ERROR_LINES: usize = 6;

/// `first` is the failure that the story started from.
pub fn tell(story: &Story, first: &Trial, limits: Limits) {
    let trial = &story.trial;
    let title = match &trial.case.path {
        Some(path) => format!(
            "input ({})",
            terminal::one_line(&path.display().to_string())
        ),
        None if trial.case.input == first.case.input => "input".into(),
        None => "a smaller input that fails".into(),
    };
    let mut parts = vec![
        excerpt(&title, &trial.case.input, INPUT_LINES),
        output("expected", &trial.case.expected),
        output("actual", &trial.run.stdout),
    ];
    if trial.verdict != first.verdict {
        parts.push(format!(
            "here the verdict is {}: {}",
            trial.verdict.code(),
            trial.reason(limits)
        ));
    }
    parts.extend(story.evidence.iter().flat_map(evidence));
    parts.extend(standard_error(trial));
    parts.extend(
        story
            .hint
            .iter()
            .map(|hint| wrap(&escape(&format!("hint: {hint}")))),
    );
    parts.extend(
        story
            .gave_up
            .iter()
            .map(|note| wrap(&escape(&format!("note: {note}")))),
    );
    terminal::say(&parts.join("\n"));
}

/// An output of one line stands beside its title.
fn output(title: &str, text: &str) -> String {
    let shown = excerpt(title, text, OUTPUT_LINES);
    match text.lines().count() {
        1 => shown.replacen("\n    ", &" ".repeat("expected ".len() - title.len()), 1),
        _ => shown,
    }
}

fn evidence(evidence: &Evidence) -> Vec<String> {
    let mut lines = vec![wrap(&evidence.summary)];
    let Some(table) = &evidence.table else {
        lines.push(format!("to see it again: {}", evidence.command));
        return lines;
    };
    lines.push(format!("the right table, from `{}`:", evidence.command));
    let rows = terminal::columns(table, |_| false);
    lines.extend(
        rows.iter()
            .map(|row| format!("    {}  {}", row[0], row[1..].join(" "))),
    );
    lines
}

/// Its end, since a crash report and the last state of a table both come last.
fn standard_error(trial: &Trial) -> Option<String> {
    let lines: Vec<&str> = trial
        .run
        .stderr
        .lines()
        .filter(|it| !it.trim().is_empty())
        .collect();
    let hidden = lines.len().saturating_sub(ERROR_LINES);
    // Java and JavaScript name the error first, and then list more calls than there is room for.
    let is_call = |line: &&str| line.trim_start().starts_with("at ");
    let first_call = lines
        .iter()
        .position(is_call)
        .filter(|_| trial.verdict != Verdict::WrongAnswer);
    let start = first_call.map_or(hidden, |call| call.saturating_sub(ERROR_LINES / 2));
    let title = match start {
        0 => "standard error".into(),
        _ => format!("standard error, from line {}", start + 1),
    };
    (!lines.is_empty()).then(|| excerpt(&title, &lines[start..].join("\n"), ERROR_LINES))
}
