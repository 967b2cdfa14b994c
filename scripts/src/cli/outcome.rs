//! One solution on one problem: the verdict, what goes with it, and all of that as JSON.
use super::{json, terminal};
use crate::diagnose::Story;
use crate::judge::{Judging, Record, Trial, Verdict};
use crate::problem::Problem;
use crate::solution::{Solution, Source};
use std::time::Duration;

const NOT_UTF_8: &str =
    "this file is not UTF-8, which may be the cause; save it as UTF-8 (in VS Code, \"Save with \
     Encoding\"; in Notepad or Visual Studio, \"Save As\") and try again";
const OTHER_LAYOUT: &str = "the values are right, but their spaces and line ends differ from the \
                            expected output, and a strict judge could refuse them";

pub struct Outcome<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    /// The compiler's, if the solution does not compile.
    pub complaint: Option<String>,
    pub judging: Judging,
    pub notes: Vec<String>,
    pub story: Option<Story>,
}

impl<'a> Outcome<'a> {
    pub fn new(problem: &'a Problem, source: &'a Source) -> Outcome<'a> {
        Outcome {
            problem,
            source,
            complaint: None,
            judging: Judging::default(),
            notes: Vec::new(),
            story: None,
        }
    }

    pub fn failure(&self) -> Option<&Trial> {
        self.judging.failure.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.complaint, self.failure()) {
            (Some(_), _) => Verdict::CompileError,
            (None, failure) => failure.map_or(Verdict::Accepted, |it| it.verdict),
        }
    }

    pub fn hint(&self) -> Option<&str> {
        self.story.as_ref()?.hint.as_deref()
    }

    /// The longest time and the most memory of any run.
    pub fn peaks(&self) -> (Duration, Option<u64>) {
        let usages = || self.judging.records.iter().map(|record| record.usage);
        let cpu = usages().map(|usage| usage.cpu).max().unwrap_or_default();
        (cpu, usages().flat_map(|usage| usage.memory_kb).max())
    }

    /// What a failed solution must hear before anything else.
    pub fn encoding_note(&self) -> Option<&'static str> {
        (self.verdict() != Verdict::Accepted && self.source.is_damaged()).then_some(NOT_UTF_8)
    }

    /// Takes a finished judging, and what there is to say about it.
    pub fn conclude(&mut self, judging: Judging, solution: &Solution, tool: &str) {
        self.notes = solution.objections();
        if let Some((stated, fair)) = judging.raised {
            self.notes.push(format!(
                "the time limit on this machine is {fair:?}, not {stated:?}"
            ));
        }
        if let Some(excused) = &judging.excused {
            self.notes.push(format!(
                "a legal input exists on which it is too slow, though BOJ has none so heavy; {} \
                 heavier ones were skipped, and the lesson has the faster method",
                excused.skipped
            ));
        }
        let is_python = solution.language.is_some_and(|it| it.name == "Python");
        match judging.verdict() {
            Verdict::Accepted if judging.passed_in_another_layout => {
                self.notes.push(OTHER_LAYOUT.into())
            }
            Verdict::TimeLimit if is_python && matches!(self.source, Source::File(_)) => {
                let (problem, file) = (&self.problem.name, super::target::spelling(self.source));
                self.notes
                    .push(format!("PyPy may pass: {tool} {problem}{file} --lang pypy"));
            }
            _ => {}
        }
        self.judging = judging;
    }

    /// Says what cannot wait: that the file is not UTF-8, and that it does not compile.
    pub fn tell_first_things(&self, json: bool) {
        if let Some(note) = self.encoding_note() {
            terminal::tell(json, &terminal::wrap(&format!("note: {note}")));
        }
        if let Some(complaint) = &self.complaint {
            let (code, name) = (
                terminal::paint(self.verdict()),
                terminal::one_line(&self.problem.name),
            );
            let title = format!("{code} {name} does not compile");
            terminal::tell(json, &terminal::excerpt(&title, complaint, 20));
        }
    }

    /// The input, both outputs and the hint. They are null if nothing failed.
    pub fn failure_fields(&self) -> [(&'static str, String); 4] {
        let shown = self
            .story
            .as_ref()
            .map(|story| &story.trial)
            .or(self.failure());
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
            ("hint", json::string_or_null(self.hint())),
        ]
    }

    pub fn json(&self) -> String {
        let case = |record: &Record| {
            let usage = record.usage;
            json::object(&[
                ("name", json::string(&record.name)),
                ("verdict", json::string(record.verdict.code())),
                ("cpu_ms", usage.cpu.as_millis().to_string()),
                (
                    "memory_kb",
                    json::or_null(usage.memory_kb.map(|kb| kb.to_string())),
                ),
            ])
        };
        let file = match self.source {
            Source::File(path) => Some(path.to_string_lossy()),
            _ => None,
        };
        let gave_up = self
            .story
            .iter()
            .flat_map(|story| &story.gave_up)
            .map(String::as_str);
        let notes = self
            .encoding_note()
            .into_iter()
            .chain(self.notes.iter().map(String::as_str));
        let notes = notes.map(json::string).chain(gave_up.map(json::string));
        let [input, expected, actual, hint] = self.failure_fields();
        json::object(&[
            ("problem", json::string(&self.problem.name)),
            ("verdict", json::string(self.verdict().code())),
            ("cases", json::array(self.judging.records.iter().map(case))),
            hint,
            ("file", json::string_or_null(file.as_deref())),
            input,
            expected,
            actual,
            ("notes", json::array(notes)),
        ])
    }
}

pub fn millis(cpu: Duration) -> String {
    format!("{} ms", cpu.as_millis())
}

/// Windows has no figure.
pub fn megabytes(kb: Option<u64>) -> String {
    kb.map_or("- MB".into(), |kb| format!("{:.1} MB", kb as f64 / 1024.0))
}
