//! No edited copy changes a file outside its folder, and none runs where the system cannot see to
//! that. The workflow runs these on real Windows and macOS too.
mod common;
use common::{in_parallel, Workspace};
use std::fs;

/// No edit mends one of these, so every edit is tried, and some of them set the flag.
const WRITERS: [(&str, &str); 5] = [
    (
        "batch.py",
        "import os, shutil
for change in ['open(p, \"w\")', 'open(p, \"a\").write(p)', 'open(p + \"2\", \"w\")', 'os.remove(p)',
        'os.truncate(p, 0)', 'os.rename(p, \"mine\")', 'os.chmod(p, 0o400)', 'os.utime(p, (0, 0))',
        'os.link(p, \"a\") or open(\"a\", \"w\")', 'os.symlink(p, \"b\") or open(\"b\", \"w\")']:
    try:
        if False: eval(change, {'os': os, 'p': 'KEPT'})
    except OSError: pass
print('x')",
    ),
    // A batch does not imitate `atexit`, so these copies run one by one.
    ("alone.py", "import atexit\nif False: open('KEPT', 'w')\natexit.register(print, 'x')"),
    (
        "a.cpp",
        "#include <cstdio>\nconst bool LOCAL = false;\nint main() {\n\
        if (LOCAL) std::freopen(\"KEPT\", \"w\", stdout);\nputs(\"x\");\n}",
    ),
    (
        "a.java",
        "class Main {\nstatic boolean local = false;\n\
        public static void main(String[] words) throws Exception {\n\
        if (local) new java.io.PrintStream(\"KEPT\");\nSystem.out.print(\"x\");\n}\n}",
    ),
    (
        "a.js",
        "const local = false;\nif (local) require('fs').writeFileSync('KEPT', '');\n\
        setTimeout(() => console.log('x'));",
    ),
];

#[test]
#[ignore = "needs every language"]
fn no_copy_changes_a_file_outside_its_folder() {
    let workspace = Workspace::with_sample_only("confinement-outside");
    in_parallel(&WRITERS, |(file, source)| {
        let kept = workspace.0.join(format!("beside-{file}/kept"));
        workspace.write(&format!("beside-{file}/kept"), "mine");
        let state = || {
            let (file, folder) = (fs::metadata(&kept).unwrap(), kept.parent().unwrap());
            let beside = fs::read_dir(folder).unwrap().count();
            (
                file.len(),
                file.modified().unwrap(),
                file.permissions(),
                beside,
            )
        };
        let before = state();
        workspace.write(
            file,
            source.replace("KEPT", &kept.to_str().unwrap().replace('\\', "/")),
        );
        // On Windows the list of names must keep these from running at all.
        let told = if cfg!(windows) {
            "#not-edited"
        } else {
            r#""notes":[]"#
        };
        workspace
            .xtask(&format!("2294 {file} --json"))
            .expect(1, &[told]);
        assert_eq!(state(), before, "{file}");
    });
}

