//! What is measured, and that no process outlives its run.
#![cfg(target_os = "linux")]
mod common;
use common::{finish, Workspace};
use std::process::{Command, Stdio};
use std::{path::Path, thread, time::Duration};

/// Leaves a child in its group and one in a session of its own, and notes all three ids.
const FAMILY: &str = "sleep 99 & a=$!; setsid sleep 99 & echo $$ $a $! > noting; mv noting pids";

fn survivors(workspace: &Workspace) -> usize {
    let pids = workspace.read("pids");
    pids.split_whitespace()
        .filter(|pid| Path::new("/proc").join(pid).exists())
        .count()
}

fn soon(condition: impl Fn() -> bool) -> bool {
    let mut polls = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    polls.any(|_| condition())
}

#[test]
fn nothing_survives_an_exit_a_crash_or_a_time_out() {
    let workspace = Workspace::with_sample_only("processes-end");
    for (ending, status, reason) in [
        ("echo 3", 0, "AC"),
        ("kill -SEGV $$", 1, "SIGSEGV"),
        ("(while :; do :; done) & wait", 1, "#too-much-time"),
    ] {
        let script = format!("{FAMILY}; {ending}");
        finish(&mut workspace.command(&[
            "2294",
            "--case=sample",
            "--no-hint",
            "--",
            "sh",
            "-c",
            &script,
        ]))
        .expect(status, &[reason]);
        assert_eq!(survivors(&workspace), 0);
    }
}

#[test]
fn nothing_survives_the_judge() {
    let workspace = Workspace::with_sample_only("processes-interrupt");
    workspace.write(
        "judge-data/boj2294/limits.txt",
        "time_ms = 99000\nmemory_mb = 32\n",
    );
    let script = format!("{FAMILY}; wait");
    let mut command = workspace.command(&["judge", "2294", "--", "sh", "-c", &script]);
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    assert!(soon(|| workspace.0.join("pids").exists()));
    assert_eq!(survivors(&workspace), 3);
    // This leaves the judge even less chance to tidy up than Ctrl-C does.
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(soon(|| survivors(&workspace) == 0));

    // The next run clears away what that one left.
    let scratch = workspace.0.join("target/judge/scratch/0");
    assert!(scratch.is_dir());
    workspace
        .xtask("judge 2294 --case sample -- echo 3")
        .expect(0, &[]);
    assert!(!scratch.exists());
}

/// Computes until its own clock reaches `MILLIS`, with the help of `CHILDREN` copies in turn.
const SPINNER: &str = r#"fn main() {
    let args: Vec<String> = std::env::args().collect();
    let own_ticks = || -> u64 {
        let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    };
    if args.len() == 1 {
        for _ in 0..CHILDREN {
            std::process::Command::new(&args[0]).arg("child").status().unwrap();
        }
        return print!("3");
    }
    while 10 * own_ticks() < MILLIS {}
}"#;

#[test]
fn time_is_counted_once_as_it_passes_from_child_to_parent() {
    let workspace = Workspace::with_sample_only("processes-once");
    workspace.write(
        "a.rs",
        SPINNER.replace("CHILDREN", "1").replace("MILLIS", "170"),
    );
    for _ in 0..8 {
        workspace
            .xtask("judge 2294 a.rs --case sample")
            .expect(0, &[]);
    }
    workspace.write(
        "a.rs",
        SPINNER.replace("CHILDREN", "4").replace("MILLIS", "170"),
    );
    workspace
        .xtask("judge 2294 a.rs --no-hint")
        .expect(1, &["#too-much-time"]);
}

#[test]
fn waiting_for_a_core_is_not_the_solutions_time() {
    let workspace = Workspace::with_sample_only("processes-load");
    workspace.write(
        "a.rs",
        SPINNER.replace("CHILDREN", "1").replace("MILLIS", "60"),
    );
    let mut rustc = Command::new("rustc");
    finish(rustc.arg("a.rs").current_dir(&workspace.0)).expect(0, &[]);
    // At the lowest priority beside one busy process, it gets a seventieth of a core. So it is
    // there for longer than a program may sleep.
    let allowed = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = allowed.split("Cpus_allowed_list:\t").nth(1).unwrap();
    let core = allowed.split(['-', ',', '\n']).next().unwrap();
    let mut busy = Command::new("taskset");
    let busy = busy.args([
        "-c",
        core,
        "timeout",
        "60",
        "sh",
        "-c",
        "while [ -d /proc/$PPID ]; do :; done",
    ]);
    let mut busy = busy.spawn().unwrap();
    let outcome = workspace.xtask(&format!(
        "judge 2294 --case sample -- taskset -c {core} nice -n 19 ./a"
    ));
    busy.kill().unwrap();
    busy.wait().unwrap();
    outcome.expect(0, &["AC "]);
}

#[test]
fn the_stack_may_grow_to_the_memory_limit_and_no_further() {
    let workspace = Workspace::with_sample_only("processes-stack");
    for (megabytes, status, verdict) in [(20, 0, "AC "), (40, 1, "MLE")] {
        let main = format!("std::hint::black_box(&mut [1_u8; {megabytes} << 20]); print!(\"3\")");
        workspace.write("a.rs", format!("fn main() {{ {main} }}"));
        workspace
            .xtask("judge 2294 a.rs --no-hint --case sample")
            .expect(status, &[&format!("{verdict} boj2294:")]);
    }
}

#[test]
fn a_solution_is_charged_its_own_memory_and_not_the_judges() {
    let workspace = Workspace::with_sample_only("processes-memory");
    // To read one of these, the judge takes more than the limit.
    for name in ["a", "b", "c", "d"] {
        workspace.write(
            &format!("judge-data/boj2294/{name}.in"),
            "x".repeat(10 << 20),
        );
        workspace.write(&format!("judge-data/boj2294/{name}.out"), "3");
    }
    for (megabytes, status, verdict) in [(20, 0, "AC "), (40, 1, "MLE")] {
        let main = format!("std::hint::black_box(vec![1_u8; {megabytes} << 20]); print!(\"3\")");
        workspace.write("a.rs", format!("fn main() {{ {main} }}"));
        workspace
            .xtask("judge 2294 a.rs --no-hint --case a")
            .expect(status, &[&format!("{verdict} boj2294:")]);
    }
}

#[test]
fn a_pipe_serves_as_a_source_file() {
    let workspace = Workspace::with_sample_only("processes-piped-source");
    let call = r#"echo 'fn main() { let }' | "$0" 2294 /dev/stdin --lang rust --json"#;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", call, common::JUDGE])
        .current_dir(&workspace.0);
    finish(&mut shell).expect(1, &[r#""line":1,"#]);
}

#[test]
fn no_run_follows_the_verdict_once_the_reader_has_left() {
    let workspace = Workspace::with_sample_only("processes-closed-pipe");
    let script = "echo run >> runs; until [ -e closed ]; do sleep 0.01; done; echo 0";
    workspace.write("judge-data/boj2294/limits.txt", "time_ms = 99000");
    let mut command = workspace.command(&["2294", "--", "sh", "-c", script]);
    let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
    assert!(soon(|| workspace.0.join("runs").exists()));
    drop(judge.stdout.take());
    workspace.write("closed", "");
    assert_eq!(judge.wait().unwrap().code(), Some(1));
    assert_eq!(workspace.read("runs"), "run\n");
}
