//! One solution on one problem: the verdict, what goes with it, and all of that as JSON.
use super::words::{self, Locale, Topic};
use super::{json, notes, story, terminal};
use crate::diagnose::{self, Effort, Finding, Story};
use crate::error::{Complaint, Error, Result};
use crate::judge::{Judging, Record, Trial, Verdict};
use crate::message::{Message, Progress};
use crate::problem::Problem;
use crate::solution::{self, Language, Listing, Solution, Source};
use crate::workspace::Workspace;
use std::time::Duration;

pub struct Outcome<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    language: Option<&'static Language>,
    /// If the solution does not compile.
    pub complaint: Option<(Complaint, Finding)>,
    pub judging: Judging,
    pub story: Option<Story>,
    /// But for the one on the encoding, which comes before them.
    pub notes: Vec<Message>,
}

impl<'a> Outcome<'a> {
    /// Builds the source. If that gives no solution, the outcome is a compile error.
    pub fn start(
        workspace: &'a Workspace,
        problem: &'a Problem,
        source: &'a Source,
        chosen: Option<&'static Language>,
    ) -> Result<(Outcome<'a>, Option<Solution<'a>>)> {
        let (solution, complaint) = match Solution::prepare(workspace, problem, source, chosen) {
            Err(Error::Compile(complaint)) => {
                let finding = diagnose::explain_complaint(&complaint, Listing::of(source).as_ref());
                (None, Some((complaint, finding)))
            }
            prepared => (Some(prepared?), None),
        };
        let language = match (&solution, source) {
            (None, Source::File(path)) => chosen.or(solution::language_of(path).ok()),
            _ => solution.as_ref().and_then(|it| it.language),
        };
        let outcome = Outcome {
            problem,
            source,
            language,
            complaint,
            judging: Judging::default(),
            story: None,
            notes: Vec::new(),
        };
        Ok((outcome, solution))
    }

    /// Finds the story of the failure, if there is one.
    pub fn explain(
        &mut self,
        solution: &Solution,
        effort: Effort,
        progress: Progress,
    ) -> Result<()> {
        if let Some(failure) = self.failure() {
            let story = diagnose::diagnose(self.problem, solution, failure, effort, progress)?;
            self.notes.extend(story.gave_up.iter().cloned());
            self.story = Some(story);
        }
        Ok(())
    }

    pub fn failure(&self) -> Option<&Trial> {
        self.judging.failure.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        match self.complaint {
            Some(_) => Verdict::CompileError,
            None => self.judging.verdict(),
        }
    }

    /// The name of the case at this place. Those that an installed judge generates have English
    /// names and no file, so in Korean they go by their numbers.
    pub fn case_name(&self, place: usize) -> String {
        match self.problem.folder.is_none() && Locale::current() == Locale::Korean {
            true => words::say(&message!("label-numbered-case", number = place + 1)),
            false => self.judging.records[place].name.clone(),
        }
    }

    /// The place of the first case that did not pass, if the solution fails.
    pub fn place_of_the_failure(&self) -> Option<usize> {
        let name = &self.failure()?.case.name;
        self.judging.records.iter().position(|it| it.name == *name)
    }

    pub fn finding(&self) -> Option<&Finding> {
        let of_the_story = self.story.as_ref().map(|story| &story.finding);
        of_the_story.or(self.complaint.as_ref().map(|it| &it.1))
    }

    pub fn hint(&self) -> Option<&Message> {
        self.finding()?.hint.as_ref()
    }

    /// What the runs show, and then each cause to check.
    pub fn hint_in_words(&self) -> Option<(String, Vec<String>)> {
        let (hint, detail) = (self.hint()?, &self.finding()?.detail);
        let topic = Topic {
            extension: self.language.map(|it| it.extensions[0]),
            problem: self.problem.definition.map(|it| it.number()),
        };
        let shown: Vec<String> = [hint].into_iter().chain(detail).map(words::say).collect();
        Some((shown.join(" "), words::checks(hint, topic)))
    }

    /// The longest time and the most memory of any run that counts.
    pub fn peaks(&self) -> (Duration, u64) {
        let counts = |it: &&Record| it.verdict == Verdict::Accepted || self.failure().is_some();
        let usages = || {
            self.judging
                .records
                .iter()
                .filter(counts)
                .map(|it| it.usage)
        };
        let cpu = usages().map(|usage| usage.cpu).max().unwrap_or_default();
        (
            cpu,
            usages().map(|usage| usage.memory_kb).max().unwrap_or(0),
        )
    }

    /// Says what cannot wait: that the file is not UTF-8, and that it does not compile.
    pub fn tell_first_things(&self, json: bool) {
        if let Some(note) = notes::on_the_encoding(self) {
            terminal::tell(json, &terminal::note(&note));
        }
        if let Some((complaint, _)) = &self.complaint {
            terminal::tell(json, &story::of_a_complaint(self, complaint));
        }
    }

    /// What tells of a failure. Each is null where it does not apply.
    pub fn failure_fields(&self) -> [(&'static str, String); 7] {
        let shown = self
            .story
            .as_ref()
            .map(|story| &story.trial)
            .or(self.failure());
        let hint = self
            .hint_in_words()
            .map(|(shown, checks)| [vec![shown], checks].concat().join(" "));
        let line = self.finding().and_then(|it| it.line.as_ref());
        let complaint = self.complaint.as_ref().map(|it| &*it.0.output);
        [
            (
                "input",
                json::string_or_null(shown.map(|it| &*it.case.input)),
            ),
            (
                "expected",
                json::string_or_null(shown.map(|it| &*it.case.expected)),
            ),
            (
                "actual",
                json::string_or_null(shown.map(|it| &*it.run.stdout)),
            ),
            ("hint", json::string_or_null(hint.as_deref())),
            (
                "hint_id",
                json::string_or_null(self.hint().map(|hint| hint.id)),
            ),
            (
                "line",
                json::or_null(line.map(|line| line.number.to_string())),
            ),
            (
                "stderr",
                json::string_or_null(complaint.or(shown.map(|it| &*it.run.stderr))),
            ),
        ]
    }

    pub fn json(&self) -> String {
        let case = |record: &Record| {
            json::object(&[
                ("name", json::string(&record.name)),
                ("verdict", json::string(record.verdict.code())),
                ("cpu_ms", record.usage.cpu.as_millis().to_string()),
                ("memory_kb", record.usage.memory_kb.to_string()),
            ])
        };
        let file = match self.source {
            Source::File(path) => Some(path.to_string_lossy()),
            _ => None,
        };
        let on_the_encoding = notes::on_the_encoding(self);
        let notes = on_the_encoding.iter().chain(&self.notes);
        let [input, expected, actual, hint, hint_id, line, stderr] = self.failure_fields();
        json::object(&[
            ("problem", json::string(&self.problem.name)),
            ("verdict", json::string(self.verdict().code())),
            ("cases", json::array(self.judging.records.iter().map(case))),
            hint,
            ("file", json::string_or_null(file.as_deref())),
            input,
            expected,
            actual,
            (
                "notes",
                json::array(notes.map(|note| json::string(&words::say(note)))),
            ),
            hint_id,
            line,
            stderr,
        ])
    }
}

pub fn millis(cpu: Duration) -> String {
    format!("{} ms", cpu.as_millis())
}

pub fn megabytes(kb: u64) -> String {
    format!("{:.1} MB", kb as f64 / 1024.0)
}
