//! The story of a failure, for programs that are written unlike the judge's models.
mod common;
use common::{Outcome, Workspace};

/// This recursion for 9084 gets one `{SLIP}` or another.
const RECURSION: &str = r#"
fn ways(left: i64, coins: &[i64], all: &[i64]) -> i64 {
    match coins {
        _ if left == 0 => 1,
        [coin, others @ ..] if left > 0 => {SLIP} + ways(left, others, all),
        _ => 0,
    }
}
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    for _ in 0..numbers.next().unwrap() {
        let kinds = numbers.next().unwrap() as usize;
        let coins: Vec<i64> = numbers.by_ref().take(kinds).collect();
        eprintln!("my coins: {coins:?}");
        println!("{}", ways(numbers.next().unwrap(), &coins, &coins));
    }
}"#;

/// The checkout's only case is small enough for any recursion.
fn with_one_case(name: &str) -> Workspace {
    let workspace = Workspace::with_sample_only(name);
    workspace.write("judge-data/boj9084/mine.in", "1\n3\n2 3 5\n17\n");
    // With none, one, two and three 5s there are 3, 3, 1 and 1 ways.
    workspace.write("judge-data/boj9084/mine.out", "8\n");
    workspace
}

fn judge(workspace: &Workspace, slip: &str, options: &str) -> Outcome {
    workspace.write("a.rs", RECURSION.replace("{SLIP}", slip));
    workspace
        .xtask(&format!("judge 9084 a.rs{options}"))
        .expect(1, &[])
}

#[test]
fn one_command_tells_the_whole_story_in_order_and_compiles_only_the_solution() {
    let workspace = with_one_case("hints-story");
    let told = judge(&workspace, "ways(left - coin, all, all)", "");
    let parts = [
        "WA  boj9084",
        "\n    1\n    2\n    1 2\n    3\nexpected: 2\nactual:   3\n",
        "1+1+1, 1+2",
        "\n    coin  0 1 2 3\n       1  1 1 1 1\n       2  1 1 2 2\n",
        "\n    my coins: [1, 2]\n",
        "hint: It counts the same coins in another order",
    ];
    let out = told.expect(1, &parts).out;
    let places = parts.iter().map(|part| out.find(part).unwrap());
    assert!(places.is_sorted() && out.lines().count() <= 24, "{out}");
    // The other build is the idle program, against which memory is measured.
    let builds = std::fs::read_dir(workspace.0.join("target/judge/builds")).unwrap();
    assert_eq!(builds.count(), 2);

    let short = judge(&workspace, "ways(left - coin, all, all)", " --no-hint").out;
    assert!(short.lines().count() == 3, "{short}");
    let json = judge(&workspace, "ways(left - coin, all, all)", " --json");
    let fields = ["input", "expected", "actual", "stderr"].map(|name| json.field(name));
    assert_eq!(
        fields,
        [r"1\n2\n1 2\n3\n", r"2\n", r"3\n", r"my coins: [1, 2]\n"].map(Some)
    );
}

#[test]
fn each_verdict_has_a_hint_and_an_unknown_mistake_is_not_named() {
    let workspace = with_one_case("hints-verdicts");
    for (slip, verdict, hint) in [
        ("ways(left - coin, others, all)", "WA", "each-coin-once"),
        ("0 * coin", "WA", "always-no-way"),
        (
            "(coin - coin + ways(left - coins[1], coins, all))",
            "RE",
            "index",
        ),
        (
            "std::hint::black_box(vec![*coin; 1 << 25])[0]",
            "MLE",
            "hungry-when-tiny",
        ),
        (
            "(loop { std::hint::black_box(coin); } as i64)",
            "TLE",
            "never-ends",
        ),
        (
            "(ways(left - coin, coins, all) * (1 + i64::from(left == 7)))",
            "WA",
            "count-too-large",
        ),
    ] {
        let outcome = judge(&workspace, slip, " --json");
        assert_eq!(outcome.field("verdict"), Some(verdict), "{slip}");
        assert!(outcome.field("hint_id") == Some(hint), "{}", outcome.out);
    }
}

#[test]
fn a_users_own_wrong_solution_gives_its_hint_and_a_broken_one_is_noted() {
    let workspace = with_one_case("hints-own");
    let head = "//! Mistake: sevens are lucky\n//! Verdict: WA\n";
    let lucky = "(ways(left - coin, coins, all) << u8::from(left == 7))";
    workspace.write(
        "judge-data/boj9084/wrong/mine.rs",
        head.to_owned() + &RECURSION.replace("{SLIP}", lucky),
    );
    workspace.write(
        "judge-data/boj9084/wrong/unfinished.rs",
        format!("{head}fn main("),
    );
    let slip = "(ways(left - coin, coins, all) * (1 + i64::from(left == 7)))";
    judge(&workspace, slip, "").expect(
        1,
        &[
            "your answers match: sevens are lucky",
            "unfinished.rs",
            "#own-mistake-not-built",
        ],
    );
    assert!(!judge(&workspace, "ways(left - coin, others, all)", "")
        .out
        .contains("lucky"));
}

