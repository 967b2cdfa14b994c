//! Every way in which a command can stop short of a verdict.
use std::path::{Path, PathBuf};
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// The call asks for something that makes no sense.
    Usage(String),
    File {
        path: PathBuf,
        cause: io::Error,
    },
    /// A file says something that cannot be used. The place is its path, and perhaps a line.
    Content {
        place: String,
        why: String,
    },
    /// An input that its problem's statement does not allow.
    Illegal(String),
    MissingTool {
        language: &'static str,
        tool: &'static str,
    },
    CannotRun {
        program: String,
        why: String,
    },
    /// What needs it.
    NeedsCheckout(&'static str),
    NeedsDefinition {
        what: &'static str,
        problem: String,
    },
    /// The compiler's complaint. This alone is the solution's fault.
    Compile(String),
}

impl Error {
    /// For `map_err`.
    pub fn about(path: &Path) -> impl Fn(io::Error) -> Error + '_ {
        move |cause| Error::File {
            path: path.into(),
            cause,
        }
    }

    pub fn content(place: impl fmt::Display, why: impl Into<String>) -> Error {
        Error::Content {
            place: place.to_string(),
            why: why.into(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Usage(why) | Error::Illegal(why) | Error::Compile(why) => f.write_str(why),
            Error::File { path, cause } => write!(f, "{}: {cause}", path.display()),
            Error::Content { place, why } => write!(f, "{place}: {why}"),
            Error::MissingTool { language, tool } => {
                write!(
                    f,
                    "{language} needs `{tool}`, and no working one is on the PATH"
                )
            }
            Error::CannotRun { program, why } => write!(f, "cannot run {program:?}: {why}"),
            Error::NeedsCheckout(what) => write!(
                f,
                "{what} needs a checkout of the project; `git clone` the repository that this \
                 judge came from, and run the command inside that folder"
            ),
            Error::NeedsDefinition { what, problem } => write!(
                f,
                "{what} needs a definition of the problem, with a validator and an oracle, and \
                 {problem} is only a folder of cases; see \"Add a problem\" in scripts/README.md"
            ),
        }
    }
}

impl std::error::Error for Error {}
