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
        let mut command = self.0.command(&["2294", file, "--case", "sample"]);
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
fn what_only_clang_refuses_gets_advice_and_no_verdict() {
    let mac = like_a_mac("compilers-hints");
    for (second_line, status, told) in [
        (
            "int main(int k, char **) { int dp[k + 1] = {0}; }",
            2,
            "#gcc-only-array",
        ),
        ("main() {}", 2, "#gcc-only-main"),
        (
            "int main() { return std::__gcd(4, 6); }",
            2,
            "#gcc-only-gcd",
        ),
        (
            "#include <ext/pb_ds/assoc_container.hpp>",
            2,
            "#gcc-only-name",
        ),
        ("int dp[9] = {1e9}; int main() {}", 1, "#narrowed-in-braces"),
        (
            "int main() { int k; if (k = 2) std::puts(\"2\"); }",
            1,
            "#assigns-in-a-condition",
        ),
    ] {
        let source = format!("#include <cstdio>\n{second_line}");
        mac.judge("a.cpp", &source, &["--no-fix"])
            .expect(status, &["line 2", told]);
    }
    let in_c = "int main(int k, char **words) { int dp[k + 1] = {0}; }";
    let refused_by_both = mac.judge("a.c", in_c, &["--json"]).expect(1, &["CE"]);
    assert_eq!(refused_by_both.field("hint_id"), None);
}

#[test]
#[ignore = "needs every language"]
fn a_checked_build_that_hangs_is_made_again_with_its_other_checks() {
    let hang = "#ifdef __SANITIZE_ADDRESS__\nint main() { for (volatile int a;;) a = 0; }\n\
        #else\nint dp[1], spare[9]; int main(int n, char **) { dp[n] = 0; }\n#endif";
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

/// Like `py.exe`, this launcher is tiny beside the interpreter that it names.
#[test]
#[ignore = "needs every language"]
fn an_idle_python_is_measured_behind_its_launcher() {
    let machine = Machine::with(
        "compilers-launcher",
        &[("python3", "echo /usr/bin/python3; :")],
    );
    machine
        .0
        .write("judge-data/boj2294/limits.txt", "memory_mb = 4");
    machine
        .judge("a.py", "import typing\nprint(3)", &[])
        .expect(0, &[]);
    machine
        .judge("a.py", "a = b'a' * (12 << 20)\nprint(3)", &["--no-hint"])
        .expect(1, &["MLE"]);
}

/// Like Apple's, this Python keeps its bytecode below the home folder.
#[test]
#[ignore = "needs every language"]
fn a_python_that_writes_bytecode_at_home_gets_its_fix() {
    let python = r#"[ "$1 $2" = "-S -c" ] && echo "$0" && exit
        PYTHONPYCACHEPREFIX=$HOME/Library exec /usr/bin/python3"#;
    let machine = Machine::with("compilers-apple", &[("python3", python)]);
    let wrong = Workspace::project()
        .read("scripts/lessons/2294.py")
        .replace("min(", "max(");
    machine
        .judge("a.py", &wrong, &[])
        .expect(1, &["#label-fix", "= min("]);
}

/// Like uv's, this Python has no bytecode for its library until it has made some.
#[test]
#[ignore = "needs every language"]
fn python_is_not_charged_for_compiling_its_library() {
    let workspace = Workspace::with_sample_only("compilers-bytecode");
    workspace.write(
        "judge-data/boj2294/limits.txt",
        "time_ms = 9000\nmemory_mb = 4",
    );
    workspace.write("a.py", "import _pydecimal\nprint(3)");
    let mut command = workspace.command(&["2294", "a.py", "--case", "sample"]);
    command.env("PYTHONPYCACHEPREFIX", workspace.0.join("bytecode"));
    finish(command.env("PYTHONDONTWRITEBYTECODE", "1")).expect(0, &[]);
}

const JAVA: &str =
    "public class Main {\npublic static void main(String[] words) { System.out.print(3); } }";

#[test]
#[ignore = "needs every language"]
fn java_comes_from_the_jdk_of_javac_and_an_old_jdk_notes_only_an_inner_import() {
    let path = env::var_os("PATH").unwrap();
    let mut compilers = env::split_paths(&path).map(|folder| folder.join("javac"));
    let javac = compilers.find(|it| it.is_file()).unwrap();

    let machine = Machine::with("compilers-old-java", &[("java", "false")]);
    symlink(&javac, machine.0 .0.join("bin/javac")).unwrap();
    machine.judge("a.java", JAVA, &[]).expect(0, &[]);

    let without_release = format!("case $* in *--release*) exit 2; esac; {}", javac.display());
    let machine = Machine::with("compilers-old-javac", &[("javac", &without_release)]);
    let judged = machine.judge("a.java", JAVA, &[]).expect(0, &[]);
    assert!(!judged.says("choose-java-15"));
    for (import, is_noted) in [
        ("sun.awt.image.ImageWatched", true),
        ("com.sun.org.apache.xpath.internal.operations.Bool", true),
        ("com.sun.net.httpserver.Headers", false),
        ("sun.misc.Unsafe", false),
    ] {
        let judged = machine.judge("a.java", &format!("import {import};\n{JAVA}"), &[]);
        assert_eq!(judged.expect(0, &[]).says("choose-java-8"), is_noted);
    }
}

/// As jenv's do, these shims find the JDK through a variable that a copy does not get.
#[test]
#[ignore = "needs every language"]
fn java_behind_a_shim_gets_its_fix() {
    let shims =
        ["java", "javac"].map(|it| format!(r#"[ "$CARGO" ] && PATH=${{PATH#*:}} exec {it}"#));
    let machine = Machine::with(
        "compilers-shim",
        &[("java", &shims[0]), ("javac", &shims[1])],
    );
    let wrong = Workspace::project()
        .read("scripts/lessons/2294.java")
        .replace("min(", "max(");
    machine
        .judge("a.java", &wrong, &[])
        .expect(1, &["#label-fix", "Math.min("]);
}
