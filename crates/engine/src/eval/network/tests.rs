//! The networks as wholes.

use std::sync::Arc;

use outpost_rules::{Board, Color, Position, Random, Setup};

use super::*;
use crate::eval::Change;

/// Noise in every row, so that any wrong or missing input shows.
fn noisy_large_network() -> Arc<Network> {
    let mut random = Random::new(11);
    let rows = (0..Shape::Large.rows()).map(|_| Row(std::array::from_fn(|_| random.bits() as i16 >> 11)));
    Network::from_rows(Shape::Large, rows).unwrap()
}

fn swap_colours(position: &Position) -> Position {
    let mut setup = Setup { turn: !position.turn(), ..Setup::new(Board::EMPTY) };
    for (square, piece) in position.board().iter() {
        setup.board.set(square.relative_to(Color::Black), Some(piece.role.of(!piece.color)));
    }
    setup.try_into().unwrap()
}

#[test]
fn incremental_equals_fresh_and_colours_are_treated_alike() {
    let mut random = Random::new(3);
    let chess960 = (0..960).step_by(16).map(|id| Position::chess960(id).unwrap());
    let special_moves =
        ["r3k2r/pP1p1p1p/8/2P1P1P1/1p1p1p2/8/P1P1P1pP/R3K2R w KQkq -", "4k3/8/8/R2pP2r/8/8/8/4K3 w - d6"];
    let starts: Vec<Position> =
        chess960.chain(special_moves.repeat(20).iter().map(|fen| fen.parse().unwrap())).collect();
    for network in [Network::small(), noisy_large_network()] {
        let mut accumulators = Accumulators::new(network.clone());
        for start in &starts {
            let mut line = vec![*start];
            accumulators.reset(start);
            while line.len() < 240 {
                let position = line[line.len() - 1];
                let Some(&mv) = random.choose(&position.legal_moves()) else { break };
                if line.len() > 1 && random.chance(20) {
                    accumulators.pop();
                    line.pop();
                    continue;
                }
                let next = position.after(mv);
                accumulators.push(Change::of(&position, mv), &next);
                line.push(next);
                // Skipping some positions leaves several updates waiting.
                if random.chance(40) {
                    let fresh = network.evaluate_each(&[next, swap_colours(&next)]);
                    assert_eq!(fresh, [accumulators.evaluate(&next); 2], "{next}");
                }
            }
        }
    }
}
