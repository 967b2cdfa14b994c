//! A case of a suite. A large one stays on disk until it is run, so ten take the memory of two.
use super::{case::Case, Bounds, Comparison, Definition};
use crate::error::{Error, Result};
use crate::files;
use crate::text::{self, tokens};
use std::path::{Path, PathBuf};

/// No legal case of our own problems comes near this.
const MOST_BYTES_KEPT: usize = 64 << 10;

#[derive(Clone)]
pub struct Stored {
    pub name: String,
    /// This is the case's [`Case::size`].
    pub size: (usize, u64),
    pub is_legal: bool,
    /// The answer in its file is wrong, and the case has the right one.
    pub is_corrected: bool,
    /// This replaces the problem's own.
    pub comparison: Option<Comparison>,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Memory(Case),
    Disk(Files),
}

#[derive(Clone)]
pub struct Files {
    pub input: PathBuf,
    pub answer: PathBuf,
    /// The cases of our own problems are tidied, and may not be empty. In any other problem, a
    /// blank may mean something.
    pub definition: Option<&'static Definition>,
}

impl Stored {
    pub fn generated(case: Case) -> Stored {
        Stored {
            name: case.name.clone(),
            size: case.size(),
            is_legal: case.is_legal,
            is_corrected: false,
            comparison: None,
            place: Place::Memory(case),
        }
    }

    /// Reads the case once, so that a file which cannot be read is an error before any run.
    pub fn read(name: String, files: Files) -> Result<Stored> {
        let (case, is_corrected) = files.case(name)?;
        let is_large = case.input.len() + case.expected.len() > MOST_BYTES_KEPT;
        let mut stored = Stored {
            is_corrected,
            ..Stored::generated(case)
        };
        if is_large {
            stored.place = Place::Disk(files);
        }
        Ok(stored)
    }

    pub fn load(&self) -> Result<Case> {
        match &self.place {
            Place::Memory(case) => Ok(case.clone()),
            Place::Disk(files) => Ok(files.case(self.name.clone())?.0),
        }
    }

    /// Returns the case if it keeps to the statement of one of our problems, and so is small.
    pub fn if_legal(&self) -> Option<&Case> {
        match &self.place {
            Place::Memory(case) if case.is_legal => Some(case),
            _ => None,
        }
    }
}

impl Files {
    /// A legal input gets the oracle's answer, and so the problem's own layout. This also says
    /// whether that has other values than the file.
    fn case(&self, name: String) -> Result<(Case, bool)> {
        let (input, written) = (self.read(&self.input)?, self.read(&self.answer)?);
        let right = self
            .definition
            .map(|it| it.answer(&input, &mut Bounds::default()));
        let is_legal = right.as_ref().is_none_or(Result::is_ok);
        let (is_corrected, expected) = match right {
            Some(Ok(right)) => (tokens(&right) != tokens(&written), right),
            Some(Err(_)) => (false, text::with_single_blanks(&written)),
            None => (false, written),
        };
        let case = Case {
            name,
            input: input.into(),
            expected: expected.into(),
            path: Some(self.input.clone()),
            is_legal,
        };
        Ok((case, is_corrected))
    }

    pub fn has_the_same_answer_as(&self, other: &Path) -> bool {
        let tidy = |path: &Path| self.read(path).ok().map(|it| text::tidy(&it));
        tidy(other) == tidy(&self.answer)
    }

    fn read(&self, path: &Path) -> Result<String> {
        // Reading a named pipe would wait for ever.
        if files::is_special(path) {
            return Err(Error::about(path)(std::io::ErrorKind::Unsupported.into()));
        }
        let file = files::decode(path)?;
        if file.is_damaged {
            Err(message!("case-not-utf-8", path = path.display()).into())
        } else if self.definition.is_none() {
            Ok(file.text.lines().flat_map(|line| [line, "\n"]).collect())
        } else if file.text.trim().is_empty() {
            Err(message!("case-empty", path = path.display()).into())
        } else {
            Ok(text::tidy(&file.text))
        }
    }
}
