//! Finding, shrinking, replaying and saving a counterexample.
mod common;
use common::{problems, Workspace};

#[test]
fn our_bundles_pass_seeded_inputs() {
    for problem in problems() {
        let outcome =
            Workspace::project().xtask(&format!("stress {problem} --seed 7 --seconds 1 --json"));
        assert_eq!(
            outcome.expect(0, &[]).out,
            "{\"verdict\":\"AC\",\"seed\":7,\"notes\":[]}\n"
        );
    }
}

#[test]
fn a_failure_is_shrunk_replayed_and_saved_once() {
    let workspace = Workspace::with_sample_only("stress-greedy");
    // Greedy passes this case, so the failure has to come from the search.
    workspace.write("judge-data/boj2294/sample.in", "1 3\n1\n");
    workspace.write(
        "my greedy.rs",
        Workspace::project().read("judge-data/boj2294/wrong/greedy.rs"),
    );
    let stress = |options: &[&str]| {
        common::finish(
            workspace
                .command(&["stress", "2294", "my greedy.rs", "--seed", "5"])
                .args(options),
        )
    };
    stress(&["--json"]).expect(
        1,
        &[
            r#""verdict":"WA","seed":5,"#,
            r#""expected":"2\n","actual":"-1\n""#,
        ],
    );
    let quote = if cfg!(windows) { '"' } else { '\'' };
    let replay = format!("replay: cargo xtask stress boj2294 --seed 5 {quote}my greedy.rs{quote}");
    stress(&["--save", "mine"]).expect(1, &[&replay]);
    // Two coins are the fewest that greedy can get wrong, and 2 + 2 the least.
    let saved = workspace.read("judge-data/boj2294/mine.in");
    assert!(saved == "2 4\n2\n3\n" || saved == "2 4\n3\n2\n", "{saved}");
    assert_eq!(workspace.read("judge-data/boj2294/mine.out"), "2\n");
    stress(&["--save", "mine"]).expect(2, &["mine.in", "#case-exists"]);
}

#[test]
fn the_search_finds_a_wrap_that_needs_the_longest_chain() {
    let workspace = Workspace::with_sample_only("stress-chain");
    let wrong = "judge-data/boj2294/wrong/infinity-wraps-on-a-long-chain.rs";
    workspace.write("a.rs", Workspace::project().read(wrong));
    let found = workspace.xtask("stress 2294 a.rs --seed 1 --seconds 600 --json");
    assert_eq!(found.expect(1, &[]).field("input"), Some(r"1 9999\n2\n"));
}
