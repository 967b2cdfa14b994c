//! The `coins` command, run as a user would.
mod common;
use common::{rows, Random};
use std::io::Read;
use std::process::{Command, Stdio};

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coins"));
    command.args(line.split_terminator(' '));
    command
}

/// The exit status, standard output and standard error.
fn coins(line: &str) -> (Option<i32>, String, String) {
    let output = command(line).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn every_published_value_and_workload_comes_out() {
    let workloads = rows(include_str!("data/workloads.tsv")).map(|row| row[1..].to_vec());
    for row in rows(include_str!("data/published.tsv")).chain(workloads) {
        let (status, out, _) = coins(&row[..3].join(" "));
        assert_eq!(
            (status, out.lines().next()),
            (Some(0), Some(row[3])),
            "{}",
            row[4]
        );
    }
}

#[test]
fn every_cross_checked_question_comes_out() {
    for row in rows(include_str!("data/questions.tsv")) {
        let (status, out, _) = coins(row[0]);
        assert_eq!(
            (status, out.lines().next()),
            (Some(0), Some(row[1])),
            "{}",
            row[0]
        );
    }
}

#[test]
fn commas_that_may_group_thousands_are_refused_with_both_spellings() {
    let (status, out, error) = coins("count 10,000 2,500");
    assert_eq!((status, &*out), (Some(2), ""));
    assert!(
        error.contains("2_500") && error.contains("2 500"),
        "{error}"
    );
    for (line, status) in [
        ("count 2500 2,500x3", 2),
        ("count 2499 2,500x3", 0),
        ("count 9 1..1,200", 2),
        ("count 9 3x1,500,", 2),
        ("count 1000 5x3,100x2", 0),
        ("count 1000 50,100,500", 0),
        ("count 1e9 1,5,100", 0),
        ("count 1e9 2_500", 0),
        ("frobenius 3,500", 2),
    ] {
        assert_eq!(coins(line).0, Some(status), "{line}");
    }
}

#[test]
fn each_command_prints_its_format() {
    let table = "coin  0 1 2 3 4 5 6 7\n   1  1 1 1 1 1 1 1 1\n   2  1 1 2 2 3 3 4 4\n   3  1 1 2 3 4 5 7 8";
    for (line, expected) in [
        ("table 7 1 2 3", table),
        (
            "table 4 2x1 3 --fewest",
            "coin  0 1 2 3 4\n 2x1  0 - 1 - -\n   3  0 - 1 1 -",
        ),
        ("list 4 3 2 1", "1+1+1+1\n1+1+2\n1+3\n2+2"),
        (
            "list 4 1..3 --ordered",
            "1+1+1+1\n1+1+2\n1+2+1\n1+3\n2+1+1\n2+2\n3+1",
        ),
        ("list 0 1", ""),
        ("fewest 15 1 5 12", "3\n5x3"),
        ("fewest 15 1 12", "4\n12x1 1x3"),
        ("fewest 0 1", "0"),
        ("most 12 1x5 5x3 10x1 25x2", "4\n5x2 1x2"),
        ("most 3 2", "-1"),
        ("--json count 4 1..3", r#"{"count":"4"}"#),
        (
            "fewest 4 2 --json",
            r#"{"count":"2","coins":[{"value":"2","count":"2"}]}"#,
        ),
        ("fewest 3 2 --json", r#"{"count":null,"coins":null}"#),
        (
            "table 2 2 --fewest --json",
            r#"{"coin":"2","cells":["0",null,"1"]}"#,
        ),
        ("list 4 2 --json", r#"{"coins":["2","2"]}"#),
        (
            "table 3 1 2 --ordered",
            "coin  0 1 2 3\n   1  1 1 1 1\n   2  1 1 2 3",
        ),
        ("count 0e99 1", "1"),
        ("count 100 1 5 10 25 --mod 100", "42"),
        (
            "count --mod=10^2+1 100 1 5 10 25 --json",
            r#"{"count":"40"}"#,
        ),
        ("count 4e9 1 2 --mod 1e9+7", "999999994"),
        ("count 4e9 1 2 --mod 1,000,000,007", "999999994"),
        ("greedy 40 30 10", "60\ngreedy: 40x1 10x2\nfewest: 30x2"),
        (
            "greedy 1 2 --json",
            r#"{"amount":null,"greedy":null,"fewest":null}"#,
        ),
        (
            "greedy 1 3 4 --json",
            concat!(
                r#"{"amount":"6","greedy":{"count":"3","coins":[{"value":"4","count":"1"},"#,
                r#"{"value":"1","count":"2"}]},"#,
                r#""fewest":{"count":"2","coins":[{"value":"3","count":"2"}]}}"#
            ),
        ),
        ("frobenius 1 7", "-1"),
        ("frobenius 3 5 --json", r#"{"amount":"7"}"#),
        ("frobenius 1 --json", r#"{"amount":null}"#),
        ("--version", concat!("coins ", env!("CARGO_PKG_VERSION"))),
    ] {
        assert_eq!(
            coins(line),
            (Some(0), format!("{expected}\n"), String::new()),
            "{line}"
        );
    }
}

#[test]
fn every_spelling_reads_the_same() {
    for amount in ["10000", "10_000", "10,000", "10^4", "1e4"] {
        for kinds in ["1 2", "1,2", "1, 2", "1..2", "1..2x10000", "2x5e3 1"] {
            assert_eq!(coins(&format!("count {amount} {kinds}")).1, "5001\n");
        }
    }
}

#[test]
fn the_examples_in_the_help_run() {
    let help = coins("count --help").1;
    let examples = help.split("Examples:").nth(1).unwrap().lines();
    let examples: Vec<&str> = examples
        .filter_map(|line| line.strip_prefix("  coins "))
        .collect();
    assert!(!examples.is_empty() && examples.iter().all(|line| coins(line).0 == Some(0)));
}

#[test]
fn a_bad_call_or_a_passed_limit_is_named() {
    for (line, expected_status, cause) in [
        ("", 2, "no command"),
        ("cout 5 1", 2, "\"cout\""),
        ("count", 2, "an amount"),
        ("count 5", 2, "no coins"),
        ("count 5 0", 2, "zero"),
        ("count -5 1", 2, "negative"),
        ("count 5 1x-1", 2, "negative"),
        ("count 5 0.25", 2, "decimal"),
        ("count 5 9..1", 2, "backward"),
        ("count 1,2,5 1", 2, "not a whole number"),
        ("count 5000 1,000", 2, "starts with 0"),
        ("count 5 1 --fewest", 2, "no option \"--fewest\""),
        ("count 5 1x2 --ordered", 2, "unlimited coins only"),
        ("count 5 1 --mod", 2, "needs a modulus"),
        ("count 5 1 --mod 0", 2, "the modulus is 0"),
        ("count 5 1 --mod -7", 2, "negative"),
        ("count 5 1 --mod 2 --mod 3", 2, "twice"),
        ("fewest 5 1 --mod 7", 2, "no option \"--mod\""),
        ("table 5 1 --fewest --ordered", 2, "together"),
        ("greedy", 2, "no coins"),
        ("greedy 4 6", 2, "needs the coin 2"),
        ("greedy 1 5x2", 2, "unlimited coins only"),
        ("frobenius 6 9", 2, "multiple of 3"),
        ("count 5 1 --mod 1e18+1", 1, "limit of 1e18"),
        ("count 5 10^20", 1, "limit on coins"),
        ("greedy 1..1000000", 1, "time limit"),
        ("frobenius 1000000000..1000000002", 1, "memory limit"),
        ("count 10^19 1", 1, "limit of 2e18"),
        ("count 10^99 1", 1, "limit of 2e18"),
        ("count 5 1..10000000000", 1, "1000000 kinds"),
        ("table 10^12 1", 1, "would fit"),
    ] {
        let (status, out, error) = coins(line);
        assert_eq!(
            (status, out.as_str()),
            (Some(expected_status), ""),
            "{line}"
        );
        assert!(
            error.contains(cause) && error.lines().count() == 1,
            "{line}: {error}"
        );
    }
}

#[test]
fn a_repeated_value_is_a_kind_of_its_own_and_is_noted() {
    let (_, out, note) = coins("count 4 2 2");
    assert_eq!(out, "3\n");
    assert!(note.starts_with("note: the coin 2 "));
}

#[test]
fn a_list_ends_quietly_when_its_reader_leaves() {
    let mut endless = command("list 1000 1..100");
    let mut child = endless
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn mutated_arguments_get_an_answer_or_one_clean_error() {
    let pieces = [
        "0",
        "-",
        ".",
        "..",
        "x",
        ",",
        "_",
        "^",
        "e",
        " ",
        " 7",
        "동",
        "\u{1b}",
        " --json",
        " --ordered",
        "18446744073709551615",
        "99999999999999999999",
    ];
    let mut random = Random(9);
    for _ in 0..400 {
        let mut tail = String::from(random.pick(&["6 1 2x3", "4 2..4x2,5", "1e1 3 2^2"]));
        for _ in 0..random.up_to(3) {
            let places: Vec<usize> = tail.char_indices().map(|(at, _)| at + 1).collect();
            let at = random.pick(&places);
            if tail.is_char_boundary(at) {
                tail.insert_str(at, random.pick(&pieces));
            }
        }
        let line = format!("{} {tail}", random.pick(&["count", "fewest", "most"]));
        let (status, out, error) = coins(&line);
        assert!(matches!(status, Some(0..=2)), "{line}: {error}");
        assert_eq!(status == Some(0), !out.is_empty(), "{line}");
        assert!(!error.contains('\u{1b}'));
    }
}
