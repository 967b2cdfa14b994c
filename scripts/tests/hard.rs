//! The hard inputs, which follow the stored cases.
mod common;
use common::{finish, in_parallel, right_after, Workspace};

const SHORTCUT: &str = "judge-data/boj2294/wrong/stops-at-the-first-worse-coin.rs";

#[test]
fn a_shortcut_that_passes_every_case_fails_a_hard_input_and_gets_its_story() {
    let project = Workspace::project();
    let judged = project.xtask(&format!("2294 {SHORTCUT} --json"));
    let judged = judged.expect(1, &[r#""verdict":"WA""#, "#wrong-when-large"]);
    let cases = judged.cases();
    let (hard, stored) = cases.split_last().unwrap();
    assert!(hard.0.starts_with("hard-input-") && hard.1 == "WA");
    assert!(stored
        .iter()
        .all(|it| !it.0.starts_with("hard-input-") && it.1 == "AC"));

    let told = ["#label-failed-a-hard-input", "#label-smaller-input"];
    project.xtask(&format!("2294 {SHORTCUT}")).expect(1, &told);
    project
        .xtask(&format!("stress 2294 {SHORTCUT} --seconds 0"))
        .expect(1, &["WA  boj2294"]);
}

#[test]
fn a_shortcut_is_not_put_down_to_the_repeated_coins_of_its_counterexample() {
    let call = "2624 judge-data/boj2624/wrong/stops-at-a-huge-cell.rs";
    Workspace::project()
        .xtask(call)
        .expect(1, &["WA  light-", "#wrong-when-large"]);
}

#[test]
fn one_case_and_a_users_own_folder_run_none() {
    let workspace = Workspace::with_sample_only("hard-none");
    workspace.write("a.rs", Workspace::project().read(SHORTCUT));
    workspace.write("mine/1.in", "1 3\n1\n");
    workspace.write("mine/1.out", "3\n");
    for line in ["2294 a.rs --case sample --json", "mine a.rs --json"] {
        workspace
            .xtask(line)
            .expect(0, &[r#""hard_inputs_passed":null"#]);
    }
}

#[test]
fn a_hard_input_can_give_each_verdict_and_refusal_that_a_case_can() {
    let workspace = Workspace::with_sample_only("hard-endings");
    let creates = r#"if kinds > 90 { std::fs::write("log", "").unwrap() }"#;
    for (statement, status, told) in [
        ("", 0, &["; 500 hard inputs passed too"][..]),
        ("assert!(kinds < 90);", 1, &["RE  hard-input-"]),
        (
            "if kinds > 90 { loop {} }",
            1,
            &["TLE hard-input-", "#slow-when-small"],
        ),
        (r#"if kinds > 90 { print!(" ") }"#, 1, &["PE  hard-input-"]),
        (creates, 1, &["RE  boj2294", "#creates-a-file"]),
    ] {
        workspace.write("a.rs", right_after(statement));
        workspace.xtask("2294 a.rs").expect(status, told);
    }
}

#[test]
fn a_program_that_keeps_a_file_is_refused_and_gets_no_wrong_answer_beside_that() {
    let workspace = Workspace::with_sample_only("hard-folders");
    let keeps = r#"std::fs::write("kept", amount.to_string()).unwrap();
        std::thread::yield_now();
        let amount: usize = std::fs::read_to_string("kept").unwrap().parse().unwrap();"#;
    workspace.write("a.rs", right_after(keeps));
    let judged = workspace.xtask("2294 a.rs --json");
    let judged = judged.expect(1, &["#creates-a-file", r#""hard_inputs_passed":500"#]);
    assert_eq!(judged.cases(), [("sample", "AC")]);
}

/// The program sleeps, so that it is costly on any machine.
#[test]
fn only_costly_work_cuts_them_short_and_the_headline_says_so() {
    let workspace = Workspace::with_sample_only("hard-budget");
    let sleeps = "std::thread::sleep(std::time::Duration::from_millis(300));";
    workspace.write("a.rs", right_after(sleeps));
    let mut command = workspace.command(&["2294", "a.rs"]);
    let told = ["#label-passed-some-hard-inputs", "#hard-inputs-cut-short"];
    finish(command.env("COIN_JUDGE_SEARCH_SECONDS", "1")).expect(0, &told);
}

const NODE: &str = "const dp = [0, ...Array(k).fill(Infinity)];
    for (const c of coins) for (let j = c; j <= k; j++) dp[j] = Math.min(dp[j], dp[j - c] + 1);
    console.log(dp[k] > k ? -1 : dp[k]);";
const KOTLIN: &str = r#"fun main() {
    val (n, k) = readln().split(" ").map { it.toInt() }
    val dp = IntArray(k + 1) { if (it == 0) 0 else 10001 }
    for (c in List(n) { readln().toInt() }) for (j in c..k) dp[j] = minOf(dp[j], dp[j - c] + 1)
    println(if (dp[k] < 10001) dp[k] else -1)
    kotlin.system.exitProcess(0)
}"#;

/// Each of these is a right program for 2294 that ends with `statement`.
fn python(statement: &str) -> String {
    Workspace::project().read("scripts/lessons/2294.py") + statement
}

fn java(statement: &str) -> String {
    let lesson = Workspace::project().read("scripts/lessons/2294.java");
    let lesson = lesson.replace("args) {", "args) throws Exception {");
    lesson.replace("-1);", &format!("-1); {statement}"))
}

fn node(statement: &str) -> String {
    let numbers = r"require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number)";
    format!("const [n, k, ...coins] = {numbers};\n{NODE}\n{statement}")
}

/// Each row is a file's extension, its source and its verdict.
fn check(name: &str, rows: &[(&str, String, &str)]) {
    let workspace = Workspace::with_sample_only(name);
    let limits = "time_ms = 2000\nmemory_mb = 64";
    workspace.write("judge-data/boj2294/limits.txt", limits);
    workspace.write("packages/site-packages/numpy.py", "");
    let rows: Vec<_> = rows.iter().enumerate().collect();
    in_parallel(&rows, |(number, (extension, source, verdict))| {
        let file = format!("{number}.{extension}");
        workspace.write(&file, source);
        let mut command = workspace.command(&["2294", &file, "--json", "--no-hint"]);
        let judged = finish(command.env("PYTHONPATH", workspace.0.join("packages/site-packages")));
        assert_eq!(
            judged.field("verdict"),
            Some(*verdict),
            "{source}: {judged:?}"
        );
        if *verdict == "AC" {
            judged.expect(0, &[r#""hard_inputs_passed":500,"#]);
        }
    });
}

/// No input but a hard one has the amount 10000.
#[test]
#[ignore = "needs every language"]
fn a_batch_passes_nothing_that_a_real_run_fails() {
    let if_large = |statement: &str| format!("if (k == 10000) {{ {statement} }}");
    let in_python = |statement: &str| python(&format!("if k == 10000: {statement}"));
    check(
        "hard-faults",
        &[
            ("py", in_python("assert False"), "RE"),
            ("py", in_python("exit('')"), "RE"),
            ("py", in_python("import numpy"), "RE"),
            (
                "py",
                in_python("open('log', 'w'); import os; os.remove('log')"),
                "RE",
            ),
            (
                "py",
                in_python("import atexit; atexit.register(print, 0)"),
                "WA",
            ),
            ("py", in_python("print(' ' * 20000, 0)"), "WA"),
            ("py", in_python("a = b'a' * (200 << 20)"), "MLE"),
            ("py", python("while k == 10000: pass"), "TLE"),
            (
                "py",
                python("").replace("print(", "print(end=' ' * (k == 10000)); print("),
                "PE",
            ),
            ("java", java(&if_large("System.exit(1);")), "RE"),
            (
                "java",
                java(&if_large(r#"new java.io.File("log").createNewFile();"#)),
                "RE",
            ),
            (
                "java",
                java("System.exit(0);").replace("10001", "101"),
                "WA",
            ),
            ("js", node(&if_large("process.exitCode = 1")), "RE"),
            ("js", node(&if_large("Promise.reject(1)")), "RE"),
            (
                "js",
                node("").replace("of coins", "of coins.slice(0, 50)"),
                "WA",
            ),
        ],
    );
}

#[test]
#[ignore = "needs every language"]
fn a_right_program_gets_all_500_whatever_its_idiom() {
    let at_exit = "import atexit; atexit.register(print, ";
    check(
        "hard-idioms",
        &[
            ("py", python("").replace("print(", at_exit), "AC"),
            (
                "java",
                java("if (k == 10000) Runtime.getRuntime().halt(0);"),
                "AC",
            ),
            ("kt", KOTLIN.into(), "AC"),
            ("js", node("(async () => process.exit(0))()"), "AC"),
            (
                "js",
                node("if (k == 10000 && typeof judge == 'object') throw 1"),
                "AC",
            ),
        ],
    );
}

/// The batch is not confined, so the program must get no further in it than it really does.
#[test]
#[ignore = "needs every language"]
fn nothing_runs_after_system_exit() {
    let made = Workspace::project().0.join("target/tmp/hard-exit/made");
    let makes = format!("new java.io.File({made:?}).createNewFile();");
    let source = java(&format!("try {{ System.exit(0); }} finally {{ {makes} }}"));
    check("hard-exit", &[("java", source, "AC")]);
    assert!(made.parent().unwrap().is_dir() && !made.exists());
}

/// The program works in the user's folder, where it must never meet a second run of its own. Its
/// starts take 12 s in all, and none of that is its own work.
#[test]
#[ignore = "takes long"]
fn a_command_gets_all_500_with_one_run_at_a_time() {
    let workspace = Workspace::with_sample_only("hard-command");
    let start = r#"std::fs::File::create_new("busy").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(25));
        std::fs::remove_file("busy").unwrap();"#;
    workspace.write("a.rs", right_after(start));
    let mut rustc = std::process::Command::new("rustc");
    finish(rustc.args(["-O", "a.rs"]).current_dir(&workspace.0)).expect(0, &[]);
    let mut command = workspace.command(&["2294", "--", "./a"]);
    finish(command.env("COIN_JUDGE_SEARCH_SECONDS", "5")).expect(0, &["; 500 hard inputs"]);
}
