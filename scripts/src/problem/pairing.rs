//! Pairs each input with its answer, by their paths alone.
//!
//! An answer's path is its input's, with a word for "input" swapped for a word for "answer". So
//! `1.in` goes with `1.out`, `input1.txt` with `Output1.txt`, and `in/1.txt` with `out/1.txt`.
//! Among the files that are then left, the last extension may differ too.
use crate::{files, text};
use std::collections::{BTreeMap, BTreeSet};

const INPUT_WORDS: [&str; 5] = ["in", "inp", "input", "inputs", "입력"];
const ANSWER_WORDS: [&str; 10] = [
    "ans", "out", "sol", "output", "outputs", "answer", "answers", "expected", "출력", "정답",
];
/// Where a file has several partners, these swaps win, in this order. A learner's own output is
/// often saved as `.out`, so `.ans` comes before it.
const USUAL_SWAPS: [(&str, &str); 5] = [
    ("in", "ans"),
    ("in", "out"),
    ("in", "sol"),
    ("input", "output"),
    ("inputs", "outputs"),
];

/// A source, a statement or a setting has one of these extensions, or one of these names.
const OTHER_EXTENSIONS: &str =
    "c cc cpp cxx c++ h hpp py pyc java class jar kt js cjs mjs ts rs go \
    cs swift rb sh bat cmd ps1 exe o obj pdb md tex pdf html htm css hwp docx png jpg jpeg gif svg \
    yaml yml toml json xml ini cfg lock iml sln vcxproj ctd viva db";
const OTHER_NAMES: &str = "readme license makefile statement problem";

/// A pair holds the files of one case, as places in the list of paths.
pub struct Pair {
    pub input: usize,
    pub answer: usize,
    /// These are the files that would have been its answer, had that one not been there.
    pub rivals: Vec<usize>,
}

/// This measures how far an answer's path is from an input's. The fields count in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    differs_in_letter_case: bool,
    swaps: usize,
    /// A swap in the file's name is nearer than one in a folder's.
    words_after_the_last_swap: usize,
    place_among_usual_swaps: usize,
}

/// This is one file's path, cut into words and what stands between them.
struct Spelling<'a> {
    file: usize,
    pieces: Vec<&'a str>,
}

pub fn is_plainly_no_case(path: &str) -> bool {
    let (extension, stem) = (files::extension(path.as_ref()), files::stem(path.as_ref()));
    // In `t.in.c`, as in `t.in.a` and `t.in.b`, the last part only numbers the case.
    let inner = files::extension(stem.as_ref().as_ref());
    if is_among(&INPUT_WORDS, &inner) || is_among(&ANSWER_WORDS, &inner) {
        return false;
    }
    let is_text = extension.is_empty() || extension == "txt";
    text::is_among(OTHER_EXTENSIONS, &extension)
        || is_text && text::is_among(OTHER_NAMES, &stem.to_ascii_lowercase())
}

/// Each of `paths` has `/` between its parts. No file is in two pairs.
pub fn pairs(paths: &[String]) -> Vec<Pair> {
    let (mut pairs, mut taken) = (Vec::new(), BTreeSet::new());
    for ignores_extensions in [false, true] {
        let mut groups: BTreeMap<String, Vec<Spelling>> = BTreeMap::new();
        for (file, path) in paths.iter().enumerate().filter(|it| !taken.contains(&it.0)) {
            let stem = match path.rsplit_once('.') {
                Some((stem, extension)) if ignores_extensions && !extension.contains('/') => {
                    Some(stem)
                }
                _ => None,
            };
            for pieces in [path.as_str()].into_iter().chain(stem).map(pieces) {
                let group = groups.entry(skeleton(&pieces)).or_default();
                group.push(Spelling { file, pieces });
            }
        }
        let mut matches: Vec<(Distance, usize, usize)> = Vec::new();
        for group in groups.values() {
            for (input, answer) in group.iter().flat_map(|a| group.iter().map(move |b| (a, b))) {
                let found = distance(input, answer, paths);
                matches.extend(found.map(|distance| (distance, input.file, answer.file)));
            }
        }
        matches.sort();
        let mut found: BTreeMap<usize, Pair> = BTreeMap::new();
        for &(_, input, answer) in &matches {
            if !taken.contains(&input) && !taken.contains(&answer) {
                taken.extend([input, answer]);
                let rivals = Vec::new();
                found.insert(
                    input,
                    Pair {
                        input,
                        answer,
                        rivals,
                    },
                );
            }
        }
        for (_, input, answer) in matches {
            if let Some(pair) = found.get_mut(&input) {
                pair.rivals.extend(taken.insert(answer).then_some(answer));
            }
        }
        pairs.extend(found.into_values());
    }
    pairs
}

/// A word is a run of letters, and a capital after a small letter starts a new one.
fn pieces(path: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut previous) = (Vec::new(), 0, ' ');
    for (at, c) in path.char_indices() {
        let goes_on = previous.is_alphabetic() && c.is_alphabetic();
        if at > 0 && (!goes_on || previous.is_lowercase() && c.is_uppercase()) {
            pieces.push(&path[start..at]);
            start = at;
        }
        previous = c;
    }
    pieces.push(&path[start..]);
    pieces
}

fn is_among(words: &[&str], piece: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(piece))
}

/// Returns what an input's path and its answer's have in common. No file's name holds a NUL.
fn skeleton(pieces: &[&str]) -> String {
    let blanked = |piece: &&str| {
        let has_a_role = is_among(&INPUT_WORDS, piece) || is_among(&ANSWER_WORDS, piece);
        if has_a_role {
            "\0".into()
        } else {
            piece.to_lowercase()
        }
    };
    pieces.iter().map(blanked).collect()
}

/// Returns `None` unless the second file can be the answer to the first.
fn distance(input: &Spelling, answer: &Spelling, paths: &[String]) -> Option<Distance> {
    let both: Vec<(&str, &str)> =
        std::iter::zip(input.pieces.clone(), answer.pieces.clone()).collect();
    let is_swap = |(ours, theirs): &(&str, &str)| ours.to_lowercase() != theirs.to_lowercase();
    let swaps: Vec<&(&str, &str)> = both.iter().filter(|it| is_swap(it)).collect();
    let (first, last) = (
        both.iter().position(is_swap)?,
        both.iter().rposition(is_swap)?,
    );
    let is_in_a_folders_name = input.pieces[first..].contains(&"/");
    let has_a_source = [input, answer]
        .iter()
        .any(|it| is_plainly_no_case(&paths[it.file]));
    let leads_to_an_answer =
        |(from, to): &&(&str, &str)| is_among(&INPUT_WORDS, from) && is_among(&ANSWER_WORDS, to);
    if !swaps.iter().all(leads_to_an_answer) || (has_a_source && !is_in_a_folders_name) {
        return None;
    }
    let (from, to) = (both[last].0.to_lowercase(), both[last].1.to_lowercase());
    let usual = USUAL_SWAPS.iter().position(|swap| *swap == (&from, &to));
    Some(Distance {
        differs_in_letter_case: both.iter().any(|it| it.0 != it.1 && !is_swap(it)),
        swaps: swaps.len(),
        words_after_the_last_swap: both.len() - last,
        place_among_usual_swaps: usual.unwrap_or(USUAL_SWAPS.len()),
    })
}
