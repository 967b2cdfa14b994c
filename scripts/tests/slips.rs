//! Slips in C, C++, Python, Java and JavaScript, and the hint, the line and the fix for each.
mod common;
use common::{finish, in_parallel, Outcome, Workspace};
use std::fs;

/// A row of a table makes a program wrong by changing `from` into `to`. In those two, `⏎` stands
/// for a line end, and `┃` parts several changes.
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
        self.judge_as(&self.source, options)
    }

    fn passes_with(&self, fix: &str, line: usize) -> bool {
        let mut lines: Vec<&str> = self.source.split('\n').collect();
        lines[line - 1] = fix;
        self.judge_as(&lines.join("\n"), &["--no-hint"]).status == 0
    }

    fn judge_as(&self, source: &str, options: &[&str]) -> Outcome {
        let workspace = Workspace::project();
        workspace.write(&self.file, source);
        let problem = self.file.rsplit(['-', '.']).nth(1).unwrap();
        let mut command = workspace.command(&["judge", problem, &self.file, "--json"]);
        finish(command.args(options))
    }
}

fn line_in(outcome: &Outcome) -> Option<usize> {
    let (_, rest) = outcome.out.split_once(r#""line":"#)?;
    rest.split(',').next()?.parse().ok()
}

/// No program here has a character that needs any other escape.
fn unescaped(json: &str) -> String {
    let pieces = json.split(r"\\");
    let plain = pieces.map(|it| it.replace("\\\"", "\"").replace(r"\u0009", "\t"));
    plain.collect::<Vec<String>>().join("\\")
}

/// Among a row's hints, `┃` parts those that are all right. A fix of `-` is not searched for, and
/// one of `?` is searched for, but must not be shown.
#[test]
#[ignore = "needs every language"]
fn every_slip_gets_its_hint_line_and_fix() {
    let slips = slips_in("slips");
    let misses = in_parallel(&slips, |slip| {
        let [hints, line, fix] = &slip.expected[..] else {
            panic!("{}", slip.file);
        };
        let outcome = slip.judge(if fix == "-" { &["--no-fix"] } else { &[] });
        let hint = outcome.field("hint_id").unwrap_or("null");
        let shown = outcome.field("fix").map(unescaped);
        let is_right = hints.split('┃').any(|it| it == hint)
            && line_in(&outcome) == line.parse().ok()
            && shown.as_deref().map(str::trim) == (fix != "-" && fix != "?").then_some(fix);
        let end = outcome.out.split(r#""hint_id""#).nth(1).unwrap();
        (!is_right).then(|| format!("{}: {:?}, but{end}", slip.file, slip.expected))
    });
    let misses: Vec<String> = misses.into_iter().flatten().collect();
    assert!(!slips.is_empty() && misses.is_empty(), "{misses:#?}");
}

#[test]
#[ignore = "needs every language"]
fn each_fix_that_is_shown_is_accepted_and_most_wrong_lines_are_named() {
    let slips = slips_in("fixes");
    let results = in_parallel(&slips, |slip| {
        let outcome = slip.judge(&[]);
        let (line, fix) = (line_in(&outcome), outcome.field("fix").map(unescaped));
        if let Some(fix) = &fix {
            assert!(
                slip.passes_with(fix, line.unwrap()),
                "{}: {outcome:?}",
                slip.file
            );
            println!(
                "{}: `{}` {}",
                slip.file,
                fix.trim(),
                outcome.field("why").unwrap()
            );
        }
        [line == slip.expected[0].parse().ok(), fix.is_some()]
    });
    let [named, shown] = [0, 1].map(|it| results.iter().filter(|result| result[it]).count());
    println!(
        "of {}, the wrong line is named in {named}, and a fix is shown in {shown}",
        slips.len()
    );
    assert!(named >= 34 && shown >= 35);
}

#[test]
fn every_hint_is_expected_by_some_test() {
    let texts_in = |folder: &str| {
        let entries = fs::read_dir(Workspace::project().0.join(folder)).unwrap();
        // This file names a hint only to excuse it.
        let paths = entries
            .map(|it| it.unwrap().path())
            .filter(|it| !it.ends_with("slips.rs"));
        paths.flat_map(fs::read_to_string).collect::<String>()
    };
    let (tests, slips) = (texts_in("scripts/tests"), slips_in("slips"));
    let wrong = common::problems()
        .into_iter()
        .map(|it| texts_in(&format!("judge-data/{it}/wrong")));
    let wrong: String = wrong.collect();
    // An id such as `greedy` or `index` is a plain word too, so only these places count.
    let is_expected = |id: &str| {
        slips
            .iter()
            .any(|it| it.expected[0].split('┃').any(|hint| hint == id))
            || wrong.contains(&format!("//! Hint: {id}\n"))
            || [format!("\"{id}\""), format!("\"#{id}\"")]
                .iter()
                .any(|it| tests.contains(it))
    };
    let table = include_str!("../src/cli/words/en.txt");
    let (_, hints) = table.split_once("# Hints: no program").unwrap();
    let ids = hints
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    let ids = ids.map(|line| line.split(':').next().unwrap());
    let untested: Vec<&str> = ids.filter(|id| !is_expected(id)).collect();
    // No real compiler is stopped within minutes, so this one has a unit test instead.
    assert_eq!(untested, ["compiler-exhausted"]);
}
