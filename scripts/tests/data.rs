//! The stored data: legal, reproducible, passed by our bundles, and fatal to every wrong solution.
mod common;
use common::{problems, Workspace};
use std::fs;

#[test]
fn the_data_is_legal_and_our_bundles_pass_it() {
    let checked = Workspace::project()
        .xtask("data --check")
        .expect(0, &[])
        .out;
    assert_eq!(checked.lines().count(), problems().len());
    let judged = Workspace::project().xtask("judge").expect(0, &[]).out;
    assert_eq!(judged.matches("cases passed").count(), problems().len());
}

#[test]
fn each_wrong_solution_gets_the_verdict_and_the_hint_at_its_head() {
    let (workspace, mut files) = (Workspace::project(), Vec::new());
    for problem in problems() {
        let folder = format!("judge-data/{problem}/wrong");
        // A problem need not have any.
        for entry in fs::read_dir(workspace.0.join(&folder))
            .into_iter()
            .flatten()
        {
            let name = entry.unwrap().file_name().into_string().unwrap();
            if name.ends_with(".rs") && !name.starts_with('.') {
                files.push((problem.clone(), format!("{folder}/{name}")));
            }
        }
    }
    assert!(!files.is_empty());
    common::in_parallel(&files, |(problem, path)| {
        let source = workspace.read(path);
        let head = |key: &str| source.lines().find_map(|it| it.strip_prefix(key));
        let verdict = head("//! Verdict: ");
        // Which hint a time-out gets depends on the machine, and a user's own hint has no id.
        let is_fixed = verdict != Some("TLE") && head("//! Mistake: ").is_none();
        let hint = if is_fixed { head("//! Hint: ") } else { None };
        let mut command = workspace.command(&["judge", problem, path, "--json"]);
        if hint.is_none() {
            command.arg("--no-hint");
        }
        let report = common::finish(&mut command);
        assert_eq!(
            [report.field("verdict"), report.field("hint_id")],
            [verdict, hint],
            "{path}"
        );
    });
}

#[test]
fn data_mends_its_own_cases_and_leaves_the_users() {
    let workspace = Workspace::copy("data-rewrite");
    workspace.write("judge-data/boj2294/mine.in", "1 4\r\n2");
    workspace.write("judge-data/boj2294/mine.ans", "2");
    workspace.write("judge-data/boj2294/smallest.in", "1 2\n1\n");
    workspace.xtask("data --check 2294").expect(
        1,
        &[
            "smallest has a wrong answer",
            "smallest is missing or changed",
        ],
    );
    workspace.xtask("data 2294").expect(0, &[]);
    workspace.xtask("data --check 2294").expect(0, &[]);
    assert_eq!(workspace.read("judge-data/boj2294/mine.in"), "1 4\r\n2");

    workspace.write("judge-data/boj2294/mine.in", "1 4\n0\n");
    workspace
        .xtask("data --check 2294")
        .expect(1, &["mine is not legal: a coin must be from 1"]);
}

#[test]
fn a_bound_that_no_case_reaches_is_reported() {
    let outcome = Workspace::with_sample_only("data-bounds").xtask("data --check 2294");
    outcome.expect(1, &["no light case reaches the high end of the amount"]);
}

#[test]
fn a_bound_or_a_wrong_answer_that_only_a_heavy_case_covers_is_reported() {
    let workspace = Workspace::with_sample_only("data-heavy");
    workspace.write("judge-data/boj2624/light.in", "1\n1\n1 1\n");
    workspace.write("judge-data/boj2624/light.out", "1");
    workspace.write("judge-data/boj2624/heavy.in", "10000\n1\n1 1000\n");
    workspace.write("judge-data/boj2624/heavy.out", "0");
    let always_one = "//! Verdict: WA\nfn main() { print!(\"1\") }";
    workspace.write("judge-data/boj2624/wrong/one.rs", always_one);
    let faults = [
        "the high end of a stock",
        "no light case catches wrong/one.rs",
    ];
    workspace.xtask("data --check 2624").expect(1, &faults);
}
