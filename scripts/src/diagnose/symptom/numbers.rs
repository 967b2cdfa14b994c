//! Patterns in how the printed numbers differ from the right ones.
use crate::diagnose::class::{self, Class};
use crate::diagnose::lab::Lab;
use crate::judge::Trial;
use crate::message::Message;
use crate::problem::{Asks, Coin, Question};
use crate::text::{self, tokens};

/// A pattern in fewer answers than this may be chance.
const SEVERAL: usize = 3;

/// An answer is the line that was printed for one question.
struct Answer {
    question: Question,
    is_payable: bool,
    right: Vec<i64>,
    text: String,
    /// This is empty unless the text is whole numbers.
    found: Vec<i64>,
}

impl Answer {
    /// Returns no answers unless the output has as many values as the right one.
    fn all_in(lab: &Lab, trial: &Trial) -> Vec<Answer> {
        let numbers = |words: &[&str]| -> Vec<i64> {
            let parsed: Option<Vec<i64>> = words.iter().map(|word| word.parse().ok()).collect();
            parsed.unwrap_or_default()
        };
        let (expected, actual) = (tokens(&trial.case.expected), tokens(&trial.run.stdout));
        let questions = lab.questions(trial);
        let width = (expected.len() / questions.len().max(1)).max(1);
        let lines = expected.chunks(width).zip(actual.chunks(width));
        let answer = |(question, (right, found)): (Question, (&[&str], &[&str]))| Answer {
            question,
            is_payable: class::is_payable(lab.definition.asks, &right.join(" ")),
            right: numbers(right),
            text: text::cut(&found.join(" ")),
            found: numbers(found),
        };
        let answers = questions.into_iter().zip(lines).map(answer);
        // A user's own case may expect something that is no number.
        let is_usable = |it: &Answer| expected.len() == actual.len() && !it.right.is_empty();
        answers.filter(is_usable).collect()
    }

    /// Returns the right number and the one that was printed.
    fn pair(&self) -> Option<(i64, i64)> {
        Some((self.right[0], *self.found.first()?))
    }

    fn is_like_infinity(&self) -> bool {
        self.pair()
            .is_none_or(|(_, found)| found > self.question.amount as i64)
    }

    /// Returns whether it says that the amount cannot be paid, with -1 or an "infinity". A number
    /// that is only a little above the amount may be a count that went wrong.
    fn gives_up(&self) -> bool {
        let is_no_count = |found: i64| found == -1 || found > 100 * self.question.amount as i64;
        self.pair().is_none_or(|(_, found)| is_no_count(found))
    }
}

pub struct Answers {
    asks: Asks,
    right: Vec<Answer>,
    wrong: Vec<Answer>,
    /// This is the first wrong answer in the output that the user sees.
    shown: Option<Answer>,
}

impl Answers {
    pub fn new(lab: &Lab, class: Class, shown: &Trial) -> Answers {
        let all = lab
            .runs()
            .answered(class)
            .into_iter()
            .flat_map(|it| Answer::all_in(lab, it));
        let (right, wrong) = all.partition(|it| it.found == it.right);
        Answers {
            asks: lab.definition.asks,
            right,
            wrong,
            shown: Answer::all_in(lab, shown)
                .into_iter()
                .find(|it| it.found != it.right),
        }
    }

    /// Returns whether every wrong answer says that the amount cannot be paid.
    pub fn give_up(&self) -> bool {
        self.wrong.iter().all(Answer::gives_up)
    }

    /// Looks for a rule that gives every wrong answer from the right one.
    pub fn exact_pattern(&self) -> Option<Message> {
        let shown = self.shown.as_ref()?;
        self.shift().or_else(|| {
            // A payment that cannot be has a fault of its own, which says more.
            let is_only_there =
                self.asks != Asks::Most && self.wrong.iter().all(|it| !it.is_payable);
            let (found, right) = (&shown.text, text::join(&shown.right, " "));
            let plain = || message!("wrong-when-unpayable", found, right);
            is_only_there.then(|| self.infinity_printed().unwrap_or_else(plain))
        })
    }

    /// This holds if every wrong answer is a number that no count of coins could reach, in place of
    /// -1.
    pub fn infinity_printed(&self) -> Option<Message> {
        let shown = self.shown.as_ref()?;
        let holds = self.asks == Asks::Fewest && self.wrong.iter().all(Answer::is_like_infinity);
        holds.then(|| message!("infinity-printed", found = shown.text))
    }

    /// This holds if the answer is too large by the same gap wherever the amount can be paid.
    pub fn shift(&self) -> Option<Message> {
        let (right, found) = self.shown.as_ref()?.pair()?;
        let gap = found.checked_sub(right)?;
        let all = self.wrong.iter().chain(&self.right);
        let payable = all.filter(|it| it.is_payable);
        let pairs: Vec<(i64, i64)> = payable.map(Answer::pair).collect::<Option<_>>()?;
        let has_the_gap = |&(right, found): &(i64, i64)| found.checked_sub(right) == Some(gap);
        if self.asks == Asks::Most || pairs.len() < SEVERAL || !pairs.iter().all(has_the_gap) {
            return None;
        }
        match gap {
            // These are the codes of a line end and a space.
            10 | 32 => Some(message!("character-added", gap)),
            1.. => Some(message!("too-large-by", gap)),
            _ => None,
        }
    }

    /// Returns the hint for a solution that passes every tiny input.
    pub fn only_when_large(&self) -> Message {
        let shown = self.shown.as_ref();
        let particular = match self.asks {
            Asks::Fewest => shown
                .filter(|it| it.found == [-1])
                .and(Some(message!("gives-up-when-large"))),
            Asks::Most => shown.and_then(why_it_is_no_payment),
            Asks::Ways => None,
        };
        particular.unwrap_or(message!("wrong-when-large"))
    }

    /// Says how the answer that the user sees is wrong.
    pub fn tendency(&self) -> Option<Message> {
        let shown = self.shown.as_ref()?;
        let (right, found) = shown.pair().unwrap_or((shown.right[0], i64::MAX));
        Some(match self.asks {
            Asks::Ways if found < right => message!("count-too-small"),
            Asks::Ways => message!("count-too-large"),
            Asks::Fewest if right > 0 && shown.gives_up() => {
                message!("payment-missed")
            }
            Asks::Fewest if right > 0 && found > right && !shown.is_like_infinity() => {
                message!("too-many-coins")
            }
            Asks::Fewest => message!("impossible-payment"),
            Asks::Most if shown.found.iter().all(|&count| count == 0) => message!("payment-missed"),
            Asks::Most => why_it_is_no_payment(shown).unwrap_or(message!("too-few-coins")),
        })
    }
}

fn why_it_is_no_payment(answer: &Answer) -> Option<Message> {
    let counts = answer.found.iter().map(|&count| i128::from(count));
    let used: Vec<(Coin, i128)> = answer.question.coins.iter().copied().zip(counts).collect();
    let worth: i128 = used
        .iter()
        .map(|(coin, count)| i128::from(coin.value) * count)
        .sum();
    let overdrawn = used.iter().find(|(coin, count)| *count > coin.stock.into());
    let amount = answer.question.amount;
    if used.iter().any(|(_, count)| *count < 0) {
        Some(message!("negative-count"))
    } else if worth != 0 && worth != amount.into() {
        Some(message!("payment-does-not-add-up", worth, amount))
    } else {
        overdrawn.map(|(Coin { value, stock }, count)| {
            message!("stock-overdrawn", coin = value, stock, count)
        })
    }
}
