//! BOJ stops a program that creates a file. Here that shows in the folder where it runs, which also
//! takes its temporary files.
use super::{Ground, Inspection};
use crate::edit::token::{Kind, TokenLine};
use crate::files;
use std::path::{Path, PathBuf};
use std::{fs, time::SystemTime};

#[derive(Clone, PartialEq)]
pub struct Contents {
    paths: Vec<PathBuf>,
    /// This also tells of a file that was created and then removed.
    changed: Option<SystemTime>,
}

impl Contents {
    pub fn of(folder: &Path) -> Contents {
        Contents {
            paths: files::list(folder).unwrap_or_default(),
            changed: fs::metadata(folder).and_then(|it| it.modified()).ok(),
        }
    }
}

impl Inspection<'_> {
    /// Takes stock of the folder, and refuses a change to it if the last run `counts`.
    pub(super) fn refuse_a_written_file(&mut self, counts: bool) {
        let now = self.solution.program.folder.as_deref().map(Contents::of);
        let before = std::mem::replace(&mut self.contents, now.clone());
        let Some((before, now)) = before.zip(now).filter(|it| counts && it.0 != it.1) else {
            return;
        };
        let new = now.paths.iter().find(|path| !before.paths.contains(path));
        let line = new.and_then(|path| {
            let name = files::name(path);
            let names_it = |line: &TokenLine, at: usize| {
                line.kind(at) == Some(Kind::Text) && line.at(at).contains(&*name)
            };
            let syntax = self.solution.language?.nearest_syntax();
            self.solution.listing.as_ref()?.line_where(syntax, names_it)
        });
        self.refuse(Ground::Running, message!("creates-a-file"), line);
    }
}
