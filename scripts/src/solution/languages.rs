//! How each language is built and run, and the room it gets.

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

pub struct Language {
    pub name: &'static str,
    /// The source is copied to `Main` with the first of these.
    pub extensions: &'static [&'static str],
    /// Run in the build folder. `SOURCE` is the copy.
    pub build: &'static str,
    /// `BINARY` is the file `main`, `CLASS` the class that has a main method, and `PYTHON` the
    /// interpreter behind `python3`.
    pub run: &'static str,
    pub time_ms: Allowance,
    pub memory_mb: Allowance,
}

// The allowances are BOJ's, with two additions for what is measured here and was not there: C++
// maps 2 MB of shared libraries, and an idle JVM holds about 40 MB.
pub const LANGUAGES: [Language; 6] = [
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: "rustc --edition 2021 -O --crate-name main SOURCE",
        run: "BINARY",
        time_ms: allow(1, 0, 0),
        memory_mb: allow(1, 0, 0),
    },
    Language {
        name: "C",
        extensions: &["c"],
        build: "gcc -O2 -std=gnu11 -DONLINE_JUDGE SOURCE -o main -lm",
        run: "BINARY",
        time_ms: allow(1, 0, 0),
        memory_mb: allow(1, 0, 0),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        build: "g++ -O2 -std=gnu++20 -DONLINE_JUDGE SOURCE -o main",
        run: "BINARY",
        time_ms: allow(1, 0, 0),
        memory_mb: allow(1, 2, 0),
    },
    Language {
        name: "Python",
        extensions: &["py"],
        build: "python3 -m py_compile SOURCE",
        run: "PYTHON Main.py",
        time_ms: allow(3, 2000, 0),
        memory_mb: allow(2, 32, 0),
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: "javac -encoding UTF-8 -d . SOURCE",
        run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms8m -Xss64m -cp . CLASS",
        time_ms: allow(2, 1000, 0),
        memory_mb: allow(2, 16, 64),
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        build: "kotlinc SOURCE -include-runtime -d main.jar",
        run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms8m -Xss64m -jar main.jar",
        time_ms: allow(2, 1000, 0),
        memory_mb: allow(2, 16, 64),
    },
];

pub fn by_extension(extension: &str) -> Result<&'static Language, String> {
    let found = LANGUAGES
        .iter()
        .find(|language| language.extensions.contains(&extension));
    found.ok_or_else(|| {
        let known = LANGUAGES
            .map(|language| format!(".{}", language.extensions[0]))
            .join(", ");
        format!("expected a source file ({known}); put any other program after --")
    })
}

/// A command such as `pypy3 a.py` or `java Main` gets its language's room; any other gets Rust's.
pub fn by_program(name: &str) -> &'static Language {
    let runs = |language: &&Language| match language.name {
        "Python" => name.starts_with("python") || name.starts_with("pypy"),
        other => name == other.to_lowercase(),
    };
    LANGUAGES.iter().find(runs).unwrap_or(&LANGUAGES[0])
}
