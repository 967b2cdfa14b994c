//! The bundler, on the project and on code made to trip it.
mod common;
use common::{finish, problems, Workspace};
use std::process::Command;

#[test]
fn each_bundle_is_small_and_reads_from_the_solution_to_the_kernel_to_the_input() {
    for problem in problems() {
        let line = format!("bundle {problem} --stdout");
        let bundle = || Workspace::project().xtask(&line).expect(0, &[]).out;
        let source = bundle();
        assert!(source.len() < 16 << 10, "{problem}: {}", source.len());
        let (solution, core) = source.split_once("mod coin_core {").unwrap();
        let modules = core
            .lines()
            .filter_map(|line| line.strip_prefix("pub mod "));
        let modules: Vec<&str> = modules.map(|line| line.trim_end_matches(" {")).collect();
        assert!(modules
            .iter()
            .all(|module| solution.contains(&format!("{module}::"))));
        assert_eq!(modules.last(), Some(&"input"));
        let kernel = source.lines().position(|line| line.starts_with("pub fn "));
        assert!(kernel < Some(50), "{problem}: {kernel:?}");
        assert_eq!(
            core.matches("```").count(),
            2 * core.matches("```text").count()
        );
        assert!(!core.contains("Examples") && !core.contains("src/"));
        assert_eq!(source, bundle());
    }
}

/// This is right on 2294, in Rust that only a recent edition takes.
const ORDINARY: &str = r#"extern crate coin_core as cc;
mod r#loop;

mod exact {
    pub fn explain(count: Option<u64>) -> i64 {
        count.map_or(-1, |count| count.try_into().unwrap())
    }
}

/// ```
/// a_doc_example_of_the_users();
/// ```
#[derive(Default)]
struct Question {
    #[cfg(test)]
    seen: std::collections::HashMap<u8, u8>,
    coins: Vec<u64>,
}

#[cfg(target_feature = "avx2")]
fn _wide() {}

#[cfg(test)]
mod tests {
    const SAMPLE: &str = include_str!("sample.in");
}

fn main() {
    use exact::explain;
    cc::input::solve(|input| {
        let (kinds, amount, mut question) = (input.amount()?, input.amount()?, Question::default());
        for _ in 0..kinds {
            question.coins.push(input.coin()?);
        }
        let answer = explain(r#loop::fewest(&question.coins, amount)?);
        Ok(format!("{answer}\n"))
    })
}
"#;

const LOOP: &str =
    "pub fn fewest(coins: &[u64], amount: u64) -> Result<Option<u64>, coin_core::Error> {
    cc::fewest::count(coins, amount)
}";

#[test]
fn a_users_ordinary_rust_is_bundled_untouched_and_judged() {
    let workspace = Workspace::with_sample_only("bundle-ordinary");
    workspace.write("mine/a.rs", ORDINARY);
    workspace.write("mine/loop.rs", LOOP);
    let untouched = &ORDINARY[ORDINARY.find("mod exact").unwrap()..];
    workspace
        .xtask("bundle mine/a.rs --stdout")
        .expect(0, &[untouched]);
    workspace
        .xtask("bundle mine/a.rs")
        .expect(0, &["target/submit/a.rs"]);
    for line in [
        "judge 2294 mine/a.rs",
        "judge 2294 target/submit/a.rs",
        "stress 2294 mine/a.rs --seconds 0",
    ] {
        workspace.xtask(line).expect(0, &["AC  boj2294"]);
    }
    workspace
        .xtask("bundle target/submit/a.rs")
        .expect(2, &["#bundle-would-overwrite"]);

    workspace.write("mine/loop.rs", format!("{LOOP}\nconst A: u8 = \"a\";"));
    workspace
        .xtask("judge 2294 mine/a.rs")
        .expect(1, &["CE ", "loop.rs:4:"]);
    workspace.write(
        "mine/loop.rs",
        format!("{LOOP}\nuse coin_core::exact::Coin;"),
    );
    workspace
        .xtask("bundle mine/a.rs")
        .expect(2, &["loop.rs:4: `exact`", "#rust-never-bundled"]);
}

