//! Moves in about a byte each.

use outpost_rules::{Position, Random};

#[test]
fn every_move_of_random_games_comes_back_and_any_bytes_give_a_legal_move_or_none() {
    let mut random = Random::new(1);
    for game in 0..200 {
        let mut position = Position::chess960(if game % 2 == 0 { 518 } else { game * 4 }).unwrap();
        for _ in 0..200 {
            let moves = position.legal_moves();
            for &mv in &moves {
                let mut bytes = Vec::new();
                position.pack_move(mv, &mut bytes);
                let mut rest = &bytes[..];
                assert_eq!((position.unpack_move(&mut rest), rest.len()), (Some(mv), 0), "{position}");
            }
            let noise = [random.below(256) as u8, random.below(20) as u8];
            assert!(position.unpack_move(&mut &noise[..]).is_none_or(|mv| moves.contains(&mv)));
            let Some(&mv) = random.choose(&moves) else { break };
            position.play(mv);
        }
    }
}

#[test]
fn stored_bytes_keep_their_meaning() {
    let mut bytes = Vec::new();
    for (fen, san) in [
        ("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O"),
        ("1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "axb8=N"),
        ("7k/8/8/8/4Q3/8/8/K7 w - - 0 1", "Qe8+"),
    ] {
        let position: Position = fen.parse().unwrap();
        position.pack_move(position.parse_move(san).unwrap(), &mut bytes);
    }
    assert_eq!(bytes, [0x13, 0x17, 0x1f, 11]);
}
