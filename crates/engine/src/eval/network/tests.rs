//! The networks as wholes.

use std::collections::BTreeMap;
use std::sync::Arc;

use outpost_rules::Random;

use super::layout::INPUTS;
use super::*;
use crate::change::Change;
use crate::change::testing::{Step, swap_colours, wander};

/// Noise in every row, so that any wrong or missing input shows.
fn noisy_large_network() -> Arc<Network> {
    let mut random = Random::new(11);
    let rows = (0..Shape::Large.rows()).map(|_| Row(std::array::from_fn(|_| random.bits() as i16 >> 11)));
    finish(Network::from_rows(Shape::Large, rows)).unwrap()
}

#[test]
fn incremental_equals_fresh_and_colours_are_treated_alike() {
    for network in [Network::small(), noisy_large_network()] {
        let mut accumulators = Accumulators::new(network.clone());
        wander(&mut Random::new(3), |step| match step {
            Step::Start(position) => accumulators.reset(position),
            Step::Play(position, mv) => accumulators.push(Change::of(position, mv), &position.after(mv)),
            Step::TakeBack => accumulators.pop(),
            Step::Check(position) => {
                let fresh = network.evaluate_each(&[*position, swap_colours(position)]);
                assert_eq!(fresh, [accumulators.evaluate(position); 2], "{position}");
            }
        });
    }
}

/// For each column, the most that any position could add up in one direction, which is 1 or -1.
fn greatest_sums(network: &Network, direction: i32) -> [i32; WIDTH] {
    let raise = |most: &mut [i32; WIDTH], row: [i16; WIDTH]| {
        most.iter_mut().zip(row).for_each(|(most, weight)| *most = (direction * i32::from(weight)).max(*most));
    };
    // By piece and square: its row in any bucket, and its link to each square with any piece there.
    let mut of_pieces = vec![[0; WIDTH]; INPUTS];
    for (input, row) in network.pieces.iter().enumerate() {
        raise(&mut of_pieces[input % INPUTS], row.0);
    }
    let mut of_links = vec![BTreeMap::new(); INPUTS];
    for (link, row) in network.links.iter().flat_map(|links| links.index.links().zip(&links.rows)) {
        let by_target = &mut of_links[64 * link.piece().index() + link.from().index()];
        raise(by_target.entry(link.to().index()).or_insert([0; WIDTH]), row.0.map(i16::from));
    }
    let largest = |mut numbers: Vec<i32>, count: usize| -> i32 {
        numbers.sort_unstable();
        numbers.iter().rev().take(count).sum()
    };
    // By role. A pawn can be paired with the other 15, and attack two pieces.
    let most_links = [17, 8, 4, 4, 8, 0];
    std::array::from_fn(|column| {
        let of_input = |input: usize| {
            let links = of_links[input].values().map(|row| row[column]).collect();
            of_pieces[input][column] + largest(links, most_links[input / 64 % 6])
        };
        // A side has a king and at most 15 other pieces, of which 8 can be pawns.
        let of_side = |pawn: usize| {
            let of_officer = |square: usize| (1..5).map(|role| of_input(64 * (pawn + role) + square)).max().unwrap();
            let pawns: Vec<_> = (8..56).map(|square| of_input(64 * pawn + square)).collect();
            let officers: Vec<_> = (0..64).map(of_officer).collect();
            let king = (0..64).map(|square| of_input(64 * (pawn + 5) + square)).max().unwrap();
            let others = (0..=8).map(|count| largest(pawns.clone(), count) + largest(officers.clone(), 15 - count));
            king + others.max().unwrap()
        };
        direction * i32::from(network.bias.0[column]) + of_side(0) + of_side(6)
    })
}

#[test]
fn no_legal_position_overflows_a_shipped_network() {
    for network in [Network::small(), Network::strongest()] {
        let greatest = [1, -1].into_iter().flat_map(|direction| greatest_sums(&network, direction)).max().unwrap();
        assert!(greatest <= i16::MAX.into(), "{:?}: {greatest}", network.shape());
        for stack in &network.stacks {
            assert!(stack.greatest_sum() <= i32::MAX.into(), "{:?}: {}", network.shape(), stack.greatest_sum());
        }
    }
}

#[test]
fn the_large_network_is_built_in_and_takes_at_most_nine_megabytes() {
    assert_eq!(Network::strongest().shape(), Shape::Large);
    assert!(LARGE_FILE.len() <= 9_000_000, "{}", LARGE_FILE.len());
}

#[test]
fn links_follow_their_rules() {
    let position: outpost_rules::Position = "3qk3/8/8/2p5/1B1P4/8/3N4/R2K3R w - -".parse().unwrap();
    let (index, mut listed, mut rows) = (LinkIndex::new(), links::LinkList::new(), links::LinkRows::EMPTY);
    links::list_all(position.board(), &mut listed);
    let white = outpost_rules::Color::White;
    index.find_rows(View::new(Shape::Large, white, position.king(white)), &listed, &mut rows);
    let all: Vec<_> = index.links().collect();
    let describe = |&row: &u16| format!("{}{}", all[usize::from(row)].from(), all[usize::from(row)].to());
    let mut found: Vec<_> = rows.as_slice().iter().map(describe).collect();
    found.sort();
    // The king stands between the rooks, the pawns are linked once, and c5 has no link to the bishop that it attacks.
    assert_eq!(found, ["b4c5", "b4d2", "d4c5", "d8d4"]);
    assert_eq!(all.len(), links::LINKS);
}
