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
        ("02/COIN.INP", "02/COIN.OUT", "02/COIN"),
        ("in/2.in", "out/2.out", "in/2"),
        ("in/2.txt", "out/2.txt", "in/2"),
        ("input/input2.txt", "output/output2.txt", "input/input2"),
        ("2.1.in", "2.1.sol", "2.1"),
        ("2.in.txt", "2.out.txt", "2.in"),
        ("2.in.txt", "2.out", "2.in"),
        ("t.in.c", "t.out.c", "t.in"),
        ("input2.txt", "Output2.txt", "input2"),
        ("testInput2", "testOutput2", "testInput2"),
        ("입력2.txt", "출력2.txt", "입력2"),
        ("IN/2.txt", "OUT/2.txt", "IN/2"),
        ("in/2.in", "out/2.in", "in/2"),
        ("in/2.dat", "out/2.res", "in/2"),
        ("in/fade-out.txt", "out/fade-out.txt", "in/fade-out"),
        ("in/2.py", "out/2.py", "in/2"),
        (
            "invalid_dates/2.in",
            "invalid_dates/2.out",
            "invalid_dates/2",
        ),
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
fn each_input_gets_its_own_answer_among_files_of_like_names() {
    let workspace = Workspace::with_sample_only("folders-alike");
    for (paths, names) in [
        (
            ["in/a.1", "out/a.1", "in/a.2", "out/a.2"],
            ["in/a.1", "in/a.2"],
        ),
        (
            ["sign-in.in", "sign-in.out", "sign-out.in", "sign-out.out"],
            ["sign-in", "sign-out"],
        ),
        (["2.in", "2.out", "2.in.txt", "2.out.txt"], ["2", "2.in"]),
        (
            ["in/1", "out/1", "input/1", "output/1"],
            ["in/1", "input/1"],
        ),
    ] {
        let files: Vec<(&str, &[u8])> = paths
            .into_iter()
            .zip([&b"1"[..], b"1", b"2", b"2"])
            .collect();
        let judged = judge(&workspace, &files).expect(0, &[]);
        assert_eq!(judged.cases(), names.map(|name| (name, "AC")));
    }
}

#[test]
fn every_other_file_is_named_unless_it_is_plainly_no_case() {
    let workspace = Workspace::with_sample_only("folders-strays");
    // This is 동전 in CP949.
    let cp949 = &b"\xb5\xbf\xc0\xfc"[..];
    let with = |others: &[(&str, &[u8])]| {
        judge(
            &workspace,
            &[&[("1.in", &b"1"[..]), ("1.ans", b"1")], others].concat(),
        )
    };
    for (path, content, status, message) in [
        ("a.out", &b"#!/bin/sh"[..], 0, "#stray-files"),
        ("main.out", b"\x7fELF\x02", 0, "#stray-files"),
        ("1.out", b"\x7fELF\x02", 0, "#stray-files"),
        ("lib/Makefile.in", b"all:", 0, "#stray-files"),
        ("out/2.txt", b"2", 0, "#stray-files"),
        ("2.in.txt", b"2", 0, "#stray-files"),
        ("case2", b"2", 0, "#stray-files"),
        ("Limits.txt", b"one second", 0, "#stray-files"),
        ("1.out", b"my own output", 0, "#other-answer-files"),
        ("2.out", b"2", 2, "#answer-without-input"),
        ("2.in", b"2", 2, "#input-without-answer"),
        ("1.ans", cp949, 2, "#case-not-utf-8"),
    ] {
        with(&[(path, content)]).expect(status, &[path, message]);
    }
    with(&[("input.txt", cp949), ("output.txt", b"")]).expect(2, &["input.txt", "#case-not-utf-8"]);
    let plain = [
        "1.out",
        "input.cpp",
        "sol.cpp",
        "README",
        ".DS_Store",
        "data/invalid_output/2.in",
        "data/invalid_output/2.out",
    ];
    assert_eq!(
        with(&plain.map(|path| (path, &b"1"[..]))).cases(),
        [("1", "AC")]
    );
    assert!(!workspace.xtask("mine echo.rs").out.contains("note"));
    judge(&workspace, &[("I.1", b"1"), ("O.1", b"1")]).expect(2, &["#no-pairs", "I.1, O.1"]);
}

