//! What the learner sees of the search for a fix, and what it leaves alone.
mod common;
use common::{finish, Workspace};

/// The update runs downward, so this uses each coin at most once.
const DOWNWARD: &str = "n, k, *coins = map(int, open(0).read().split())
dp = [0] + [10001] * k
for c in coins:
    for j in range(k, c - 1, -1):
        dp[j] = min(dp[j], dp[j - c] + 1)
print(dp[k] if dp[k] < 10001 else -1)
";

const HINT: &str = "hint: It uses each coin at most once.
  - In one row, the amounts must run upward.
  - With a row for each coin, read `j - coin` from the same row.
";

const FIX: &str = "a fix for line 4:
  before: for j in range(k, c - 1, -1):
  after:  for j in range(c, k + 1):
why: Each cell builds on smaller ones that this loop must already have updated, so it has to run upward.
With that change it passes all 42 cases and 500 hard inputs.
";

fn with_the_slip(name: &str) -> Workspace {
    let workspace = Workspace::copy(name);
    workspace.write("a.py", DOWNWARD);
    workspace
}

#[test]
#[ignore = "needs Python"]
fn the_fix_comes_after_the_whole_hint_and_the_file_is_unchanged() {
    let workspace = with_the_slip("fix-story");
    let (out, end) = (
        workspace.xtask("2294 a.py").expect(1, &[]).out,
        format!("{HINT}{FIX}"),
    );
    assert!(out.ends_with(&end) && out.contains("\nexpected: "), "{out}");
    assert_eq!(workspace.read("a.py"), DOWNWARD);

    let readme = Workspace::project().read("README.md");
    let korean = workspace.xtask("2294 a.py --locale ko").out;
    let (_, korean) = korean.split_once("\n힌트").unwrap();
    assert!(readme.contains(&end) && korean.lines().all(|line| readme.contains(line)));

    let json = workspace.xtask("2294 a.py --json");
    let json = json.expect(1, &[r#""line":4,"#, "must run upward"]);
    assert_eq!(json.field("fix"), Some("    for j in range(c, k + 1):"));
    assert!(FIX.contains(&format!("why: {}\n", json.field("why").unwrap())));
    let end = "\n1 of 2 files passed\na.py: A fix for line 4: `for j in range(c, k + 1):`.";
    let group = workspace.xtask("2294 a.py boj2294/src/main.rs --case sample");
    group.expect(1, &["at most once.\n", end, "#why-amounts-upward"]);
}

#[test]
#[ignore = "needs Python"]
fn no_fix_gives_the_same_hint_and_starts_no_search() {
    let workspace = with_the_slip("fix-none");
    for line in ["2294 a.py --no-fix", "stress 2294 a.py --no-fix"] {
        let judged = workspace.xtask(line).expect(1, &[HINT]);
        assert!(!judged.says("label-fix"));
    }
    // A search that started would refuse this source, and say so.
    workspace.write("a.py", format!("{DOWNWARD}import subprocess\n"));
    for (option, is_refused) in [("", true), (" --no-fix", false), (" --no-hint", false)] {
        let judged = workspace.xtask(&format!("2294 a.py --json{option}"));
        let judged = judged.expect(1, &[r#""fix":null,"why":null"#]);
        assert_eq!(judged.says("not-edited"), is_refused);
    }
}

#[test]
#[ignore = "needs Python"]
fn an_edit_that_fails_a_stored_case_or_a_hard_input_is_not_shown() {
    // Only the largest amounts show the first of these slips, and no probe or sample the second.
    for (workspace, slip) in [
        (Workspace::copy("fix-stored"), ["< 10001", "< 5000"]),
        (
            Workspace::with_sample_only("fix-random"),
            ["print(dp[k]", "print(dp[k % 26]"],
        ),
    ] {
        workspace.write("a.py", DOWNWARD.replace(slip[0], slip[1]));
        let judged = workspace.xtask("2294 a.py --json");
        judged.expect(1, &[r#""fix":null"#, r#""line":null"#, r#""notes":[]"#]);
        workspace
            .xtask("2294 a.py")
            .expect(1, &["#no-edit-mends-it"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_cannot_be_made_or_finished_says_why_in_a_note() {
    let (whole, small) = (
        with_the_slip("fix-costly"),
        Workspace::with_sample_only("fix-notes"),
    );
    let needs_a_variable = format!("import os\nos.environ['MINE']\n{DOWNWARD}");
    let long = format!("{DOWNWARD}{}", "\n".repeat(40_000));
    let wide = DOWNWARD.replace("c - 1", &format!("c - 1{}", " + 0".repeat(99)));
    for (workspace, source, seconds, note) in [
        (&whole, DOWNWARD, "0", "#too-costly-to-edit"),
        (&small, &needs_a_variable, "120", "#not-imitated"),
        (&small, &long, "120", "#source-too-long"),
        (&small, &wide, "120", "#lines-too-long"),
    ] {
        workspace.write("a.py", source);
        let mut command = workspace.command(&["2294", "a.py"]);
        command
            .env("COIN_JUDGE_SEARCH_SECONDS", seconds)
            .env("MINE", "1");
        finish(&mut command).expect(1, &[HINT, note]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fix_is_found_in_a_long_source_and_whatever_its_table_is_called() {
    let workspace = Workspace::with_sample_only("fix-whole");
    let source = DOWNWARD.replace("dp", "requests") + &"pass\n".repeat(450);
    workspace.write("a.py", source);
    workspace
        .xtask("2294 a.py")
        .expect(1, &["after:  for j in range(c, k + 1):"]);
}

/// The last line is a string, so no edit touches it. It answers the heavy case wrongly, and late.
#[test]
#[ignore = "needs Python"]
fn a_heavy_case_has_its_whole_time_and_a_judging_that_is_cut_short_passes_nothing() {
    let workspace = Workspace::with_sample_only("fix-heavy");
    workspace.write("judge-data/boj2624/limits.txt", "time_ms = 99000");
    workspace.write("judge-data/boj2624/sample.in", "2\n1\n1 2\n");
    workspace.write("judge-data/boj2624/sample.out", "1");
    workspace.write("judge-data/boj2624/heavy.in", "10000\n1\n1 1000\n");
    workspace.write("judge-data/boj2624/heavy.out", "0");
    let wrong = Workspace::project()
        .read("scripts/lessons/2624.py")
        .replace("T + 1)", "T)");
    for (if_heavy, seconds, told) in [
        ("pass", "120", "#fix-passes"),
        (
            "sum(iter(lambda: time.process_time() < 1, False)); print(7)",
            "120",
            "#count-too-small",
        ),
        ("time.sleep(99)", "10", "#fix-not-judged"),
    ] {
        let last_line =
            format!("eval(compile('import time\\nif T == 10000 and stock == 1000 and k == 1: {if_heavy}', '', 'exec'))");
        workspace.write("a.py", format!("{wrong}{last_line}\n"));
        let mut command = workspace.command(&["2624", "a.py"]);
        let judged = finish(command.env("COIN_JUDGE_SEARCH_SECONDS", seconds));
        assert_eq!(
            judged.expect(1, &[told]).says("label-fix"),
            if_heavy == "pass"
        );
    }
}

#[test]
fn a_language_with_no_search_says_so() {
    let workspace = Workspace::with_sample_only("fix-language");
    workspace.write("a.rs", "fn main() { print!(\"4\") }");
    workspace
        .xtask("2294 a.rs")
        .expect(1, &["#no-search-in-this-language"]);
}

/// The fix would pass but for its files, which have holes and so take no time to write.
#[test]
#[ignore = "needs Python"]
fn a_copy_that_fills_its_folder_is_stopped() {
    let workspace = Workspace::with_sample_only("fix-disk");
    for (megabytes, is_fixed) in [(1, true), (60, false)] {
        let writes = format!("for name in 'ab': open(name, 'w').truncate({megabytes} << 20 if dp[k] == k > 1 else 0)");
        // No edit is made to a string, so none can take the writing out.
        let answer = "print(dp[k] if dp[k] < 10001 else -1)";
        let source = DOWNWARD.replace(
            answer,
            &format!("eval(compile(\"{writes}\\n{answer}\", '', 'exec'))"),
        );
        workspace.write("judge-data/boj2294/ones.in", "1 2\n1\n");
        workspace.write("judge-data/boj2294/ones.out", "2\n");
        workspace.write("a.py", source);
        assert_eq!(workspace.xtask("2294 a.py").says("label-fix"), is_fixed);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fix_that_hangs_or_is_refused_on_a_hard_input_is_not_shown() {
    let workspace = Workspace::with_sample_only("fix-hard");
    let answer = "print(dp[k] if dp[k] < 10001 else -1)";
    for (statement, told) in [
        ("while k == 10000: pass", "#no-edit-mends-it"),
        ("if k == 10000: open('log', 'w')", "#fix-is-refused"),
    ] {
        // No edit is made to a string, so none can take the statement out.
        let both = format!("eval(compile(\"{statement}\\n{answer}\", '', 'exec'))");
        workspace.write("judge-data/boj2294/ones.in", "1 2\n1\n");
        workspace.write("judge-data/boj2294/ones.out", "2\n");
        workspace.write("a.py", DOWNWARD.replace(answer, &both));
        workspace.xtask("2294 a.py").expect(1, &[told]);
    }
}

/// Each run sleeps, so the edits outlast the budget on any machine.
#[test]
#[ignore = "needs Python"]
fn a_search_that_runs_out_of_time_says_how_far_it_got() {
    let workspace = Workspace::with_sample_only("fix-cut-short");
    let sleeps = "eval('__import__(\"time\").sleep(0.2)')\n";
    workspace.write(
        "a.py",
        sleeps.to_owned() + &DOWNWARD.replace("print(", "print('x', "),
    );
    let mut command = workspace.command(&["2294", "a.py"]);
    finish(command.env("COIN_JUDGE_SEARCH_SECONDS", "4")).expect(1, &["#search-cut-short"]);
}
