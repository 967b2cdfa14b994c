//! What BOJ refuses gets BOJ's verdict, and what only looks like it does not.
mod common;
use common::{finish, in_parallel, Workspace};

/// A row is a source, its verdict, and the id and the line of its hint.
type Row<'a> = (&'a str, &'a str, &'a str, usize);

/// The only case has the answer 3, and the limit is 32 MB.
fn check(name: &str, extension: &str, options: &[&str], rows: &[Row]) {
    let workspace = Workspace::with_sample_only(name);
    workspace.write(
        "judge-data/boj2294/limits.txt",
        "time_ms = 5000\nmemory_mb = 32",
    );
    workspace.write("packages/lib/site-packages/numpy.py", "");
    let rows: Vec<(usize, &Row)> = rows.iter().enumerate().collect();
    in_parallel(&rows, |&(number, &(source, verdict, hint, line))| {
        let file = format!("{number}.{extension}");
        workspace.write(&file, source);
        let mut command =
            workspace.command(&["2294", &file, "--json", "--no-fix", "--case=sample"]);
        let packages = workspace.0.join("packages/lib/site-packages");
        let judged = finish(command.args(options).env("PYTHONPATH", packages));
        let found = [judged.field("verdict"), judged.field("hint_id")].map(|it| it.unwrap_or(""));
        assert_eq!(found, [verdict, hint], "{source}: {judged:?}");
        let line = if line == 0 {
            "null".into()
        } else {
            line.to_string()
        };
        judged.expect(i32::from(verdict != "AC"), &[&format!("\"line\":{line},")]);
    });
}

