//! A failure's story, laid out to fit a screen.
use super::terminal::{self, code_line, excerpt, paragraph};
use super::{hint::Hint, layout, notes, words::translate};
use crate::assess::{Outcome, Request};
use crate::diagnose::Evidence;
use crate::judge::{Reason, Trial, Verdict};
use crate::message::Progress;
use crate::{files, solution::tools, text, workspace::Workspace};

const INPUT_LINES: usize = 9;
const OUTPUT_LINES: usize = 3;
const ERROR_LINES: usize = 6;
const COMPLAINT_LINES: usize = 14;

/// Says what comes before the verdict's line, or in its place: that the file is not UTF-8, or does
/// not compile.
pub fn print_source_trouble(outcome: &Outcome, json: bool) {
    if let Some(note) = notes::on_the_encoding(outcome) {
        terminal::print_beside_json(json, &terminal::note(&note));
    }
    if let Some(complaint) = outcome.judging.complaint() {
        let (problem, verdict) = (&outcome.problem.name, outcome.judging.verdict());
        let title = message!("label-no-run", problem, name = terminal::name_of(verdict));
        let mut text = terminal::with_code("", verdict, &translate(&title));
        if !complaint.output.is_empty() {
            let output = without_include_chains(&complaint.output);
            text = excerpt(&text, &output, lines_to_show(&output));
        }
        terminal::print_beside_json(json, &text);
    }
}

/// rustc ends each error with its help and then an empty line, so its first is shown whole.
fn lines_to_show(complaint: &str) -> usize {
    let is_before_it = |line: &&str| !line.starts_with("error");
    let start = complaint.lines().take_while(is_before_it).count();
    let length = complaint.lines().skip(start).position(str::is_empty);
    length
        .map_or(0, |it| start + it)
        .clamp(COMPLAINT_LINES, 4 * COMPLAINT_LINES)
}

/// A compiler lists the headers that led to each of its remarks, which would crowd out the remarks.
fn without_include_chains(complaint: &str) -> String {
    let is_in_a_chain = |line: &&str| {
        line.starts_with("In file included from ") || line.starts_with("                 from ")
    };
    text::join(complaint.lines().filter(|line| !is_in_a_chain(line)), "\n")
}

/// Explains the failure, if there is one, and prints its story and every note so far.
pub fn explain(request: &Request, outcome: &mut Outcome, tool: &str, progress: Progress) {
    request.explain(outcome, progress);
    print_counterexample(outcome, request.workspace);
    if let Some(reason @ (Reason::Complaint(_) | Reason::Failure(_))) =
        outcome.judging.reasons.last()
    {
        Hint::new(outcome, reason).print();
    }
    for note in notes::before_the_search(outcome, tool) {
        terminal::print(&terminal::note(&note));
    }
}

/// Searches for a fix, and prints it, or a note if the search was not whole.
pub fn search(request: &Request, outcome: &mut Outcome, progress: Progress) {
    request.search(outcome, progress);
    print_fix(outcome);
    if let Some(note) = notes::on_the_search(outcome) {
        terminal::print(&terminal::note(&note));
    }
}

fn print_counterexample(outcome: &Outcome, workspace: &Workspace) {
    let (Some(story), Some(first)) = (&outcome.story, outcome.judging.failure()) else {
        return;
    };
    let trial = &story.trial;
    let title = match &trial.case.path {
        Some(path) => message!("label-stored-input", path = path.display()),
        None if trial.case.size() < first.case.size() => message!("label-smaller-input"),
        None if trial.case.input != first.case.input => message!("label-other-input"),
        None => message!("label-input"),
    };
    let mut parts = vec![excerpt(
        &paragraph(&translate(&title)),
        &trial.case.input,
        INPUT_LINES,
    )];
    if trial.case.path.is_none() && terminal::is_cut(&trial.case.input, INPUT_LINES) {
        let path = workspace.target().join("judge").join("counterexample.in");
        if files::write(&path, &trial.case.input).is_ok() {
            parts.push(layout::one_line(&translate(&message!(
                "label-whole-input",
                path = path.display()
            ))));
        }
    }
    parts.extend(outputs(trial));
    if trial.verdict != first.verdict {
        let (code, reason) = (trial.verdict.code(), translate(&trial.remark()));
        parts.push(paragraph(&translate(&message!(
            "label-other-verdict",
            code,
            reason
        ))));
    }
    parts.extend(story.evidence.iter().flat_map(evidence));
    parts.extend(standard_error(trial));
    terminal::print(&parts.join("\n"));
}

