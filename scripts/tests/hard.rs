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
fn a_crash_fails_and_a_time_out_is_only_not_counted() {
    let workspace = Workspace::with_sample_only("hard-endings");
    for (statement, status, told) in [
        ("", 0, "; 500 hard inputs passed too"),
        ("assert!(kinds < 90);", 1, "RE  hard-input-"),
        ("if kinds > 90 { loop {} }", 0, "#hard-inputs-cut-short"),
    ] {
        workspace.write("a.rs", right_after(statement));
        workspace
            .xtask("2294 a.rs --no-hint")
            .expect(status, &[told]);
    }
}

#[test]
fn real_runs_stop_at_their_budget_and_the_headline_counts_them() {
    let workspace = Workspace::with_sample_only("hard-budget");
    workspace.write("a.rs", right_after(""));
    let mut command = workspace.command(&["2294", "a.rs"]);
    finish(command.env("COIN_JUDGE_SEARCH_SECONDS", "0"))
        .expect(0, &["; 0 hard inputs", "only 0 of the 500"]);
}

#[test]
#[ignore = "needs every language"]
fn a_batch_finds_a_failure_but_only_a_real_run_fails_a_program() {
    let workspace = Workspace::with_sample_only("hard-batches");
    workspace.write("judge-data/boj2294/limits.txt", "time_ms = 9000");
    let lesson = |end: &str| Workspace::project().read(&format!("scripts/lessons/2294.{end}"));
    let node = "const [n, k, ...coins] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
        const dp = [0, ...Array(k).fill(Infinity)];
        for (const c of coins) for (let j = c; j <= k; j++) dp[j] = Math.min(dp[j], dp[j - c] + 1);
        console.log(dp[k] > k ? -1 : dp[k]);";
    // This one differs in the batch on only a few inputs, so that the test needs few real runs.
    let in_a_batch_only = "if (n > 80 && typeof judge == 'object') throw 1; const dp";
    let rows = [
        ("wrong.py", lesson("py") + "assert n < 90", "RE"),
        ("wrong.java", lesson("java").replace("10001", "101"), "WA"),
        (
            "wrong.js",
            node.replace("of coins", "of coins.slice(0, 50)"),
            "WA",
        ),
        ("right.js", node.into(), "AC"),
        ("unlike.js", node.replace("const dp", in_a_batch_only), "AC"),
    ];
    in_parallel(&rows, |(file, source, verdict)| {
        workspace.write(file, source);
        let judged = workspace.xtask(&format!("2294 {file} --json --no-hint"));
        assert_eq!(judged.field("verdict"), Some(*verdict), "{judged:?}");
        assert_eq!(
            judged.out.contains(r#""hard_inputs_passed":500"#),
            *verdict == "AC"
        );
    });
}

/// The program works in the user's folder, where it must never meet a second run of its own.
#[cfg(unix)]
#[test]
fn a_command_has_one_run_at_a_time() {
    let workspace = Workspace::with_sample_only("hard-command");
    workspace.write(
        "a.rs",
        right_after(
            r#"std::fs::File::create_new("busy").unwrap(); std::fs::remove_file("busy").unwrap();"#,
        ),
    );
    let mut rustc = std::process::Command::new("rustc");
    finish(rustc.args(["-O", "a.rs"]).current_dir(&workspace.0)).expect(0, &[]);
    workspace
        .xtask("2294 -- ./a")
        .expect(0, &["500 hard inputs"]);
}
