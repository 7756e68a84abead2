//! The shipped counts, and where a game leaves them.

use outpost_rules::{History, Position, pgn};
use outpost_tutor::theory::{Players, Theory, TheoryMove};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const NAJDORF: &str = "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Bg5 e6 7. f4";

fn line(moves: &str) -> History {
    pgn::read(moves)[0].tree.main_history()
}

/// Each row is a line, and the games of each move after it.
fn theory(rows: &[(&str, &[(&str, u32)])]) -> Theory {
    let position = |&(moves, counts): &(&str, &[(&str, u32)])| {
        let position = if moves.is_empty() { Position::default() } else { *line(moves).position() };
        let played = |&(san, white): &(&str, u32)| TheoryMove {
            mv: position.parse_move(san).unwrap(),
            white,
            draws: 0,
            black: 0,
            rating: None,
            last_year: None,
        };
        (position.hash(), counts.iter().map(played).collect::<Vec<_>>())
    };
    let positions: Vec<_> = rows.iter().map(position).collect();
    Theory::new(1000, 5, positions.iter().map(|(hash, moves)| (*hash, moves.as_slice())))
}

#[test]
fn masters_play_the_poisoned_pawn_and_all_the_counts_take_under_three_megabytes() {
    let (masters, club) = (Players::Masters.shipped(), Players::Club.shipped());
    assert!(masters.as_bytes().len() + club.as_bytes().len() <= 3_000_000);
    let position = *line(NAJDORF).position();
    let commonest: Vec<_> = masters.moves(&position).iter().take(2).map(|played| position.san(played.mv)).collect();
    assert!(commonest.contains(&"Qb6".into()) && commonest.contains(&"Be7".into()), "{commonest:?}");
    for theory in [masters, club] {
        assert_eq!(theory.moves(&Position::default()).iter().map(TheoryMove::games).sum::<u32>(), theory.games());
    }
}

#[test]
fn a_game_leaves_theory_where_it_never_comes_back() {
    let theory = theory(&[
        ("", &[("e4", 600), ("d4", 395), ("c4", 5)]),
        ("1. e4 c5 2. Nf3", &[("d6", 90), ("Nc6", 6), ("a6", 4)]),
    ]);
    let exit = |moves: &str| {
        let exit = theory.exit(&line(moves))?;
        let commoner = exit.commoner.iter().map(|&(mv, share)| format!("{} {share}", exit.before.san(mv)));
        Some((exit.ply, exit.same_games, exit.games, commoner.collect::<Vec<_>>().join(", ")))
    };
    assert_eq!(exit("1. a3 e5"), Some((0, 0, 1000, "e4 60, d4 40".into())));
    assert_eq!(exit("1. Nf3 c5 2. e4 a6 3. d4"), Some((3, 4, 100, "d6 90".into())));
    assert_eq!(exit("1. e4 c5 2. Nf3 d6"), Some((3, 90, 100, String::new())));
    assert_eq!(exit("1. e4 c5 2. Nf3"), None);
    assert_eq!(exit("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Ra7"), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_file_that_is_changed_or_cut_is_refused(place: usize, change in 1..=255u8) {
        let mut bytes = theory(&[("", &[("e4", 70_000)])]).as_bytes().to_vec();
        let place = place % bytes.len();
        prop_assert_eq!(Theory::from_bytes(bytes.clone()).unwrap().moves(&Position::default())[0].white, 70_000);
        prop_assert!(Theory::from_bytes(bytes[..place].into()).is_none());
        bytes[place] ^= change;
        prop_assert!(Theory::from_bytes(bytes).is_none());
    }
}
