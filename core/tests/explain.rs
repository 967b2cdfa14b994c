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
fn each_ordered_row_agrees_with_the_recurrence() {
    let mut random = Random(15);
    for _ in 0..200 {
        let (coins, amount) = (values(&random.kinds(4, 9)), random.between(0, 25));
        let rows = explain::ordered_table(&coins, amount).unwrap();
        let expected = |kinds: usize| {
            let cells = plain_ordered(&coins[..kinds], amount).into_iter();
            cells.map(|ways| (ways as u64).into()).collect::<Vec<_>>()
        };
        assert_eq!(rows, (1..=coins.len()).map(expected).collect::<Vec<_>>());
    }
}

#[test]
fn the_list_holds_each_payment_once_in_dictionary_order() {
    let mut random = Random(7);
    let seeded = (0..500).map(|_| (random.kinds(5, 12), random.between(0, 30)));
    // These amounts span several words of the table of payable amounts.
    let mut other = Random(8);
    let longer = (0..300).map(|_| (other.kinds(3, 90), other.between(60, 300)));
    for (kinds, amount) in small_questions().step_by(7).chain(seeded).chain(longer) {
        // A letter is a value and then a place, so kinds of one value rank as they were given.
        let spell = |counts: Vec<u64>| {
            let letters = |place: usize| vec![(kinds[place].0, place); counts[place] as usize];
            let mut way: Vec<(u64, usize)> = (0..kinds.len()).flat_map(letters).collect();
            way.sort();
            way
        };
        let mut words: Vec<_> = payments(&kinds, amount).into_iter().map(spell).collect();
        words.sort();
        let shown = |word: &Vec<(u64, usize)>| word.iter().map(|letter| letter.0).collect();
        let expected: Vec<Vec<u64>> = words.iter().map(shown).collect();
        let listed: Vec<_> = explain::ways(&coins(&kinds), amount).unwrap().collect();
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
