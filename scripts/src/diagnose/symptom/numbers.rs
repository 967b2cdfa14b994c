//! Patterns in how the printed numbers differ from the right ones.
use crate::diagnose::lab::Lab;
use crate::problem::{Asks, Question};
use crate::text::{self, tokens};

/// A pattern in fewer answers than this may be chance.
const SEVERAL: usize = 3;

/// The line printed for one question.
struct Answer {
    question: Question,
    right: Vec<i64>,
    text: String,
    /// Empty unless the text is as many whole numbers as the right answer.
    found: Vec<i64>,
}

impl Answer {
    fn is_payable(&self, asks: Asks) -> bool {
        match asks {
            Asks::Fewest => self.right != [-1],
            _ => self.right.iter().any(|&number| number > 0),
        }
    }

    /// The right number and the one found.
    fn pair(&self) -> Option<(i64, i64)> {
        Some((self.right[0], *self.found.first()?))
    }
}

pub struct Answers {
    asks: Asks,
    right: Vec<Answer>,
    wrong: Vec<Answer>,
}

impl Answers {
    pub fn new(lab: &Lab) -> Answers {
        let numbers = |words: &[&str]| -> Vec<i64> {
            let parsed: Option<Vec<i64>> = words.iter().map(|word| word.parse().ok()).collect();
            parsed.unwrap_or_default()
        };
        let mut all = Vec::new();
        for trial in lab.trials.iter().filter(|trial| trial.run.succeeded()) {
            let (expected, actual) = (tokens(&trial.case.expected), tokens(&trial.run.stdout));
            let questions = lab.questions(trial);
            let width = (expected.len() / questions.len().max(1)).max(1);
            let lines = expected.chunks(width).zip(actual.chunks_exact(width));
            all.extend(
                questions
                    .into_iter()
                    .zip(lines)
                    .map(|(question, (right, found))| Answer {
                        question,
                        right: numbers(right),
                        text: text::cut(&found.join(" ")),
                        found: numbers(found),
                    }),
            );
        }
        // A user's own case may expect something that is no number.
        all.retain(|answer| !answer.right.is_empty());
        let (right, wrong) = all.into_iter().partition(|it| it.found == it.right);
        let asks = lab.definition.asks;
        Answers { asks, right, wrong }
    }

    fn all_wrong(&self, test: impl Fn(&Answer) -> bool) -> bool {
        !self.wrong.is_empty() && self.wrong.iter().all(test)
    }

    fn all_wrong_pairs(&self, test: impl Fn(i64, i64) -> bool) -> bool {
        self.all_wrong(|it| it.pair().is_some_and(|(right, found)| test(right, found)))
    }

    /// A rule that gives every wrong answer from the right one.
    pub fn exact_pattern(&self) -> Option<String> {
        match self.asks {
            Asks::Ways => self
                .modulus()
                .or_else(|| self.shift())
                .or_else(|| self.unpayable()),
            Asks::Fewest => self
                .wrapped()
                .or_else(|| self.shift())
                .or_else(|| self.unpayable()),
            Asks::Most => self.unpayable(),
        }
    }

    fn wrapped(&self) -> Option<String> {
        let has_wrapped = |it: &Answer| it.pair().is_some_and(|(_, found)| found < -(1 << 30));
        let text = "it prints a huge negative number, so a sum has overflowed; adding 1 to an \
                    \"infinity\" near the largest integer does that, so use a smaller one such as \
                    100001";
        self.wrong.iter().any(has_wrapped).then(|| text.into())
    }

    fn unpayable(&self) -> Option<String> {
        if !self.all_wrong(|it| !it.is_payable(self.asks)) {
            return None;
        }
        let (found, right) = (&self.wrong[0].text, text::join(&self.wrong[0].right, " "));
        let is_like_infinity =
            |it: &Answer| it.pair().is_none_or(|(_, n)| n > it.question.amount as i64);
        let advice = match self.asks {
            Asks::Fewest if self.all_wrong(is_like_infinity) => {
                "test the last cell against the same \"infinity\" that the table starts with, \
                 using `>=` in case it has grown"
            }
            _ => "check how such an amount is marked in the table, and the test before the print",
        };
        Some(format!(
            "it is wrong only where the amount cannot be paid, printing {found} in place of \
             {right}; {advice}"
        ))
    }

    /// Every answer that can be paid is off by the same amount or factor.
    fn shift(&self) -> Option<String> {
        let payable = |it: &&Answer| it.is_payable(self.asks);
        let all = self.wrong.iter().chain(&self.right).filter(payable);
        let pairs: Vec<(i64, i64)> = all.map(Answer::pair).collect::<Option<_>>()?;
        let &(right, found) = pairs.first().filter(|(right, found)| right != found)?;
        let (gap, factor) = (found.checked_sub(right)?, found.checked_div(right)?);
        let how = if pairs
            .iter()
            .all(|&(right, found)| right.checked_add(gap) == Some(found))
        {
            format!(
                "{} too {}",
                gap.abs(),
                if gap > 0 { "large" } else { "small" }
            )
        } else if pairs
            .iter()
            .all(|&(right, found)| right.checked_mul(factor) == Some(found))
        {
            format!("{factor} times the right one")
        } else {
            return None;
        };
        (pairs.len() >= SEVERAL).then(|| {
            format!(
                "wherever the amount can be paid, the answer is {how}; check the base case, what \
                 the update adds, and what is printed"
            )
        })
    }

