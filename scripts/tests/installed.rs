//! The judge far from any checkout, and in one that it may not write to.
#![cfg(target_os = "linux")]
mod common;
use common::{finish, problems, Outcome, Workspace, JUDGE};
use std::{env, fs, process::Command};

/// This is a learner's folder, with a cache folder beside it.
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
        self.run_with(line, &[("LC_ALL", "C")])
    }

    fn run_with(&self, line: &str, variables: &[(&str, &str)]) -> Outcome {
        let mut command = Command::new(JUDGE);
        command
            .current_dir(self.files.0.join("work"))
            .args(line.split(' '));
        for name in ["LC_ALL", "LC_MESSAGES", "LANG", "RUSTUP_TOOLCHAIN"] {
            command.env_remove(name);
        }
        command.envs(variables.iter().copied());
        finish(command.env("XDG_CACHE_HOME", self.files.0.join("cache")))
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

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn the_language_follows_the_option_and_then_the_first_variable_that_is_set() {
    const KOREAN: &str = "ko_KR.UTF-8";
    let home = Home::new("locale");
    for (line, variables, is_korean) in [
        ("--help", &[][..], false),
        ("--help", &[("LANG", KOREAN)], true),
        ("--help", &[("LANG", "kok_IN")], false),
        ("--help", &[("LANG", KOREAN), ("LC_MESSAGES", "C")], false),
        (
            "--help",
            &[("LANG", "C"), ("LC_ALL", ""), ("LC_MESSAGES", "ko")],
            true,
        ),
        (
            "--help",
            &[("LC_MESSAGES", KOREAN), ("LC_ALL", "en_US")],
            false,
        ),
        ("--locale en --help", &[("LC_ALL", KOREAN)], false),
        ("stress --nope --locale=ko", &[], true),
        ("2294 --case sample -- echo --locale ko", &[], false),
        ("data", &[("LANG", KOREAN)], false),
    ] {
        let outcome = home.run_with(line, variables);
        assert!(outcome.out.lines().count() < 24, "{}", outcome.out);
        assert_eq!(
            has_hangul(&(outcome.out + &outcome.err)),
            is_korean,
            "{line} {variables:?}"
        );
    }
}

#[test]
fn a_korean_learner_meets_no_english_and_json_keeps_its_names() {
    let home = Home::new("korean");
    let korean = |line: &str| home.run_with(line, &[("LANG", "ko_KR.UTF-8")]);
    let names = "AC WA BOJ boj MB ms DP greedy rs Python Java https acmicpc net problem";
    for (line, status) in [
        ("show 2294", 0),
        ("2294", 2),
        ("2294 greedy.rs", 1),
        ("2294 동전.rs", 0),
    ] {
        let outcome = korean(line).expect(status, &[]);
        let printed = outcome.out + &outcome.err;
        let prose: String = printed.split('`').step_by(2).collect();
        let mut words = prose.split(|c: char| !c.is_ascii_alphabetic());
        let english = words.find(|word| word.len() > 1 && !names.split(' ').any(|it| it == *word));
        assert_eq!((has_hangul(&prose), english), (true, None), "{printed}");
    }
    let json = korean("2294 greedy.rs --json");
    assert_eq!(
        [json.field("verdict"), json.field("hint_id")],
        [Some("WA"), Some("greedy")]
    );
    assert!(has_hangul(json.field("hint").unwrap()) && json.cases() == [("sample", "WA")]);
}

#[test]
fn coins_is_named_only_to_one_who_has_it() {
    let home = Home::new("coins");
    home.files.write("work/a.sh", "echo 1");
    for has_it in [false, true] {
        if has_it {
            home.files.write("work/coins", "");
        }
        let told = home.run_with("2294 -- /bin/sh a.sh", &[("PATH", ".")]);
        assert_eq!(
            told.expect(1, &["the right table"])
                .says("label-table-from"),
            has_it
        );
    }
}

#[test]
fn a_folder_that_is_called_show_is_reached_by_its_path() {
    let home = Home::new("show");
    home.files.write("work/show/1.in", "1");
    home.files.write("work/show/1.out", "1");
    home.run("./show -- cat").expect(0, &["#label-passed"]);
    home.run("show 2294").expect(0, &["#label-address"]);
    home.run("lesson 1000")
        .expect(2, &["#expected-one-problem"]);
    home.run("lesson 2294 --lang c")
        .expect(2, &["#no-such-program"]);
}

#[test]
fn a_cache_that_cannot_be_written_is_no_verdict_and_a_page_needs_none() {
    let home = Home::new("cache");
    // The shell lets no file grow past 100 blocks, so the linker fails as on a full disk.
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 100; exec \"$0\" 2294 greedy.rs",
        JUDGE,
    ]);
    shell
        .current_dir(home.files.0.join("work"))
        .env("LC_ALL", "C");
    finish(shell.env("XDG_CACHE_HOME", home.files.0.join("cache"))).expect(2, &["File too large"]);

    fs::remove_dir_all(home.files.0.join("cache")).unwrap();
    home.files.write("cache", "a file in place of the folder");
    for (line, status) in [("2294 greedy.rs", 2), ("show 2294", 0), ("lesson 2294", 0)] {
        home.run(line).expect(status, &[]);
    }
}

#[test]
#[ignore = "needs every language"]
fn nothing_in_the_folders_above_the_cache_changes_a_verdict() {
    let home = Home::new("above");
    home.files.write("package.json", r#"{"type": "module"}"#);
    home.files
        .write("rust-toolchain", "1.0.0-no-such-toolchain");
    home.files.write("node_modules/above/index.js", "");
    home.files.write("global/installed/index.js", "");
    home.files.write("work/other/limits.txt", "judge = other");
    home.files.write("work/other/1.in", "");
    home.files.write("work/other/1.out", "3");
    let global = home.files.0.join("global");
    let variables = [("NODE_PATH", global.to_str().unwrap())];
    home.run("2294 동전.rs --case sample").expect(0, &[]);
    home.files
        .write("work/a.js", "import('above').then(() => console.log(3));");
    home.run("2294 a.js --case sample --no-fix")
        .expect(1, &["RE  boj2294"]);
    for (module, problem, status, told) in [
        ("fs", "2294 --case sample", 0, "AC"),
        ("above", "2294 --case sample", 1, "#missing-module"),
        ("above", "other", 1, "#missing-module"),
        ("installed", "2294 --case sample", 1, "#module-not-on-boj"),
        ("installed", "other", 0, "AC"),
    ] {
        home.files
            .write("work/a.js", format!("require('{module}'); console.log(3);"));
        home.run_with(&format!("{problem} a.js --no-fix"), &variables)
            .expect(status, &[told]);
    }
}
