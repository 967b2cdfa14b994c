//! Slips in C, C++, Python, Java and JavaScript, each with the hint and the line that it must get.
mod common;
use common::{finish, in_parallel, Workspace};

/// A row of `slips.tsv` changes `from` into `to` in its program. In those two, `⏎` stands for a
/// line end, and `┃` parts several changes. Among hints, it parts those that are all right.
#[test]
#[ignore = "needs every language"]
fn every_slip_gets_its_hint() {
    let workspace = Workspace::project();
    let table = workspace.read("scripts/tests/slips/slips.tsv");
    let rows: Vec<(usize, &str)> = table.lines().enumerate().skip(1).collect();
    let misses = in_parallel(&rows, |&(place, row)| {
        let [program, from, to, hint, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let mut source = workspace.read(&format!("scripts/tests/slips/{program}"));
        for change in from.split('┃').zip(to.split('┃')) {
            let [from, to] = [change.0, change.1].map(|text| text.replace('⏎', "\n"));
            assert!(source.contains(&from), "{row}");
            source = source.replace(&from, &to);
        }
        let file = format!("target/tmp/{place}-{program}");
        workspace.write(&file, source);
        let problem = program.rsplit(['-', '.']).nth(1).unwrap();
        let outcome = finish(&mut workspace.command(&["judge", problem, &file, "--json"]));
        let found = outcome.field("hint_id").unwrap_or("null");
        let has_the_line = outcome.out.contains(&format!(r#""line":{line},"#));
        let is_named = hint.split('┃').any(|it| it == found);
        (!is_named || !has_the_line).then(|| format!("{row}: {found}, {has_the_line}"))
    });
    let misses: Vec<String> = misses.into_iter().flatten().collect();
    assert!(!rows.is_empty() && misses.is_empty(), "{misses:#?}");
}
