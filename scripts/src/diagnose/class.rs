//! Classes of inputs. With two mistakes no explanation fits every run, but one usually fits all the
//! runs of a class on which the other mistake does not show.
use crate::message::Message;
use crate::problem::{Asks, Case, Definition, Question};
use crate::text::tokens;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Any,
    OneCase,
    /// The amount can be paid. An input of this class, or of a later one, has only one case.
    Payable,
    /// The amount can be paid, and the coins are distinct, ascending, and within it.
    Plain,
    Unpayable,
}

impl Class {
    /// The widest class comes first.
    pub const ALL: [Class; 5] = [
        Class::Any,
        Class::OneCase,
        Class::Payable,
        Class::Plain,
        Class::Unpayable,
    ];

    pub fn holds(self, definition: &Definition, case: &Case) -> bool {
        let is_payable = || is_payable(definition.asks, &case.expected);
        match (self, &definition.questions(&case.input)[..]) {
            (Class::Any, _) | (Class::OneCase, [_]) => true,
            (Class::Payable, [_]) => is_payable(),
            (Class::Plain, [question]) => is_payable() && has_plain_coins(question),
            (Class::Unpayable, [_]) => !is_payable(),
            _ => false,
        }
    }

    /// Returns the sentence that says that a hint fits this class only, and may be a chance
    /// likeness.
    pub fn doubt(self, asks: Asks) -> Option<Message> {
        match self {
            // The hint on these inputs names them itself, and is no guess at a cause.
            Class::Any | Class::Unpayable => None,
            // Every input of such a problem has one case. This class then differs from `Any` only
            // in that a printed "infinity" is taken for -1.
            Class::OneCase if asks == Asks::Fewest => Some(message!("likely-but-for-infinity")),
            Class::OneCase => Some(message!("likely-one-case")),
            Class::Payable => Some(message!("likely-payable")),
            Class::Plain => Some(message!("likely-plain")),
        }
    }
}

/// Returns whether the right `answer` to a question says that its amount can be paid.
pub fn is_payable(asks: Asks, answer: &str) -> bool {
    match asks {
        Asks::Fewest => tokens(answer) != ["-1"],
        _ => tokens(answer).iter().any(|&number| number != "0"),
    }
}

fn has_plain_coins(question: &Question) -> bool {
    let values = question.values();
    values.is_sorted_by(|a, b| a < b) && values.iter().all(|&value| value <= question.amount)
}
