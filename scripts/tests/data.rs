//! The stored data: legal, reproducible, passed by our bundles, and fatal to every wrong solution.
mod common;
use common::{Workspace, PROBLEMS};
use std::fs;

#[test]
fn the_data_is_legal_and_our_bundles_pass_it() {
    Workspace::project()
        .xtask("data --check")
        .expect(0, &PROBLEMS);
    let judged = Workspace::project().xtask("judge").expect(0, &[]).out;
    assert_eq!(judged.matches("cases passed").count(), PROBLEMS.len());
}

#[test]
fn each_wrong_solution_gets_its_verdict_and_no_false_hint() {
    let workspace = &Workspace::project();
    let try_all = |problem: &str| {
        let (folder, mut hints) = (format!("judge-data/{problem}/wrong"), 0);
        for entry in fs::read_dir(workspace.0.join(&folder)).unwrap() {
            let path = format!("{folder}/{}", entry.unwrap().file_name().to_str().unwrap());
            let source = workspace.read(&path);
            let head = |key: &str| {
                source
                    .lines()
                    .find_map(|line| line.strip_prefix(key))
                    .unwrap()
            };
            let verdict = format!(r#""verdict":"{}","cases""#, head("//! Verdict: "));
            let report = workspace
                .xtask(&format!("judge {problem} {path} --json"))
                .out;
            assert!(report.contains(&verdict), "{path}: {report}");
            let named = report.contains(&head("//! Mistake: ").replace('"', "\\\""));
            assert!(
                named || report.contains(r#""hint":null"#),
                "{path}: {report}"
            );
            hints += usize::from(named);
        }
        assert!(hints >= 8, "{problem} gave {hints} hints");
    };
    std::thread::scope(|scope| {
        for problem in PROBLEMS {
            scope.spawn(move || try_all(problem));
        }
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
    outcome.expect(1, &["no case reaches the high end of the amount"]);
}
