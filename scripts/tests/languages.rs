//! Each language on BOJ 2293, whose limits are the tightest, and the idioms of BOJ's users.
mod common;
use common::{finish, Outcome, Workspace};

const C: &str = r#"#include <stdio.h>
unsigned ways[10001] = {1};
int main(void) {
    int kinds, amount, coin;
    scanf("%d %d", &kinds, &amount);
    while (scanf("%d", &coin) == 1)
        for (int j = coin; j <= amount; j++) ways[j] += ways[j - coin];
    printf("%u\n", ways[amount]);
}"#;

const CPP: &str = r#"#include <iostream>
#include <vector>
int main() {
    int kinds, amount;
    std::cin >> kinds >> amount;
    std::vector<unsigned> ways(amount + 1);
    ways[0] = 1;
    for (int coin; std::cin >> coin;)
        for (int j = coin; j <= amount; j++) ways[j] += ways[j - coin];
    std::cout << ways[amount] << std::endl;
}"#;

const PYTHON: &str = "# 동전
kinds, amount, *coins = map(int, open(0).read().split())
ways = [1] + [0] * amount
for coin in coins:
    for j in range(coin, amount + 1):
        ways[j] += ways[j - coin]
print(ways[amount])";

const JAVA: &str = "\u{feff}// package boj.dp; public class Decoy
class 도우미 {}
public class Main {
    public static void main(String[] args) {
        var input = new java.util.Scanner(System.in);
        int kinds = input.nextInt(), amount = input.nextInt();
        int[] ways = new int[amount + 1];
        ways[0] = 1;
        while (kinds-- > 0)
            for (int coin = input.nextInt(), j = coin; j <= amount; j++) ways[j] += ways[j - coin];
        System.out.println(ways[amount]);
    }
}";

const KOTLIN: &str = r#"package boj.dp
fun main() {
    val (kinds, amount) = readln().split(" ").map { it.toInt() }
    val ways = IntArray(amount + 1)
    ways[0] = 1
    repeat(kinds) {
        val coin = readln().toInt()
        for (j in coin..amount) ways[j] += ways[j - coin]
    }
    println(ways[amount])
}"#;

const JAVASCRIPT: &str = r#"
const [kinds, amount, ...coins] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const ways = new Uint32Array(amount + 1);
ways[0] = 1;
for (const coin of coins) for (let j = coin; j <= amount; j++) ways[j] += ways[j - coin];
console.log(ways[amount]);"#;

/// Writes `source` to `file`, and judges it with these arguments.
fn judge(file: &str, source: impl AsRef<[u8]>, args: &str) -> Outcome {
    let (workspace, file) = (Workspace::project(), format!("target/tmp/{file}"));
    workspace.write(&file, source);
    let args: Vec<&str> = args
        .split(' ')
        .map(|arg| if arg == "FILE" { &file } else { arg })
        .collect();
    finish(&mut workspace.command(&args))
}

#[test]
#[ignore = "needs every language"]
fn every_language_is_accepted_and_gets_its_compile_error() {
    for (extension, source, options) in [
        ("c", C, ""),
        ("cpp", CPP, ""),
        ("py", PYTHON, ""),
        ("py", PYTHON, " --lang pypy"),
        ("java", JAVA, ""),
        ("kt", KOTLIN, ""),
        ("js", JAVASCRIPT, ""),
    ] {
        let (file, args) = (
            format!("나의 풀이 #1.{extension}"),
            format!("judge 2293 FILE --case cells-past-200-bits{options}"),
        );
        judge(&file, source, &args).expect(0, &["AC  boj2293"]);
        judge(&file, format!("{source}\n)"), &args).expect(1, &["CE  boj2293"]);
    }
}

#[test]
#[ignore = "needs every language"]
fn a_command_gets_its_languages_allowance() {
    for (file, source, command, limits) in [
        ("command.py", PYTHON, "pypy3", "(500ms, 136 MB)"),
        ("command.js", JAVASCRIPT, "node", "(500ms, 96 MB)"),
    ] {
        judge(
            file,
            source,
            &format!("judge 2293 --case sample -- {command} FILE"),
        )
        .expect(0, &[limits]);
    }
}