/// Prints the line, the changed line below it, why that mends it, and what was verified.
fn print_fix(outcome: &Outcome) {
    let Some(fix) = outcome.fix() else {
        return;
    };
    let (number, judging) = (fix.line.number, &fix.judging);
    let (passed, left_out) = (judging.total - judging.left_out, judging.left_out);
    let hard = judging.hard_passed.unwrap_or(0);
    let (title, code) = match fix.change.as_ref().map(|it| &*it.text) {
        None => (
            message!("label-suspect", number),
            code_line("   ", &fix.line.text),
        ),
        Some("") => (
            message!("label-deletion", number),
            code_line("   ", &fix.line.text),
        ),
        Some(text) => (
            message!("label-fix", number),
            before_and_after(&fix.original, text),
        ),
    };
    terminal::print(&format!("{}\n{code}", translate(&title)));
    match &fix.change {
        Some(change) => terminal::say(&message!("label-why", text = translate(&change.reason))),
        None => terminal::say(&message!("fix-not-shown")),
    }
    match (Hint::on_what_is_left(outcome, fix), left_out) {
        (Some(left), _) => terminal::say(&left),
        _ if fix.change.is_none() => {}
        (None, 0) => terminal::say(&message!("fix-passes", passed, hard)),
        (None, _) => terminal::say(&message!("fix-passes-the-light", passed, left_out, hard)),
    }
}

fn before_and_after(before: &str, after: &str) -> String {
    let titles = [message!("label-before"), message!("label-after")];
    let titles = titles.map(|it| vec![format!("  {}", translate(&it))]);
    let titles = layout::columns(&titles, |_| true).concat();
    // Only the indentation that both share is dropped, since the rest may be the whole change.
    let texts = [before, after].map(layout::expand_tabs);
    let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
    let shared = indent(&texts[0]).min(indent(&texts[1]));
    let show = |(title, text): (&String, &String)| code_line(title, &text[shared..]);
    text::join(titles.iter().zip(&texts).map(show), "\n")
}

/// An output of one line stands beside its title.
fn outputs(trial: &Trial) -> Vec<String> {
    let titles =
        [message!("label-expected"), message!("label-actual")].map(|it| vec![translate(&it)]);
    let titles = layout::columns(&titles, |_| true).concat();
    let show = |(title, text): (&String, &str)| match text.lines().count() {
        0 | 1 => excerpt(title, text, 1).replacen("\n   ", "", 1),
        _ => excerpt(title.trim_end(), text, OUTPUT_LINES),
    };
    let texts = [&*trial.case.expected, &trial.run.stdout];
    titles.iter().zip(texts).map(show).collect()
}

fn evidence(evidence: &Evidence) -> Vec<String> {
    let command = if tools::is_installed("coins") {
        evidence.command.as_ref()
    } else {
        None
    };
    let title = match (&evidence.table, command) {
        (Some(_), Some(command)) => Some(message!("label-table-from", command)),
        (Some(_), None) => Some(message!("label-table")),
        (None, Some(command)) => Some(message!("label-see-again", command)),
        (None, None) => None,
    };
    let payment = text::join(evidence.payment.iter().map(translate), ", ");
    let summary = format!("{} {payment}", translate(&evidence.summary));
    let mut lines = vec![paragraph(summary.trim_end())];
    lines.extend(title.map(|it| paragraph(&translate(&it))));
    if let Some(mut table) = evidence.table.clone() {
        table[0][0] = translate(&message!("label-coin"));
        let line = |row: &Vec<String>| format!("    {}  {}", row[0], row[1..].join(" "));
        lines.extend(layout::columns(&table, |_| false).iter().map(line));
    }
    lines.extend(evidence.legend().map(|it| paragraph(&translate(&it))));
    lines
}

/// Shows the end of standard error, since a crash report and a table's last state both come last.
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
    let start = match lines.iter().position(is_call) {
        Some(call) if trial.verdict != Verdict::WrongAnswer => call.saturating_sub(ERROR_LINES / 2),
        _ => hidden,
    };
    let title = match start {
        0 => message!("label-stderr"),
        _ => message!("label-stderr-from", line = start + 1),
    };
    (!lines.is_empty())
        .then(|| excerpt(&translate(&title), &lines[start..].join("\n"), ERROR_LINES))
}
