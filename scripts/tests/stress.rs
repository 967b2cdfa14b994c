//! Finding, shrinking, replaying and saving a counterexample.
mod common;
use common::{Workspace, PROBLEMS};

#[test]
fn our_bundles_pass_seeded_inputs() {
    for problem in PROBLEMS {
        let outcome =
            Workspace::project().xtask(&format!("stress {problem} --seed 7 --seconds 1 --json"));
        assert_eq!(
            outcome.expect(0, &[]).out,
            "{\"verdict\":\"AC\",\"seed\":7}\n"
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
    stress(&["--save", "mine"]).expect(
        1,
        &["replay: cargo xtask stress boj2294 --seed 5 'my greedy.rs'"],
    );
    // Two coins are the fewest that greedy can get wrong, and 2 + 2 the least.
    let saved = workspace.read("judge-data/boj2294/mine.in");
    assert!(saved == "2 4\n2\n3\n" || saved == "2 4\n3\n2\n", "{saved}");
    assert_eq!(workspace.read("judge-data/boj2294/mine.out"), "2\n");
    stress(&["--save", "mine"]).expect(2, &["mine.in exists"]);
}

#[test]
fn a_mistake_is_named_in_code_unlike_ours_and_an_unknown_one_is_not() {
    let source = Workspace::project().read("judge-data/boj9084/wrong/loops-swapped.rs");
    let wrapping = source
        .replace("0_u64", "0_i32")
        .replace("saturating", "wrapping");
    let unknown = source.replace("ways[amount]", "ways[amount] % 1000");
    for (source, hint) in [
        (wrapping, "\"your answers match: loops swapped"),
        (unknown, "\"hint\":null"),
    ] {
        Workspace::project().write("target/tmp/swapped.rs", source);
        Workspace::project()
            .xtask("stress 9084 target/tmp/swapped.rs --json")
            .expect(1, &[hint]);
    }
}
