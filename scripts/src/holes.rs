//! Looks for holes in the stored cases, by editing our own right programs.
//!
//! An edit that passes every light case, and then fails a seeded input, is a wrong program that
//! would be accepted. That input's kind should become a stored case.
use crate::edit::{self, Edit, Syntax};
use crate::problem::{limited, Asks, Case, Coin, Definition, Question, ALL, UNLIMITED};
use crate::{files, random::Random, text::tokens, threads};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const SEEDED_INPUTS: usize = 1000;
const AIMED_INPUTS: usize = 500;
const MOST_WAYS: u64 = (1 << 31) - 2;
/// Each edit is built alone, so a long source gets only this many, the likeliest first.
const MOST_EDITS: usize = 600;

enum Fate {
    NotBuilt,
    Rejected,
    NoDifferent,
    Hole(String),
}

#[test]
#[ignore = "takes up to an hour, and needs g++"]
fn no_edit_of_a_right_program_passes_the_light_cases_and_fails_another_input() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut holes = Vec::new();
    for &definition in ALL {
        let mut light = definition.generated().unwrap();
        light.retain(|case| definition.steps_beyond_boj(&case.input).is_none());
        let seeded = definition.random_cases(1).take(SEEDED_INPUTS).flatten();
        let further: Vec<Case> = aimed_inputs(definition).into_iter().chain(seeded).collect();

        let mut cargo = Command::new(env!("CARGO"));
        let bundle = cargo.args(["xtask", "bundle", definition.name, "--stdout"]);
        let bundle = String::from_utf8(bundle.output().unwrap().stdout).unwrap();
        let lesson = root.join(format!("scripts/lessons/{}.cpp", definition.number()));
        let lesson = files::read(&lesson).unwrap();
        for (source, syntax) in [(bundle, Syntax::Rust), (lesson, Syntax::Cpp)] {
            let experiment = Experiment {
                folder: root.join("target/holes"),
                syntax,
                light: &light,
                further: &further,
            };
            print!("{} in {syntax:?}: ", definition.name);
            holes.extend(experiment.try_every_edit(&source));
        }
    }
    assert!(holes.is_empty(), "{holes:#?}");
}

struct Experiment<'a> {
    folder: PathBuf,
    syntax: Syntax,
    light: &'a [Case],
    further: &'a [Case],
}

impl Experiment<'_> {
    /// Prints how the edits fared, and gives each hole.
    fn try_every_edit(&self, source: &str) -> Vec<String> {
        assert!(matches!(self.fate(0, source, &[]), Fate::NoDifferent));
        let unedited = fs::read(self.binary(0)).unwrap();
        let mut edits = edit::edits(source, self.syntax);
        // A bundle ends with its reader, whose edits mostly change how illegal input is refused.
        let lines = source.lines().take_while(|line| *line != "pub mod input {");
        let last_line = lines.count();
        edits.retain(|edit| edit.line <= last_line);
        edits.truncate(MOST_EDITS);
        let numbered: Vec<(usize, &Edit)> = edits.iter().enumerate().collect();
        let shares = threads::in_shares(&numbered, |share| -> Vec<(&Edit, Fate)> {
            let worker = share[0].0;
            let fate = |edit: &Edit| self.fate(worker, &edit.apply(source), &unedited);
            share.iter().map(|&&(_, edit)| (edit, fate(edit))).collect()
        });
        let fates: Vec<(&Edit, Fate)> = shares.into_iter().flatten().collect();
        let (mut built, mut rejected, mut alike, mut holes) = (fates.len(), 0, 0, Vec::new());
        for (edit, fate) in fates {
            match fate {
                Fate::NotBuilt => built -= 1,
                Fate::Rejected => rejected += 1,
                Fate::NoDifferent => alike += 1,
                Fate::Hole(input) => holes.push(format!("{edit:?} fails {input:?}")),
            }
        }
        let tried = edits.len();
        println!("{tried} edits, {built} built, {rejected} rejected, {alike} no different");
        holes.iter().for_each(|hole| println!("    {hole}"));
        holes
    }

    fn fate(&self, worker: usize, source: &str, unedited: &[u8]) -> Fate {
        let binary = self.binary(worker);
        let (file, compiler): (&str, &[&str]) = match self.syntax {
            Syntax::Rust => ("main.rs", &["rustc", "-O", "--edition", "2021"]),
            _ => ("main.cpp", &["g++", "-O2"]),
        };
        files::write(&binary.with_file_name(file), source).unwrap();
        let mut build = Command::new(compiler[0]);
        build.args(&compiler[1..]).arg(file).arg("-o").arg(&binary);
        let built = build.current_dir(files::folder_of(&binary)).output();
        if !built.unwrap().status.success() {
            return Fate::NotBuilt;
        } else if fs::read(&binary).unwrap() == unedited {
            return Fate::NoDifferent;
        } else if !self.light.iter().all(|case| passes(&binary, case)) {
            return Fate::Rejected;
        }
        match self.further.iter().find(|case| !passes(&binary, case)) {
            Some(case) => Fate::Hole(case.input.to_string()),
            None => Fate::NoDifferent,
        }
    }

    fn binary(&self, worker: usize) -> PathBuf {
        self.folder.join(format!("{worker}/main"))
    }
}

