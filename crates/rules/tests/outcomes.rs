use outpost_rules::{Color, History, Outcome, Position};

fn outcome(fen: &str, moves: &str) -> Option<Outcome> {
    let mut game = History::new(fen.parse().unwrap());
    for san in moves.split_whitespace() {
        game.play(game.position().parse_move(san).unwrap()).unwrap();
    }
    game.outcome()
}

#[test]
fn mate_outranks_the_fifty_move_rule() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 99 80";
    assert_eq!(outcome(fen, ""), None);
    assert_eq!(outcome(fen, "Ra8"), Some(Outcome::Checkmate { winner: Color::White }));
    assert_eq!(outcome(fen, "Ra7"), Some(Outcome::FiftyMoves));
}

#[test]
fn no_move_and_no_check_is_stalemate() {
    assert_eq!(outcome("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7"), Some(Outcome::Stalemate));
}

#[test]
fn an_en_passant_right_spoils_a_repetition_only_if_the_capture_is_legal() {
    let moves = "b5 Kh2 Kh7 Kh1 Kh8 Kh2 Kh7 Kh1 Kh8";
    assert_eq!(outcome("7k/1p6/8/2P5/8/8/8/7K b", moves), None);
    assert_eq!(outcome("7k/1p6/8/4P3/8/8/8/7K b", moves), Some(Outcome::Repetition));
    let pinned = "2r4k/1p6/8/2P5/8/8/8/2K4N b";
    assert_eq!(outcome(pinned, "b5 Ng3 Kh7 Nh1 Kh8 Ng3 Kh7 Nh1 Kh8"), Some(Outcome::Repetition));
}

#[test]
fn a_lost_castling_right_spoils_a_repetition() {
    let moves = "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8";
    assert_eq!(outcome("4k3/8/8/8/8/8/8/4K2R w K", moves), None);
    assert_eq!(outcome("4k3/8/8/8/8/8/8/4K2R w -", moves), Some(Outcome::Repetition));
}

#[test]
fn mating_material_depends_on_both_sides() {
    for (black, white, white_can_mate, drawn) in [
        ("k7", "K7", false, true),
        ("k7", "KN6", false, true),
        ("k7", "KNN5", true, false),
        ("k7", "KB1B4", false, true),
        ("k7", "KBB5", true, false),
        ("kn6", "KN6", true, false),
        ("kq6", "KN6", false, false),
        ("kr6", "KB6", false, false),
        ("kb6", "KB6", true, false),
        ("k1b5", "KB6", false, true),
    ] {
        let position: Position = format!("{black}/8/8/8/8/8/8/{white} w").parse().unwrap();
        assert_eq!(position.has_mating_material(Color::White), white_can_mate, "{position}");
        assert_eq!(position.outcome(), drawn.then_some(Outcome::InsufficientMaterial), "{position}");
    }
}
