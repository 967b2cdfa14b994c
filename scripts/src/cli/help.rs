//! The help of the whole tool, and of each command.
use super::args::{Command, LOCALE};
use super::{layout, words::translate, COMMANDS};
use crate::message::Message;
use crate::problem;

/// It fits a screen of 24 lines, so that its start does not scroll away.
pub fn overview(tool: &str) -> String {
    let examples = [
        ("show 2294", message!("help-example-show")),
        ("2294 coin.py", message!("help-example-judge")),
        ("lesson 2294", message!("help-example-lesson")),
    ];
    let examples = examples.map(|(call, meaning)| (format!("{tool} {call}"), meaning));
    let commands = |needs_a_checkout: bool| {
        let commands = COMMANDS
            .iter()
            .filter(|it| it.needs_a_checkout == needs_a_checkout);
        commands
            .map(|it| (it.name.into(), it.summary.clone()))
            .collect::<Vec<_>>()
    };
    let options = [
        (LOCALE.0.into(), LOCALE.1),
        ("--version".into(), message!("help-version")),
    ];
    let sections = [
        section(message!("help-start"), &examples),
        section(message!("help-commands", tool), &commands(false)),
        section(message!("help-checkout-commands"), &commands(true)),
        section(message!("help-options"), &options),
        problems(),
    ];
    sections.join("\n")
}

pub fn of(command: &Command, tool: &str) -> String {
    let form = |form: &&str| format!("  {tool} {} {}\n", command.name, localised(form));
    let forms: String = command.forms.iter().map(form).collect();
    let options = command.options.iter().map(|it| (it.0.into(), it.1.clone()));
    let options: Vec<(String, Message)> = options.chain([(LOCALE.0.into(), LOCALE.1)]).collect();
    let sections = [
        paragraph(&command.summary) + "\n",
        section(message!("help-usage"), &[]) + &forms,
        section(message!("help-options"), &options),
        problems() + "\n" + &paragraph(&message!("help-exit-status")),
    ];
    sections.join("\n")
}

fn section(title: Message, rows: &[(String, Message)]) -> String {
    let widest = rows
        .iter()
        .map(|row| layout::width(&localised(&row.0)))
        .max()
        .unwrap_or(0);
    let line = |(name, meaning): &(String, Message)| {
        let (name, meaning) = (localised(name), translate(meaning));
        let gap = " ".repeat(widest - layout::width(&name));
        layout::wrap(&format!("  {name}{gap}  {meaning}"), widest + 4) + "\n"
    };
    format!(
        "{}\n{}",
        translate(&title),
        rows.iter().map(line).collect::<String>()
    )
}

/// Returns a form or an option, with the words that stand for its arguments in the user's language.
fn localised(form: &str) -> String {
    let words = [
        ("PROBLEM", message!("help-word-problem")),
        ("FILE", message!("help-word-file")),
        ("COMMAND", message!("help-word-command")),
        ("NAME", message!("help-word-name")),
    ];
    words.iter().fold(form.into(), |form, (word, ours)| {
        form.replace(word, &translate(ours))
    })
}

fn problems() -> String {
    paragraph(&message!("help-problems", problems = problem::names()))
}

fn paragraph(message: &Message) -> String {
    layout::wrap(&translate(message), 0)
}
