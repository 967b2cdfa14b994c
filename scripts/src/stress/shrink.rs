//! Makes a failing input smaller, while it stays legal and gets the same verdict.
use crate::cases::{self, Case};
use crate::judge::{Trial, Verdict};
use crate::problems::{Problem, Question};
use crate::{random::Random, solution::Solution, terminal, Result};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(20);
const TINY_DRAWS: u64 = 3000;
const TINY_RUNS: usize = 200;

struct Shrinker<'a> {
    problem: &'a Problem,
    solution: Solution,
    best: Trial,
    tried: HashSet<String>,
    started: Instant,
}

pub fn shrink(problem: &Problem, solution: &Solution, failure: Trial) -> Result<Trial> {
    let mut lenient = solution.clone();
    if failure.verdict == Verdict::TimeLimit {
        // An input right at the limit would not fail again.
        lenient.limits.cpu = lenient.limits.cpu * 3 / 2;
    }
    let mut shrinker = Shrinker {
        problem,
        solution: lenient,
        best: failure,
        tried: HashSet::new(),
        started: Instant::now(),
    };
    shrinker.descend()?;
    // Edits stop at the first input that none improves; a fresh tiny one may be smaller still.
    let mut random = Random(0);
    let draws = (0..TINY_DRAWS).map(|draw| problem.random_case(&mut random, 4 + draw % 16));
    let mut tiny = draws.collect::<Result<Vec<Case>>>()?;
    tiny.sort_by_cached_key(|case| (case.size().1, case.input.clone()));
    tiny.dedup_by(|a, b| a.input == b.input);
    for case in tiny.into_iter().take(TINY_RUNS) {
        if shrinker.offer(case.input)? {
            shrinker.descend()?;
        }
    }
    match shrinker.best.verdict {
        // Report it under the true limit.
        Verdict::TimeLimit => Trial::new(solution, &shrinker.best.case).map(|again| {
            if again.verdict == Verdict::TimeLimit {
                again
            } else {
                shrinker.best
            }
        }),
        _ => Ok(shrinker.best),
    }
}

impl Shrinker<'_> {
    /// Whether `input` is the new best.
    fn offer(&mut self, input: String) -> Result<bool> {
        let (numbers, sum) = self.best.case.size();
        let is_worth_a_run = self.started.elapsed() < PATIENCE
            && cases::size(&input) < (numbers, sum)
            && self.tried.insert(input.clone());
        let Some(Ok(case)) = is_worth_a_run.then(|| Case::answered(self.problem, input)) else {
            return Ok(false);
        };
        terminal::progress(&format!(
            "shrinking: {numbers} numbers that add up to {sum}"
        ));
        let trial = Trial::new(&self.solution, &case)?;
        let fails_alike = trial.verdict == self.best.verdict;
        if fails_alike {
            self.best = trial;
        }
        Ok(fails_alike)
    }

    fn descend(&mut self) -> Result<()> {
        // After a success the edits go on from where they were, and start over only at the end.
        let mut resume = 0;
        // A user's case may be illegal, and then it stays as it is.
        'edit: while let Ok(questions) = self
            .problem
            .parse(&self.best.case.input, &mut Default::default())
        {
            let simpler = questions.iter().enumerate().flat_map(|(at, question)| {
                let (before, after) = (&questions[..at], &questions[at + 1..]);
                edits(question).map(move |edited| [before, &[edited], after].concat())
            });
            let candidates = removals(&questions).into_iter().chain(simpler);
            for (place, candidate) in candidates.enumerate().skip(resume) {
                if self.offer((self.problem.write)(&candidate))? {
                    resume = place;
                    continue 'edit;
                }
            }
            if std::mem::take(&mut resume) == 0 {
                break;
            }
        }
        Ok(())
    }
}

/// `items` without a run of them, from half down to one.
fn removals<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let len = items.len();
    let without = |size: usize| {
        let starts = (0..len).step_by(size);
        starts.map(move |start| [&items[..start], &items[len.min(start + size)..]].concat())
    };
    steps(len as u64 / 2)
        .flat_map(|size| without(size as usize))
        .collect()
}

/// `most`, then each power of two below it, descending.
fn steps(most: u64) -> impl Iterator<Item = u64> {
    let powers = (0..u64::BITS).rev().map(|shift| 1 << shift);
    let smaller = powers.filter(move |&power| power < most);
    (most > 0).then_some(most).into_iter().chain(smaller)
}

/// Smaller questions, the boldest first.
fn edits(question: &Question) -> impl Iterator<Item = Question> {
    let Question { amount, coins } = question;
    let mut edits = Vec::new();
    let mut add = |change: &dyn Fn(&mut Question)| {
        let mut edited = question.clone();
        change(&mut edited);
        edits.push(edited);
    };
    for fewer in removals(coins) {
        add(&|edited| edited.coins = fewer.clone());
    }
    for divisor in [10, 5, 3, 2] {
        add(&|edited| {
            edited.amount = amount.div_ceil(divisor);
            edited
                .coins
                .iter_mut()
                .for_each(|coin| coin.0 = coin.0.div_ceil(divisor));
        });
    }
    for step in steps(amount - 1) {
        add(&|edited| edited.amount -= step);
    }
    for (at, &(value, stock)) in coins.iter().enumerate() {
        // Paying some coins in advance keeps the amount's residue.
        for paid in steps(amount / value) {
            add(&|edited| edited.amount -= paid * value);
            add(&|edited| {
                edited.amount -= paid * value;
                edited.coins[at].1 = stock.saturating_sub(paid);
            });
        }
        for step in steps(value - 1) {
            add(&|edited| edited.coins[at].0 -= step);
            add(&|edited| {
                edited.coins[at].0 -= step;
                edited.amount = amount.saturating_sub(step);
            });
        }
        // An unlimited stock is not written, so edits to it are never smaller.
        for step in steps(stock).filter(|_| stock < u64::MAX) {
            add(&|edited| edited.coins[at].1 -= step);
        }
    }
    edits.into_iter()
}
