//! Tables and lists against the plain table and brute force.
mod common;
use coin_core::{explain, Error};
use common::*;

#[test]
fn every_cell_agrees_with_the_plain_table() {
    let mut random = Random(6);
    for _ in 0..300 {
        let (kinds, amount) = (random.kinds(6, 30), random.up_to(300) - 1);
        let ways = explain::ways_table(&coins(&kinds), amount).unwrap();
        let fewest = explain::fewest_table(&coins(&kinds), amount).unwrap();
        assert_eq!((ways.len(), fewest.len()), (kinds.len(), kinds.len()));
        for row in 0..kinds.len() {
            let cells = plain(&kinds[..=row], amount);
            let expected: Vec<_> = cells.iter().map(|cell| (cell.ways as u64).into()).collect();
            assert_eq!(ways[row], expected);
            let expected: Vec<_> = cells.iter().map(|cell| Some(cell.range?.0)).collect();
            assert_eq!(fewest[row], expected);
        }
    }
}

#[test]
fn the_list_holds_each_payment_once_in_dictionary_order() {
    let mut random = Random(7);
    let seeded = (0..500).map(|_| (random.kinds(5, 12), random.between(0, 30)));
    for (kinds, amount) in small_questions().step_by(7).chain(seeded) {
        let spell = |counts: Vec<u64>| {
            let runs = counts.iter().zip(&kinds);
            let mut way: Vec<u64> = runs
                .flat_map(|(&n, kind)| vec![kind.0; n as usize])
                .collect();
            way.sort();
            way
        };
        let mut expected: Vec<_> = payments(&kinds, amount).into_iter().map(spell).collect();
        expected.sort();
        let mut listed: Vec<_> = explain::ways(&coins(&kinds), amount).unwrap().collect();
        if (1..kinds.len()).any(|at| values(&kinds[..at]).contains(&kinds[at].0)) {
            // Repeated values are in order as kinds, which their values do not show.
            listed.sort();
        }
        assert_eq!(listed, expected, "{amount} {kinds:?}");
    }
}

#[test]
fn the_ordered_list_holds_each_sequence_once_in_dictionary_order() {
    fn sequences(coins: &[u64], amount: u64) -> Vec<Vec<u64>> {
        let mut all = vec![Vec::new(); usize::from(amount == 0)];
        for &coin in coins.iter().filter(|&&coin| coin <= amount) {
            let tails = sequences(coins, amount - coin).into_iter();
            all.extend(tails.map(|tail| [vec![coin], tail].concat()));
        }
        all
    }
    for (set, amount) in (0..64).flat_map(|set| (0..12).map(move |amount| (set, amount))) {
        let coins: Vec<u64> = (1..=6).filter(|coin| set >> (coin - 1) & 1 == 1).collect();
        let listed: Vec<_> = explain::ordered_ways(&coins, amount).unwrap().collect();
        assert_eq!(listed, sequences(&coins, amount));
    }
}

#[test]
fn a_list_passes_over_dead_ends() {
    // A blind search would try every sum of even coins, of which there are over 10^30.
    let values: Vec<u64> = (1..=40).map(|half| 2 * half).chain([99_999]).collect();
    let listed: Vec<_> = explain::ways(&coins(&unlimited(&values)), 100_001)
        .unwrap()
        .collect();
    assert_eq!(listed, [[2, 99_999]]);
    let listed: Vec<_> = explain::ordered_ways(&values, 100_001).unwrap().collect();
    assert_eq!(listed, [[2, 99_999], [99_999, 2]]);
}

#[test]
fn a_huge_table_or_list_is_refused() {
    let (coins, amount) = (coins(&unlimited(&[1, 2])), 10_u64.pow(12));
    for error in [
        explain::ways_table(&coins, amount).err(),
        explain::fewest_table(&coins, amount).err(),
        explain::ways(&coins, amount).err(),
        explain::ordered_ways(&[1, 2], amount).err(),
    ] {
        assert!(matches!(error, Some(Error::Limit(why)) if why.contains("memory")));
    }
}