const LIBRARY: &str = r##"//! A library.
#![warn(missing_docs)]
pub mod outer;
pub mod unused;
pub use self::outer::inner::TEXT;
#[cfg(test)]
mod missing_tests;
"##;

const OUTER: &str = r##"pub mod inner;

/// Stays.
///
/// # Examples
/// ```
/// gone();
/// ```
pub fn length() -> usize {
    #[cfg(test)]
    gone();
    crate::outer::inner::TEXT.len() // Why it stays.
}

#[cfg(test)]
mod tests {
    const GONE: char = '}';
}
"##;

const INNER: &str = r##"pub const TEXT: &str = r#"
    mod x; crate::y "
/// ```
#[cfg(test)] coin_core::z"#;
"##;

const BODY: &str = r#"
macro_rules! twice {
    () => { 2 * coin_core::outer::length() };
}
mod helper {
    pub fn length() -> usize { coin_core::outer::length() }
}
fn main() {
    let (coin_core, unused) = (outer::length(), helper::length());
    assert_eq!((coin_core, 2 * unused), (TEXT.len(), twice!()));
    print!("{}", TEXT);
}"#;

#[test]
fn strings_macros_nested_files_and_every_import_survive() {
    let workspace = Workspace::copy("bundle-tricky");
    workspace.write("core/src/lib.rs", LIBRARY);
    workspace.write("core/src/outer.rs", OUTER);
    workspace.write("core/src/outer/inner.rs", INNER);
    workspace.write(
        "core/src/unused.rs",
        "const GONE: &str = include_str!(\"gone\");",
    );
    for imports in [
        "use coin_core::*;",
        "use coin_core::{outer, TEXT};",
        "#[macro_use]\nextern crate coin_core;\nuse ::coin_core::{outer, TEXT};",
        "use coin_core::outer::{self, inner::TEXT};",
    ] {
        workspace.write("boj2294/src/main.rs", format!("{imports}{BODY}"));
        let kept = ["/// Stays.\npub fn", "// Why it stays."];
        let source = workspace.xtask("bundle 2294 --stdout").expect(0, &kept).out;
        assert!(!source.to_lowercase().contains("gone"), "{source}");
        let mut rustc = Command::new("rustc");
        rustc
            .args(["-D", "warnings", "target/submit/boj2294.rs"])
            .current_dir(&workspace.0);
        finish(rustc.args(["--out-dir", "target"])).expect(0, &[]);
        let printed = finish(&mut Command::new(workspace.0.join("target/boj2294")))
            .expect(0, &[])
            .out;
        assert_eq!(
            printed,
            "\n    mod x; crate::y \"\n/// ```\n#[cfg(test)] coin_core::z"
        );
    }
}

#[test]
fn what_cannot_be_inlined_is_an_error_with_file_and_line_and_leaves_no_bundle() {
    let workspace = Workspace::copy("bundle-errors");
    let kernel = workspace.read("core/src/fewest.rs");
    let place = format!("core/src/fewest.rs:{}:", kernel.lines().count() + 1);
    for (code, status, cause) in [
        ("const A: &str = include_str!(\"a\");", 2, "include_str!"),
        ("const A: &str = env!(\"HOME\");", 2, "env!"),
        ("#[path = \"row.rs\"] mod a;", 2, "#[path]"),
        ("#[cfg(feature = \"a\")] fn a() {}", 2, "#[cfg]"),
        ("mod absent;", 2, "absent.rs"),
        ("use super::exact::Natural;", 2, "#rust-never-bundled"),
        ("const A: &str = \"open;", 2, "#rust-never-ends"),
        ("fn a() { (] }", 2, "#rust-unmatched"),
        ("const A: u8 = \"a\";", 1, "mismatched types"),
        ("async fn a() {}", 1, "edition 2015"),
    ] {
        workspace.write("target/submit/boj2294.rs", "stale");
        workspace.write("core/src/fewest.rs", format!("{kernel}{code}\n"));
        workspace
            .xtask("bundle boj2294")
            .expect(status, &[&place, cause]);
        assert!(!workspace.0.join("target/submit/boj2294.rs").exists());
    }
}
