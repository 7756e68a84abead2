use outpost_engine::{Engine, Network};
use outpost_protocol::{Limits, Score};

use crate::{game, play_out};

fn is_won_in_self_play(fen: &str, nodes: u64) {
    for network in [Network::small(), Network::strongest()] {
        let mut engine = Engine::new(network.clone(), || 0);
        let start = game(fen, "");
        let strong = start.position().turn();
        let outcome = play_out(start, |game| engine.best_move(game, &Limits::nodes(nodes)).best_move());
        assert_eq!(outcome.winner(), Some(strong), "{:?}, {fen}: {outcome:?}", network.shape());
    }
}

#[test]
fn queen_and_rook_mate() {
    is_won_in_self_play("8/8/8/3k4/8/8/8/Q6K w - -", 10_000);
    is_won_in_self_play("k6r/8/8/8/4K3/8/8/8 b - -", 10_000);
}

#[test]
fn two_bishops_mate() {
    is_won_in_self_play("8/8/8/4k3/8/8/8/K1B2B2 w - -", 30_000);
}

#[test]
fn bishop_and_knight_mate_in_either_corner() {
    is_won_in_self_play("8/8/8/4k3/8/8/8/KNB5 w - -", 100_000);
    is_won_in_self_play("knb5/8/8/8/8/8/8/K7 b - -", 100_000);
}

#[test]
fn a_won_pawn_ending_is_won() {
    is_won_in_self_play("4k3/8/8/8/8/8/4P3/4K3 w - -", 10_000);
    is_won_in_self_play("8/6p1/6k1/8/8/8/8/6K1 b - -", 10_000);
}

#[test]
fn dead_draws_score_nothing() {
    for fen in [
        "8/8/8/4k3/8/8/8/KN6 w - -",
        "8/8/8/4k3/8/8/8/KNN5 w - -",
        "8/8/2b5/4k3/8/8/8/KN6 w - -",
        "k7/8/8/8/P7/8/8/K7 w - -",
        "k7/8/8/8/P7/8/8/K1B5 w - -",
        "8/8/4k3/8/4P3/4K3/8/8 w - -",
    ] {
        for network in [Network::small(), Network::strongest()] {
            let report = Engine::new(network.clone(), || 0).best_move(&game(fen, ""), &Limits::depth(10));
            assert_eq!(report.score(), Some(Score::Centipawns(0)), "{:?}, {fen}", network.shape());
        }
    }
}
