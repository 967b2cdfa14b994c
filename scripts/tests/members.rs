//! Which files a study group's folder stands for, and what is said of the rest.
mod common;
use common::{finish, right_after, Outcome, Workspace};

#[test]
fn each_member_in_a_groups_folder_is_judged_or_gets_an_error() {
    let workspace = Workspace::with_sample_only("judge-members");
    let right = &right_after("");
    for path in [
        "kim.rs",
        "lee/src/main.rs",
        "target/made.rs",
        ".idea/made.rs",
    ] {
        workspace.write(&format!("week/{path}"), right);
    }
    workspace.xtask("2294 week").expect(
        0,
        &[
            "lee/src/main.rs",
            "2 of 2 files",
            "a tool makes: 2.",
            "week/.idea, week/target",
        ],
    );
    workspace.write("week/park.go", "");
    workspace.write("week/choi/notes.txt", "");
    let errors = [
        "#unknown-extension",
        "#folder-without-a-source",
        "2 of 4 files",
    ];
    let judged = workspace.xtask("2294 week").expect(2, &errors);
    assert_eq!(judged.err, "");
}

/// Judges the folder `repo`, in which each of `paths` is a program that passes the sample.
fn judge(workspace: &Workspace, paths: &[&str], more: &[&str]) -> Outcome {
    let _ = std::fs::remove_dir_all(workspace.0.join("repo"));
    for path in paths {
        workspace.write(&format!("repo/{path}"), "fn main() { print!(\"3\") }");
    }
    finish(
        workspace
            .command(&["2294", "repo", "--case", "sample"])
            .args(more),
    )
}

#[test]
fn where_some_paths_name_the_problem_only_those_are_judged_and_one_note_has_the_rest() {
    let workspace = Workspace::with_sample_only("members-named");
    let repository = [
        "kim/2294. 동전 2/a.rs",
        "kim/1000/a.rs",
        "bin/BOJ_2294.rs",
        "lee1999/12294.rs",
        "park/README.md",
        "scripts/update.py",
        "kim/env/pyvenv.cfg",
        "kim/env/lib/2294.py",
    ];
    let told = [
        "2 of 2 files",
        "number: 3.",
        "a tool makes: 1.",
        "folders: repo/lee1999, repo/park, repo/scripts\n",
    ];
    let judged = judge(&workspace, &repository, &[]).expect(0, &told);
    assert_eq!(judged.out.matches("note:").count(), 1);
    judge(&workspace, &repository, &["repo/kim/1000/a.rs"]).expect(0, &["3 of 3 files"]);
    judge(&workspace, &repository, &["--json"]).expect(0, &[r#""notes":["Sources that"#]);

    let by_problem = [
        "week/2294/kim/a.rs",
        "week/2294/lee/a.txt",
        "week/1000/lee/a.rs",
    ];
    judge(&workspace, &by_problem, &[])
        .expect(0, &["AC  boj2294", "folders: repo/week/2294/lee\n"]);
}

#[test]
fn no_source_vanishes_for_its_name() {
    let workspace = Workspace::with_sample_only("members-names");
    let paths = [
        "bin/a.rs",
        "out/a.rs",
        "kim/src/bin/b.rs",
        "dave.py.txt",
        "Debug/a.obj",
    ];
    judge(&workspace, &paths, &[])
        .expect(2, &["3 of 4 files", "dave.py.txt", "#unknown-extension"]);
}