#[test]
fn limits_are_read_in_any_letter_case_and_a_slash_means_the_folder() {
    let workspace = Workspace::with_sample_only("folders-slash");
    workspace.write("echo.rs", ECHO);
    workspace.write("2294/Limits.txt", "time_ms = 7000");
    workspace
        .xtask("2294/ echo.rs --no-hint")
        .expect(1, &["boj2294"]);
    workspace.write("2294/1.in", "1");
    workspace.write("2294/1.out", "1");
    workspace
        .xtask("2294/ echo.rs")
        .expect(0, &["(7s, 256 MB)"]);
    workspace
        .xtask("2294 echo.rs --no-hint")
        .expect(1, &["boj2294"]);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_named_and_never_read() {
    let workspace = Workspace::with_sample_only("folders-pipe");
    judge(
        &workspace,
        &[("1.in", b"1"), ("1.out", b"1"), ("2.in", b"2")],
    );
    let mut mkfifo = std::process::Command::new("mkfifo");
    mkfifo.args(["2.out", "3.in", "limits.txt"]);
    common::finish(mkfifo.current_dir(workspace.0.join("mine"))).expect(0, &[]);
    workspace.xtask("mine echo.rs").expect(2, &["2.out"]);
    std::fs::remove_file(workspace.0.join("mine/2.in")).unwrap();
    workspace
        .xtask("mine echo.rs")
        .expect(0, &["2.out, 3.in, limits.txt"]);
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
        workspace
            .xtask("judge 2294 a.rs --case sample")
            .expect(1, &["#creates-a-file", "#label-passes-one-otherwise"]);
    }
}

#[test]
fn limits_may_allow_an_error_in_real_numbers_and_any_blanks() {
    let workspace = Workspace::with_sample_only("folders-comparison");
    for (printed, limits, status, told) in [
        ("0.5 1", "", 1, "#other-digits"),
        ("0.7 1", "", 1, r#""hint":null"#),
        ("0.5 1", "tolerance = 1e-9", 0, "AC"),
        ("0.5001 1", "tolerance = 1e-9", 1, r#""hint":null"#),
        ("0.5  1", "tolerance = 1e-9", 1, "PE"),
        ("0.5  1", "tolerance = 1e-9\ncompare = tokens", 0, "AC"),
        ("0.5 1", "\ntolerance = nan", 2, "limits.txt:2:"),
        ("0.5 1", "tolerance = -1e-9", 2, "#bad-limit"),
        ("0.5 1", "compare = words", 2, "#bad-limit"),
    ] {
        let files = [
            ("1.in", printed),
            ("1.out", "0.500000000 1"),
            ("limits.txt", limits),
        ];
        judge(
            &workspace,
            &files.map(|(path, text)| (path, text.as_bytes())),
        )
        .expect(status, &[told]);
    }
}

#[test]
fn a_folder_keeps_bojs_rules_unless_it_names_another_judge_or_is_a_kattis_package() {
    let workspace = Workspace::with_sample_only("folders-judge");
    let source = r#"static mut DP: [u8; 300 << 20] = [0; 300 << 20];
        fn main() { std::hint::black_box(&raw mut DP); std::fs::write("log", "").unwrap(); print!(" 1") }"#;
    workspace.write("a.rs", source);
    workspace.write("mine/data/secret/1.in", "");
    workspace.write("mine/data/secret/1.ans", "1");
    let judged = |folder: &str| workspace.xtask(&format!("{folder} a.rs"));
    judged("mine").expect(1, &["MLE mine", "#creates-a-file", "#rules-are-bojs"]);
    for (setting, status, told) in [
        ("judge = other", 0, "AC  mine"),
        ("\njudge = codeforces", 2, "limits.txt:2:"),
        ("", 1, "MLE mine"),
    ] {
        workspace.write("mine/limits.txt", setting);
        judged("mine").expect(status, &[told]);
    }
    workspace.write("mine/problem.yaml", "name: Mine");
    for folder in ["mine", "mine/data", "mine/data/secret"] {
        judged(folder).expect(0, &[]);
    }
    workspace.write("mine/limits.txt", "judge = boj");
    judged("mine").expect(1, &["MLE mine"]);
}

#[test]
fn a_setting_that_is_left_out_keeps_the_problems_own_value() {
    let workspace = Workspace::with_sample_only("folders-own-value");
    for (limits, for_python) in [
        ("memory_mb = 64", " 1000 ms  160 MB"),
        ("extra_time = yes", " 5000 ms  288 MB"),
    ] {
        workspace.write("judge-data/boj2294/limits.txt", limits);
        workspace.xtask("show 2294").expect(0, &[for_python]);
    }
}
