//! The judge far from any checkout, and in one that it may not write to.
#![cfg(target_os = "linux")]
mod common;
use common::{finish, problems, Outcome, Workspace, JUDGE};
use std::{env, fs, process::Command};

/// A learner's folder, with a cache folder beside it.
struct Home {
    files: Workspace,
}

impl Home {
    fn new(name: &str) -> Home {
        let folder = env::temp_dir().join(format!("coin-judge-{name}-{}", std::process::id()));
        let home = Home {
            files: Workspace(folder),
        };
        home.files.write(
            "work/동전.rs",
            Workspace::project().read("judge-data/boj2294/textbook.rs"),
        );
        home.files.write(
            "work/greedy.rs",
            Workspace::project().read("judge-data/boj2294/wrong/greedy.rs"),
        );
        home
    }

    fn run(&self, line: &str) -> Outcome {
        let mut command = Command::new(JUDGE);
        command
            .current_dir(self.files.0.join("work"))
            .args(line.split(' '));
        finish(
            command
                .env("LC_ALL", "C")
                .env("XDG_CACHE_HOME", self.files.0.join("cache")),
        )
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.files.0);
    }
}

#[test]
fn it_judges_hints_and_stresses_and_leaves_nothing_beside_the_solution() {
    let home = Home::new("alone");
    home.run("2294 동전.rs").expect(0, &["AC  boj2294"]);
    home.run("2294 greedy.rs").expect(1, &["#greedy"]);
    home.run("stress 2294 greedy.rs --seed 3")
        .expect(1, &["replay: coin-judge stress boj2294 --seed 3"]);
    assert_eq!(fs::read_dir(home.files.0.join("work")).unwrap().count(), 2);
    assert!(home.files.0.join("cache/coin-judge/judge/builds").is_dir());
}

#[test]
fn it_has_the_checkouts_cases_in_the_same_order() {
    let home = Home::new("cases");
    let names = |outcome: Outcome| -> Vec<String> {
        let cases = outcome.out.split(r#"{"name":""#).skip(1);
        cases
            .map(|case| case.split('"').next().unwrap().into())
            .collect()
    };
    for problem in problems() {
        let line = format!("judge {problem} --all --no-hint --json -- true");
        let installed = names(home.run(&line));
        let mut stored = names(Workspace::project().xtask(&line));
        // The checkout may hold the user's own cases too.
        stored.retain(|name| installed.contains(name));
        assert_eq!((&*installed[0], &installed), ("sample", &stored));
    }
}

#[test]
fn it_goes_by_its_own_name_and_says_what_needs_a_checkout() {
    let home = Home::new("needs");
    home.run("--version")
        .expect(0, &[concat!("coin-judge ", env!("CARGO_PKG_VERSION"))]);
    for line in ["--help", "stress --help"] {
        assert!(!home
            .run(line)
            .expect(0, &["coin-judge "])
            .out
            .contains("xtask"));
    }
    home.files
        .write("work/core.rs", "use coin_core::fewest; fn main() {}");
    for line in [
        "bundle 2294",
        "bundle core.rs",
        "2294 core.rs",
        "data",
        "data --check",
        "bench",
        "stress 2294 greedy.rs --save a",
    ] {
        home.run(line).expect(2, &["#needs-a-checkout"]);
    }
    for line in ["judge", "2294", "stress 2294"] {
        home.run(line).expect(2, &["#expected-a-file"]);
    }
}

#[test]
fn a_read_only_checkout_builds_in_cargos_target_folder() {
    let (workspace, home) = (
        Workspace::with_sample_only("installed-read-only"),
        Home::new("target"),
    );
    let writable = fs::metadata(&workspace.0).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&workspace.0, read_only).unwrap();
    let outcome = finish(
        workspace
            .command(&["judge", "2294"])
            .env("CARGO_TARGET_DIR", &home.files.0),
    );
    fs::set_permissions(&workspace.0, writable).unwrap();
    outcome.expect(0, &[]);
    assert!(
        home.files.0.join("submit/boj2294.rs").is_file() && !workspace.0.join("target").exists()
    );
}