#[test]
fn static_data_counts_in_full_and_no_file_may_be_created() {
    let with_static = |megabytes: u32, heap: u32| {
        format!(
            "static mut DP: [u8; {megabytes} << 20] = [0; {megabytes} << 20];
            fn main() {{
                std::hint::black_box((&raw mut DP, vec![1_u8; {heap} << 20]));
                print!(\"3\");
            }}"
        )
    };
    let creates = |then: &str| {
        format!(
            "fn main() {{\nstd::fs::write(\"log.txt\", \"\").unwrap();\n{then} print!(\"3\") }}"
        )
    };
    let beside_a_heap = if cfg!(target_os = "linux") {
        ["MLE", "static-data"]
    } else {
        ["AC", ""]
    };
    check(
        "refusals-rust",
        "rs",
        &[],
        &[
            (&with_static(20, 0), "AC", "", 0),
            (&with_static(40, 0), "MLE", "static-data", 0),
            (&with_static(20, 20), beside_a_heap[0], beside_a_heap[1], 0),
            (&creates(""), "RE", "creates-a-file", 2),
        ],
    );
}

#[test]
fn the_cases_still_run_and_a_failure_among_them_has_its_story() {
    let workspace = Workspace::with_sample_only("refusals-story");
    for (file, answer) in [("right.rs", 3), ("wrong.rs", 4)] {
        let body = format!("std::fs::write(\"log\", \"\").unwrap(); print!(\"{answer}\")");
        workspace.write(file, format!("fn main() {{ {body} }}"));
    }
    let headline = "RE  boj2294: BOJ stops";
    workspace
        .xtask("2294 right.rs --case sample")
        .expect(1, &[headline, "#label-passes-one-otherwise"]);
    let stressed = workspace.xtask("stress 2294 wrong.rs");
    let stressed = stressed.expect(1, &[headline, "WA  sample", "#always-the-same"]);
    assert_eq!(stressed.out.matches("  boj2294: ").count(), 1);
    workspace.xtask("2294 wrong.rs").expect(
        1,
        &[
            headline,
            "#label-fails-too",
            "WA  sample",
            "#always-the-same",
        ],
    );
    let group = workspace
        .xtask("2294 right.rs wrong.rs --case sample")
        .expect(1, &["0 of 2 files passed, and 1 more", "#creates-a-file"]);
    let rows: Vec<&str> = group
        .out
        .lines()
        .filter(|it| it.contains(".rs  RE"))
        .collect();
    let says_so = rows
        .iter()
        .map(|it| it.contains("Apart from that, it passes"));
    assert_eq!(Vec::from_iter(says_so), [true, false]);
}

#[test]
#[ignore = "needs every language"]
fn global_arrays_in_c_and_cpp_are_named() {
    let with = |globals: &str, body: &str| {
        format!("#include <stdio.h>\n#include <string.h>\n{globals}\nint main(int n, char **a) {{ {body}; puts(\"3\"); }}")
    };
    for extension in ["c", "cpp"] {
        check(
            &format!("refusals-{extension}"),
            extension,
            &[],
            &[
                (
                    &with("char dp[29 << 20];", "memset(dp, n, sizeof dp)"),
                    "AC",
                    "",
                    0,
                ),
                (
                    &with("int coin[100];\nint dp[101][100001];", ""),
                    "MLE",
                    "static-data",
                    4,
                ),
                (
                    &with(
                        "#define N 10001\nchar dp[N][N];",
                        "memset(dp, n, sizeof dp)",
                    ),
                    "MLE",
                    "static-data",
                    4,
                ),
                (&with("int dp[100001][10001];", ""), "CE", "huge-array", 3),
                (
                    &with(
                        "int dp[50001][10001], seen[20001][10001];",
                        "if (dp[n][n] + seen[n][n]) return 1",
                    ),
                    "CE",
                    "huge-array",
                    3,
                ),
                (&with("", "if (n == 9) fopen(\"log\", \"w\")"), "AC", "", 0),
                (
                    &with("", "fclose(fopen(\"log\", \"w\")); remove(\"log\")"),
                    "RE",
                    "creates-a-file",
                    0,
                ),
            ],
        );
    }
}

#[test]
#[ignore = "needs every language"]
fn python_has_only_its_standard_library_and_bojs_idle_memory() {
    for (language, room_mb) in [("python", 96 - 31), ("pypy", 192 - 106)] {
        let holding =
            |megabytes: u32| format!("a = bytearray(b'a') * ({megabytes} << 20)\nprint(3)");
        check(
            &format!("refusals-{language}"),
            "py",
            &["--lang", language],
            &[
                ("import numpy as np\nprint(3)", "RE", "module-not-on-boj", 1),
                (
                    "print(3)\n__import__('num' + 'py')",
                    "RE",
                    "module-not-on-boj",
                    2,
                ),
                ("import no_such_module", "RE", "missing-module", 1),
                ("def unused():\n    import numpy\nprint(3)", "AC", "", 0),
                (
                    "try:\n    import numpy\nexcept ImportError:\n    print(3)\nexit()",
                    "AC",
                    "",
                    0,
                ),
                (
                    "import tempfile\ntempfile.NamedTemporaryFile()\nprint(3)",
                    "RE",
                    "creates-a-file",
                    0,
                ),
                (&holding(room_mb - 8), "AC", "", 0),
                (&holding(room_mb + 8), "MLE", "hungry-when-tiny", 0),
            ],
        );
    }
}

/// BOJ accepted 10**5 calls in 238,172 KB, and charged 1,393,276 KB for 10**6.
#[test]
#[ignore = "needs every language"]
fn pypy_is_charged_for_its_recursion_limit_and_python_is_not() {
    let project = Workspace::project();
    for (calls, call, told) in [
        ("10**5", "2294 --lang pypy", "AC  boj2294"),
        ("int(1e6)", "2294 --lang pypy", "takes 1250 MB"),
        ("10**9", "2294 --lang pypy", "line 2: from sys"),
        ("250_000", "2294 --lang pypy", "#recursion-limit-charged"),
        ("10**5", "2293 --lang pypy", "fill a table"),
        ("10**6", "2294", "AC  boj2294"),
    ] {
        let right = project.read(&format!("scripts/lessons/{}.py", &call[..4]));
        let source =
            format!("\nfrom sys import setrecursionlimit as allow; allow({calls})\n{right}");
        project.write("target/tmp/recursion.py", source);
        let judged = project.xtask(&format!("{call} target/tmp/recursion.py --case sample"));
        judged.expect(i32::from(!told.starts_with("AC")), &[told]);
    }
}

/// BOJ's 4,096 KB hold 2,734 KB beside the 1,112 KB of C's library, but not beside the streams.
#[test]
#[ignore = "needs every language"]
fn cpp_is_charged_for_its_streams_only_if_it_includes_them() {
    let workspace = Workspace::with_sample_only("refusals-streams");
    workspace.write("judge-data/boj2294/limits.txt", "memory_mb = 4");
    for (header, cells, heap_cells, verdict) in [
        ("cstdio> // <iostream", 600_000, 1, "AC"),
        ("cstdio", 800_000, 1, "MLE"),
        ("cstdio", 400_000, 500_000, "MLE"),
        ("iostream", 400_000, 1, "AC"),
        ("iostream", 600_000, 1, "MLE"),
        ("bits/stdc++.h", 600_000, 1, "MLE"),
    ] {
        for touched in [0, cells] {
            let source = format!(
                "#include <{header}>\n#include <cstdio>\n#include <vector>\nvolatile unsigned ways[{cells}];
                int main() {{ std::vector<int> heap({heap_cells}, 3);
                for (int j = 0; j < {touched}; j++) ways[j] = 0;
                printf(\"%d\", heap[ways[0]]); }}"
            );
            workspace.write("a.cpp", &source);
            let judged = workspace.xtask("2294 a.cpp --case sample --no-hint --json");
            assert_eq!(
                judged.field("verdict"),
                Some(verdict),
                "{source}: {judged:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs every language"]
fn java_must_be_what_boj_builds_and_starts() {
    let main = "public static void main(String[] a) throws Exception { System.out.print(3); }";
    let with = |member: &str| format!("public class Main {{\n{member}\n{main} }}");
    let doing =
        |statement: &str| with("").replace("System.out", &format!("\n{statement}; System.out"));
    check(
        "refusals-java",
        "java",
        &[],
        &[
            (
                &format!("// A\npackage week3;\n{}", with("")),
                "RE",
                "has-a-package",
                2,
            ),
            (
                &with("").replace("Main", "동전"),
                "CE",
                "public-class-is-not-main",
                1,
            ),
            (
                &format!("class Coin {{ {main} }}"),
                "RE",
                "class-is-not-main",
                1,
            ),
            (
                &format!("class Main {{\nstatic class A {{ {main} }} }}"),
                "RE",
                "class-is-not-main",
                2,
            ),
            (
                &with("").replace("public static", "static"),
                "RE",
                "main-cannot-start",
                3,
            ),
            (
                &with("").replace("String[] a", ""),
                "RE",
                "main-cannot-start",
                3,
            ),
            ("class Main { long a = 1L << 40; }", "RE", "no-main", 0),
            (
                &format!("class A {{ {main} }} class Main extends A {{}}"),
                "AC",
                "",
                0,
            ),
            (
                &format!("interface Main {{ {} }}", main.replace("public", "")),
                "AC",
                "",
                0,
            ),
            (&with("record Coin(int value) {}"), "CE", "java-record", 2),
            (
                &with("Object a = java.util.stream.Stream.of(1).toList();"),
                "CE",
                "java-too-new",
                2,
            ),
            (
                &doing("new java.io.FileReader(\"/dev/stdin\")"),
                "RE",
                "opens-a-file",
                4,
            ),
            (
                &doing("java.nio.file.Files.readAllLines(java.nio.file.Path.of(\"/dev/stdin\"))"),
                "RE",
                "opens-a-file",
                4,
            ),
            (
                &doing(
                    "if (new java.io.File(\"/no/in\").exists()) new java.io.FileReader(\"/no/in\")",
                ),
                "AC",
                "",
                0,
            ),
            (
                &doing("new java.util.Scanner(java.nio.file.Paths.get(\"/dev\", \"stdin\"))"),
                "RE",
                "opens-a-file",
                4,
            ),
            (
                &doing("try { new java.io.FileReader(\"/dev/stdin\"); } catch (Exception e) {}"),
                "AC",
                "",
                0,
            ),
            (
                &doing("String[] unopened = \"/dev/stdin\".split(\"/\")"),
                "AC",
                "",
                0,
            ),
            (
                &format!(
                    "import sun.awt.image.ImageWatched;\n{}",
                    doing("java.util.List.of(1)")
                ),
                "CE",
                "imports-an-inner-package",
                1,
            ),
            (
                &format!("import sun.awt.Nothing;\n{}", with("")),
                "CE",
                "",
                1,
            ),
            (
                &with("").replace("(3)", "(\"/dev\".length() - 1)"),
                "AC",
                "",
                0,
            ),
            (
                &doing("new java.io.FileInputStream(java.io.FileDescriptor.in)"),
                "AC",
                "",
                0,
            ),
        ],
    );
    let workspace = Workspace::with_sample_only("refusals-java-15");
    workspace.write("a.java", with("int a = switch (1) { default -> 1; };"));
    workspace
        .xtask("2294 a.java --case sample")
        .expect(0, &["#choose-java-15", "line 2"]);
    workspace.write(
        "a.java",
        format!(
            "import java.io.*; import sun.awt.image.ImageWatched;\n{}",
            with("File a;")
        ),
    );
    workspace
        .xtask("2294 a.java --case sample")
        .expect(0, &["#choose-java-8", "line 1"]);
}

#[test]
#[ignore = "needs every language"]
fn a_refusal_beside_a_failed_case_makes_two_things_to_mend() {
    let workspace = Workspace::with_sample_only("refusals-two");
    let right = Workspace::project().read("scripts/lessons/2294.py");
    let refused = format!("open('log', 'w')\n{right}");
    workspace.write("one.py", &refused);
    workspace.write("two.py", refused.replace("min(", "max("));
    let line = 1 + refused.lines().position(|it| it.contains("min(")).unwrap();

    let left = "left to mend: line 1: It creates a file";
    let alone = workspace
        .xtask("2294 two.py")
        .expect(1, &["#label-fix", left]);
    assert!(!alone.says("fix-passes"));
    let group = workspace
        .xtask("2294 one.py two.py")
        .expect(1, &["#remark-fix", left]);
    assert_eq!(
        group.out.matches("2 things to mend. (1) line 1: ").count(),
        1
    );
    workspace.xtask("2294 two.py --json").expect(
        1,
        &[
            r#""hint_id":"creates-a-file","line":1,"fix":null,"why":null,"reasons":[{"verdict":"RE","#,
            r#""why":null},{"verdict":"WA","#,
            &format!(r#""line":{line},"fix":" "#),
        ],
    );
}

/// The program removes its own file, so its second run cannot start.
#[cfg(unix)]
#[test]
fn an_error_of_the_judge_is_not_hidden_by_a_refusal() {
    let workspace = Workspace::with_sample_only("refusals-error");
    workspace.write("judge-data/boj2294/second.in", "1 3\n1\n");
    workspace.write("judge-data/boj2294/second.out", "3");
    workspace.write(
        "a.rs",
        r#"fn main() { std::fs::remove_file("main").unwrap(); print!("3") }"#,
    );
    workspace
        .xtask("2294 a.rs")
        .expect(2, &["#program-not-found"]);
}
