//! Each problem's page and programs, from `lessons`, and a page as a terminal shows it.
//!
//! A page is Markdown, in three parts between rules: the problem, the lesson, and links for those
//! who read it in the repository. Each block of Python has a twin that is both C++ and Java.
use super::{layout, words::Locale};

pub struct Page {
    pub number: &'static str,
    english: &'static str,
    korean: &'static str,
    /// Each pair is a language's extension, and the whole program in that language.
    programs: [(&'static str, &'static str); 3],
}

macro_rules! pages {
    ($($number:literal),*) => {
        &[$(Page {
            number: $number,
            english: include_str!(concat!("../../lessons/", $number, ".md")),
            korean: include_str!(concat!("../../lessons/", $number, ".ko.md")),
            programs: [
                ("py", include_str!(concat!("../../lessons/", $number, ".py"))),
                ("cpp", include_str!(concat!("../../lessons/", $number, ".cpp"))),
                ("java", include_str!(concat!("../../lessons/", $number, ".java"))),
            ],
        }),*]
    };
}

pub const PAGES: &[Page] = pages!("9084", "2624", "2294", "2293", "2091");

impl Page {
    pub fn problem(&self, locale: Locale) -> String {
        render(self.part(locale, 0), "py")
    }

    /// Returns the lesson, below the problem's title, with its code in the language of `extension`.
    pub fn lesson(&self, locale: Locale, extension: &str) -> String {
        let title = self.part(locale, 0).lines().next().unwrap_or_default();
        format!("{title}\n\n{}", render(self.part(locale, 1), extension))
    }

    pub fn program(&self, extension: &str) -> Option<&'static str> {
        let mut programs = self.programs.iter();
        programs.find(|it| it.0 == extension).map(|it| it.1)
    }

    fn part(&self, locale: Locale, place: usize) -> &'static str {
        let page = match locale {
            Locale::English => self.english,
            Locale::Korean => self.korean,
        };
        page.split("\n---\n").nth(place).unwrap_or_default()
    }
}

/// Prose is wrapped anew. A block of code loses only its fences, so that it can be pasted.
fn render(markdown: &str, extension: &str) -> String {
    let unwanted = if extension == "py" { "cpp" } else { "python" };
    let mut blocks = Vec::new();
    for (place, piece) in markdown.split("```").enumerate() {
        if place % 2 == 1 {
            let (language, code) = piece.split_once('\n').unwrap_or_default();
            blocks.extend((language != unwanted).then(|| code.trim_end().to_string()));
        } else {
            let paragraphs = piece.split("\n\n").map(str::trim);
            let shown = paragraphs.filter(|it| !it.is_empty() && !it.starts_with("<!--"));
            blocks.extend(shown.map(reflow));
        }
    }
    blocks.join("\n\n")
}

/// Wraps a paragraph anew, or a list whose items go on in indented lines.
fn reflow(paragraph: &str) -> String {
    if !paragraph.starts_with("- ") {
        return layout::wrap(&paragraph.replace('\n', " "), 0);
    }
    let items = paragraph.replace("\n  ", " ");
    let items: Vec<String> = items.lines().map(|item| layout::wrap(item, 2)).collect();
    items.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::ALL;

    #[test]
    fn each_problem_has_a_page_with_its_sample_that_fits_a_screen() {
        assert_eq!(PAGES.len(), ALL.len());
        for (page, definition) in PAGES.iter().zip(ALL) {
            assert_eq!(page.number, definition.number());
            let sample = definition.generated().unwrap().remove(0);
            for locale in [Locale::English, Locale::Korean] {
                let problem = page.problem(locale) + "\n\n";
                for text in [&sample.input, &sample.expected] {
                    assert!(problem.contains(&format!("\n\n{text}\n")), "{problem}");
                }
                let programs = page.programs.map(|it| it.1).concat();
                let [python, java] = ["py", "java"].map(|it| page.lesson(locale, it) + "\n");
                assert!(java.contains(";\n") && !java.contains("range(") && !java.contains("//"));
                assert!(!python.contains("(int "));
                for line in (problem + &python + &java + &programs).lines() {
                    assert!(layout::width(line) < layout::COLUMNS, "{line}");
                }
            }
        }
    }

    #[test]
    fn both_languages_have_the_same_code_tables_and_sections() {
        let shape = |page: &str| {
            let page = page.replace("동전  0", "coin  0");
            let code: Vec<String> = page
                .split("```")
                .skip(1)
                .step_by(2)
                .map(Into::into)
                .collect();
            (
                code,
                page.matches("\n## ").count(),
                page.matches("\n- ").count(),
            )
        };
        for page in PAGES {
            assert_eq!(shape(page.english), shape(page.korean));
        }
    }
}
