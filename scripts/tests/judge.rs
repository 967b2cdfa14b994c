//! Verdicts, the users' files, and bad calls.
mod common;
use common::{finish, Outcome, Workspace};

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
        (r#"print!("3 \t\r\n\r\n")"#, "AC ", "1 of 1"),
        (
            r#"eprint!("{}", "x".repeat(5 << 20)); print!("3")"#,
            "AC ",
            "1 of 1",
        ),
        (
            r#"print!(" 3")"#,
            "WA ",
            r#"line 1: expected "3", found " 3""#,
        ),
        (
            r#"print!("3\n3")"#,
            "WA ",
            "line 2: expected the end of the output",
        ),
        (r#"print!("\x1b[2J")"#, "WA ", r"\u{1b}[2J"),
        ("loop {}", "TLE", "300ms"),
        ("std::thread::park(); loop {}", "TLE", "after"),
        (r#"loop { print!("{:9999}", 3) }"#, "OLE", "1 MiB"),
        ("std::hint::black_box(vec![1_u8; 1 << 60]);", "MLE", "32 MB"),
        (
            r#"print!("3"); eprint!("why"); std::process::exit(7)"#,
            "RE ",
            "why",
        ),
        ("let", "CE ", "2294 (final).rs"),
    ] {
        let status = i32::from(verdict != "AC ");
        let outcome =
            judge(&workspace, main, &[]).expect(status, &[&format!("{verdict} boj2294"), reason]);
        assert!(!outcome.out.contains('\x1b'));
    }
    assert_eq!(
        std::fs::read_dir(workspace.0.join("내 풀이"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn json_is_one_line_and_all_goes_on_after_a_failure() {
    let workspace = Workspace::with_sample_only("judge-json");
    workspace.write("judge-data/boj2294/tiny.in", "1 1\n1\n");
    workspace.write("judge-data/boj2294/tiny.out", "1\n");
    let start =
        r#"{"problem":"boj2294","verdict":"WA","cases":[{"name":"tiny","verdict":"WA","cpu_ms":"#;
    for (options, cases) in [(&["--json"][..], 1), (&["--json", "--all"], 2)] {
        let out = judge(&workspace, r#"print!("3")"#, options)
            .expect(1, &[])
            .out;
        assert!(
            out.starts_with(start) && out.ends_with("}],\"hint\":null}\n"),
            "{out}"
        );
        assert_eq!(
            (out.lines().count(), out.matches("memory_kb").count()),
            (1, cases)
        );
    }
    let out = judge(&workspace, "let", &["--json"])
        .expect(1, &["error"])
        .out;
    assert_eq!(
        out,
        "{\"problem\":\"boj2294\",\"verdict\":\"CE\",\"cases\":[],\"hint\":null}\n"
    );
}

#[test]
fn a_users_case_is_read_however_it_was_saved_and_never_skipped() {
    let workspace = Workspace::with_sample_only("judge-cases");
    let strict = r#"assert_eq!(std::io::read_to_string(std::io::stdin()).unwrap(), "3 15\n1\n5\n12\n"); print!("3")"#;
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let (input, answer) = ("\u{feff}3 15\r\n1\r5 \r\n12", "\u{feff}3\r\n");
    workspace.write("judge-data/boj2294/notepad.in", input);
    workspace.write(
        "judge-data/boj2294/notepad.ans",
        utf16(answer, u16::to_be_bytes),
    );
    workspace.write(
        "judge-data/boj2294/powershell.in",
        utf16(input, u16::to_le_bytes),
    );
    judge(&workspace, strict, &[]).expect(2, &["powershell.in has no .out or .ans file"]);
    workspace.write("judge-data/boj2294/powershell.out", answer);
    judge(&workspace, strict, &[]).expect(0, &["3 of 3 cases passed"]);
    workspace.write("judge-data/boj2294/powershell.ans", "4");
    judge(&workspace, strict, &[]).expect(2, &["that differ"]);
    workspace.write("judge-data/boj2294/powershell.ans", "\n");
    judge(&workspace, strict, &[]).expect(2, &["powershell.ans is empty"]);
}

#[test]
fn a_bad_call_is_named_and_exits_2() {
    let workspace = Workspace::with_sample_only("judge-calls");
    for (line, cause) in [
        ("", "expected a command"),
        ("jduge", "the commands are"),
        ("judge 1000", "the problems are boj9084"),
        ("judge --al", "expected --all"),
        ("judge 2294 absent.rs", "absent.rs"),
        ("judge 2294 a.go", "after --"),
        ("judge 2294 --", "then a command"),
        ("judge 2294 -- no-such-program", "no-such-program"),
        ("stress", "expected one problem"),
        ("stress 2294 --seed", "needs a value"),
        ("stress 2294 --seconds -1", "whole number"),
        ("stress 2294 --save ../a", "cannot name a case"),
        ("bundle --stdout", "exactly one problem"),
        ("bench all", "unknown part"),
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
        .expect(2, &["C needs `gcc`"]);
    workspace.write("judge-data/boj2294/limits.txt", "\ntime_ms = 0");
    workspace.xtask("judge 2294").expect(2, &["limits.txt:2:"]);
}
