//! Tiny questions on which different mistakes give different answers.
use super::question::{limited, unlimited, Question};

/// These have a lone coin, a coin equal to the amount or above it, an amount that cannot be paid,
/// coins in and out of order, a repeated coin, and traps for each form of greedy.
pub fn with_unlimited_coins() -> Vec<Vec<Question>> {
    const QUESTIONS: &[(u64, &[u64])] = &[
        (1, &[1]),
        (2, &[1]),
        (1, &[2]),
        (2, &[2]),
        (3, &[2]),
        (2, &[5]),
        (6, &[3]),
        (1, &[1, 2]),
        (2, &[1, 2]),
        (3, &[1, 2]),
        (3, &[2, 1]),
        (2, &[3, 1]),
        (4, &[1, 3]),
        (4, &[2, 2]),
        (4, &[2, 3]),
        (7, &[2, 3]),
        (10, &[2, 3]),
        (7, &[3, 5]),
        (11, &[5, 2]),
        (9, &[2, 4]),
        (25, &[5, 10]),
        (4, &[1, 2, 3]),
        (6, &[1, 3, 4]),
        (6, &[4, 1, 3]),
        (6, &[2, 5, 9]),
        (12, &[9, 2, 5]),
        (14, &[3, 7, 8]),
        (15, &[4, 5, 11]),
        (16, &[3, 4, 10]),
        (12, &[1, 4, 5]),
        (13, &[1, 4, 5]),
        (11, &[1, 5, 6, 9]),
        (13, &[5, 2, 9, 10]),
        (23, &[2, 6, 7, 11]),
    ];
    let alone = |&(amount, coins): &(u64, &[u64])| vec![unlimited(amount, coins.iter().copied())];
    QUESTIONS.iter().map(alone).collect()
}

/// These also have stocks that run out, just suffice, and have coins to spare.
pub fn with_stocks() -> Vec<Vec<Question>> {
    const QUESTIONS: &[(u64, &[(u64, u64)])] = &[
        (1, &[(1, 1)]),
        (1, &[(1, 2)]),
        (2, &[(1, 1)]),
        (2, &[(1, 2)]),
        (2, &[(2, 1)]),
        (3, &[(1, 1)]),
        (3, &[(1, 2)]),
        (3, &[(2, 2)]),
        (3, &[(1, 4)]),
        (6, &[(2, 3)]),
        (8, &[(2, 2)]),
        (2, &[(1, 1), (1, 1)]),
        (2, &[(1, 2), (2, 1)]),
        (3, &[(1, 1), (2, 1)]),
        (3, &[(2, 1), (1, 3)]),
        (4, &[(3, 1), (1, 2)]),
        (4, &[(1, 4), (2, 2)]),
        (4, &[(1, 1), (2, 3)]),
        (4, &[(2, 2), (3, 1)]),
        (5, &[(2, 2), (3, 1)]),
        (6, &[(2, 1), (2, 3)]),
        (7, &[(3, 2), (5, 1)]),
        (12, &[(2, 5), (3, 4)]),
        (6, &[(1, 2), (2, 2), (3, 2)]),
        (9, &[(4, 1), (1, 5), (2, 3)]),
        (10, &[(5, 2), (2, 4), (3, 1)]),
        (20, &[(10, 1), (5, 3), (1, 6)]),
        (13, &[(1, 3), (2, 2), (4, 2), (7, 1)]),
    ];
    let alone = |&(amount, coins): &(u64, &[_])| vec![limited(amount, coins.iter().copied())];
    QUESTIONS.iter().map(alone).collect()
}