    fn modulus(&self) -> Option<String> {
        let pairs: Vec<(i64, i64)> = self.wrong.iter().map(Answer::pair).collect::<Option<_>>()?;
        let largest = self
            .right
            .iter()
            .chain(&self.wrong)
            .map(|it| it.found[0])
            .max()?;
        let gap = pairs
            .iter()
            .map(|(right, found)| right.saturating_sub(*found))
            .min()?;
        // The modulus divides each gap, and is above every number that was printed.
        let divisors = (1..=1000)
            .filter(|parts| gap % parts == 0)
            .map(|parts| gap / parts);
        let mut moduli = divisors.filter(|&modulus| modulus > largest.max(100));
        let fits = |modulus: &i64| pairs.iter().all(|(right, found)| right % modulus == *found);
        let modulus = moduli.find(fits).filter(|_| pairs.len() >= SEVERAL)?;
        Some(format!(
            "each wrong answer is the right one modulo {modulus}; the problem asks for no modulus, \
             and its answer needs 31 bits"
        ))
    }

    /// For a solution that passes every tiny input.
    pub fn only_when_large(&self) -> String {
        let is_given_up = self.asks == Asks::Fewest && self.all_wrong_pairs(|_, found| found == -1);
        let places = match self.asks {
            _ if is_given_up => {
                "it prints -1 there, so check that \"infinity\" is above every possible answer, \
                 which is up to 10000, and then each array's size"
            }
            Asks::Ways => {
                "check each array's size against the bounds, any fixed limit on a loop, and \
                 anything that narrows, rounds or reduces a count"
            }
            _ => {
                "check each array's size against the bounds, any fixed limit on a loop or a \
                 search, and that \"infinity\" is large enough"
            }
        };
        format!("it is right on every tiny input, and wrong on this larger one; {places}")
    }

    /// The side on which the wrong answers lie.
    pub fn tendency(&self) -> Option<String> {
        let text = match self.asks {
            Asks::Ways => self.tendency_of_a_count(),
            Asks::Fewest => self.tendency_of_the_fewest(),
            Asks::Most => self.tendency_of_a_payment(),
        };
        text.map(Into::into)
    }

    fn tendency_of_a_count(&self) -> Option<&'static str> {
        if self.all_wrong_pairs(|right, found| (0..right).contains(&found)) {
            Some(
                "every wrong count is too small, so some ways are missed; compare your table with \
                 the right one to find which, and check each loop's bounds and each condition",
            )
        } else if self.all_wrong_pairs(|right, found| found > right) {
            Some(
                "every wrong count is too large, so some way is counted twice, or something that \
                 is no way is counted; compare your table with the right one, and check its \
                 starting values and which cells the update reads",
            )
        } else {
            None
        }
    }

    fn tendency_of_the_fewest(&self) -> Option<&'static str> {
        let is_impossible = |right: i64, found: i64| found != -1 && (right == -1 || found < right);
        if self.all_wrong_pairs(|_, found| found == -1) {
            Some(
                "every wrong answer is -1 for an amount that can be paid, so some payments are \
                 never tried or are thrown away; check each loop's bounds, and the final test",
            )
        } else if self.all_wrong_pairs(|right, found| right > 0 && (found == -1 || found > right)) {
            Some(
                "every wrong answer takes more coins than needed, or finds no payment, so the best \
                 one is missed or overwritten; each cell must keep its minimum over every coin",
            )
        } else if self.all_wrong_pairs(is_impossible) {
            Some(
                "every wrong answer is one that no payment achieves; check the table's starting \
                 values, that an amount which cannot be paid never passes for a cheap one, and \
                 that each coin adds 1",
            )
        } else {
            None
        }
    }

    fn tendency_of_a_payment(&self) -> Option<&'static str> {
        let used = |it: &Answer| -> Vec<((u64, u64), i128)> {
            let counts = it.found.iter().map(|&count| i128::from(count));
            it.question.coins.iter().copied().zip(counts).collect()
        };
        let worth = |it: &Answer| {
            used(it)
                .iter()
                .map(|(coin, n)| i128::from(coin.0) * n)
                .sum::<i128>()
        };
        let misses = |it: &Answer| ![0, it.question.amount.into()].contains(&worth(it));
        let overdraws = |it: &Answer| used(it).iter().any(|(coin, n)| *n > coin.1.into());
        if self.wrong.iter().any(|it| it.found.is_empty()) {
            None
        } else if self.wrong.iter().any(misses) {
            Some(
                "some payments that it prints do not add up to the amount; the order is 1, 5, 10, \
                 25",
            )
        } else if self.wrong.iter().any(overdraws) {
            Some("some payments that it prints use more of a coin than there are")
        } else {
            Some(
                "it finds no payment, or one with too few coins, so the best is never tried or not \
                 kept",
            )
        }
    }
}
