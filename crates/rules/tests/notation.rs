use outpost_rules::{MoveError, Position, Setup, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn sloppy_fens_are_read() {
    for (fen, clean) in [
        ("4k3/8/8/8/8/8/8/4K2R", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"),
        ("  4k3/8/8/8/8/8/8/4K2R   b\tK  - ", "4k3/8/8/8/8/8/8/4K2R b K - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w H – 3 0", "4k3/8/8/8/8/8/8/4K2R w K - 3 1"),
        ("4k3/8/8/8/8/8/8/4K1RR w G - 0 1", "4k3/8/8/8/8/8/8/4K1RR w G - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R_b_K_-_3_9", "4k3/8/8/8/8/8/8/4K2R b K - 3 9"),
        ("\u{200b}4k3/8/8/8/8/8/8/4K2R b\u{200b} K", "4k3/8/8/8/8/8/8/4K2R b K - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id \"a; fmvn 7\";", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - bm Rh8+", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - fmvn 40; hmvc 12;", "4k3/8/8/8/8/8/8/4K2R w K - 12 40"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 2 5 ;D1 15 ;D2 66", "4k3/8/8/8/8/8/8/4K2R w K - 2 5"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 2 5 Source book;", "4k3/8/8/8/8/8/8/4K2R w K - 2 5"),
        ("4k3/8/8/8/3pP3/8/8/4K3 b - e3; c0 \"x\"", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"),
        ("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
    ] {
        assert_eq!(fen.parse::<Position>().unwrap().to_string(), clean);
    }
}

#[test]
fn bad_fens_are_refused_with_the_cause() {
    for (fen, cause) in [
        (" ", "the FEN is empty"),
        ("4k3/8/4K3 w", "the board has 3 ranks, not 8"),
        ("4k4/8/8/8/8/8/8/4K3 w", "rank 8 has 9 squares, not 8"),
        ("4k3/8/8/8/8/8/8/4K2X w", "“X” is not a piece letter"),
        ("4k3/8/8/8/8/8/8/4K3 white", "the side to move is “white”, not w or b"),
        ("4k3/8/8/8/8/8/8/4K3 w Z", "“Z” is not a list of castling rights"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "“e9” is not an en passant square"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "“-1” is not a move counter"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 2", "“2” follows the last field"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1e2", "“moves” follows the last field"),
        ("4k3/8/8/8/8/8/8/4K3 w - - hmvc many;", "“many” is not a move counter"),
        (
            "4k3/8/8/8/8/8/8/4K3 w - - bm Kd2;\n4k3/8/8/8/8/8/8/3K4 w - - bm Kd2;",
            "the text holds more than one position",
        ),
        ("8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("4k3/8/8/8/8/8/8/K3K3 w", "White has more than one king"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "White has more than 8 pawns"),
        ("4k3/8/8/8/8/NNNNNNNN/NNNNNNNN/4K3 w", "White has more than 16 pieces"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "a pawn stands on a8, on the first or last rank"),
        ("8/8/8/8/8/8/4k3/4K3 w", "the kings stand next to each other"),
        ("4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check but is not to move"),
        ("4k3/8/8/8/8/8/8/r3K2r w", "no move could have given these checks to White"),
        ("4k3/8/8/8/8/8/4K3/7R w K", "White has a castling right, but its king has left the back rank"),
        ("4k3/8/8/8/8/8/8/R3K3 w K", "there is a castling right for h1, but no rook stands there on its own back rank"),
        ("4k3/8/8/8/8/8/8/4K1RR w GH", "White has two castling rights on one side of its king"),
        ("4k3/8/8/3p4/8/8/8/4K3 b - d6", "the en passant square is d6, but no pawn can just have passed it"),
        ("4k3/8/8/3pP3/8/8/8/r3K3 w - d6", "the en passant square is d6, but no pawn can just have passed it"),
    ] {
        assert_eq!(fen.parse::<Position>().unwrap_err().to_string(), cause);
    }
}

#[test]
fn moves_are_read_loosely_and_written_strictly() {
    for (fen, text, san) in [
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "0–0–0", "O-O-O"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "e1g1", "O-O"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "Ra1-a8", "Ra8+"),
        ("4k3/8/8/8/8/8/8/5K1R w K", "f1g1", "Kg1"),
        ("4k3/8/8/8/8/8/8/5K1R w K", "f1h1", "O-O"),
        ("7k/P7/6K1/8/8/8/8/8 w", "a8(R)", "a8=R#"),
        ("7k/P7/6K1/8/8/8/8/8 w", "a7a8b", "a8=B"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "ed6 e.p.", "exd6"),
        ("4k3/8/8/8/8/2p5/1P1B4/4K3 w", "bxc3", "bxc3"),
        ("4k3/8/8/8/8/2p5/1P1B4/4K3 w", "Bxc3", "Bxc3"),
        ("4k3/8/8/8/8/2p5/1P1B4/4K3 w", "be3", "Be3"),
        ("6k1/8/8/8/Q6Q/8/8/K6Q w", "h4e4", "Qh4e4"),
        ("6k1/8/8/R7/8/8/8/R3K3 w", "a1a3", "R1a3"),
        ("4k3/8/8/b7/8/2N5/8/4K1N1 w", "Nge2", "Ne2"),
    ] {
        let position: Position = fen.parse().unwrap();
        assert_eq!(position.parse_move(text).map(|mv| position.san(mv)).as_deref(), Ok(san), "{text}");
    }
}

#[test]
fn bad_moves_say_what_is_wrong() {
    let position: Position = "7k/P7/8/8/8/2p5/1P6/KN3N2 w".parse().unwrap();
    assert_eq!(position.parse_move("hello"), Err(MoveError::Unreadable("hello".into())));
    assert_eq!(position.parse_move("Nd2"), Err(MoveError::Ambiguous("Nd2".into())));
    assert_eq!(position.parse_move("a8"), Err(MoveError::MissingPromotion("a8".into())));
    assert_eq!(position.parse_uci("a7a8"), Err(MoveError::MissingPromotion("a7a8".into())));
    for illegal in ["O-O", "Bxc3", "c3", "a8=K", "b3=Q"] {
        assert_eq!(position.parse_move(illegal), Err(MoveError::Illegal(illegal.into())));
    }
}

#[test]
fn uci_castling_follows_the_variant() {
    let castle = "4k3/8/8/8/8/8/8/R3K3 w Q".parse::<Position>().unwrap().parse_move("O-O-O").unwrap();
    assert_eq!([castle.uci(Variant::Standard), castle.uci(Variant::Chess960)], ["e1c1", "e1a1"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_fen_is_refused_or_playable(at in 0..72usize, cut in 0..3usize, noise in "[1-8pnbrqkPNBRQKa-hw/ é-]{0,3}") {
        let mut fen = "r3k2r/p1pp1pb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPPP/R3K2R b KQkq a3 0 1       ".to_string();
        fen.replace_range(at..at + cut, &noise);
        if let Ok(position) = fen.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
            for mv in position.legal_moves() {
                prop_assert_eq!(position.after(mv).to_string().parse(), Ok(position.after(mv)));
            }
        }
    }

    #[test]
    fn any_text_gives_a_legal_move_or_an_error(text in "[a-h1-8NBRQKPOo0x=+#♘é-]{0,7}|\\PC{0,12}") {
        let position: Position = "r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R w KQkq d6".parse().unwrap();
        for result in [position.parse_move(&text), position.parse_uci(&text)] {
            match result {
                Ok(mv) => prop_assert!(position.is_legal(mv)),
                Err(error) => prop_assert!(error.to_string().contains(&text)),
            }
        }
    }

    #[test]
    fn a_board_is_read_exactly_when_it_has_eight_ranks_of_eight(
        ranks in prop::collection::vec("8|8|8|8|8|8|[pnbrqkPNBRQK]{8}|3[pN]4|[1-8][pnbrqkPNBRQKx]{1,7}", 7..10),
    ) {
        let squares = |rank: &String| rank.chars().map(|letter| letter.to_digit(10).unwrap_or(1)).sum::<u32>();
        let is_sound = ranks.len() == 8 && ranks.iter().all(|rank| squares(rank) == 8 && !rank.contains('x'));
        let fen = format!("{} w - - 0 1", ranks.join("/"));
        prop_assert_eq!(fen.parse::<Setup>().ok().map(|setup| setup.to_string()), is_sound.then_some(fen));
    }
}
