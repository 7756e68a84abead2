//! What analysis by the newest generation can be trusted with.

use outpost_engine::{Engine, Generation};
use outpost_protocol::{Limits, Report, Score};

use crate::game;
use crate::search::mates_within;

/// Mates that start with a quiet move and no threat, with their lengths. Passing would save the defender.
const ZUGZWANGS: [(&str, i32); 2] = [("kbK5/pp6/1P6/8/8/8/8/R7 w - -", 2), ("r7/8/8/8/8/1p6/PP6/KBk5 b - -", 2)];

fn search(fen: &str, limits: &Limits) -> Report {
    Engine::new(Generation::newest(), || 0).best_move(&game(fen, ""), limits)
}

fn mate_in(moves: i32) -> Limits {
    let mut limits = Limits::nodes(5_000_000);
    limits.mate = Some(moves as u32);
    limits
}

#[test]
fn a_short_mate_by_zugzwang_is_found_by_an_ordinary_search() {
    for (fen, length) in ZUGZWANGS {
        assert_eq!(search(fen, &Limits::nodes(50_000)).score(), Some(Score::Mate(length)), "{fen}");
    }
}

#[test]
fn asking_for_a_mate_finds_every_one_that_plain_enumeration_does() {
    let mut random = outpost_rules::Random::new(11);
    let mut mates = 0;
    while mates < 40 {
        let mut position = outpost_rules::Position::default();
        for _ in 0..40 + random.below(80) {
            let Some(&mv) = random.choose(&position.legal_moves()) else { break };
            position.play(mv);
        }
        if mates_within(&position, 2) && !mates_within(&position, 1) {
            assert_eq!(search(&position.to_string(), &mate_in(2)).score(), Some(Score::Mate(2)), "{position}");
            mates += 1;
        }
    }
    for (fen, length) in ZUGZWANGS {
        assert_eq!(search(fen, &mate_in(length)).score(), Some(Score::Mate(length)), "{fen}");
    }
}

#[test]
fn bishops_of_one_colour_and_the_wrong_bishop_with_any_rook_pawns_score_nothing() {
    for fen in [
        "8/8/4k3/8/8/B1B1B3/8/4K3 w - -",
        "7b/8/4k3/8/8/B1B5/8/4K3 b - -",
        "1k6/8/P7/P7/P7/4B3/8/4K3 w - -",
        "4k3/8/8/4b2p/7p/7p/8/7K b - -",
    ] {
        assert_eq!(search(fen, &Limits::depth(12)).score(), Some(Score::Centipawns(0)), "{fen}");
    }
}

#[test]
fn the_right_bishop_and_bishops_of_both_colours_still_win() {
    for fen in ["1k6/8/P7/P7/8/3B4/8/4K3 w - -", "8/8/4k3/8/8/B1BB4/8/4K3 w - -"] {
        assert!(search(fen, &Limits::depth(12)).score() > Some(Score::Centipawns(300)), "{fen}");
    }
}
