//! BOJ's verdict with the compilers and runtimes that learners have, which are often not BOJ's.
#![cfg(target_os = "linux")]
mod common;
use common::{finish, Outcome, Workspace};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::{env, fs};

/// This is a checkout whose `bin` folder comes first on the PATH. Its only case has the answer 3.
struct Machine(Workspace);

impl Machine {
    /// Each tool is a name, and the shell command that it stands for.
    fn with(name: &str, tools: &[(&str, &str)]) -> Machine {
        let workspace = Workspace::with_sample_only(name);
        workspace.write("judge-data/boj2294/limits.txt", "time_ms = 2000");
        for (tool, command) in tools {
            let path = format!("bin/{tool}");
            workspace.write(&path, format!("#!/bin/sh\n{command} \"$@\""));
            fs::set_permissions(workspace.0.join(path), PermissionsExt::from_mode(0o755)).unwrap();
        }
        Machine(workspace)
    }

    fn judge(&self, file: &str, source: &str, options: &[&str]) -> Outcome {
        self.0.write(file, source);
        let (bin, usual) = (self.0 .0.join("bin"), env::var("PATH").unwrap());
        let mut command = self.0.command(&["2294", file]);
        finish(
            command
                .args(options)
                .env("PATH", format!("{}:{usual}", bin.display())),
        )
    }
}

/// A Mac's `gcc` and `g++` are Clang, with libc++.
fn like_a_mac(name: &str) -> Machine {
    let tools = [
        ("gcc", "exec clang"),
        ("g++", "exec clang++ -stdlib=libc++"),
    ];
    Machine::with(name, &tools)
}

fn printing(answer: &str) -> String {
    format!("#include <stdio.h>\nint main() {{ printf(\"%d\", (int)({answer})); }}")
}

#[test]
#[ignore = "needs Clang and libc++"]
fn what_boj_builds_is_built_with_gcc_and_with_clang() {
    let all_headers = |answer: &str| format!("#include <bits/stdc++.h>\n{}", printing(answer));
    let narrowing = "long wide = 3; int narrow[] = {wide};";
    for machine in [
        Machine::with("compilers-gcc", &[]),
        like_a_mac("compilers-clang"),
    ] {
        for (file, source) in [
            ("17.cpp", all_headers("std::set<int>{1, 2, 3}.size()")),
            ("20.cpp", all_headers("std::popcount(7u)")),
            (
                "23.cpp",
                printing("3uz") + "static_assert(__cplusplus > 202002L);",
            ),
            (
                "narrow.cpp",
                format!("{narrowing}\n{}", printing("narrow[0]")),
            ),
            (
                "return.c",
                format!("int unused() {{ return; }}\n{}", printing("3")),
            ),
        ] {
            machine.judge(file, &source, &[]).expect(0, &[]);
        }
    }
}

