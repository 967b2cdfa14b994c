//! BOJ saves Java as `Main.java`, builds it as Java 15 at the newest, starts the class `Main`, and
//! lets it open no file.
use super::{Ground, Inspection};
use crate::edit::token::{self, Kind, TokenLine};
use crate::edit::Syntax;
use crate::error::Result;
use crate::files;
use crate::message::Message;
use crate::problem::Case;
use crate::process::{self, Limits, Run};
use crate::solution::{main_class, Built, Line, Listing};

/// This grants what a solution might use, but no file.
const POLICY: &str = r#"grant {
    permission java.lang.RuntimePermission "*";
    permission java.lang.reflect.ReflectPermission "*";
    permission java.util.PropertyPermission "*", "read,write";
};"#;
/// To ask whether a file exists is refused by that policy too, but is not to open it.
const OPENERS: [&str; 5] = [
    "FileInputStream.<init>",
    "FileOutputStream.<init>",
    "RandomAccessFile.<init>",
    "newByteChannel",
    "newFileChannel",
];

impl Inspection<'_> {
    pub(super) fn refuse_java(&mut self) -> Result<()> {
        let solution = self.solution;
        let (Some(Syntax::Java), Some(built), Some(listing)) =
            (solution.syntax(), &solution.built, &solution.listing)
        else {
            return Ok(());
        };
        self.refuse_a_newer_java(built, listing)?;
        // A source that has neither of these words is spared the run that looks for a file.
        self.may_open_a_file = ["File", "Path"].iter().any(|it| listing.text.contains(it));
        let line_with = |words: [&str; 2]| {
            line_where(listing, |line, at| [line.at(at), line.at(at + 1)] == words)
        };
        let classes = main_class::all(built.folder.path())?;
        let started = main_class::best(&classes);
        let public = files::stem(built.copy.as_ref());
        if public != "Main" {
            let hint = message!("public-class-is-not-main", name = public);
            self.refuse(Ground::Compiling, hint, line_with(["class", &public]));
        }
        if let Some(line) = line_where(listing, |line, at| line.at(at) == "package") {
            self.refuse(Ground::Starting, message!("has-a-package"), Some(line));
        }
        let Some(started) = started else {
            let hint = listing
                .why_it_is_no_program()
                .unwrap_or(message!("no-main"));
            self.refuse(Ground::Starting, hint, None);
            return Ok(());
        };
        let name = main_class::without_the_package(&started.name);
        if name != "Main" && name != public {
            let line = line_with(["class", name.rsplit('$').next().unwrap_or(name)]);
            self.refuse(Ground::Starting, message!("class-is-not-main", name), line);
        }
        if !started.can_be_started {
            let line = line_with(["main", "("]);
            self.refuse(Ground::Starting, message!("main-cannot-start"), line);
        }
        Ok(())
    }

    /// A JDK that is older than a release refuses the flag itself, and then names no line.
    fn refuse_a_newer_java(&mut self, built: &Built, listing: &Listing) -> Result<()> {
        let Some(line) = listing.line_in(&built.renamed(&built.first_complaint)) else {
            return Ok(());
        };
        let folder = self.solution.workspace.scratch();
        files::write(&folder.path().join(&built.copy), &listing.text)?;
        let compiler = built.compiler("--release 15", folder.path())?;
        let run = process::run(self.solution.workspace, &compiler, "", Limits::GENEROUS)?;
        let complaint = built.renamed(&run.stderr);
        match complaint.split_once(": error: ") {
            Some((before, errors)) => {
                let line = before.lines().last().and_then(|it| listing.line_in(it));
                let words = first_error(errors);
                let (hint, line) =
                    record_in(listing).unwrap_or((message!("java-too-new", words), line));
                self.refuse(Ground::Compiling, hint, line);
            }
            None => self
                .notes
                .push(message!("choose-java-15", line = line.number)),
        }
        Ok(())
    }

    /// Runs the solution once under a security manager, which Java has up to version 23.
    pub(super) fn refuse_java_that_opens_a_file(&mut self, run: &Run, case: &Case) -> Result<()> {
        if !std::mem::take(&mut self.may_open_a_file) {
            return Ok(());
        }
        let policy = self.solution.workspace.scratch();
        files::write(policy.path(), POLICY)?;
        let flags = [
            "-Djava.security.manager".into(),
            format!("-Djava.security.policy={}", policy.path().display()).into(),
        ];
        let mut guarded = self.solution.clone();
        guarded.program.words.splice(1..1, flags);
        let without_files = self.terms.run(&guarded, case)?;
        let report = without_files.stderr.split_once("java.io.FilePermission");
        let opening = report.filter(|(_, calls)| OPENERS.iter().any(|it| calls.contains(it)));
        // A program that does without the file may well do so on BOJ too.
        let needs_it = !without_files.succeeded() || without_files.stdout != run.stdout;
        if let Some((_, calls)) = opening.filter(|_| needs_it) {
            self.refuse(
                Ground::Running,
                message!("opens-a-file"),
                self.solution.line_in(calls),
            );
        }
        Ok(())
    }
}

/// An older compiler takes a record for a method, so its errors do not name the feature.
pub fn record_in(listing: &Listing) -> Option<(Message, Option<Line>)> {
    let declares = |line: &TokenLine, at: usize| {
        line.at(at) == "record"
            && line.kind(at + 1) == Some(Kind::Word)
            && ["(", "<"].contains(&line.at(at + 2))
    };
    Some((
        message!("java-record"),
        Some(line_where(listing, declares)?),
    ))
}

/// After "cannot find symbol", javac names the symbol below the line that it quotes.
fn first_error(errors: &str) -> String {
    let mut lines = errors.lines();
    let error = lines.next().unwrap_or_default();
    let symbol = lines
        .nth(2)
        .and_then(|it| it.trim().strip_prefix("symbol:"));
    symbol.map_or(error.into(), |it| format!("{error}: {}", it.trim()))
}

fn line_where(listing: &Listing, holds: impl Fn(&TokenLine, usize) -> bool) -> Option<Line> {
    let lines = token::lines(&listing.text, Syntax::Java);
    let found = |line: &TokenLine| (0..line.tokens.len()).any(|at| holds(line, at));
    listing.line(1 + lines.iter().position(found)?)
}
