//! One row for each language: how it is built and run, its allowance, and how it reports a crash.
//!
//! The flags and allowances are BOJ's, as testcase-ac/testcase-ac records them, but for two. A
//! runtime that holds about 40 MB when idle gets at least 96 MB. Rust gets no extra memory, or
//! 2293's limit would mean nothing.
use super::crash::{self, Reports};
use crate::{edit::Syntax, files, problem::StatedLimits, process::Limits};
use std::{ffi::OsStr, time::Duration};

pub struct Language {
    pub name: &'static str,
    /// The source is copied to `Main` with the first of these. The first row with one wins.
    pub extensions: &'static [&'static str],
    /// A command with one of these names, and any version number, is in this language.
    pub commands: &'static [&'static str],
    pub interpreter: Option<Interpreter>,
    /// These lines are tried in turn in the build folder, until one works. `{source}` is the copy.
    pub builds: &'static [&'static str],
    /// A checked build tries these flags in turn, after each of those lines.
    pub checks: &'static [&'static str],
    /// BOJ's GCC only warns of these, which Clang or a newer GCC makes errors.
    pub only_warned_of: &'static [&'static str],
    /// These are the names and texts of files that go beside the copy.
    pub companions: &'static [(&'static str, &'static str)],
    /// When the compiler demands another name for the copy, that name follows these words.
    pub demands_name: Option<&'static str>,
    /// `{binary}` is the file `main`, and `{class}` the class that has a main method.
    pub run: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
    pub time_ms: Allowance,
    pub memory_mb: Allowance,
    /// A program that takes longer than this on a tiny input spends most of that on work of its
    /// own.
    pub longest_start: Duration,
    pub yardstick: Option<Yardstick>,
    pub reports: &'static Reports,
    /// A fix is searched for only in a language that has this.
    pub syntax: Option<Syntax>,
}

impl Language {
    pub fn is_native(&self) -> bool {
        self.run == "{binary}"
    }

    /// Adds the language's allowance to the stated limits.
    pub fn limits(&self, stated: StatedLimits) -> Limits {
        let unless =
            |is_final: bool, allowance: Allowance| if is_final { AS_STATED } else { allowance };
        let time_ms = unless(stated.is_time_final || !stated.extra_time, self.time_ms);
        let memory_kb = unless(stated.is_memory_final, self.memory_mb).on(stated.memory_mb) * 1024;
        Limits {
            cpu: Duration::from_millis(time_ms.on(stated.time_ms)),
            memory_kb,
            stack_kb: memory_kb,
            ..Limits::GENEROUS
        }
    }

    /// Returns a syntax that has this language's strings and comments.
    pub fn nearest_syntax(&self) -> Syntax {
        match self.syntax {
            Some(syntax) => syntax,
            None if self.name == RUST.name => Syntax::Rust,
            None => Syntax::Java,
        }
    }

    /// Returns the text to run for `source`. Windows has no `/dev/stdin`, which Python solutions
    /// often open.
    pub fn portable(&self, source: &str) -> String {
        if !cfg!(windows) || self.syntax != Some(Syntax::Python) {
            return source.into();
        }
        let source = source.replace("open('/dev/stdin'", "open(0");
        source.replace("open(\"/dev/stdin\"", "open(0")
    }
}

/// This is what `{interpreter}` stands for. The command on the PATH is often a version manager's
/// script, whose time is not the solution's, or on Windows a stub that only advertises the real
/// one.
pub struct Interpreter {
    /// These names are tried in turn.
    pub names: &'static [&'static str],
    /// These arguments make it print its own path, in UTF-8 whatever the code page.
    pub print_path: &'static [&'static str],
}

/// A yardstick is the plain table, written for a runtime whose speed varies much between machines.
pub struct Yardstick {
    pub language: &'static str,
    pub source: &'static str,
}

/// A limit becomes `times × limit + plus`, and at least `floor`.
#[derive(Clone, Copy)]
pub struct Allowance {
    times: u64,
    plus: u64,
    floor: u64,
}

impl Allowance {
    pub fn on(self, limit: u64) -> u64 {
        (self.times * limit + self.plus).max(self.floor)
    }
}

const fn allow(times: u64, plus: u64, floor: u64) -> Allowance {
    Allowance { times, plus, floor }
}

const fn yardstick(language: &'static str, source: &'static str) -> Option<Yardstick> {
    Some(Yardstick { language, source })
}