#[test]
#[ignore = "needs Python"]
fn a_copy_is_the_text_that_is_shown_and_reaches_no_result_and_no_earlier_file() {
    let workspace = Workspace::with_sample_only("confinement-text");
    let wrong = Workspace::project()
        .read("scripts/lessons/2294.py")
        .replace("min(", "max(");
    let input = workspace.0.join("judge-data/boj2294/sample.in");
    let input = input.to_str().unwrap().replace('\\', "/");
    // No edit is made to a string, so a copy cannot do without this input.
    let reads = format!("import os, sys\nsys.stdin = eval(\"open('{input}') if os.path.exists('{input}') else sys.stdin\")\n");
    workspace.write("reads.py", reads + &wrong);
    let judged = workspace.xtask("2294 reads.py --json");
    judged.expect(1, &[r#""verdict":"WA""#, r#""fix":null"#]);

    let writes = "import os\nif os.path.exists('mark'): print(0)\nif False: open('mark', 'w'); \
        [open(f'{up}{n}.out', 'w') for up in ('', '../') for n in range(9)]\n";
    workspace.write("writes.py", writes.to_owned() + &wrong);
    let told = if cfg!(windows) {
        "#not-edited"
    } else {
        "= min("
    };
    workspace.xtask("2294 writes.py").expect(1, &[told]);
}

/// The judge asks whether Java needs a file by a run in which that file's path leads nowhere.
#[cfg(unix)]
#[test]
#[ignore = "needs every language"]
fn the_run_without_files_changes_nothing_either() {
    let workspace = Workspace::with_sample_only("confinement-without-files");
    let (present, made) = (workspace.0.join("a.java"), workspace.0.join("made"));
    let makes = format!("if (!new File({present:?}).exists()) new File({made:?}).mkdir();");
    workspace.write("a.java", java(&makes));
    workspace
        .xtask("2294 a.java --case sample --no-fix")
        .expect(0, &[]);
    assert!(!made.exists());
}

/// Returns a program that prints the sample's answer after `statement`.
#[cfg(unix)]
fn java(statement: &str) -> String {
    let main = "public static void main(String[] words) throws Exception";
    format!("import java.io.*; class Main {{ {main} {{ {statement} System.out.print(3); }} }}")
}

/// The call is in a string, where the list of names does not look, so only the system can stop it.
#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn no_copy_ends_another_process() {
    let workspace = Workspace::with_sample_only("confinement-signal");
    let mut other = std::process::Command::new("sleep")
        .arg("999")
        .spawn()
        .unwrap();
    let source = format!(
        "import os\nif False: eval('os.kill({}, 9)')\nprint('x')",
        other.id()
    );
    workspace.write("a.py", source);
    let judged = workspace.xtask("2294 a.py --json");
    let has_survived = other.try_wait().unwrap().is_none();
    other.kill().unwrap();
    other.wait().unwrap();
    judged.expect(1, &[r#""notes":[]"#]);
    assert!(has_survived);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn without_landlock_the_verdict_the_hint_and_the_hard_inputs_stand_and_no_copy_runs() {
    use std::os::unix::process::CommandExt;
    /// This is `struct sock_filter`.
    #[repr(C)]
    struct Instruction(u16, u8, u8, u32);
    /// This answers `landlock_create_ruleset` with ENOSYS, and allows every other call.
    static HIDES_LANDLOCK: [Instruction; 4] = [
        Instruction(0x20, 0, 0, 0),
        Instruction(0x15, 0, 1, 444),
        Instruction(0x06, 0, 0, 0x5_0000 | 38),
        Instruction(0x06, 0, 0, 0x7fff_0000),
    ];
    #[repr(C)]
    struct Filter(u16, *const Instruction);
    unsafe extern "C" {
        fn prctl(option: i32, ...) -> i32;
    }
    let hide = || {
        let (no_new_privileges, seccomp) = (38, 22);
        // SAFETY: the arguments are those of prctl(2), and the filter is static.
        unsafe {
            prctl(no_new_privileges, 1_usize, 0_usize, 0_usize, 0_usize);
            prctl(seccomp, 2_usize, &Filter(4, HIDES_LANDLOCK.as_ptr()));
        }
        Ok(())
    };

    let workspace = Workspace::with_sample_only("confinement-hidden");
    let made = workspace.0.join("made");
    workspace.write("a.py", format!("if False: open({made:?}, 'w')\nprint('x')"));
    let mut command = workspace.command(&["2294", "a.py"]);
    // SAFETY: the hook makes two system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(hide) };
    common::finish(&mut command).expect(1, &["WA  boj2294", "#other-text", "#no-landlock"]);
    assert!(!made.exists());

    workspace.write("a.py", Workspace::project().read("scripts/lessons/2294.py"));
    common::finish(&mut command).expect(0, &["500 hard inputs"]);

    let mut command = workspace.command(&["2294", "a.java", "--case", "sample"]);
    // SAFETY: the hook is the same.
    unsafe { command.pre_exec(hide) };
    let opens = r#"new FileReader("/dev/stdin");"#;
    workspace.write("a.java", java(opens));
    common::finish(&mut command).expect(1, &["#opens-a-file"]);
    workspace.write("a.java", java(&format!("if (System.in == null) {opens}")));
    common::finish(&mut command).expect(2, &["#file-may-be-opened"]);
}
