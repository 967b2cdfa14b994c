//! What the READMEs show is what the commands print.
#![cfg(unix)]
mod common;
use common::{finish, Workspace, JUDGE};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

/// Returns the README files of the project's root and of each folder in it, and the lessons.
fn pages() -> Vec<PathBuf> {
    let root = Workspace::project().0;
    let entries = |folder: &Path| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    let readmes = entries(&root)
        .chain([root.clone()])
        .map(|it| it.join("README.md"));
    let pages = readmes.chain(entries(&root.join("scripts/lessons")));
    pages
        .filter(|it| it.is_file() && it.extension().unwrap() == "md")
        .collect()
}

/// A lesson names no command, so a comment before each of its tables has the one that prints it.
fn console_blocks(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let text = text
        .replace("<!-- ", "```console\n$ ")
        .replace(" -->\n```text", "");
    let text = text.replace("\n동전  0", "\ncoin  0");
    let blocks = text.split("```console\n").skip(1);
    blocks
        .map(|block| block.split("```").next().unwrap().into())
        .collect()
}

#[test]
fn each_command_prints_what_its_page_shows() {
    let root = Workspace::project().0;
    let mut cargo = Command::new(env!("CARGO"));
    finish(
        cargo
            .args(["build", "--quiet", "--package", "coin-core"])
            .current_dir(&root),
    )
    .expect(0, &[]);
    let binaries = Path::new(JUDGE).ancestors().nth(2).unwrap().join("debug");
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut blocks: Vec<String> = pages()
        .iter()
        .flat_map(|page| console_blocks(page))
        .collect();
    blocks.sort();
    blocks.dedup();
    assert!(blocks.len() >= 10);
    for example in blocks.iter().flat_map(|block| block.split("$ ").skip(1)) {
        let (line, shown) = example.split_once('\n').unwrap();
        let mut shell = Command::new("sh");
        let printed = finish(
            shell
                .args(["-c", line])
                .env("PATH", &path)
                .env("LC_ALL", "C")
                .current_dir(&root),
        )
        .out;
        // A page leaves out the start of an output that holds times.
        match shown.strip_prefix("...\n") {
            Some(end) => assert!(printed.ends_with(end), "{line}\n{printed}"),
            None => assert_eq!(printed, shown, "{line}"),
        }
    }
}

#[test]
fn each_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("https://") || page.with_file_name(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
