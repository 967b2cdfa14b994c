//! Tells the kind of a crash from what each runtime prints.
use self::Crash::*;
use crate::process::{Fault, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    OutOfMemory,
    Index,
    NegativeIndex,
    Recursion,
    Parse,
    EndOfInput,
    MissingFile,
    MissingModule,
    UndefinedName,
    MissingMember,
    ConstantAssigned,
    TextAsNumber,
    WrongType,
    NoValue,
    MissingKey,
    EmptyCollection,
    ChangedWhileLooping,
    DivisionByZero,
    Overflow,
    DamagedMemory,
    BadAccess,
    MissingReturn,
    ArrayWithoutCells,
    NoMain,
}

impl Crash {
    pub fn depends_on_the_input(self) -> bool {
        matches!(
            self,
            Index | NegativeIndex | DamagedMemory | BadAccess | OutOfMemory
        )
    }

    /// Returns whether input of another form than the program expects could cause it.
    pub fn may_be_in_reading(self) -> bool {
        matches!(
            self,
            Parse | EndOfInput | Index | NoValue | DamagedMemory | BadAccess
        )
    }
}

/// This is how one runtime reports its crashes.
pub struct Reports {
    /// Every report of this runtime holds this text, which tells the runtime of an unknown command.
    marker: &'static str,
    /// Each row is a text in standard error, and the crash that it means. The first that is found
    /// counts.
    signs: &'static [(&'static str, Crash)],
}

/// `reports` is `None` for a command in an unknown language.
pub fn kind(run: &Run, reports: Option<&Reports>) -> Option<Crash> {
    let mut runtimes = [&PYTHON, &JVM, &NODE, &RUST, &NATIVE].into_iter();
    let reports = reports.or_else(|| runtimes.find(|it| run.stderr.contains(it.marker)))?;
    let report = last_python_exception(&run.stderr).unwrap_or(&run.stderr);
    let sign = reports.signs.iter().find(|it| report.contains(it.0));
    sign.map(|sign| sign.1).or(match run.fault() {
        Some(Fault::BadAccess) => Some(BadAccess),
        Some(Fault::DivisionByZero) => Some(DivisionByZero),
        Some(Fault::StackOverflow) => Some(Recursion),
        Some(Fault::DamagedHeap) => Some(DamagedMemory),
        _ => None,
    })
}

/// Python first lists the exceptions that were being handled, and quotes lines of the source. The
/// exception that ended the run is the first line of the last traceback that is not indented.
fn last_python_exception(stderr: &str) -> Option<&str> {
    let (_, traceback) = stderr.rsplit_once(PYTHON.marker)?;
    let mut lines = traceback.lines().skip(1);
    lines.find(|line| !line.is_empty() && !line.starts_with(' '))
}

pub const NATIVE: Reports = Reports {
    marker: "",
    signs: &[
        ("bad_alloc", OutOfMemory),
        ("memory allocation of", OutOfMemory),
        ("out_of_range", Index),
        ("invalid_argument", Parse),
        ("stack smashing", DamagedMemory),
        ("free()", DamagedMemory),
        ("malloc", DamagedMemory),
        ("munmap_chunk", DamagedMemory),
        ("corrupt", DamagedMemory),
    ],
};

pub const RUST: Reports = Reports {
    marker: "thread '",
    signs: &[
        ("memory allocation of", OutOfMemory),
        ("index out of bounds", Index),
        ("out of range for slice", Index),
        ("overflowed its stack", Recursion),
        ("ParseIntError", Parse),
        ("NotFound", MissingFile),
        ("on a `None` value", NoValue),
        ("by zero", DivisionByZero),
        ("divisor of zero", DivisionByZero),
        ("with overflow", Overflow),
    ],
};

pub const PYTHON: Reports = Reports {
    marker: "Traceback (most recent call last)",
    signs: &[
        ("MemoryError", OutOfMemory),
        ("RecursionError", Recursion),
        ("pop from", EmptyCollection),
        ("IndexError", Index),
        ("KeyError", MissingKey),
        ("EOFError", EndOfInput),
        ("StopIteration", EndOfInput),
        ("with base 10: ''", EndOfInput),
        ("invalid literal for int", Parse),
        ("values to unpack", Parse),
        ("FileNotFoundError", MissingFile),
        ("ModuleNotFoundError", MissingModule),
        ("NameError", UndefinedName),
        ("UnboundLocalError", UndefinedName),
        ("NoneType", NoValue),
        ("empty sequence", EmptyCollection),
        ("argument is empty", EmptyCollection),
        ("changed size during iteration", ChangedWhileLooping),
        ("AttributeError", MissingMember),
        ("'str' object cannot be interpreted", TextAsNumber),
        ("can only concatenate str", TextAsNumber),
        ("'str' and 'int'", TextAsNumber),
        ("'int' and 'str'", TextAsNumber),
        ("slices, not str", TextAsNumber),
        ("non-int of type 'str'", TextAsNumber),
        ("TypeError", WrongType),
        ("ZeroDivisionError", DivisionByZero),
        ("OverflowError", Overflow),
    ],
};

pub const JVM: Reports = Reports {
    marker: "Exception in thread",
    signs: &[
        // The launcher speaks the user's language, but has the signature in each.
        ("public static void main(String[] args)", NoMain),
        ("ClassNotFoundException: Main", NoMain),
        ("OutOfMemoryError", OutOfMemory),
        ("StackOverflowError", Recursion),
        ("OutOfBoundsException: Index -", NegativeIndex),
        ("IndexOutOfBoundsException", Index),
        ("parse null string", EndOfInput),
        ("NumberFormatException: null", EndOfInput),
        ("StringTokenizer.<init>", EndOfInput),
        ("NumberFormatException", Parse),
        ("InputMismatchException", Parse),
        ("StringTokenizer.nextToken", Parse),
        ("java.util.Scanner", EndOfInput),
        ("ReadAfterEOFException", EndOfInput),
        ("FileNotFoundException", MissingFile),
        ("NoSuchFileException", MissingFile),
        ("ConcurrentModificationException", ChangedWhileLooping),
        ("NullPointerException", NoValue),
        ("by zero", DivisionByZero),
        ("overflow", Overflow),
    ],
};

pub const NODE: Reports = Reports {
    marker: "\n    at ",
    signs: &[
        ("heap out of memory", OutOfMemory),
        ("allocation failed", OutOfMemory),
        ("Maximum call stack", Recursion),
        ("ENOENT", MissingFile),
        ("Cannot find module", MissingModule),
        ("ReferenceError", UndefinedName),
        ("Assignment to constant", ConstantAssigned),
        ("Invalid array length", Parse),
        ("of undefined", NoValue),
        ("undefined is not iterable", NoValue),
        ("is not a function", MissingMember),
        ("TypeError", WrongType),
    ],
};
