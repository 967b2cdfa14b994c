//! What is measured, and that no process outlives its run.
#![cfg(target_os = "linux")]
mod common;
use common::{finish, Workspace};
use std::time::Duration;
use std::{path::Path, process::Stdio, thread};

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
        ("(while :; do :; done) & wait", 1, "of CPU time"),
    ] {
        let script = format!("{FAMILY}; {ending}");
        finish(&mut workspace.command(&["judge", "2294", "--", "sh", "-c", &script]))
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
}

#[test]
fn a_solution_is_charged_its_own_memory_and_not_the_judges() {
    let workspace = Workspace::with_sample_only("processes-memory");
    // The judge holds every case, and so more than the limit.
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
            .xtask("judge 2294 a.rs")
            .expect(status, &[&format!("{verdict} boj2294:")]);
    }
}
