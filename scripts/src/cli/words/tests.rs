//! Holds both tables to the messages in the source, and to each other.
use super::*;
use crate::bundle::scan::{scan, Token};
use crate::{edit, files, problem, solution::LANGUAGES};
use std::{collections::BTreeSet, path::Path};

const METHODS: [&str; 5] = ["table", "recursion", "memo", "queue", "neither"];
const LOCALES: [Locale; 2] = [Locale::English, Locale::Korean];

/// Returns the id of every message that is made below `path`, and the names of its arguments.
fn uses(path: &Path) -> Vec<(String, BTreeSet<String>)> {
    if path.is_dir() {
        return files::list(path)
            .unwrap()
            .iter()
            .flat_map(|it| uses(it))
            .collect();
    } else if files::extension(path) != "rs" {
        return Vec::new();
    }
    let tokens = scan("", &files::read(path).unwrap()).unwrap();
    let code: Vec<&Token> = tokens.iter().filter(|token| token.is_code()).collect();
    let is_use = |&at: &usize| code[at - 2].text == "message" && code[at - 1].text == "!";
    let read = |open: usize| {
        let (mut depth, mut names) = (0, BTreeSet::new());
        for pair in code[open..].windows(2) {
            depth += pair[0].nesting();
            match (depth, &*pair[0].text, &*pair[1].text) {
                (0, ..) => break,
                (1, ",", name) if name != ")" => _ = names.insert(name.into()),
                _ => {}
            }
        }
        (code[open + 1].text.trim_matches('"').into(), names)
    };
    (2..code.len()).filter(is_use).map(read).collect()
}

fn placeholders(entry: &Entry) -> BTreeSet<String> {
    let texts = entry.checks.iter().chain([&entry.text]);
    let starts = texts.flat_map(|text| text.split('{').skip(1));
    let names = starts.filter_map(|start| Some(start.split_once('}')?.0));
    names
        .filter(|name| name.starts_with(char::is_alphabetic))
        .map(Into::into)
        .collect()
}

