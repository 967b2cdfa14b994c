//! A folder of cases is judged whole, however it is laid out.
mod common;
use common::{Outcome, Workspace};

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// Judges a program that repeats its input, on a folder that holds just these files.
fn judge(workspace: &Workspace, files: &[(&str, &[u8])]) -> Outcome {
    let _ = std::fs::remove_dir_all(workspace.0.join("mine"));
    for (path, content) in files {
        workspace.write(&format!("mine/{path}"), content);
    }
    workspace.write("echo.rs", ECHO);
    workspace.xtask("judge mine/ echo.rs --all --json")
}

#[test]
fn every_layout_gives_all_its_cases_named_by_their_path() {
    let workspace = Workspace::with_sample_only("folders-layouts");
    for (input, answer, name) in [
        ("more/2.in", "more/2.out", "more/2"),
        (
            "data/secret/big/2.in",
            "data/secret/big/2.ans",
            "data/secret/big/2",
        ),
        ("in/2.in", "out/2.out", "in/2"),
        ("in/2.txt", "out/2.txt", "in/2"),
        ("input/input2.txt", "output/output2.txt", "input/input2"),
        ("2.1.in", "2.1.sol", "2.1"),
    ] {
        let files: [(&str, &[u8]); 4] = [
            ("1.in", b"1"),
            ("1.out", b"1"),
            (input, b"2"),
            (answer, b"3"),
        ];
        let judged = judge(&workspace, &files).expect(1, &[]);
        assert_eq!(judged.cases(), [("1", "AC"), (name, "WA")]);
    }
}

#[test]
fn empty_files_and_no_break_spaces_are_judged() {
    let workspace = Workspace::with_sample_only("folders-blanks");
    for (input, answer, status) in [
        ("", "", 0),
        ("1", "", 1),
        ("", "1", 1),
        ("a\u{a0}b\u{a0}", "a\u{a0}b\u{a0}", 0),
        ("a b", "a\u{a0}b", 0),
        ("a\u{a0}b", "a b", 1),
    ] {
        let files = [("1.in", input.as_bytes()), ("1.out", answer.as_bytes())];
        judge(&workspace, &files).expect(status, &[]);
    }
}

#[test]
fn what_is_no_case_is_named() {
    let workspace = Workspace::with_sample_only("folders-strays");
    for (stray, content, status) in [
        ("a.out", &b"#!/bin/sh"[..], 0),
        ("main.out", b"\x7fELF\x02", 0),
        ("1.out", b"\x7fELF\x02", 0),
        ("lib/Makefile.in", b"all:", 0),
        ("2.out", b"2", 2),
        ("2.in", b"2", 2),
        // This is 동전 in CP949.
        ("1.out", b"\xb5\xbf\xc0\xfc", 2),
    ] {
        let files = [("1.in", &b"1"[..]), ("1.ans", b"1"), (stray, content)];
        judge(&workspace, &files).expect(status, &[stray.rsplit('/').next().unwrap()]);
    }
    judge(&workspace, &[("I.1", b"1"), ("O.1", b"1")]).expect(2, &["#no-cases"]);
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_back_up_repeats_no_case() {
    let workspace = Workspace::with_sample_only("folders-link");
    judge(&workspace, &[("1.in", b"1"), ("1.out", b"1")]).expect(0, &[]);
    std::os::unix::fs::symlink(".", workspace.0.join("mine/again")).unwrap();
    assert_eq!(
        workspace.xtask("judge mine echo.rs --json").cases(),
        [("1", "AC")]
    );
}

#[test]
fn a_file_that_a_solution_writes_is_gone_at_its_next_judging() {
    let workspace = Workspace::with_sample_only("folders-clean");
    let once = r#"fn main() { std::fs::File::create_new("mark").unwrap(); print!("3") }"#;
    workspace.write("a.rs", once);
    for _ in 0..2 {
        workspace.xtask("judge 2294 a.rs").expect(0, &[]);
    }
}