#[test]
#[ignore = "needs every language"]
fn what_worked_on_boj_works_here() {
    let cpp = |body: &str| CPP.replace("int main() {", body);
    let java = |statement: &str| JAVA.replace("var input", &format!("{statement} var input"));
    let deep = "sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def fewest(left):
    return min(fewest(left - coin) for coin in coins) + 1 if left > 0 else 0 if left == 0 else 10**9
kinds, amount, *coins = map(int, open(0).read().split())
print(fewest(amount))";
    let defined = "int main() {\n#if !defined BOJ || !defined ONLINE_JUDGE\nreturn 1;\n#endif";
    let only_17 = "#include <bits/stdc++.h>
        using namespace std; int numbers; int main() { numbers = 1;";
    let only_20 = "#include <span>\nint main() { std::span<int> none;";
    let properties = r#"if (System.getProperty("ONLINE_JUDGE") == null) return;
        if (System.getProperty("BOJ") == null) return;"#;
    let large_local = r#"#include <cstdio>
        int main() { volatile long long dp[105][10005] = {{4}}; printf("%lld", dp[0][0]); }"#;
    for (file, source, case) in [
        ("boj.cpp", cpp(defined), "2293"),
        ("17.cpp", cpp(only_17), "2293"),
        ("20.cpp", cpp(only_20), "2293"),
        ("Boj.java", java(properties), "2293"),
        ("relative.js", JAVASCRIPT.replace("/dev", "./dev"), "2293"),
        ("bare.js", JAVASCRIPT.replace("/dev", "dev"), "2293"),
        ("stack.cpp", large_local.into(), "2624"),
    ] {
        judge(file, source, &format!("judge {case} FILE --case sample")).expect(0, &[]);
    }
    let source = format!("import functools, sys\n{deep}");
    judge("deep.py", source, "judge 2294 FILE --case largest-answer").expect(0, &[]);
}

#[test]
#[ignore = "needs every language"]
fn python_is_given_the_call_for_pypy_only_if_a_constant_factor_may_do() {
    let search = "kinds, amount, *coins = map(int, open(0).read().split())
def ways(left, kind):
    if kind == kinds:
        return int(left == 0)
    return sum(ways(rest, kind + 1) for rest in range(left, -1, -coins[kind]))
print(ways(amount, 0))";
    let judged = judge("search.py", search, "judge 2293 FILE");
    assert!(!judged
        .expect(1, &["#search-explodes", "both the coin"])
        .says("try-pypy"));

    let workspace = Workspace::with_sample_only("languages-pypy");
    workspace.write(
        "judge-data/boj2294/limits.txt",
        "time_ms = 1500\nextra_time = no",
    );
    workspace.write("judge-data/boj2294/long.in", "1 9999\n1\n");
    workspace.write("judge-data/boj2294/long.out", "9999");
    let right = Workspace::project().read("scripts/lessons/2294.py");
    workspace.write("a.py", right + "while k > 9000: pass");
    let call = "`cargo xtask boj2294 a.py --lang pypy`";
    workspace
        .xtask("2294 a.py")
        .expect(1, &["#slow-when-large", "#try-pypy", call]);

    let forgets =
        "from functools import lru_cache\n@lru_cache\ndef go(left): return go(left - 1)\n";
    workspace.write("a.py", forgets.to_owned() + &workspace.read("a.py"));
    let judged = workspace
        .xtask("2294 a.py")
        .expect(1, &["`lru_cache(None)`"]);
    assert!(!judged.says("try-pypy"));
}

#[test]
#[ignore = "needs every language"]
fn a_command_in_no_known_language_has_its_crash_told_by_the_report() {
    let args = "judge 2294 --json -- env python3 FILE";
    let judged = judge("imports.py", "\nimport no_such_module", args).expect(1, &[r#""line":2,"#]);
    assert_eq!(judged.field("hint_id"), Some("missing-module"));
}

/// A command has no checked build, so only the runtime's own report is there to go by.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs every language"]
fn a_command_that_smashes_its_stack_is_told_that_it_wrote_outside_an_array() {
    let workspace = Workspace::with_sample_only("languages-smash");
    workspace.write("mine/1.in", "99");
    workspace.write("mine/1.out", "0");
    let body = r#"int n, dp[2]; scanf("%d", &n); memset(dp, 1, n);"#;
    workspace.write(
        "a.c",
        format!("#include <stdio.h>\n#include <string.h>\nint main() {{ {body} }}"),
    );
    let mut gcc = std::process::Command::new("gcc");
    finish(
        gcc.args(["-fstack-protector-all", "a.c"])
            .current_dir(&workspace.0),
    )
    .expect(0, &[]);
    workspace
        .xtask("mine -- ./a.out")
        .expect(1, &["#damaged-memory"]);
}

#[test]
#[ignore = "needs every language"]
fn a_row_for_each_coin_does_not_fit_2293_in_a_native_language() {
    let rows = C
        .replace(
            "ways[10001] = {1}",
            "rows[101][10001] = {{1}}, *ways = rows[0]",
        )
        .replace(
            "== 1)\n",
            "== 1 && (ways = (unsigned *)memcpy(ways + 10001, ways, 40004)))\n",
        );
    for file in ["rows.c", "rows.cpp"] {
        judge(
            file,
            format!("#include <string.h>\n{rows}"),
            "judge 2293 FILE --no-hint",
        )
        .expect(1, &["MLE boj2293"]);
    }
}

#[test]
#[ignore = "needs every language"]
fn cp949_is_harmless_in_a_comment_and_named_first_elsewhere() {
    // 가격 and 동전.
    let (price, coin) = (&b"\xb0\xa1\xb0\xdd"[..], &b"\xb5\xbf\xc0\xfc"[..]);
    let program = PYTHON.trim_start_matches("# 동전").as_bytes();
    let commented = [b"# -*- coding: euc-kr -*-\n# ", price, b" ", coin, program].concat();
    judge("comment.py", commented, "judge 2293 FILE --case sample").expect(0, &[]);
    let named = [price, b" = 1\n", coin, b" = 2", program].concat();
    let outcome = judge("names.py", named, "judge 2293 FILE").expect(1, &[]);
    assert!(outcome.says("source-not-utf-8") && outcome.out.starts_with("note:"));
}

/// On Windows, `python3` is often a stub and the real one is `python`.
#[cfg(unix)]
#[test]
#[ignore = "needs every language"]
fn python_is_found_past_a_stub_and_a_missing_tool_is_named() {
    use std::os::unix::fs::symlink;
    let workspace = Workspace::with_sample_only("languages-stub");
    workspace.write("a.py", "print(3)");
    workspace.write("a.js", "");
    let with_bin = |file: &str| {
        finish(
            workspace
                .command(&["2294", file, "--case", "sample"])
                .env("PATH", workspace.0.join("bin")),
        )
    };
    std::fs::create_dir(workspace.0.join("bin")).unwrap();
    symlink("/bin/false", workspace.0.join("bin/python3")).unwrap();
    with_bin("a.py").expect(2, &["`python3`", "#missing-tool"]);
    with_bin("a.js").expect(2, &["`node`", "#missing-tool"]);
    // As on a Mac without a JDK.
    workspace.write("a.java", JAVA);
    symlink("/bin/false", workspace.0.join("bin/javac")).unwrap();
    with_bin("a.java").expect(2, &["`javac`", "#missing-tool"]);
    let mut python = std::process::Command::new("python3");
    let real = finish(python.args(["-c", "import sys; print(sys.executable)"])).out;
    symlink(real.trim_end(), workspace.0.join("bin/python")).unwrap();
    with_bin("a.py").expect(0, &[]);
}

#[test]
#[ignore = "needs every language"]
fn the_program_that_ends_each_lesson_is_accepted() {
    let lessons = common::problems().into_iter();
    let lessons: Vec<_> = lessons
        .flat_map(|it| ["py", "cpp", "java"].map(|end| (it.clone(), end)))
        .collect();
    common::in_parallel(&lessons, |(problem, extension)| {
        let lesson = Workspace::project().xtask(&format!("lesson {problem} --lang {extension}"));
        let lesson = lesson.expect(0, &["#label-program"]).out;
        let (_, program) = lesson
            .rsplit_once("\n## ")
            .unwrap()
            .1
            .split_once("\n\n")
            .unwrap();
        let (file, args) = (
            format!("lesson-{problem}.{extension}"),
            format!("{problem} FILE --json"),
        );
        let judged = judge(&file, program, &args).expect(0, &[]);
        assert!(judged.cases().len() > 30 && judged.cases().iter().all(|case| case.1 == "AC"));
        judged.expect(0, &[r#""hard_inputs_passed":500,"#]);
    });
}

/// No runtime starts within 1 ms, and in each the sample is less work than the yardstick.
#[test]
#[ignore = "needs every language"]
fn the_limit_follows_the_machine_in_every_slow_runtime_unless_strict() {
    let workspace = Workspace::with_sample_only("languages-yardstick");
    workspace.write(
        "judge-data/boj2293/limits.txt",
        "time_ms = 1\nextra_time = no",
    );
    workspace.write("judge-data/boj2293/sample.in", "3 10\n1\n2\n5\n");
    workspace.write("judge-data/boj2293/sample.out", "10");
    for (file, source) in [("a.py", PYTHON), ("a.java", JAVA), ("a.js", JAVASCRIPT)] {
        workspace.write(file, source);
    }
    for solution in [
        "a.py",
        "a.py --lang pypy",
        "-- pypy3 a.py",
        "a.java",
        "a.js",
    ] {
        workspace
            .xtask(&format!("2293 --case sample {solution}"))
            .expect(0, &["#limit-raised"]);
        let strict = workspace.xtask(&format!("2293 --strict --no-hint {solution}"));
        assert!(!strict.expect(1, &["#too-much-time"]).says("limit-raised"));
    }
}