#[test]
fn a_crash_names_its_line_and_shows_no_table() {
    let workspace = with_one_case("hints-line");
    let slip = "ways(left - coins[9], coins, all)";
    judge(&workspace, slip, " --json").expect(1, &[r#""line":5,"#]);
    let told = judge(&workspace, slip, "").expect(1, &["line 5: [coin, others @ ..]"]);
    assert!(!told.says("label-table") && !told.says("label-table-from"));
}

#[test]
fn answers_that_vary_are_told_only_that() {
    let workspace = with_one_case("hints-vary");
    let slip = "i64::from(std::process::id()) + 0 * coin";
    let told = judge(&workspace, slip, "").expect(1, &["#answers-vary"]);
    assert!(!told.says("label-table") && !told.says("label-table-from"));
}

#[test]
fn with_two_mistakes_one_is_named_and_after_its_fix_the_other() {
    let workspace = with_one_case("hints-two");
    let both = RECURSION.replace("{SLIP}", "ways(left - coin, all, all)");
    let both = both.replace("&coins, &coins", "&coins[1..], &coins[1..]");
    let without_swapped_loops = both.replace("coin, all, all", "coin, coins, all");
    let without_the_skip = both.replace("[1..]", "");
    let hint = |source: &str| {
        workspace.write("a.rs", source);
        let judged = workspace.xtask("judge 9084 a.rs --json");
        judged.field("hint_id").unwrap().to_string()
    };
    let mut named = match &*hint(&both) {
        "loops-swapped" => ["loops-swapped".into(), hint(&without_swapped_loops)],
        first => [first.into(), hint(&without_the_skip)],
    };
    named.sort();
    assert_eq!(named, ["kind-skipped", "loops-swapped"]);
}

#[test]
fn a_file_with_no_program_is_told_so() {
    let workspace = with_one_case("hints-empty");
    for (source, hint) in [
        ("\n", "empty-file"),
        ("fn solution() {}", "only-a-function"),
        ("fn mian() {}", "no-main"),
    ] {
        workspace.write("a.rs", source);
        assert_eq!(
            workspace.xtask("9084 a.rs --json").field("hint_id"),
            Some(hint)
        );
    }
}

#[test]
fn a_character_from_a_web_page_is_named_with_its_line_unless_it_is_in_a_string() {
    let workspace = Workspace::with_sample_only("hints-characters");
    for (line, told) in [
        ("let\u{a0}a = 1;", &["#no-break-space", "U+00A0"][..]),
        ("\u{3000}let a = 1;", &["#unseen-character", "U+3000"]),
        ("print!(“3”);", &["#odd-character", "“ (U+201C)"]),
        ("let a: u8 = \"\u{a0}\"; // “", &[r#""hint":null"#]),
    ] {
        workspace.write("a.rs", format!("fn main() {{\n{line}\n}}"));
        let judged = workspace.xtask("2294 a.rs --json").expect(1, told);
        judged.expect(1, &[r#""line":2,"#]);
    }
}

#[test]
fn a_lone_way_is_put_in_words_and_a_shorthand_for_many_coins_is_explained() {
    let slip = "i64::from(left != 17) * ways(left - coin, coins, all)";
    let workspace = with_one_case("hints-shorthand");
    workspace.write("judge-data/boj9084/mine.in", "1\n1\n1\n17\n");
    workspace.write("judge-data/boj9084/mine.out", "1\n");
    judge(&workspace, slip, "").expect(1, &["the only way to pay 17: 17 of the coin 1\n"]);
    let with_two_kinds = slip.replace("left != 17", "left != 17 || all.len() < 2 || *coin > 1");
    workspace.write("judge-data/boj9084/mine.in", "1\n2\n1 2\n17\n");
    workspace.write("judge-data/boj9084/mine.out", "9\n");
    judge(&workspace, &with_two_kinds, "").expect(1, &["1x17 stands for 17 of the coin 1"]);
}

#[test]
fn greedy_that_also_prints_no_minus_one_is_shown_an_amount_that_can_be_paid() {
    let workspace = Workspace::with_sample_only("hints-greedy");
    let greedy = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut numbers: Vec<u32> = text.split_whitespace().flat_map(str::parse).collect();
        let (mut left, mut count) = (numbers[1], 0);
        numbers[2..].sort();
        for coin in numbers[2..].iter().rev() {
            (count, left) = (count + left / coin, left % coin);
        }
        print!(\"{count}\");
    }";
    workspace.write("a.rs", greedy);
    let judged = workspace.xtask("2294 a.rs --json").expect(1, &["#greedy"]);
    assert_ne!(judged.field("expected"), Some("-1\\n"));
    assert!(!judged.out.contains("table"), "{}", judged.out);
}

#[test]
fn a_counterexample_that_is_cut_is_saved_whole() {
    let workspace = Workspace::with_sample_only("hints-long");
    workspace.write("judge-data/boj2294/long.out", "9");
    // This is wrong only with 12 kinds of coin and the amount 9.
    let slip = "fewest[0] = i32::from(kinds == 12 && amount == 9);";
    workspace.write("a.rs", fewest_with(slip));
    workspace.write(
        "judge-data/boj2294/long.in",
        format!("12 9\n{}", "1\n".repeat(11) + "99\n"),
    );
    let told = workspace.xtask("2294 a.rs");
    told.expect(1, &["#label-whole-input", "of 9: 9 of the coin 1"]);
    let whole = workspace.read("target/judge/counterexample.in");
    assert!(
        whole.starts_with("12 9\n") && whole.lines().count() == 13,
        "{whole}"
    );
}

/// Returns the textbook program for 2294, with `start` in place of its base case.
fn fewest_with(start: &str) -> String {
    let right = Workspace::project().read("judge-data/boj2294/textbook.rs");
    right.replace("fewest[0] = 0;", start)
}

/// Each program is either instant or endless, so the machine's speed does not matter.
#[test]
fn each_way_to_run_out_of_time_or_memory_has_its_hint() {
    let workspace = Workspace::with_sample_only("hints-costs");
    workspace.write(
        "judge-data/boj2294/limits.txt",
        "time_ms = 700\nmemory_mb = 32",
    );
    workspace.write(
        "judge-data/boj2294/long.in",
        format!("99 9999\n{}", "1\n".repeat(99)),
    );
    workspace.write("judge-data/boj2294/long.out", "9999");
    let (endless, hungry) = ("loop {}", "std::hint::black_box(vec![1_u8; 40 << 20]);");
    for (condition, cost, hint) in [
        ("kinds == 99", endless, "time-ignores-the-amount"),
        ("kinds == 99", hungry, "memory-ignores-the-amount"),
        ("amount > 500", endless, "search-explodes"),
        ("amount > 3000", endless, "time-grows-steeply"),
        ("amount > 9000", endless, "slow-when-large"),
    ] {
        workspace.write(
            "a.rs",
            fewest_with(&format!("fewest[0] = 0; if {condition} {{ {cost} }}")),
        );
        let judged = workspace.xtask("2294 a.rs --json").expect(1, &[]);
        assert_eq!(judged.field("hint_id"), Some(hint));
    }
}

#[test]
fn a_folder_of_cases_gets_the_hints_that_one_run_shows() {
    let workspace = Workspace::with_sample_only("hints-folder");
    workspace.write("mine/1.in", "1");
    workspace.write("mine/1.out", "1");
    workspace.write("mine/limits.txt", "time_ms = 1000\nmemory_mb = 4096");
    let overflow = "let cells = [0_u8; 1 << 22]; std::hint::black_box(&cells); down(); \
        std::hint::black_box(&cells);";
    for (body, hint) in [
        (overflow, "stack-overflow"),
        ("loop { std::thread::park() }", "blocked"),
        (r#"loop { println!("{:9999}", 1) }"#, "floods"),
    ] {
        let main = "fn main() { std::thread::spawn(down).join().unwrap() }";
        workspace.write("a.rs", format!("fn down() {{ {body} }} {main}"));
        let judged = workspace.xtask("mine a.rs --json").expect(1, &[]);
        assert_eq!(judged.field("hint_id"), Some(hint));
    }
}

#[cfg(unix)]
#[test]
fn a_failure_of_the_explanation_is_a_note_beside_the_verdict() {
    use std::os::unix::fs::PermissionsExt;
    let workspace = Workspace::with_sample_only("hints-failed");
    workspace.write("once", "#!/bin/sh\nrm once\necho 0");
    let executable = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(workspace.0.join("once"), executable).unwrap();
    let judged = workspace.xtask("2294 --json -- ./once");
    judged.expect(
        1,
        &[r#""verdict":"WA""#, r#""actual":"0\n""#, "#hint-failed"],
    );
}

#[test]
fn rustcs_first_error_is_shown_down_to_its_help() {
    let workspace = Workspace::with_sample_only("hints-rustc");
    let source = "fn sum(coins: Vec<u8>) {}\nfn main() {\nlet coins = vec![1];\nfor _ in 0..2 {\nsum(coins);\n}\n}";
    workspace.write("a.rs", source);
    workspace.xtask("2294 a.rs").expect(1, &["coins.clone()"]);
}

/// The program is wrong in one way, and would seem so in others if two runs met in its folder.
#[test]
fn the_runs_for_a_hint_never_share_a_folder() {
    let workspace = Workspace::with_sample_only("hints-folder-of-its-own");
    let start = r#"std::fs::File::create_new("busy").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(30));
        std::fs::remove_file("busy").unwrap();
        fewest[0] = 1;"#;
    workspace.write("a.rs", fewest_with(start));
    let mut rustc = std::process::Command::new("rustc");
    common::finish(rustc.arg("a.rs").current_dir(&workspace.0)).expect(0, &[]);
    for solution in ["a.rs", "-- ./a"] {
        let judged = workspace.xtask(&format!("2294 {solution}"));
        judged.expect(1, &["#too-large-by"]);
    }
}
