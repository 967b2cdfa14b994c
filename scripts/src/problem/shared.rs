//! The stored cases that were each made against a shortcut.
//!
//! A shortcut that suits one problem suits its sisters too, so each of these serves every problem
//! in which it is legal.
use super::question::{multiples, unlimited, Question};

pub fn cases() -> [(&'static str, Question); 7] {
    [
        ("only-the-second-coin-pays", unlimited(1089, [99, 100])),
        (
            "only-the-second-coin-pays-at-size",
            unlimited(9801, [99, 100]),
        ),
        ("second-coin-beats-the-largest", unlimited(272, [1, 17, 18])),
        (
            "second-coin-beats-the-largest-at-size",
            unlimited(9702, [1, 99, 100]),
        ),
        ("tiny-coin-beside-a-huge-one", unlimited(9004, [9000, 2])),
        (
            "smallest-coin-improves-the-payment",
            unlimited(9999, [9998, 3333, 1].into_iter().chain(3000..3097)),
        ),
        (
            "needed-cell-beyond-a-huge-one",
            unlimited(1999, multiples(2, 6).chain([1001])),
        ),
    ]
}
