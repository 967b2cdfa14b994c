//! The bundler, on the project and on code made to trip it.
mod common;
use common::{finish, Workspace, PROBLEMS};
use std::process::Command;

#[test]
fn each_bundle_is_small_and_holds_only_what_it_needs() {
    let kernels = ["unbounded", "bounded", "fewest", "unbounded", "pick"];
    for (problem, kernel) in PROBLEMS.into_iter().zip(kernels) {
        let bundle = || {
            Workspace::project()
                .xtask(&format!("bundle {problem} --stdout"))
                .expect(0, &[])
                .out
        };
        let source = bundle();
        assert!(
            source.starts_with("//! BOJ ") && source.len() <= 8192,
            "{problem}: {}",
            source.len()
        );
        for module in kernels.iter().chain(&["exact", "explain"]) {
            assert_eq!(
                source.contains(&format!("mod {module} ")),
                *module == kernel
            );
        }
        assert!(
            !source.contains("```") && !source.contains("Examples") && !source.contains("src/")
        );
        assert_eq!(source, bundle());
    }
}

const LIBRARY: &str = r##"//! A library.
#![warn(missing_docs)]
mod macros;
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

const MACROS: &str = "#[macro_export]
macro_rules! twice {
    () => { 2 * $crate::outer::length() };
}";

const BODY: &str = r#"
mod helper {
    pub fn length() -> usize { coin_core::twice!() / 2 }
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
    workspace.write("core/src/macros.rs", MACROS);
    workspace.write(
        "core/src/unused.rs",
        "const GONE: &str = include_str!(\"gone\");",
    );
    for imports in [
        "use coin_core::*;",
        "use coin_core::{twice, outer, TEXT};",
        "#[macro_use]\nextern crate coin_core;\nuse ::coin_core::{outer, TEXT};",
        "use coin_core::twice;\nuse coin_core::outer::{self, inner::TEXT};",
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
        ("use super::exact::Natural;", 2, "never bundled"),
        ("const A: &str = \"open;", 2, "never ends"),
        ("fn a() { (] }", 2, "no match"),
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
