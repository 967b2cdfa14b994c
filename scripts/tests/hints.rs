//! The story of a failure, for programs that are written unlike the judge's models.
mod common;
use common::{finish, Outcome, Workspace};

/// A recursion for 9084, with one `{SLIP}` or another.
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

/// Its only case is small enough for any recursion.
fn with_one_case(name: &str) -> Workspace {
    let workspace = Workspace::with_sample_only(name);
    workspace.write("judge-data/boj9084/mine.in", "1\n3\n2 3 5\n17\n");
    workspace.write("judge-data/boj9084/mine.out", "7\n");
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
    let out = judge(&workspace, "ways(left - coin, all, all)", "").out;
    let story = "WA  boj9084: 0 of 1 cases passed
a smaller input that fails:
    1
    2
    1 2
    3
expected: 2
actual:   3
the 2 ways to pay 3: 1+1+1, 1+2
the right table, from `coins table 3 1 2`:
    coin  0 1 2 3
       1  1 1 1 1
       2  1 1 2 2
standard error:
    my coins: [1, 2]
hint: your answers match: loops swapped";
    assert!(out.contains(story) && out.lines().count() <= 24, "{out}");
    let builds = std::fs::read_dir(workspace.0.join("target/judge/builds")).unwrap();
    assert_eq!(builds.count(), 1);

    let short = judge(&workspace, "ways(left - coin, all, all)", " --no-hint").out;
    assert!(short.ends_with("0 of 1 cases passed\n"), "{short}");
    let json = judge(&workspace, "ways(left - coin, all, all)", " --json");
    let fields = ["input", "expected", "actual"].map(|name| json.field(name));
    assert_eq!(fields, [r"1\n2\n1 2\n3\n", r"2\n", r"3\n"].map(Some));
}

#[test]
fn each_verdict_has_a_hint_and_an_unknown_mistake_is_not_named() {
    let workspace = with_one_case("hints-verdicts");
    for (slip, verdict, hint) in [
        ("ways(left - coin, others, all)", "WA", "at most once"),
        ("0 * coin", "WA", "prints 0 for every input"),
        (
            "(coin - coin + ways(left - coins[1], coins, all))",
            "RE",
            "an index is outside",
        ),
        (
            "std::hint::black_box(ways(left + coin - coin, coins, all))",
            "MLE",
            "even on a tiny input",
        ),
        (
            "(loop { std::hint::black_box(coin); } as i64)",
            "TLE",
            "even on a tiny input",
        ),
        (
            "(ways(left - coin, coins, all) * (1 + i64::from(left == 7)))",
            "WA",
            "every wrong count is too large",
        ),
    ] {
        let outcome = judge(&workspace, slip, " --json");
        assert_eq!(outcome.field("verdict"), Some(verdict), "{slip}");
        assert!(
            outcome.field("hint").is_some_and(|it| it.contains(hint)),
            "{}",
            outcome.out
        );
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
            "unfinished.rs gives no hint",
        ],
    );
    assert!(!judge(&workspace, "ways(left - coin, others, all)", "")
        .out
        .contains("lucky"));
}

/// Makes each slip of `slips.tsv` in this set, and checks its hint. `⏎` stands for a line end.
fn try_slips(set: &str) {
    let (workspace, mut misses) = (Workspace::project(), Vec::new());
    let table = workspace.read("scripts/tests/slips/slips.tsv");
    let rows = table
        .lines()
        .map(|row| row.split('\t').collect::<Vec<&str>>());
    let rows: Vec<Vec<&str>> = rows.filter(|row| row[4] == set).collect();
    for row in &rows {
        let [program, from, to, hint] = [0, 1, 2, 3].map(|at| row[at].replace('⏎', "\n"));
        let source = workspace.read(&format!("scripts/tests/slips/{program}"));
        assert!(source.contains(&from), "{row:?}");
        let file = format!("target/tmp/{set}-{program}");
        workspace.write(&file, source.replace(&from, &to));
        let problem = program.rsplit(['-', '.']).nth(1).unwrap();
        let outcome = finish(&mut workspace.command(&["judge", problem, &file, "--json"]));
        if !outcome
            .field("hint")
            .is_some_and(|found| found.contains(&hint))
        {
            misses.push(format!("{row:?}: {:?}", outcome.field("hint")));
        }
    }
    assert!(!rows.is_empty() && misses.is_empty(), "{misses:#?}");
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn slips_in_other_languages_get_their_hints() {
    try_slips("quick");
}

#[test]
#[ignore = "needs Python, C++ and Java, and four minutes"]
fn the_remaining_slips_get_their_hints() {
    try_slips("full");
}
