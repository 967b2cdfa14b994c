//! What the learner sees of the search for a fix, and what it leaves alone.
mod common;
use common::Workspace;

/// The update runs downward, so this uses each coin at most once.
const DOWNWARD: &str = "n, k, *coins = map(int, open(0).read().split())
dp = [0] + [10001] * k
for c in coins:
    for j in range(k, c - 1, -1):
        dp[j] = min(dp[j], dp[j - c] + 1)
print(dp[k] if dp[k] < 10001 else -1)
";

fn with_the_slip(name: &str) -> Workspace {
    let workspace = Workspace::copy(name);
    workspace.write("a.py", DOWNWARD);
    workspace
}

#[test]
#[ignore = "needs Python"]
fn the_fix_comes_last_in_place_of_the_checks_and_the_file_is_unchanged() {
    let workspace = with_the_slip("fix-story");
    let out = workspace.xtask("2294 a.py").expect(1, &[]).out;
    let end = "hint: It uses each coin at most once.
line 4: for j in range(k, c - 1, -1):
with    for j in range(c, k + 1):
it passes all 34 cases.
";
    assert!(out.ends_with(end) && out.contains("\nexpected: "), "{out}");
    assert!(Workspace::project().read("README.md").contains(end));
    assert_eq!(workspace.read("a.py"), DOWNWARD);

    let json = workspace
        .xtask("2294 a.py --json")
        .expect(1, &[r#""line":4,"#]);
    assert_eq!(json.field("fix"), Some("    for j in range(c, k + 1):"));
    let group = workspace.xtask("2294 a.py a.py");
    group.expect(1, &["line 4: It passes with `for j in range(c, k + 1):`."]);
}

#[test]
#[ignore = "needs Python"]
fn no_edit_is_run_with_no_hint_or_for_a_source_that_writes_a_file() {
    let workspace = with_the_slip("fix-none");
    let judged = workspace.xtask("2294 a.py --no-hint --json");
    judged.expect(1, &[r#""fix":null"#]);
    // A copy is built before its fix is shown, so a search would have left a second build.
    let builds = std::fs::read_dir(workspace.0.join("target/judge/builds")).unwrap();
    assert_eq!(builds.count(), 1);

    workspace.write("a.py", format!("{DOWNWARD}open('log.txt', 'w')\n"));
    let judged = workspace.xtask("2294 a.py --json");
    judged.expect(1, &[r#""fix":null"#, "since line 7 may write a file"]);
}

#[test]
#[ignore = "needs Python"]
fn an_edit_that_leaves_one_case_failing_is_not_shown() {
    let workspace = with_the_slip("fix-partial");
    // Only the largest amounts show the second slip, and no one line mends both.
    workspace.write("a.py", DOWNWARD.replace("< 10001", "< 5000"));
    let judged = workspace.xtask("2294 a.py --json");
    judged.expect(1, &[r#""fix":null"#, r#""line":null"#]);
}
