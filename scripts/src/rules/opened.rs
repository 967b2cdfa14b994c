//! BOJ lets Java open no file, not even `/dev/stdin`. Here a file may well exist, so a run shows
//! whether the program needs it.
use super::{Ground, Inspection};
use crate::edit::token::{respell, Kind, TokenLine};
use crate::edit::Syntax::Java;
use crate::process::{Run, Stop};
use crate::solution::{BuildMode, Line};
use crate::{problem::Case, text::tokens};
use std::{mem, path::Path};

impl Inspection<'_> {
    /// The first case that ends well is run again, with each string that names a file of this
    /// machine's made to lead nowhere.
    pub(super) fn refuse_java_that_opens_a_file(&mut self, run: &Run, case: &Case) {
        if self.solution.syntax() == Some(Java) && !mem::replace(&mut self.has_hidden_files, true) {
            if let Some(line) = self.line_that_needs_a_file(run, case) {
                self.refuse(Ground::Running, message!("opens-a-file"), Some(line));
            }
        }
    }

    fn line_that_needs_a_file(&self, run: &Run, case: &Case) -> Option<Line> {
        let listing = self.solution.listing.as_ref()?;
        // A program with no class for files may only print a path.
        listing.line_where(Java, is_a_class_for_files)?;
        let line = listing.line_where(Java, names_a_file)?;
        let nowhere = |line: &TokenLine, at| names_a_file(line, at).then(|| r#""no/where""#.into());
        let text = respell(&listing.text, Java, nowhere);
        let without_files = self.solution.rebuilt(&text, BuildMode::AsOnBoj).ok()?;
        let again = self.terms.run(&without_files, case).ok()?;
        // A program that does without the file may well do so on BOJ too.
        let outputs = [&run.stdout, &*case.expected].map(tokens);
        let does_without = again.succeeded() && outputs.contains(&tokens(&again.stdout));
        let needs_it = matches!(again.usage.stop, Stop::Exit(_)) && !does_without;
        needs_it.then(|| listing.line_in(&again.stderr).unwrap_or(line))
    }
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
