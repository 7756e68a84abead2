//! The engine through its public interface. No test depends on the wall clock.

mod bots;
mod descriptor;
mod endings;
mod exact;
mod fingerprint;
mod helpers;
mod human;
mod search;
mod service;
mod trust;
mod uci;

use std::cell::Cell;

use outpost_rules::{History, Move, Outcome};

/// A clock on which a millisecond passes with every look, so that searches pause and run out of time repeatably.
fn ticking() -> u64 {
    thread_local!(static NOW: Cell<u64> = const { Cell::new(0) });
    NOW.replace(NOW.get() + 1)
}

/// `start` is a FEN, or empty for the usual start.
fn game(start: &str, moves: &str) -> History {
    let mut game = if start.is_empty() { History::default() } else { History::new(start.parse().unwrap()) };
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

fn play_out(mut game: History, mut choose: impl FnMut(&History) -> Option<Move>) -> Outcome {
    loop {
        match game.outcome() {
            Some(outcome) => return outcome,
            None => game.play(choose(&game).unwrap()).unwrap(),
        }
    }
}

fn middlegame() -> History {
    game("", "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O Re1 a6 Bb3 Ba7 h3 h6 Nbd2 Be6")
}