#[test]
#[ignore = "needs Clang and libc++"]
fn where_clang_differs_from_gcc_the_hint_still_names_the_cause_and_the_line() {
    let mac = like_a_mac("compilers-hints");
    for (second_line, hint) in [
        (
            "int main(int k, char **) { int dp[k + 1] = {0}; }",
            "gcc-only-array",
        ),
        ("main() {}", "gcc-only-main"),
        ("int main() { return std::__gcd(4, 6); }", "gcc-only-gcd"),
        ("int dp[9] = {1e9}; int main() {}", "narrowed-in-braces"),
        (
            "int main() { int k; if (k = 2) std::puts(\"2\"); }",
            "assigns-in-a-condition",
        ),
    ] {
        let source = format!("#include <cstdio>\n{second_line}");
        let judged = mac.judge("a.cpp", &source, &["--json"]);
        assert_eq!(
            judged.expect(1, &[r#""line":2,"#]).field("hint_id"),
            Some(hint)
        );
    }
    let in_c = "int main(int k, char **words) { int dp[k + 1] = {0}; }";
    let refused_by_both = mac.judge("a.c", in_c, &["--json"]).expect(1, &["CE"]);
    assert_eq!(refused_by_both.field("hint_id"), None);
}

#[test]
#[ignore = "needs every language"]
fn an_array_that_boj_cannot_link_is_named() {
    let machine = Machine::with("compilers-array", &[]);
    let source = format!("int dp[100001][10001];\n{}", printing("3"));
    machine
        .judge("a.c", &source, &[])
        .expect(0, &["#huge-array-on-boj"]);
    let two = "int dp[100001][10001], seen[100001][10001];\nint main(int n) { return dp[n][n] + seen[n][n]; }";
    // Only on x86-64 is the linker known to fail in this way.
    if cfg!(target_arch = "x86_64") {
        machine
            .judge("b.c", two, &[])
            .expect(1, &["#huge-array", "line 1: int dp"]);
    }
}

#[test]
#[ignore = "needs every language"]
fn a_checked_build_that_hangs_is_made_again_without_its_sanitizers() {
    let hang = "#include <vector>\n#ifdef __SANITIZE_ADDRESS__\nint main() { for (volatile int a;;) a = 0; }\n\
        #else\nint main() { std::vector<int> dp(1); dp.reserve(9); dp[1] = 0; }\n#endif";
    let machine = Machine::with("compilers-hang", &[]);
    machine
        .0
        .write("judge-data/boj2294/limits.txt", "time_ms = 300");
    machine
        .judge("a.cpp", hang, &["--no-fix"])
        .expect(1, &["#index"]);
}

#[test]
#[ignore = "needs every language"]
fn a_compilers_temporary_files_go_to_the_folder_of_its_build() {
    let insists = r#"[ "$TMPDIR" -ef . ] && exec clang"#;
    let machine = Machine::with("compilers-temporary", &[("gcc", insists)]);
    machine.judge("a.c", &printing("3"), &[]).expect(0, &[]);
}

#[test]
#[ignore = "needs every language"]
fn a_module_outside_the_standard_library_is_noted_though_it_is_installed() {
    let machine = Machine::with("compilers-python", &[]);
    // This makes a module that no package has to provide.
    let installed =
        "import sys\nsys.modules['numpy'] = sys.modules['numpy.linalg'] = sys\nprint(3)";
    for language in ["python", "pypy"] {
        for (imports, is_noted) in [
            ("import numpy as np", true),
            ("def solve():\n    from numpy.linalg import solve", true),
            (
                "try:\n    import numpy\nexcept ImportError:\n    pass",
                false,
            ),
            ("import heapq, os.path  # import numpy", false),
        ] {
            let source = format!("{installed}\n{imports}");
            let judged = machine
                .judge("a.py", &source, &["--lang", language])
                .expect(0, &[]);
            assert_eq!(judged.says("module-not-on-boj"), is_noted, "{imports}");
        }
    }
}

const JAVA: &str = "public class Main {\nMEMBER\npublic static void main(String[] words) { System.out.print(3); } }";

#[test]
#[ignore = "needs every language"]
fn java_that_is_newer_than_11_is_noted_with_its_line() {
    let machine = Machine::with("compilers-java", &[]);
    for (member, is_noted) in [
        ("record Coin(int value) {}", true),
        (
            "Object coins = java.util.stream.Stream.of(1).toList();",
            true,
        ),
        ("Object coins = java.util.List.of(1);", false),
    ] {
        let judged = machine
            .judge("a.java", &JAVA.replace("MEMBER", member), &[])
            .expect(0, &[]);
        let found = [
            judged.says("too-new-for-java-11"),
            judged.out.contains("line 2"),
        ];
        assert_eq!(found, [is_noted; 2], "{member}");
    }
}

/// Java 25 starts each of these, and an older one gives RE.
#[test]
#[ignore = "needs every language"]
fn a_main_that_java_11_cannot_start_is_noted_whatever_the_verdict() {
    let machine = Machine::with("compilers-main", &[]);
    for (head, is_noted) in [
        ("static void main()", true),
        ("static void main(String[] words)", true),
        ("public void main(String[] words)", true),
        ("static public\nvoid main(final String... words)", false),
    ] {
        let source = format!("public class Main {{ {head} {{ System.out.print(3); }} }}");
        let judged = machine.judge("a.java", &source, &["--no-hint"]);
        assert_eq!(judged.says("main-is-too-new"), is_noted, "{head}");
    }
}

#[test]
#[ignore = "needs every language"]
fn java_comes_from_the_jdk_of_javac_and_an_old_jdk_gives_no_note() {
    let path = env::var_os("PATH").unwrap();
    let mut compilers = env::split_paths(&path).map(|folder| folder.join("javac"));
    let javac = compilers.find(|it| it.is_file()).unwrap();
    let source = JAVA.replace("MEMBER", "");

    let machine = Machine::with("compilers-old-java", &[("java", "false")]);
    symlink(&javac, machine.0 .0.join("bin/javac")).unwrap();
    machine.judge("a.java", &source, &[]).expect(0, &[]);

    let without_release = format!("case $* in *--release*) exit 2; esac; {}", javac.display());
    let machine = Machine::with("compilers-old-javac", &[("javac", &without_release)]);
    let judged = machine.judge("a.java", &source, &[]).expect(0, &[]);
    assert!(!judged.says("too-new-for-java-11"));
}
