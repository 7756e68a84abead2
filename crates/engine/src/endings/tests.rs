//! Holds the tables to the move generator, and to the published longest mates.

use outpost_protocol::Limits;
use outpost_rules::{Board, Color, Piece, Position, Random, Role, Setup, Square};

use super::placement::Placement;
use super::table::{Metric, Tables};
use super::value::{Value, read};
use super::{Allowance, cache};
use crate::signals::Signals;
use crate::task::finish;

/// A legal position with two kings and these pieces, such as `Qr`.
fn scatter(pieces: &str, random: &mut Random) -> Position {
    loop {
        let mut board = Board::EMPTY;
        for letter in "Kk".chars().chain(pieces.chars()) {
            board.set(Square::new(random.below(64) as u8), Piece::from_letter(letter));
        }
        let mut setup = Setup::new(board);
        setup.turn = Color::ALL[random.below(2) as usize];
        if let Ok(position) = Position::try_from(setup)
            && board.occupied().count() as usize == 2 + pieces.len()
        {
            return position;
        }
    }
}

fn load(position: &Position, metric: Metric) -> Tables {
    let signals = Signals::default();
    let allowance = &mut Allowance::new(&Limits::default(), || 0, &signals);
    let mut endings = Vec::new();
    Placement::of_board(position.board()).unwrap().list_endings(&mut endings);
    let tables = finish(cache::load(Tables::default(), &endings, Metric::Mate, allowance, &mut |_| ())).unwrap();
    let own = &endings[endings.len() - 1..];
    finish(cache::load(tables, own, metric, allowance, &mut |_| ())).unwrap()
}

/// If every position has the best of its moves' values, and mates have none, then by induction all are right.
fn assert_consistent(pieces: &str, metric: Metric, positions: usize) {
    let mut random = Random::new(7);
    for _ in 0..positions {
        let position = scatter(pieces, &mut random);
        let tables = load(&position, metric);
        let after = |mv| {
            let after = position.after(mv);
            match metric {
                Metric::Zeroing if after.quiet_plies() == 0 => {
                    Value(tables.probe(&after, Metric::Mate).0.map(|plies| plies % 2))
                }
                _ => tables.probe(&after, metric),
            }
        };
        let best = position.legal_moves().into_iter().map(|mv| after(mv).before_move()).reduce(Value::or_better);
        assert_eq!(
            tables.probe(&position, metric),
            best.unwrap_or(Value(position.in_check().then_some(0))),
            "{position}"
        );
    }
}

/// The longest win for White to move, in moves, over every setting of the pawns.
fn longest_mate(pieces: &str) -> u8 {
    let mut random = Random::new(1);
    let mut seen = Vec::new();
    let mut longest = 0;
    for _ in 0..50usize.pow(pieces.matches(['P', 'p']).count() as u32) * 20 {
        let position = scatter(pieces, &mut random);
        let ending = Placement::of_board(position.board()).unwrap();
        if seen.contains(&ending.ending_id()) {
            continue;
        }
        seen.push(ending.ending_id());
        let tables = load(&position, Metric::Mate);
        for index in 0..ending.table_size() {
            let row = tables.of(&ending, Metric::Mate).row(index, Color::White);
            let wins = Square::all().filter_map(|king| read(row, king).0.0).filter(|plies| plies % 2 == 1);
            longest = longest.max(wins.max().unwrap_or(0).div_ceil(2));
        }
    }
    longest
}

fn assert_longest_mates(published: &[(&str, u8)]) {
    let found: Vec<_> = published.iter().map(|&(pieces, _)| (pieces, longest_mate(pieces))).collect();
    assert_eq!(found, published);
}

#[test]
fn the_longest_mates_are_the_published_ones() {
    assert_longest_mates(&[("Q", 10), ("R", 16), ("P", 28), ("B", 0), ("BN", 33), ("NN", 1), ("Qr", 35)]);
}

#[test]
fn values_agree_with_the_move_generator() {
    for pieces in ["P", "p", "r", "Rq"] {
        assert_consistent(pieces, Metric::Mate, 2000);
        assert_consistent(pieces, Metric::Zeroing, 500);
    }
}

#[test]
#[ignore = "solves every ending, which takes minutes; run it after changing the solver"]
fn every_ending_is_right_within_the_caches_limit() {
    #[rustfmt::skip]
    assert_longest_mates(&[
        ("QQ", 4), ("QR", 6), ("QB", 8), ("QN", 9), ("RR", 7), ("RB", 16), ("RN", 16), ("BB", 19), ("QP", 10), ("RP", 16),
        ("BP", 31), ("NP", 27), ("PP", 32), ("Qq", 13), ("Qb", 17), ("Qn", 21), ("Rr", 19), ("Rb", 29), ("Rn", 40),
        ("Qp", 28), ("Rp", 32), ("Pr", 43), ("Pp", 33),
    ]);
    let pieces: Vec<char> =
        Color::ALL.iter().flat_map(|&color| Role::ALL[..5].iter().map(move |role| role.of(color).letter())).collect();
    for (place, first) in pieces.iter().enumerate() {
        for second in &pieces[place..] {
            let pieces = format!("{first}{second}");
            let has_pawns = pieces.contains(['P', 'p']);
            assert_consistent(&pieces, Metric::Mate, if has_pawns { 100 } else { 5000 });
            assert!(cache::bytes_held() <= 48 << 20, "{pieces}");
        }
    }
}
