//! Verdicts, the users' files, and bad calls.
mod common;
use common::{finish, right_after, Outcome, Workspace};

/// Judges a Rust program with this `main` on the sample, whose answer is 3.
fn judge(workspace: &Workspace, main: &str, option: &[&str]) -> Outcome {
    let file = "내 풀이/2294 (final).rs";
    workspace.write(file, format!("fn main() {{ {main} }}"));
    finish(workspace.command(&["judge", "2294", file]).args(option))
}

#[test]
fn each_verdict_comes_with_its_reason() {
    let workspace = Workspace::with_sample_only("judge-verdicts");
    for (main, verdict, reason) in [
        (r#"print!("3 \t\r\n\r\n")"#, "AC ", "#label-passed"),
        (
            r#"eprint!("{}", "x".repeat(5 << 20)); print!("3")"#,
            "AC ",
            "#label-passed",
        ),
        (r#"print!("\n 3")"#, "PE ", r#"expected "", found "\n·""#),
        (
            r#"print!(" 4")"#,
            "WA ",
            r#"line 1: expected "3", found " 4""#,
        ),
        (r#"print!("3\n3")"#, "WA ", "#output-goes-on"),
        (r#"print!("\x1b[2J")"#, "WA ", r"\u{1b}[2J"),
        ("loop {}", "TLE", "300ms"),
        ("std::thread::park(); loop {}", "TLE", "#waited-too-long"),
        (r#"loop { print!("{:9999}", 3) }"#, "OLE", "1 MiB"),
        ("std::hint::black_box(vec![1_u8; 1 << 60]);", "MLE", "32 MB"),
        (
            r#"print!("3"); eprint!("why"); std::process::exit(7)"#,
            "RE ",
            "#ended-with-status",
        ),
        ("let", "CE ", "2294 (final).rs"),
    ] {
        let status = i32::from(verdict != "AC ");
        let outcome = judge(&workspace, main, &["--no-hint", "--case", "sample"])
            .expect(status, &[&format!("{verdict} boj2294"), reason]);
        assert!(!outcome.out.contains('\x1b') && !outcome.out.contains("SIGKILL"));
    }
    assert_eq!(
        std::fs::read_dir(workspace.0.join("내 풀이"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn json_is_one_line_and_the_sample_runs_first() {
    let workspace = Workspace::with_sample_only("judge-json");
    for (name, input, answer) in [
        ("a-heavy", "1 999\n999\n", "1"),
        ("light", "2 2\n1\n100000\n", "2"),
    ] {
        workspace.write(&format!("judge-data/boj2294/{name}.in"), input);
        workspace.write(&format!("judge-data/boj2294/{name}.out"), answer);
    }
    let names = |options: &[&str]| -> Vec<String> {
        let out = judge(&workspace, r#"print!("3")"#, options)
            .expect(1, &[])
            .out;
        assert!(out.starts_with(r#"{"problem":"boj2294","#) && out.contains(r#""verdict":"WA","#));
        assert_eq!(out.lines().count(), 1);
        let cases = out.split(r#"{"name":""#).skip(1);
        cases
            .map(|case| case.split('"').next().unwrap().into())
            .collect()
    };
    assert_eq!(names(&["--json"]), ["sample", "light"]);
    assert_eq!(names(&["--json", "--all"]), ["sample", "light", "a-heavy"]);
    for case in ["a-heavy", "3", "3번 케이스"] {
        assert_eq!(names(&["--json", "--case", case]), ["a-heavy"]);
    }

    let unshrunk = judge(&workspace, r#"print!("3")"#, &["--json", "--no-hint"]);
    assert_eq!(
        ["hint", "file", "input", "expected", "actual"].map(|name| unshrunk.field(name)),
        [
            None,
            Some("내 풀이/2294 (final).rs"),
            Some(r"2 2\n1\n100000\n"),
            Some(r"2\n"),
            Some("3")
        ]
    );
    let fields = [
        r#""verdict":"CE""#,
        r#""cases":[]"#,
        r#""line":1,"#,
        r#""stderr":"error"#,
    ];
    judge(&workspace, "let", &["--json"]).expect(1, &fields);
}

#[test]
fn a_file_that_is_not_utf_8_works_or_is_told_so_first() {
    let workspace = Workspace::with_sample_only("judge-cp949");
    // 동전 in CP949.
    let with_korean = |before: &str, after: &str| {
        workspace.write(
            "a.rs",
            [before.as_bytes(), b"\xb5\xbf\xc0\xfc", after.as_bytes()].concat(),
        );
        workspace.xtask("judge 2294 a.rs --no-hint --case sample")
    };
    let passed = with_korean("// ", "\nfn main() { print!(\"3\") }").expect(0, &[]);
    assert!(!passed.out.contains("UTF-8"));
    let failed = with_korean("fn main() { let ", " = 3; }").expect(1, &[]);
    assert!(failed.says("source-not-utf-8") && failed.out.starts_with("note:"));
    // These are wrong in any encoding.
    for (before, after) in [("fn main() {} // ", ""), ("fn main() { \"", "\"; }")] {
        assert!(!with_korean(before, after)
            .expect(1, &[])
            .says("source-not-utf-8"));
    }
}

#[test]
fn a_group_gets_a_row_for_each_file_whatever_the_others_do() {
    let workspace = Workspace::with_sample_only("judge-group");
    workspace.write("broken.rs", "fn main() { let }");
    workspace.write("맞음.rs", right_after(""));
    workspace.write("silent.rs", "fn main() {}");
    let table = workspace
        .xtask("judge 2294 broken.rs 맞음.rs silent.rs")
        .expect(1, &["#prints-nothing"])
        .out;
    let rows: Vec<Vec<&str>> = table
        .lines()
        .map(|row| row.split_whitespace().take(3).collect())
        .collect();
    assert_eq!(
        rows[1..],
        [
            ["broken.rs", "CE", "-"],
            ["맞음.rs", "AC", "-"],
            ["silent.rs", "WA", "sample"],
            ["1", "of", "3"],
            ["silent.rs:", "note:", "no"]
        ]
    );
    let objects = workspace
        .xtask("judge 2294 silent.rs 맞음.rs --json")
        .expect(1, &[r#""file":"맞음.rs""#]);
    assert_eq!(
        (objects.out.lines().count(), objects.field("file")),
        (2, Some("silent.rs"))
    );
    workspace.write("README.md", "");
    for line in [
        "2294 맞음.rs 맞음.rs",
        "2294 README.md 맞음.rs",
        "맞음.rs 2294",
        "2294 ??.rs",
    ] {
        workspace.xtask(line).expect(0, &["AC"]);
    }
    let table = workspace
        .xtask("judge 2294 absent.rs 맞음.rs")
        .expect(2, &["AC"])
        .out;
    assert!(
        table.lines().nth(1).unwrap().starts_with("absent.rs"),
        "{table}"
    );
    let objects = workspace.xtask("judge 2294 absent.rs 맞음.rs --json");
    let objects = objects.expect(2, &[r#""verdict":null"#, r#""error":null"#]);
    assert_eq!(objects.field("error"), Some("there is no file absent.rs"));
}

#[test]
fn a_folder_stands_for_the_source_in_it() {
    let workspace = Workspace::with_sample_only("judge-baekjoon-hub");
    for folder in ["2294. 동전 2", "동전"] {
        let judged = || finish(&mut workspace.command(&["2294", folder]));
        workspace.write(&format!("{folder}/README.md"), "");
        judged().expect(2, &["#folder-without-a-source"]);
        workspace.write(&format!("{folder}/동전 2.rs"), right_after(""));
        judged().expect(0, &["동전 2.rs"]);
    }
}

#[test]
fn a_folder_of_cases_is_a_problem() {
    let workspace = Workspace::with_sample_only("judge-folder");
    let length =
        "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap().len()) }";
    workspace.write("a.rs", length);
    for (folder, name) in [("내 문제", "내 문제"), ("judge-data/boj1000", "1000")] {
        let call = |command: &str| finish(&mut workspace.command(&[command, name, "a.rs"]));
        workspace.write(&format!("{folder}/README.md"), "");
        call("judge").expect(2, &["#no-cases"]);
        workspace.write(&format!("{folder}/1.in"), "a \r\n");
        call("judge").expect(2, &["1.in", "#input-without-answer"]);
        workspace.write(&format!("{folder}/1.out"), "3");
        call("judge").expect(0, &["(2s, 256 MB)"]);
        workspace.write(&format!("{folder}/limits.txt"), "time_ms = 700");
        workspace.write(&format!("{folder}/2.out"), "2");
        workspace.write(&format!("{folder}/2.in"), "\n");
        call("judge").expect(1, &["(700ms, 256 MB)", "expected: 2\nactual:   1"]);
        call("stress").expect(2, &["#needs-a-definition"]);
        finish(&mut workspace.command(&["data", name])).expect(2, &["#needs-a-definition"]);
    }
}

#[test]
fn a_users_case_is_read_however_it_was_saved_and_never_skipped() {
    let workspace = Workspace::with_sample_only("judge-cases");
    let strict = r#"assert_eq!(std::io::read_to_string(std::io::stdin()).unwrap(), "3 15\n1\n5\n12\n"); print!("3")"#;
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let (input, answer) = ("\u{feff}3 15\r\n1\r5 \r\n12", "\u{feff}\r\n 3\r\n");
    workspace.write("judge-data/boj2294/notepad.in", input);
    workspace.write(
        "judge-data/boj2294/notepad.ans",
        utf16(answer, u16::to_be_bytes),
    );
    workspace.write(
        "judge-data/boj2294/powershell.in",
        utf16(input, u16::to_le_bytes),
    );
    judge(&workspace, strict, &[]).expect(2, &["powershell.in", "#input-without-answer"]);
    workspace.write("judge-data/boj2294/powershell.out", answer);
    let passes_all = ["3 cases passed", "#label-failed-a-hard-input"];
    judge(&workspace, strict, &["--no-hint"]).expect(1, &passes_all);
    workspace.write("judge-data/boj2294/powershell.ans", "4");
    judge(&workspace, strict, &["--case", "powershell"]).expect(
        0,
        &[
            "powershell.out",
            "#other-answer-files",
            "#wrong-answer-files",
        ],
    );
    workspace.write("judge-data/boj2294/powershell.ans", "\n");
    judge(&workspace, strict, &[]).expect(2, &["powershell.ans", "#case-empty"]);
}

#[test]
fn a_bad_call_is_named_and_exits_2() {
    let workspace = Workspace::with_sample_only("judge-calls");
    workspace.write("a.go", "");
    for (line, cause) in [
        ("", "#no-command"),
        ("jduge", "#unknown-command"),
        ("judge 1000", "#unknown-problem"),
        ("judge --al", "#unknown-option"),
        ("judge 2294 absent.rs", "#file-not-found"),
        ("2294 absent", "#file-not-found"),
        ("2294 a", "#file-has-a-twin"),
        ("a.go", "#expected-a-problem"),
        ("stress a.go", "`cargo xtask stress 2294 a.go`"),
        ("judge 2294 a.go", "#unknown-extension"),
        ("cases.zip a.go", "#archive-is-no-folder"),
        ("judge 2294 --", "#expected-a-command-line"),
        ("judge 2294 -- no-such-program", "#program-not-found"),
        ("stress", "#expected-one-of-each"),
        ("stress 2294 --seed", "#option-needs-a-value"),
        ("stress 2294 --seconds -1", "#expected-a-number"),
        ("stress 2294 --save ../a", "#bad-case-name"),
        ("bundle --stdout", "#stdout-needs-one"),
        ("bench all", "unknown part"),
        ("judge 2294 a.go --case nope", "#unknown-case"),
        ("judge 2294 a.go --case 0", "#unknown-case"),
        ("judge 2294 a.go --lang cobol", "#unknown-language"),
        ("judge 2294 --lang c", "#expected-a-file"),
        ("2294 a.go --locale fr", "#unknown-locale"),
        (
            "bundle judge-data/boj2294/sample.in",
            "#only-rust-is-bundled",
        ),
    ] {
        assert!(workspace
            .xtask(line)
            .expect(2, &[cause])
            .err
            .starts_with("error: "));
    }
    for command in ["bundle", "judge", "stress", "data", "bench"] {
        workspace.xtask("--help").expect(0, &[command]);
        workspace
            .xtask(&format!("{command} --help"))
            .expect(0, &[&format!("cargo xtask {command}")]);
    }
    workspace.write("a.c", "");
    finish(workspace.command(&["judge", "2294", "a.c"]).env("PATH", ""))
        .expect(2, &["`gcc`", "#missing-tool"]);
    workspace.write("judge-data/boj2294/limits.txt", "\ntime_ms = 0");
    workspace.xtask("judge 2294").expect(2, &["limits.txt:2:"]);
    workspace.write("judge-data/boj2294/limits.txt", "time_ms: 1000");
    workspace
        .xtask("judge 2294")
        .expect(2, &["`time_ms = 1000`"]);
}

#[test]
fn a_case_that_is_not_legal_gets_its_verdict_and_a_note() {
    let workspace = Workspace::with_sample_only("judge-illegal");
    let main = r#"match std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().next() {
        Some("3") => print!("3"), Some("0") => panic!(), Some("2") => print!("7"), _ => loop {} }"#;
    for (input, answer, verdict) in [
        ("1 1000000\n1\n", "1000000", "TLE"),
        ("0 0\n", "0", "RE "),
        ("2 18446744073709551616\n동전\n", "-", "WA "),
    ] {
        workspace.write("judge-data/boj2294/mine.in", input);
        workspace.write("judge-data/boj2294/mine.out", answer);
        judge(&workspace, main, &[]).expect(1, &[&format!("{verdict} mine"), "#illegal-cases"]);
    }
}

#[test]
fn a_presentation_error_stands_only_if_every_value_is_right() {
    let workspace = Workspace::with_sample_only("judge-blanks");
    let main = r#"print!(" 3")"#;
    workspace.write("a.rs", right_after(r#"print!(" ");"#));
    workspace
        .xtask("2294 a.rs")
        .expect(1, &["PE  boj2294", "#wrong-blanks"]);
    judge(&workspace, main, &[]).expect(1, &["WA  boj2294", "#label-failed-a-hard-input"]);
    workspace.write("judge-data/boj2294/later.in", "1 4\n1\n");
    workspace.write("judge-data/boj2294/later.out", "4");
    judge(&workspace, main, &[]).expect(1, &["WA  boj2294", "#always-the-same"]);
}
