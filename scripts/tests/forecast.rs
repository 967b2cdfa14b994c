//! Where the verdict follows BOJ's data and not the statement, and what `--strict` keeps.
mod common;
use common::Workspace;

/// Makes a checkout with the textbook loops of 2624 as `a.rs`, which do `on_heavy_input` first.
fn with_three_loops(name: &str, on_heavy_input: &str) -> Workspace {
    let workspace = Workspace::with_sample_only(name);
    for (case, input, answer) in [
        ("sample", "20\n3\n5 3\n10 2\n1 5\n", "4"),
        ("heavy", "8000\n1\n1 1000\n", "0"),
        ("heavier", "9000\n1\n1 1000\n", "0"),
        ("heaviest", "10000\n2\n1 1000\n9 1000\n", "1"),
    ] {
        workspace.write(&format!("judge-data/boj2624/{case}.in"), input);
        workspace.write(&format!("judge-data/boj2624/{case}.out"), answer);
    }
    workspace.write("judge-data/boj2624/limits.txt", "time_ms = 300");
    let is_heavy = "amount * kinds.iter().map(|kind| kind.1).sum::<usize>() > 5_000_000";
    let source = Workspace::project().read("judge-data/boj2624/textbook.rs");
    let start = format!("ways[0] = 1; if {is_heavy} {{ {on_heavy_input} }}");
    workspace.write("a.rs", source.replace("ways[0] = 1;", &start));
    workspace
}

#[test]
fn a_time_out_on_a_heavy_input_is_a_note_unless_strict() {
    let workspace = with_three_loops("forecast-slow", "loop {}");
    let judged = workspace.xtask("judge 2624 a.rs --json");
    let judged = judged.expect(0, &["#slow-on-heavy-input", "left out: 3"]);
    assert_eq!(judged.out.matches(r#"{"name":"#).count(), 2);
    workspace
        .xtask("stress 2624 a.rs --seconds 0 --json")
        .expect(0, &[r#""notes":["It takes over 300 ms"#, "left out: 3"]);
    workspace
        .xtask("judge 2624 a.rs")
        .expect(0, &["#label-passed-the-light"]);
    for line in ["judge 2624 a.rs", "stress 2624 a.rs --seconds 0"] {
        let strict = workspace.xtask(&format!("{line} --strict --json"));
        assert_eq!(strict.expect(1, &[]).field("verdict"), Some("TLE"));
    }
}

#[test]
fn a_wrong_answer_or_a_crash_on_a_heavy_input_still_fails() {
    for (on_heavy_input, verdict) in [
        ("ways[0] = 2", "WA"),
        ("panic!()", "RE"),
        ("println!(\"7\"); loop {}", "TLE"),
    ] {
        let workspace = with_three_loops("forecast-wrong", on_heavy_input);
        let judged = workspace.xtask("judge 2624 a.rs --json --no-hint");
        assert_eq!(judged.expect(1, &[]).field("verdict"), Some(verdict));
    }
}

#[test]
fn a_time_out_counts_on_an_input_that_three_loops_answer_at_once_or_if_nothing_passed() {
    let workspace = with_three_loops("forecast-light", "loop {}");
    workspace
        .xtask("judge 2624 a.rs --no-hint --case heavy")
        .expect(1, &["TLE boj2624"]);
    for input in ["10000\n1\n10 1000\n", "10000\n1\n10000 1000\n"] {
        workspace.write("judge-data/boj2624/light.in", input);
        workspace.write("judge-data/boj2624/light.out", "1");
        workspace
            .xtask("judge 2624 a.rs --no-hint")
            .expect(1, &["TLE light"]);
    }
}

#[test]
fn our_own_heavy_case_is_stopped_early_and_a_users_heavier_one_is_still_judged() {
    let on_heavy_input = "if kinds.len() == 5 { loop {} } ways[0] += u32::from(kinds.len() == 6)";
    let workspace = with_three_loops("forecast-hurried", on_heavy_input);
    for end in ["in", "out"] {
        let name = format!("judge-data/boj2624/random-few-small-coins.{end}");
        workspace.write(&name, Workspace::project().read(&name));
    }
    workspace.write("judge-data/boj2624/limits.txt", "time_ms = 99000");
    let input = format!("10000\n6\n10000 1\n{}", "1 1000\n".repeat(5));
    workspace.write("judge-data/boj2624/mine.in", input);
    workspace.write("judge-data/boj2624/mine.out", "1");
    let mut command = workspace.command(&["2624", "a.rs", "--no-hint"]);
    common::finish(command.env("COIN_JUDGE_SEARCH_SECONDS", "1"))
        .expect(1, &["WA  mine", "takes over 1000 ms"]);
}