const AS_STATED: Allowance = allow(1, 0, 0);

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    commands: &[],
    interpreter: None,
    builds: &[
        "rustc --edition 2021 -O --crate-name main {source}",
        "rustc --edition 2018 -O --crate-name main {source}",
        "rustc --edition 2024 -O --crate-name main {source}",
        "rustc --edition 2015 -O --crate-name main {source}",
    ],
    checks: &[],
    only_warned_of: &[],
    companions: &[],
    demands_name: None,
    run: "{binary}",
    environment: &[],
    time_ms: AS_STATED,
    memory_mb: AS_STATED,
    longest_start: Duration::from_millis(15),
    yardstick: None,
    reports: &crash::RUST,
    syntax: None,
};

/// The macros turn on the assertions of GCC's and of Clang's C++ library.
macro_rules! checks {
    ($flags:literal) => {
        concat!(
            "-O0 -Wall -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG ",
            $flags
        )
    };
}

/// GCC before 12 cannot fill memory that is never set, and MinGW has no sanitizers.
const CHECKS: &[&str] = &[
    #[cfg(not(windows))]
    checks!("-g1 -fsanitize=address,undefined -ftrivial-auto-var-init=pattern"),
    #[cfg(not(windows))]
    checks!("-g1 -fsanitize=address,undefined"),
    checks!("-ftrivial-auto-var-init=pattern"),
    checks!(""),
];

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    builds: &["gcc -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ {source} -o main -lm"],
    only_warned_of: &[
        "declaration-missing-parameter-type",
        "implicit-function-declaration",
        "implicit-int",
        "incompatible-function-pointer-types",
        "incompatible-pointer-types",
        "int-conversion",
        "return-mismatch",
        "return-type",
    ],
    checks: CHECKS,
    // In a checked build, a failed assertion then names its line, and all fresh memory is filled.
    environment: &[(
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:max_malloc_fill_size=100000000",
    )],
    reports: &crash::NATIVE,
    syntax: Some(Syntax::C),
    ..RUST
};

/// C++23 goes by the name `2b`, which older compilers know too.
macro_rules! cpp_builds {
    ($linking:literal) => {
        cpp_builds!($linking, "17" "20" "2b")
    };
    ($linking:literal, $($standard:literal)*) => {
        &[$(concat!(
            "g++ -O2 -std=gnu++", $standard, " -DONLINE_JUDGE -DBOJ -idirafter . ",
            $linking, " {source} -o main"
        )),*]
    };
}

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    builds: if cfg!(target_os = "linux") {
        // GNU's linker drops the C++ library from a program that uses only <cstdio>, and then
        // one idle program could not stand for them all.
        cpp_builds!("-Wl,--no-as-needed")
    } else if cfg!(windows) {
        // Another program on the PATH, such as Git, may bring an older copy of the C++ library.
        cpp_builds!("-static")
    } else {
        cpp_builds!("")
    },
    only_warned_of: &[
        "c++11-narrowing",
        "c++11-narrowing-const-reference",
        "non-pod-varargs",
        "register",
        "reserved-user-defined-literal",
    ],
    companions: &[("bits/stdc++.h", include_str!("companions/stdc++.h"))],
    syntax: Some(Syntax::Cpp),
    ..C
};

const PYTHON_PATH: &[&str] = &[
    "-S",
    "-c",
    "import sys; sys.stdout.buffer.write(sys.executable.encode('utf-8'))",
];

const UTF_8: (&str, &str) = ("PYTHONUTF8", "1");

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    commands: &["python", "pythonw", "py"],
    interpreter: Some(Interpreter {
        names: &["python3", "python", "py"],
        print_path: PYTHON_PATH,
    }),
    builds: &["{interpreter} -S -W ignore companions/check.py {source}"],
    companions: &[
        ("companions/check.py", include_str!("companions/check.py")),
        (
            "companions/sitecustomize.py",
            include_str!("companions/sitecustomize.py"),
        ),
    ],
    run: "{interpreter} -W ignore {source}",
    // From Python 3.13 on, a terminal's FORCE_COLOR would paint the traceback that we read.
    environment: &[UTF_8, ("PYTHON_COLORS", "0")],
    time_ms: allow(3, 2000, 0),
    memory_mb: allow(2, 32, 0),
    longest_start: Duration::from_millis(80),
    yardstick: yardstick("Python", include_str!("yardsticks/table.py")),
    reports: &crash::PYTHON,
    syntax: Some(Syntax::Python),
    ..RUST
};

