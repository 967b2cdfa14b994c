//! Every way in which a command can stop short of judging a case.
use crate::message::Message;
use std::io::{self, ErrorKind};
use std::path::Path;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// The call, a file or a tool is at fault, and the message tells the user how.
    Told(Message),
    /// The solution does not compile. Of all errors, only this one is a verdict.
    Compile(Complaint),
    /// An input is not legal, or a benchmark failed. Only `data` and `bench` show this, in English.
    Maintenance(String),
}

/// A complaint says why a source gives no program.
#[derive(Debug, Default)]
pub struct Complaint {
    /// This is what the compiler printed.
    pub output: String,
    /// This is our own explanation, where the compiler gives none.
    pub cause: Option<Message>,
}

impl Complaint {
    pub fn first_error(&self) -> &str {
        let is_error = |line: &&str| line.contains("error") || line.contains("Error");
        let first = self.output.lines().find(is_error);
        first.or(self.output.lines().next()).unwrap_or_default()
    }
}

impl Error {
    pub fn about(path: &Path) -> impl Fn(io::Error) -> Error + '_ {
        move |cause| {
            let path = path.display();
            Error::Told(match cause.kind() {
                ErrorKind::NotFound => message!("file-not-found", path),
                ErrorKind::PermissionDenied => message!("file-forbidden", path),
                ErrorKind::IsADirectory => message!("file-is-a-folder", path),
                _ => message!("file-failed", path, cause),
            })
        }
    }

    pub fn from_compiler_output(output: String) -> Error {
        Error::Compile(Complaint {
            output,
            cause: None,
        })
    }

    pub fn unbuildable(cause: Message) -> Error {
        Error::Compile(Complaint {
            cause: Some(cause),
            ..Complaint::default()
        })
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Error {
        Error::Told(message)
    }
}