/// The judge runs a program through a copy of itself, which a unit test's binary is not. So the
/// shell sets the limit here. Our programs take milliseconds, and only an edit that never ends
/// meets it.
fn passes(binary: &Path, case: &Case) -> bool {
    let input = binary.with_extension("in");
    files::write(&input, &case.input).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -t 1; exec \"$0\""]).arg(binary);
    let run = shell.stdin(File::open(&input).unwrap()).output().unwrap();
    run.status.success() && tokens(&String::from_utf8_lossy(&run.stdout)) == tokens(&case.expected)
}

/// Returns inputs whose answers are near 2^31, which random ones seldom are.
fn aimed_inputs(definition: &Definition) -> Vec<Case> {
    if definition.asks != Asks::Ways {
        return Vec::new();
    }
    let mut random = Random(1);
    let has_stocks = definition.has_stocks();
    let drawn = std::iter::repeat_with(|| near_the_largest_answer(&mut random, has_stocks));
    let legal = drawn.flat_map(|question| definition.case(&[question.sorted()]));
    legal.take(AIMED_INPUTS).collect()
}

/// Returns a question whose answer is legal, though its table has far larger cells. Its coins are
/// multiples of one step, and `rest` is an amount that they pay in nearly 2^31 ways.
fn near_the_largest_answer(random: &mut Random, has_stocks: bool) -> Question {
    let (step, kinds) = (random.between(1, 6), 4 + random.skewed(95));
    let (largest, most) = (kinds + random.skewed(100), random.skewed(1000));
    let mut values = random.distinct(kinds, 1, largest);
    values.iter_mut().for_each(|value| *value *= step);
    let mut stock = |most: u64| {
        if has_stocks {
            random.skewed(most)
        } else {
            UNLIMITED
        }
    };
    let rows = values.into_iter().map(|value| (value, stock(most)));
    let mut question = limited(10_000, rows);
    let stock = stock(3);
    let rest = question
        .clone()
        .with_largest_payable_amount(MOST_WAYS)
        .amount;
    let worth = question
        .coins
        .iter()
        .map(|coin| coin.value.saturating_mul(coin.stock));
    let worth = worth.fold(0, u64::saturating_add);
    match random.between(0, 2) {
        // One large coin is added, after which `rest` is left to pay.
        0 if step > 1 => {
            question.amount = 9991 + random.between(0, 9);
            let value = question.amount.saturating_sub(rest).max(1);
            question.coins.push(Coin { value, stock });
        }
        // Choosing the coins to pay also chooses those to keep. So the whole stock's worth less
        // `rest` has as many ways as `rest` has.
        1 if worth <= 10_000 + rest => question.amount = (worth - rest).max(1),
        // One small coin is added, so that the answer is the sum of only a few large cells.
        _ => {
            let value = random.between(1, step);
            question.coins.push(Coin { value, stock });
            question = question.with_largest_payable_amount(MOST_WAYS);
        }
    }
    question
}