const PYPY: Language = Language {
    name: "PyPy",
    commands: &["pypy"],
    interpreter: Some(Interpreter {
        names: &["pypy3", "pypy"],
        print_path: PYTHON_PATH,
    }),
    // By default PyPy sizes this by the processor's cache, so its memory would follow the machine.
    environment: &[UTF_8, ("PYPY_GC_NURSERY", "4MB")],
    memory_mb: allow(2, 128, 0),
    longest_start: Duration::from_millis(150),
    yardstick: yardstick("PyPy", include_str!("yardsticks/table.py")),
    ..PYTHON
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    commands: &["java"],
    // Nearly everyone picks Java 11 on BOJ. The second line takes newer code, or suits an older
    // JDK.
    builds: &[
        "javac -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
         -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -proc:none \
         -encoding UTF-8 --release 11 {source} -cp . -d .",
        "javac -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
         -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -proc:none \
         -encoding UTF-8 {source} -cp . -d .",
    ],
    demands_name: Some("should be declared in a file named "),
    run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms8m -Xss512m -Dfile.encoding=UTF-8 \
          -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp . {class}",
    environment: &[],
    time_ms: allow(2, 1000, 0),
    memory_mb: allow(2, 16, 96),
    longest_start: Duration::from_millis(300),
    yardstick: yardstick("Java", include_str!("yardsticks/table.java")),
    reports: &crash::JVM,
    syntax: Some(Syntax::Java),
    ..RUST
};

const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    commands: &["kotlin"],
    builds: &["kotlinc {source} -include-runtime -d main.jar"],
    demands_name: None,
    run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms8m -Xss512m -Dfile.encoding=UTF-8 \
          -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -jar main.jar",
    syntax: None,
    ..JAVA
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs"],
    commands: &["node", "nodejs"],
    interpreter: Some(Interpreter {
        names: &["node", "nodejs"],
        print_path: &["-p", "process.execPath"],
    }),
    builds: &["{interpreter} --check {source}"],
    // Node takes a file for a module or a script by the nearest `package.json` above it.
    companions: &[
        ("package.json", "{}"),
        ("preload.cjs", include_str!("companions/preload.cjs")),
    ],
    // Node must not be promised more stack than it has: 8 MB on Windows, and 65,520 KB on macOS.
    run: if cfg!(windows) {
        "{interpreter} --stack-size=7000 --require ./preload.cjs {source}"
    } else if cfg!(target_os = "macos") {
        "{interpreter} --stack-size=63000 --require ./preload.cjs {source}"
    } else {
        "{interpreter} --stack-size=65536 --require ./preload.cjs {source}"
    },
    // Without this, a terminal's FORCE_COLOR would paint every number that is logged.
    environment: &[("FORCE_COLOR", "0")],
    time_ms: allow(3, 2000, 0),
    memory_mb: allow(2, 0, 96),
    longest_start: Duration::from_millis(150),
    yardstick: yardstick("JavaScript", include_str!("yardsticks/table.js")),
    reports: &crash::NODE,
    syntax: Some(Syntax::JavaScript),
    ..RUST
};

/// A command that implies no language gets the first one's allowance, which is none.
pub static LANGUAGES: [Language; 8] = [RUST, C, CPP, PYTHON, PYPY, JAVA, KOTLIN, JAVASCRIPT];

pub fn by_extension(extension: &str) -> Option<&'static Language> {
    let mut languages = LANGUAGES.iter();
    languages.find(|language| language.extensions.contains(&extension))
}

/// `python3.12`, `pypy3` and `java.exe` all count.
pub fn by_command(command: &OsStr) -> Option<&'static Language> {
    let file_name = files::name(command.as_ref());
    let name = file_name.split(['.', '-']).next()?;
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut languages = LANGUAGES.iter();
    languages.find(|language| language.commands.contains(&name))
}

/// Finds a language by its name, an extension or a command, in any letter case.
pub fn by_name(name: &str) -> Option<&'static Language> {
    let name = name.to_lowercase();
    let mut languages = LANGUAGES.iter();
    let named = languages.find(|language| language.name.to_lowercase() == name);
    named.or(by_extension(&name)).or(by_command(name.as_ref()))
}
