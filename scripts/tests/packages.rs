//! A Kattis package is judged by its own settings.
mod common;
use common::{Outcome, Workspace};

/// Judges a program that repeats its input, on a package with these files beside its one case.
fn judge(workspace: &Workspace, files: &[(&str, &str)], output: &str, answer: &str) -> Outcome {
    let _ = std::fs::remove_dir_all(workspace.0.join("mine"));
    let case = [("data/secret/1.in", output), ("data/secret/1.ans", answer)];
    for (path, text) in [("problem.yaml", "")].iter().chain(&case).chain(files) {
        workspace.write(&format!("mine/{path}"), text);
    }
    let echo = "std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();";
    workspace.write("echo.rs", format!("fn main() {{ {echo} }}"));
    workspace.xtask("mine echo.rs --no-hint")
}

/// Each status is that of `default_validator` in problemtools 1.20260907.
#[test]
fn its_flags_compare_as_its_default_validator_does() {
    let workspace = Workspace::with_sample_only("packages-flags");
    for (flags, output, answer, status) in [
        ("", "impossible", "Impossible", 0),
        ("", "é", "É", 1),
        ("", "1  2", "1 2", 0),
        ("", "0.50", "0.5", 1),
        ("case_sensitive", "impossible", "Impossible", 1),
        ("space_change_sensitive", "1  2", "1 2", 1),
        ("float_tolerance 1e-6", "2.0e2", "200", 0),
        ("float_tolerance 1e-6", "1000000001", "1000000000", 0),
        ("float_tolerance 1", "nan", "0.5", 1),
        ("float_absolute_tolerance 1e-3", "1000.5", "1000.0", 1),
        ("float_relative_tolerance 1e-3", "1000.5", "1000.0", 0),
        ("float_relative_tolerance 1e-3", "0.0001", "0.0", 1),
        (
            "float_tolerance 1e-9 float_absolute_tolerance 1e-3",
            "1.0001",
            "1.0",
            0,
        ),
        (
            "float_absolute_tolerance 1e-3 float_tolerance 1e-9",
            "1.0001",
            "1.0",
            1,
        ),
    ] {
        let settings = format!("name: Mine\nvalidator_flags: {flags}\n");
        let judged = judge(&workspace, &[("problem.yaml", &settings)], output, answer);
        assert!(!judged.expect(status, &[]).says("rules-are-bojs"));
    }
}

#[test]
fn the_flags_are_found_in_each_version_and_limits_txt_wins() {
    let workspace = Workspace::with_sample_only("packages-versions");
    let loose = (
        "problem.yaml",
        "validator_flags: 'float_tolerance 1E-2' # loose\r\n",
    );
    let in_a_list = "output_validator_args:\n- float_tolerance\n\n- \"0.01\"\nother: 1";
    let in_brackets = "output_validator_args: [float_tolerance, 1e-2]";
    let none = "output_validator_args: []";
    for (files, status) in [
        (&[loose][..], 0),
        (
            &[("problem.yaml", "# validator_flags: float_tolerance 1")],
            1,
        ),
        (
            &[(
                "problem.yaml",
                "notes:\n  validator_flags: float_tolerance 1",
            )],
            1,
        ),
        (&[("data/test_group.yaml", in_a_list)], 0),
        (&[("data/secret/test_group.yaml", in_brackets)], 0),
        (&[("data/sample/test_group.yaml", in_brackets)], 1),
        (
            &[
                ("data/test_group.yaml", in_a_list),
                ("data/secret/test_group.yaml", none),
            ],
            1,
        ),
        (
            &[(
                "data/testdata.yaml",
                "output_validator_flags: float_tolerance 1e-2",
            )],
            0,
        ),
        (&[loose, ("limits.txt", "tolerance = 1e-9")], 1),
        (&[loose, ("limits.txt", "judge = boj")], 1),
    ] {
        judge(&workspace, files, "0.501", "0.5").expect(status, &[]);
    }
    judge(&workspace, &[loose], "0.501", "0.5");
    workspace.xtask("mine/data/secret echo.rs").expect(0, &[]);
}

#[test]
fn its_limits_hold_for_every_language_as_they_stand() {
    let workspace = Workspace::with_sample_only("packages-limits");
    let both = "limits:\n  validation_memory: 9\n  memory: 512\n  time_limit: 1.5\n";
    let mut rustc = std::process::Command::new("rustc");
    judge(&workspace, &[], "1", "1");
    common::finish(rustc.arg("echo.rs").current_dir(&workspace.0)).expect(0, &[]);
    for (settings, limits, told) in [
        ("", "", "(8s, 1024 MB)"),
        (both, "", "(1.5s, 512 MB)"),
        ("limits: {time_limit: 3, memory: 64}", "", "(3s, 64 MB)"),
        (both, "time_ms = 1000\nmemory_mb = 100", "(5s, 232 MB)"),
        (both, "judge = boj", "(8s, 544 MB)"),
        (
            "limits:\n  memory: plenty\n  time_limit: soon",
            "memory_mb = 99",
            "#package-keys-unread",
        ),
    ] {
        judge(
            &workspace,
            &[("problem.yaml", settings), ("limits.txt", limits)],
            "1",
            "1",
        );
        workspace
            .xtask("mine --lang python -- ./echo")
            .expect(0, &[told]);
    }
}

#[test]
fn only_its_own_validator_could_reject_an_output() {
    let workspace = Workspace::with_sample_only("packages-validator");
    let custom = (
        "problem.yaml",
        "validation: custom\nvalidator_flags: float_tolerance 9",
    );
    for files in [custom, ("output_validator/check.py", "")] {
        judge(&workspace, &[files], "1  2", "1 2").expect(0, &["AC  mine"]);
        let judged = judge(&workspace, &[files], "2 1", "1 2");
        assert!(!judged
            .expect(2, &["#package-has-a-validator"])
            .out
            .contains("WA"));
    }
    judge(
        &workspace,
        &[custom, ("limits.txt", "compare = tokens")],
        "2",
        "1",
    )
    .expect(1, &["WA"]);
    for settings in [
        "validation: custom interactive",
        "type: [pass-fail, interactive]",
    ] {
        let judged = judge(&workspace, &[("problem.yaml", settings)], "1", "1");
        assert_eq!(judged.expect(2, &["#package-is-interactive"]).out, "");
    }
    judge(
        &workspace,
        &[("problem.yaml", "name: interactive custom")],
        "2",
        "1",
    )
    .expect(1, &["WA"]);
}
