//! Move generation against published counts and against an independent generator.

use std::collections::BTreeSet;

use outpost_rules::{Move, MoveFilter, Position, Random, Variant};

#[test]
fn perft_matches_the_published_counts() {
    for (fen, depth, leaves) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 1, 218),
    ] {
        assert_eq!(fen.parse::<Position>().unwrap().perft(depth), leaves, "{fen}");
    }
}

/// The positions of one random game from each of the first `games` Chess960 starts.
fn random_positions(games: u32) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|id| {
        let mut random = Random::new(id.into());
        let next = move |position: &Position| Some(position.after(*random.choose(&position.legal_moves())?));
        std::iter::successors(Position::chess960(id), next)
            .take_while(|position| position.quiet_plies() < 100)
            .take(150)
    })
}

#[test]
fn random_games_agree_with_cozy_chess() {
    let mut castles = 0;
    for position in random_positions(960) {
        let oracle = cozy_chess::Board::from_fen(&position.setup().shredder_fen(), true).unwrap();
        let mut expected = BTreeSet::new();
        oracle.generate_moves(|moves| {
            expected.extend(moves.into_iter().map(|mv| mv.to_string()));
            false
        });
        let moves = position.legal_moves();
        assert_eq!(moves.iter().map(|mv| mv.uci(Variant::Chess960)).collect::<BTreeSet<_>>(), expected, "{position}");
        assert_eq!(position.count_moves() as usize, expected.len(), "{position}");
        castles += moves.iter().filter(|mv| mv.is_castle()).count();
    }
    assert!(castles > 1000, "only {castles} castling moves were compared");
}

#[test]
fn every_chess960_start_agrees_with_cozy_chess() {
    for id in 0..960 {
        let expected = format!("{:#}", cozy_chess::Board::chess960_startpos(id));
        assert_eq!(Position::chess960(id).unwrap().setup().shredder_fen(), expected);
    }
}

#[test]
fn incremental_state_equals_a_fresh_read_of_the_fen() {
    for position in random_positions(300) {
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(position.setup().shredder_fen().parse(), Ok(position));
    }
}

#[test]
fn noisy_and_quiet_moves_split_the_legal_ones() {
    for position in random_positions(100) {
        let mut count = 0;
        for filter in [MoveFilter::Noisy, MoveFilter::Quiet] {
            position.for_each_move(filter, |mv| {
                count += 1;
                let is_noisy = position.victim(mv).is_some() || mv.promotion().is_some();
                assert_eq!(is_noisy, filter == MoveFilter::Noisy, "{mv:?} in {position}");
            });
        }
        assert_eq!(count, position.count_moves());
    }
}

#[test]
fn is_legal_accepts_exactly_the_generated_bit_patterns() {
    for position in random_positions(20).step_by(11) {
        let accepted: BTreeSet<u16> =
            (1..=u16::MAX).filter(|&bits| position.is_legal(Move::from_bits(bits).unwrap())).collect();
        assert_eq!(accepted, position.legal_moves().iter().map(|mv| mv.bits()).collect(), "{position}");
    }
}

#[test]
fn every_move_survives_being_written_and_read() {
    for position in random_positions(120) {
        for mv in position.legal_moves() {
            assert_eq!(position.parse_move(&position.san(mv)), Ok(mv), "{position}");
            assert_eq!(position.parse_uci(&mv.uci(Variant::Chess960)), Ok(mv), "{position}");
            assert_eq!(position.parse_move(&mv.uci(Variant::Chess960)), Ok(mv), "{position}");
        }
    }
}

#[test]
fn an_exchange_counts_hidden_attackers_and_spares_the_king() {
    for (fen, san, gain) in [
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100),
        ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", -400),
        ("8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100),
        ("8/8/4k3/3p4/8/8/3R4/4K3 w - -", "Rxd5", -400),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100),
        ("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b8=Q+", -100),
    ] {
        let position: Position = fen.parse().unwrap();
        let mv = position.parse_move(san).unwrap();
        assert!(position.exchange_gains(mv, gain) && !position.exchange_gains(mv, gain + 1), "{san} in {fen}");
    }
}
