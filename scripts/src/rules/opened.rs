//! BOJ lets Java open no file, not even `/dev/stdin`. Here a file may well exist, so a run shows
//! whether the program needs it.
use super::{Ground, Inspection};
use crate::edit::token::{respell, Kind, TokenLine};
use crate::edit::{self, Syntax::Java};
use crate::error::Result;
use crate::process::{self, Budget, Run, Stop};
use crate::solution::{Line, Listing};
use crate::{problem::Case, text::tokens};
use std::{mem, path::Path, time::Duration};

/// This only keeps the compiler from hanging.
const TIME_FOR_THE_COPY: Duration = Duration::from_secs(300);

impl Inspection<'_> {
    /// This looks at the first case that ends well.
    pub(super) fn refuse_java_that_opens_a_file(&mut self, run: &Run, case: &Case) -> Result<()> {
        let listing = self.solution.listing.as_ref();
        let Some(listing) = listing.filter(|_| self.solution.syntax() == Some(Java)) else {
            return Ok(());
        };
        if mem::replace(&mut self.has_hidden_files, true) {
            return Ok(());
        }
        // A program with no class for files may only print a path.
        let has_such_a_class = listing.line_where(Java, is_a_class_for_files);
        let Some(named) = has_such_a_class.and(listing.line_where(Java, names_a_file)) else {
            return Ok(());
        };
        let may_be_changed = edit::risky_line(&listing.text, Java).is_none()
            && process::require_confinement(self.solution.workspace).is_ok();
        let line = if may_be_changed {
            self.line_that_fails_without_files(listing, named, run, case)?
        } else if listing.line_where(Java, is_standard_input).is_none() {
            // It has no other way to read its input.
            Some(named)
        } else if self.refusals.is_empty() {
            return Err(message!("file-may-be-opened", line = named.number).into());
        } else {
            None
        };
        if line.is_some() {
            self.refuse(Ground::Running, message!("opens-a-file"), line);
        }
        Ok(())
    }

    /// Runs a copy in which each string that names a file of this machine's leads nowhere. That
    /// copy may take paths that the user's program never does, so it is confined.
    fn line_that_fails_without_files(
        &self,
        listing: &Listing,
        named: Line,
        run: &Run,
        case: &Case,
    ) -> Result<Option<Line>> {
        let nowhere = |line: &TokenLine, at| names_a_file(line, at).then(|| r#""no/where""#.into());
        let text = respell(&listing.text, Java, nowhere);
        let budget = Budget::new(TIME_FOR_THE_COPY);
        let Some(copy) = self.solution.copy_with(&text, &budget)? else {
            return Ok(None);
        };
        let mut terms = self.terms;
        terms.limits = budget.cap(terms.limits);
        let again = terms.run(&copy, case)?;
        // A program that does without the file may well do so on BOJ too.
        let outputs = [&run.stdout, &*case.expected].map(tokens);
        let does_without = again.succeeded() && outputs.contains(&tokens(&again.stdout));
        let needs_it = matches!(again.usage.stop, Stop::Exit(_)) && !does_without;
        Ok(needs_it.then(|| listing.line_in(&again.stderr).unwrap_or(named)))
    }
}

fn is_standard_input(line: &TokenLine, at: usize) -> bool {
    line.at(at) == "in" && line.before(at) == "."
}

fn is_a_class_for_files(line: &TokenLine, at: usize) -> bool {
    line.at(at).starts_with("File") || ["Path", "Paths", "RandomAccessFile"].contains(&line.at(at))
}

fn names_a_file(line: &TokenLine, at: usize) -> bool {
    let text = line.at(at).trim_matches('"').replace(r"\\", r"\");
    let path = Path::new(&text);
    let is_a_path = line.kind(at) == Some(Kind::Text) && path.has_root();
    is_a_path && path.file_name().is_some() && path.exists()
}
