//! Input and output, which the three binaries share, tried through this one.
use std::io::Write;
use std::process::{Child, Command, Stdio};

const SAMPLE: &str = "3 15\n1\n5\n12\n";

fn start() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boj2294"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &[u8]) -> (Option<i32>, String, String) {
    // The binary stops reading an input that is too long.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn input_reads_the_same_however_it_was_saved() {
    for blank in ["\n", "\r\n", "\r", " ", "\t", "\u{a0}", "\n\n"] {
        let input = format!("\u{feff}{}", SAMPLE.trim().replace('\n', blank));
        assert_eq!(
            finish(start(), input.as_bytes()),
            (Some(0), "3\n".into(), "".into())
        );
    }
}

#[test]
fn ten_times_every_limit_is_accepted() {
    let input = format!("1000 100000\n1000000\n{}", "4\n".repeat(999));
    assert_eq!(finish(start(), input.as_bytes()).1, "25000\n");
}

#[test]
fn bad_input_gets_one_line_and_exit_1() {
    let utf16: Vec<u8> = SAMPLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (input, cause) in [
        (
            &b""[..],
            "line 1: expected the number of coins, found the end",
        ),
        (b"3 15\n1\n", "line 2: expected a coin, found the end"),
        (b"1 100001\n1\n", "the amount from 0 to 100000"),
        (b"99999999999 1\n", "the number of coins from 0 to 1000"),
        (&utf16, "UTF-16"),
        (&vec![b' '; 2 << 20], "over 1 MiB"),
    ] {
        let (status, out, error) = finish(start(), input);
        assert_eq!((status, out.as_str()), (Some(1), ""));
        assert!(
            error.contains(cause) && error.lines().count() == 1,
            "{error}"
        );
    }
}

#[test]
fn left_over_input_gets_the_answer_and_a_warning() {
    let warning = "warning: line 5: input left over\n";
    let input = format!("{SAMPLE}7\n");
    assert_eq!(
        finish(start(), input.as_bytes()),
        (Some(0), "3\n".into(), warning.into())
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = start();
    drop(child.stdout.take());
    assert_eq!(
        finish(child, SAMPLE.as_bytes()),
        (Some(0), "".into(), "".into())
    );
}