#[test]
fn each_table_has_just_the_messages_in_use_with_just_their_arguments() {
    let mut used = BTreeSet::from_iter(uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
    // A rule's reason may use either of its two arguments.
    for id in edit::reasons() {
        let entry = Locale::English.table().get(id).expect(id);
        let mut names = placeholders(entry);
        names.retain(|name| name == "old" || name == "new");
        used.insert((id.into(), names));
    }
    for locale in LOCALES {
        let entries = locale.table().iter();
        let entries = entries.map(|(id, entry)| (id.to_string(), placeholders(entry)));
        let entries: BTreeSet<_> = entries.collect();
        let odd: Vec<_> = used.symmetric_difference(&entries).collect();
        assert!(odd.is_empty(), "{locale:?}: {odd:?}");
    }
}

#[test]
fn both_tables_have_the_same_checks_for_known_topics() {
    let tags = |entry: &Entry| -> Vec<Vec<String>> {
        let groups = |check: &String| {
            let groups = check.split("] ").take_while(|it| it.starts_with('['));
            groups
                .flat_map(|it| it[1..].split(' '))
                .map(Into::into)
                .collect()
        };
        entry.checks.iter().map(groups).collect()
    };
    let extensions = LANGUAGES.iter().map(|it| it.extensions[0]);
    let known: Vec<&str> = extensions
        .chain(problem::ALL.iter().map(|it| it.number()))
        .chain(METHODS)
        .collect();
    for (id, english) in Locale::English.table() {
        assert_eq!(tags(english), tags(&Locale::Korean.table()[id]), "{id}");
        assert!(
            tags(english)
                .concat()
                .iter()
                .all(|tag| known.contains(&&**tag) || tag.starts_with(['+', '-'])),
            "{id}"
        );
    }
}

/// The hints whose ids start with `recursion` are given only to a source that has one.
#[test]
fn advice_on_a_method_is_kept_to_sources_that_have_it() {
    for (id, entry) in Locale::English.table() {
        for check in entry.checks.iter().filter(|_| !id.starts_with("recursion")) {
            let names_one = |text: &str| {
                text.split(|c: char| !c.is_alphabetic())
                    .any(|it| METHODS.contains(&it))
            };
            let tags: String = check
                .split_inclusive("] ")
                .take_while(|it| it.starts_with('['))
                .collect();
            assert_eq!(names_one(check), names_one(&tags), "{id}: {check}");
        }
    }
}

/// To mark an amount as seen mends a search for a minimum, and spoils a count.
#[test]
fn only_a_search_for_the_fewest_coins_is_told_to_mark_what_it_has_seen() {
    let method = Some(Method {
        has_a_queue: true,
        ..Method::default()
    });
    let entry = &Locale::English.table()["search-explodes"];
    for definition in problem::ALL {
        let topic = Topic {
            problem: Some(definition.number()),
            method,
            ..Topic::default()
        };
        let mut checks = entry.checks.iter().filter_map(|it| if_possible(it, topic));
        assert_eq!(
            checks.any(|it| it.contains("mark")),
            definition.asks == problem::Asks::Fewest
        );
    }
}

/// Korean picks these by the sound of the word before them, which a placeholder does not tell.
#[test]
fn no_particle_that_varies_follows_a_placeholder() {
    for (id, entry) in Locale::Korean.table() {
        for text in entry.checks.iter().chain([&entry.text]) {
            let mut rests = text
                .split('}')
                .skip(1)
                .map(|it| it.trim_start_matches(['`', '"']));
            let varies = |rest: &str| {
                rest.starts_with(['은', '는', '이', '가', '을', '를', '과', '와', '으', '로'])
            };
            assert!(
                !rests.any(|rest| varies(rest) && !rest.starts_with("가지")),
                "{id}"
            );
        }
    }
}

#[test]
fn a_check_is_kept_to_its_language_problem_and_method_and_arguments_stay_text() {
    let check = "[c cpp] [2294] [table memo] text";
    let table = Method {
        has_a_table: true,
        ..Method::default()
    };
    let queue = Method {
        has_a_queue: true,
        ..Method::default()
    };
    for (extension, problem, method, is_possible) in [
        (Some("c"), Some("2294"), Some(table), true),
        (None, Some("2294"), Some(table), true),
        (Some("c"), Some("2294"), Some(queue), false),
        (Some("c"), Some("2294"), None, false),
        (Some("py"), Some("2294"), Some(table), false),
        (Some("c"), Some("9084"), Some(table), false),
        (Some("c"), None, Some(table), false),
    ] {
        let kept = if_possible(
            check,
            Topic {
                extension,
                problem,
                method,
                source: "",
            },
        );
        assert_eq!(kept, is_possible.then_some("text"));
    }
    let message = message!("file-failed", path = "{cause}", cause = "b");
    assert_eq!(fill("{path}, {cause} {}", &message), "{cause}, b {}");
}

#[test]
fn a_check_is_left_out_where_the_source_rules_it_out() {
    let (reading, slow) = ("reading-fails", "slow-when-large");
    for (id, extension, source, advice, is_given) in [
        (
            reading,
            "java",
            "in.nextInt(); in.nextLine();",
            "nextLine",
            true,
        ),
        (
            reading,
            "java",
            "in.nextInt(); in.nextLine();",
            "trim",
            false,
        ),
        (reading, "java", "in.readLine();", "nextLine", false),
        (reading, "java", "in.readLine();", "trim", true),
        (slow, "py", "@lru_cache\n", "128", true),
        (
            slow,
            "py",
            "@functools.lru_cache(maxsize=1000)",
            "128",
            true,
        ),
        (slow, "py", "@lru_cache(maxsize = None)", "128", false),
        (slow, "py", "@lru_cache(None)", "128", false),
        (slow, "py", "@cache", "128", false),
    ] {
        let topic = Topic {
            extension: Some(extension),
            source,
            ..Topic::default()
        };
        let checks = Locale::English.table()[id].checks.iter();
        let mut checks = checks.filter_map(|it| if_possible(it, topic));
        assert_eq!(checks.any(|it| it.contains(advice)), is_given, "{source}");
    }
}
