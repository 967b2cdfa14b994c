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
        "a tool makes: 1. Among them: repo/kim/1000/a.rs, repo/kim/env/lib/2294.py, repo/lee1999/",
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

#[test]
fn a_folder_that_may_hold_other_programs_runs_nothing() {
    let workspace = Workspace::with_sample_only("members-unclear");
    let many: Vec<String> = (0..31).map(|it| format!("title{it}/a.rs")).collect();
    for paths in [
        &[".git/HEAD", "scripts/update.rs"][..],
        &[".git", "kim.rs", "lee.rs"],
        &["kim/.git/HEAD", "kim/tool.rs"],
        &["kim/1000.rs", "tool.rs"],
        &Vec::from_iter(many.iter().map(String::as_str)),
    ] {
        let told = ["#folder-is-unclear", "`cargo xtask 2294 week3`"];
        assert_eq!(judge(&workspace, paths, &[]).expect(2, &told).out, "");
    }
    assert!(!workspace.0.join("target/judge/builds").exists());
    let repository = [
        ".git/HEAD",
        "week3/kim_20231234.rs",
        "week3/lee.rs",
        "boj2293/a.rs",
    ];
    judge(&workspace, &repository, &[]).expect(2, &[]);
    for (named, status, told) in [
        ("repo/week3", 0, "2 of 2 files"),
        ("repo/boj2293", 2, "#folder-is-unclear"),
        ("repo/boj2293/a.rs", 0, "AC  boj2294"),
    ] {
        let line = format!("2294 {named} --case sample");
        workspace.xtask(&line).expect(status, &[told]);
    }
}

#[test]
fn a_folders_own_name_counts_for_all_that_is_below_it() {
    let workspace = Workspace::with_sample_only("members-own-name");
    workspace.write("week2294/alice.rs", "fn main() {}");
    workspace.write("week2294/carol_2294.rs", right_after(""));
    let mut command = workspace.command(&["2294", ".", "--case", "sample", "--no-hint"]);
    finish(command.current_dir(workspace.0.join("week2294"))).expect(1, &["1 of 2 files"]);
}

#[test]
fn the_topics_of_a_repository_are_not_taken_for_members() {
    let workspace = Workspace::with_sample_only("members-topics");
    let topics = [
        "DP/kim/2294.rs",
        "DP/lee/2294.rs",
        "DP/park/coin.rs",
        "Graph/README.md",
    ];
    let told = ["them: repo/DP/park/coin.rs.", "folders: repo/DP/park\n"];
    judge(&workspace, &topics, &[]).expect(0, &told);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_within_the_folder_and_a_file_gets_one_row() {
    let workspace = Workspace::with_sample_only("members-links");
    workspace.write("outside/2294.rs", "fn main() {}");
    judge(&workspace, &["kim/2294.rs", "lee/coin.rs"], &[]).expect(0, &[]);
    for (link, target) in [
        ("repo/away", "../outside"),
        ("repo/away_2294.rs", "../outside/2294.rs"),
        ("repo/a_twin", "kim"),
        ("repo/kim/friend", "../lee"),
        ("repo/lee/friend", "../kim"),
        ("repo/lee/2294.rs", "coin.rs"),
        ("repo/lee/up", ".."),
    ] {
        std::os::unix::fs::symlink(target, workspace.0.join(link)).unwrap();
    }
    let told = [
        "\nrepo/kim/2294.rs ",
        "\nrepo/lee/2294.rs ",
        "2 of 2 files",
        "not followed: repo/away, repo/away_2294.rs.",
    ];
    let judged = workspace.xtask("2294 repo repo/kim/2294.rs --case sample");
    assert!(!judged.expect(0, &told).says("left-out-of-other-problems"));
}
