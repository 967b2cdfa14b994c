//! Slips in C, C++, Python, Java and JavaScript, and the hint, the line and the fix for each.
mod common;
use common::{finish, in_parallel, Outcome, Workspace};
use std::fs;

/// A row of a table makes a program wrong by changing `from` into `to`. In those two, `⏎` stands for
/// a line end, and `┃` parts several changes.
struct Slip {
    /// The name ends with the problem's number and the language's extension.
    file: String,
    source: String,
    /// These are the row's other fields.
    expected: Vec<String>,
}

fn slips_in(folder: &str) -> Vec<Slip> {
    let read = |name: &str| Workspace::project().read(&format!("scripts/tests/{folder}/{name}"));
    let slip = |(number, row): (usize, &str)| {
        let fields: Vec<String> = row.split('\t').map(Into::into).collect();
        let mut source = read(&fields[0]);
        for change in fields[1].split('┃').zip(fields[2].split('┃')) {
            let [from, to] = [change.0, change.1].map(|text| text.replace('⏎', "\n"));
            assert!(source.contains(&from), "{row}");
            source = source.replace(&from, &to);
        }
        Slip {
            file: format!("target/tmp/{folder}-{number}-{}", fields[0]),
            source,
            expected: fields[3..].to_vec(),
        }
    };
    let table = read(&format!("{folder}.tsv"));
    (1..).zip(table.lines()).skip(1).map(slip).collect()
}

impl Slip {
    fn judge(&self, options: &[&str]) -> Outcome {
        let workspace = Workspace::project();
        workspace.write(&self.file, &self.source);
        let problem = self.file.rsplit(['-', '.']).nth(1).unwrap();
        let mut command = workspace.command(&["judge", problem, &self.file, "--json"]);
        finish(command.args(options))
    }
}

fn names_the_line(outcome: &Outcome, line: &str) -> bool {
    outcome.out.contains(&format!(r#""line":{line},"#))
}

/// Among a row's hints, `┃` parts those that are all right. A fix of `-` is not searched for.
#[test]
#[ignore = "needs every language"]
fn every_slip_gets_its_hint_line_and_fix() {
    let slips = slips_in("slips");
    let misses = in_parallel(&slips, |slip| {
        let [hints, line, fix] = &slip.expected[..] else {
            panic!("{}", slip.file);
        };
        let outcome = if fix == "-" {
            slip.judge(&["--no-fix"])
        } else {
            slip.judge(&[])
        };
        let found = outcome.field("hint_id").unwrap_or("null");
        let in_json = fix.replace('\\', r"\\").replace('"', "\\\"");
        let is_right = hints.split('┃').any(|hint| hint == found)
            && names_the_line(&outcome, line)
            && outcome.field("fix").map_or("-", str::trim) == in_json;
        let end = outcome.out.rsplit(r#""hint_id""#).next().unwrap();
        (!is_right).then(|| format!("{}: {:?}, but{end}", slip.file, slip.expected))
    });
    let misses: Vec<String> = misses.into_iter().flatten().collect();
    assert!(!slips.is_empty() && misses.is_empty(), "{misses:#?}");
}

#[test]
#[ignore = "needs every language, and takes about three minutes"]
fn the_wrong_line_is_named_in_three_programs_of_four() {
    let slips = slips_in("fixes");
    let is_named = |slip: &&Slip| names_the_line(&slip.judge(&[]), &slip.expected[0]);
    let named = slips.iter().filter(is_named).count();
    println!("{named} of {}", slips.len());
    assert!(4 * named >= 3 * slips.len());
}

#[test]
fn every_hint_is_expected_by_some_test() {
    let mut tests = String::new();
    let folders = ["scripts/tests", "scripts/tests/slips"].map(String::from);
    let problems = common::problems().into_iter();
    for folder in problems
        .map(|it| format!("judge-data/{it}/wrong"))
        .chain(folders)
    {
        for entry in fs::read_dir(Workspace::project().0.join(folder)).unwrap() {
            let path = entry.unwrap().path();
            // This file names a hint only to excuse it.
            if !path.ends_with("slips.rs") {
                tests += &fs::read_to_string(path).unwrap_or_default();
            }
        }
    }
    let words: Vec<&str> = tests
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .collect();
    let table = include_str!("../src/cli/words/en.txt");
    let (_, hints) = table.split_once("# Hints: no program").unwrap();
    let ids = hints
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    let ids = ids.map(|line| line.split(':').next().unwrap());
    let untested: Vec<&str> = ids.filter(|id| !words.contains(id)).collect();
    // No real compiler is stopped within minutes, so this one has a unit test instead.
    assert_eq!(untested, ["compiler-exhausted"]);
}
