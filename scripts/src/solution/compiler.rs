//! The command lines that may build a source, and the flags that make a compiler as lenient as
//! BOJ's.
use super::{languages::Language, main_class, tools};
use crate::error::Result;
use crate::process::{Confinement, Program};
use std::{ffi::OsString, path::Path};

#[derive(Clone, Copy, PartialEq)]
pub enum BuildMode {
    AsOnBoj,
    /// The build has the first of the language's `checks` that the compiler accepts.
    Checked,
    CheckedWithoutAddressSanitizer,
}

/// GCC and Clang both take these flags, and need no library for them.
const TRAPS_A_DIVISION_BY_ZERO: &str =
    " -fsanitize=integer-divide-by-zero -fsanitize-undefined-trap-on-error";

const ALLOCATOR_FIRST: &str = " -include bits/allocator.h";

pub fn lines(language: &Language, mode: BuildMode) -> Vec<String> {
    let usual = language.builds.iter().map(|line| line.to_string());
    // A Mac's `gcc` is Clang. It still comes last, since an update of Xcode often breaks a real
    // GCC.
    let builds: Vec<String> = if cfg!(target_os = "macos") {
        let real = language.builds.iter().filter_map(|it| with_a_real_gcc(it));
        // On Apple silicon, dividing by 0 gives 0, where BOJ's processor stops the program.
        let traps =
            cfg!(target_arch = "aarch64") && language.syntax.is_some() && language.is_native();
        let flags = if traps && mode == BuildMode::AsOnBoj {
            TRAPS_A_DIVISION_BY_ZERO
        } else {
            ""
        };
        real.chain(usual).map(|line| line + flags).collect()
    } else {
        usual.collect()
    };
    if mode == BuildMode::AsOnBoj {
        return builds;
    }
    let left_out = if mode == BuildMode::Checked {
        ""
    } else {
        "address,"
    };
    let with = |flags: &'static &str| {
        let flags = flags.replace(left_out, "");
        builds.iter().map(move |line| format!("{line} {flags}"))
    };
    language.checks.iter().flat_map(with).collect()
}

fn with_a_real_gcc(line: &str) -> Option<String> {
    match line.split_once(' ')? {
        (tool @ ("gcc" | "g++"), flags) => Some(format!("{} {flags}", tools::numbered(tool)?)),
        _ => None,
    }
}

/// Adds flags to `line` that allow those errors in `complaint` which BOJ's GCC only warns of.
/// Returns `None` if there are no such errors.
///
/// Each compiler refuses the flags of the others, so a flag is only ever one that it has named.
pub fn more_lenient(line: &str, language: &Language, complaint: &str) -> Option<String> {
    // GCC allows a variable to be narrowed within braces, but not a constant.
    let gcc_allows = |error: &&str| !error.contains("narrowed") || error.contains("non-constant");
    let mut lenient = line.to_string();
    // Java 8 has no modules, which are what hides a package such as `sun.awt`.
    if complaint.contains(" is not visible")
        && !line.contains("--release")
        && !line.contains("-source")
    {
        lenient += " -source 8 -target 8";
    }
    // From GCC 13 on, the allocator must be read before any `#pragma GCC target` (msys2's
    // MINGW-packages issue 17741).
    if complaint.contains("target specific option mismatch")
        && complaint.contains("std::allocator")
        && !line.contains(ALLOCATOR_FIRST)
    {
        lenient += ALLOCATOR_FIRST;
    }
    for name in language.only_warned_of {
        let (mark, flag) = (format!("[-W{name}]"), format!(" -Wno-error={name}"));
        let is_its_error = |it: &&str| it.contains("error: ") && it.ends_with(&mark);
        let errors: Vec<&str> = complaint.lines().filter(is_its_error).collect();
        let is_new = !line.split(' ').any(|word| word == flag.trim());
        if is_new && !errors.is_empty() && errors.iter().all(gcc_allows) {
            lenient += &flag;
        }
    }
    (lenient != line).then_some(lenient)
}

/// Returns one of the language's command lines, with its placeholders filled in.
pub fn program(
    language: &Language,
    interpreter: Option<&Path>,
    line: &str,
    copy: &str,
    folder: &Path,
) -> Result<Program> {
    let fill = |(place, word): (usize, &str)| -> Result<OsString> {
        Ok(match (word, interpreter) {
            ("{interpreter}", Some(interpreter)) => interpreter.into(),
            ("{source}", _) => copy.into(),
            ("{binary}", _) => folder.join("main").into(),
            ("{class}", _) => main_class::find(folder)?.into(),
            _ if place == 0 => tools::find(word, language)?.into(),
            _ => word.into(),
        })
    };
    let words = line.split_whitespace().enumerate().map(fill);
    Ok(Program {
        words: words.collect::<Result<_>>()?,
        folder: Some(folder.into()),
        environment: language.environment.into(),
        confinement: Confinement::TemporaryFiles,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::language_named;

    /// The error is that of GCC 13.4.
    #[test]
    fn a_pragma_for_a_target_may_stand_above_the_headers() {
        let error = "bits/allocator.h:184:7: error: inlining failed in call to 'always_inline' \
            'std::allocator< <template-parameter-1-1> >::~allocator() noexcept [with _Tp = int]': \
            target specific option mismatch";
        let cpp = language_named("c++").unwrap();
        let line = more_lenient("g++", cpp, error).unwrap();
        assert_eq!(line, "g++ -include bits/allocator.h");
        assert_eq!(more_lenient(&line, cpp, error), None);
    }

    /// The errors are those of GCC 16 and Clang 22.
    #[test]
    fn only_what_gcc_12_warns_of_is_allowed() {
        let variable = "a:1:9: error: non-constant-expression cannot be narrowed from type \
            'long' to 'int' in initializer list [-Wc++11-narrowing]";
        let constant = "a:2:9: error: type 'double' cannot be narrowed to 'int' in initializer \
            list [-Wc++11-narrowing]";
        let bare_return = "a:1:12: error: 'return' with no value, in function returning non-void \
            [-Wreturn-mismatch]";
        for (language, errors, flag) in [
            ("c++", &[variable][..], Some("c++11-narrowing")),
            ("c++", &[variable, constant], None),
            ("c", &[bare_return], Some("return-mismatch")),
            ("c++", &[bare_return], None),
        ] {
            let (language, complaint) = (language_named(language).unwrap(), errors.join("\n"));
            let line = more_lenient("cc", language, &complaint);
            assert_eq!(line, flag.map(|name| format!("cc -Wno-error={name}")));
            if let Some(line) = line {
                assert_eq!(more_lenient(&line, language, &complaint), None);
            }
        }
    }
}
