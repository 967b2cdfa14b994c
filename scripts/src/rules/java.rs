//! BOJ saves Java as `Main.java`, builds it as Java 8, 11 or 15, and starts the class `Main`.
use super::{Ground, Inspection};
use crate::edit::token::{respell, Kind, TokenLine};
use crate::edit::Syntax::Java;
use crate::error::Result;
use crate::process::{self, Limits};
use crate::solution::{main_class, Line, Listing};
use crate::{files, message::Message};

impl Inspection<'_> {
    pub(super) fn refuse_java(&mut self) -> Result<()> {
        let solution = self.solution;
        let (Some(Java), Some(built), Some(listing)) =
            (solution.syntax(), &solution.built, &solution.listing)
        else {
            return Ok(());
        };
        self.refuse_what_no_version_builds(listing)?;
        let line_with = |words: [&str; 2]| {
            listing.line_where(Java, |line, at| [line.at(at), line.at(at + 1)] == words)
        };
        let classes = main_class::all(built.folder.path())?;
        let started = main_class::best(&classes);
        let public = files::stem(built.copy.as_ref());
        if public != "Main" {
            let hint = message!("public-class-is-not-main", name = public);
            self.refuse(Ground::Compiling, hint, line_with(["class", &public]));
        }
        if let Some(line) = listing.line_where(Java, |line, at| line.at(at) == "package") {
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

    /// Most people choose Java 11, which is the first to be tried. A JDK that is older than a
    /// release refuses the flag itself, and then names no line.
    fn refuse_what_no_version_builds(&mut self, listing: &Listing) -> Result<()> {
        let built = self.solution.built();
        let Some(first) = listing.line_in(&built.renamed(&built.first_complaint)) else {
            let is_too_old = !built.accepted_by.contains("--release");
            let hidden = listing
                .line_where(Java, imports_what_java_9_hid)
                .filter(|_| is_too_old);
            self.notes
                .extend(hidden.map(|it| message!("choose-java-8", line = it.number)));
            return Ok(());
        };
        // Java 8 builds an import of its inner packages, but `--release 8` does not know them.
        let inner = listing.line_where(Java, is_in_an_inner_import);
        let blanked =
            |line: &TokenLine, at: usize| is_in_an_inner_import(line, at).then(String::new);
        let (text, release, note) = match &inner {
            Some(Line { number, .. }) => (
                respell(&listing.text, Java, blanked),
                8,
                message!("choose-java-8", line = number),
            ),
            None => (
                listing.text.clone(),
                15,
                message!("choose-java-15", line = first.number),
            ),
        };
        let folder = self.solution.workspace.scratch();
        files::write(&folder.path().join(&built.copy), &text)?;
        let javac = built.compiler(
            &format!("{} --release {release}", built.language.builds[1]),
            folder.path(),
        )?;
        let complaint = built
            .renamed(&process::run(self.solution.workspace, &javac, "", Limits::GENEROUS)?.stderr);
        let Some((before, errors)) = complaint.split_once(": error: ") else {
            self.notes.push(note);
            return Ok(());
        };
        let line = before.lines().last().and_then(|it| listing.line_in(it));
        let too_new = (message!("java-too-new", words = first_error(errors)), line);
        let (hint, line) = match inner {
            Some(_) => (message!("imports-an-inner-package"), inner),
            None => record_in(listing).unwrap_or(too_new),
        };
        self.refuse(Ground::Compiling, hint, line);
        Ok(())
    }
}

/// An editor adds such an import by mistake, when a name is completed.
fn is_in_an_inner_import(line: &TokenLine, at: usize) -> bool {
    let start = (0..at)
        .rfind(|&it| line.at(it) == ";")
        .map_or(0, |it| it + 1);
    let root = line.at(start + 1 + usize::from(line.at(start + 1) == "static"));
    line.at(start) == "import" && ["sun", "com", "jdk"].contains(&root)
}

/// Java 8 cannot be asked what its successors build. They keep `sun.misc`, a few classes at the top
/// of `sun.reflect`, and the packages of `com.sun` and `jdk` that are not called internal.
fn imports_what_java_9_hid(line: &TokenLine, at: usize) -> bool {
    let is_kept =
        line.at(at + 2) == "misc" || line.at(at + 2) == "reflect" && line.at(at + 5) == ";";
    let is_hidden = line.at(at) == "sun" && line.before(at) != "." && !is_kept;
    is_in_an_inner_import(line, at) && (is_hidden || line.at(at) == "internal")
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
        Some(listing.line_where(Java, declares)?),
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
