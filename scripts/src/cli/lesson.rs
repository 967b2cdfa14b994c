//! `show` and `lesson`: the problem, and how to solve it.
use super::args::{Args, Command, Status};
use super::page::{Page, PAGES};
use super::words::{translate, Locale};
use super::{layout, terminal};
use crate::error::Result;
use crate::problem::{self, Definition, Problem};
use crate::{solution, workspace::Workspace};

pub const SHOW: Command = Command {
    name: "show",
    summary: message!("help-show"),
    needs_a_checkout: false,
    forms: &["PROBLEM"],
    options: &[],
    run: show,
};

pub const LESSON: Command = Command {
    name: "lesson",
    summary: message!("help-lesson"),
    needs_a_checkout: false,
    forms: &["PROBLEM"],
    options: &[("--lang NAME", message!("help-lesson-lang"))],
    run: lesson,
};

/// Most learners write one of these.
const LANGUAGES: [&str; 3] = ["C++", "Python", "Java"];

fn show(args: &Args) -> Result<Status> {
    let (definition, page) = find(args)?;
    let (tool, problem) = (&args.tool, definition.number());
    // A checkout may have limits of its own, but to read a problem must not need a cache folder.
    let stated = match Workspace::discover() {
        Ok(workspace) => Problem::new(&workspace, definition).limits()?,
        Err(_) => definition.limits,
    };
    let mut rows = Vec::new();
    for name in LANGUAGES {
        let limits = solution::language_named(name)?.limits(stated);
        let (ms, megabytes) = (limits.cpu.as_millis(), limits.memory_kb / 1024);
        rows.push(vec![
            format!("    {name}"),
            format!("{ms} ms"),
            format!("{megabytes} MB"),
        ]);
    }
    terminal::print(&format!("{}\n", page.problem(Locale::current())));
    terminal::print(&translate(&message!("label-limits")));
    for row in layout::columns(&rows, |column| column == 0) {
        terminal::print(&row.join("  "));
    }
    let address = format!("https://acmicpc.net/problem/{problem}");
    terminal::print(&translate(&message!("label-address", address)));
    terminal::print(&translate(&message!("label-to-judge", tool, problem)));
    terminal::print(&translate(&message!("label-to-learn", tool, problem)));
    Ok(Status::Passed)
}

fn lesson(args: &Args) -> Result<Status> {
    let (_, page) = find(args)?;
    let name = args.value("--lang").unwrap_or("python".as_ref());
    let language = solution::language_named(&name.to_string_lossy())?;
    let program = page.program(language.extensions[0]);
    let program = program.ok_or(message!("no-such-program", language = language.name))?;
    let title = translate(&message!("label-program", language = language.name));
    let lesson = page.lesson(Locale::current(), language.extensions[0]);
    terminal::print(&format!("{lesson}\n\n## {title}\n\n{}", program.trim_end()));
    Ok(Status::Passed)
}

fn find(args: &Args) -> Result<(&'static Definition, &'static Page)> {
    let found = || {
        let [word] = &args.words[..] else { return None };
        let definition = problem::defined(word)?;
        Some((
            definition,
            PAGES.iter().find(|it| it.number == definition.number())?,
        ))
    };
    let (call, problems) = (&args.call, problem::names());
    Ok(found().ok_or(message!("expected-one-problem", call, problems))?)
}
