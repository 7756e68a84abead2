use outpost_rules::Role;
use outpost_tutor::{Motif, Tactic, coach};

use crate::game;

fn find(fen: &str, moves: &str, just_lost: Option<Role>) -> Option<Tactic> {
    let line = game(fen, moves);
    Tactic::find(line.start(), line.moves(), just_lost)
}

#[test]
fn each_motif_is_named_with_its_proof() {
    let cases = [
        (
            "4k3/8/8/3n4/8/8/3R4/4K3 w",
            "Rxd5 Ke7",
            Motif::HangingPiece,
            "win a knight: Rxd5 takes the undefended knight on d5",
        ),
        (
            "r3k3/8/8/1N6/8/8/P7/4K3 w",
            "Nc7+ Kd7 Nxa8 Kc6",
            Motif::Fork,
            "win a rook: Nc7+ forks the king and the rook on a8 (1. Nc7+ Kd7 2. Nxa8)",
        ),
        (
            "4q3/8/8/4k3/8/8/8/1K5R w",
            "Re1+ Kd5 Rxe8",
            Motif::Skewer,
            "win the queen: Re1+ skewers the king to the queen on e8",
        ),
        ("4k3/8/8/4q3/8/8/5K2/7R w", "Re1 Kd7 Rxe5", Motif::Pin, "win the queen: Re1 pins the queen on e5 to the king"),
        (
            "4k3/7q/8/8/8/8/4B3/1K2R3 w",
            "Kb2 Qg6 Bd3+ Kd7 Bxg6",
            Motif::DiscoveredAttack,
            "win the queen: after 1. Kb2 Qg6, Bd3+ gives a discovered check from the rook on e1",
        ),
        (
            "7k/4q2p/4p3/5r2/4Q3/8/8/4R1K1 w",
            "Qxf5 exf5 Rxe7",
            Motif::DiscoveredAttack,
            "win a rook: Qxf5 sets up a discovered attack by the rook on e1 on the queen on e7",
        ),
        (
            "3r2k1/5pp1/7p/3q4/8/8/3Q1PPP/4R1K1 w",
            "Re8+ Rxe8 Qxd5 Re7",
            Motif::Deflection,
            "win the queen for a rook: Re8+ draws the rook on d8 away from guarding d5",
        ),
        (
            "6k1/pp3pp1/3q4/6N1/8/8/PP3PP1/6KR w",
            "Rh8+ Kxh8 Nxf7+ Kg8 Nxd6 b6",
            Motif::Attraction,
            "win the queen and a pawn for a rook: Rh8+ lures the king to h8, then Nxf7+ forks",
        ),
        (
            "6k1/5pp1/5n1p/3b2B1/8/7P/5PP1/3R2K1 w",
            "Bxf6 gxf6 Rxd5 Kg7",
            Motif::RemovingTheDefender,
            "win a knight: Bxf6 removes the knight that guards d5",
        ),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", Motif::BackRankMate, "mate in 1: Ra8# mates on the back rank"),
        ("8/P7/7k/8/8/8/8/K7 w", "a8=Q Kg5", Motif::Promotion, "promote a pawn with 1. a8=Q"),
        ("4k3/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Kd7 Kxa2", Motif::TrappedPiece, "win a bishop: Kb2 traps the bishop on a2"),
    ];
    for (fen, moves, motif, phrase) in cases {
        let tactic = find(fen, moves, None).unwrap();
        assert!(
            tactic.motifs().any(|named| named == motif) && tactic.phrase().starts_with(phrase),
            "{}",
            tactic.phrase()
        );
    }
}

#[test]
fn a_piece_taken_with_check_before_the_recapture_was_hanging() {
    let tactic = find("4r1k1/5pp1/7p/8/Q7/8/5PPP/2r1R1K1 w", "Qxe8+ Kh7 Rxc1", Some(Role::Rook)).unwrap();
    assert!(tactic.phrase().starts_with("win a rook: Qxe8+ takes the undefended rook on e8"), "{}", tactic.phrase());
    let recapture = find("4r1k1/5ppp/8/8/Q7/8/5PPP/6K1 w", "Qxe8#", Some(Role::Rook)).unwrap();
    assert_eq!(recapture.motifs().count(), 0);
}

#[test]
fn nothing_is_claimed_that_the_line_does_not_show() {
    // A fork that is not cashed in, a trade, a recapture, and a line cut off in the middle of an exchange.
    assert!(find("r3k3/8/8/1N6/8/8/P7/4K3 w", "Nc7+ Kd7 Nb5", None).is_none());
    assert!(find("3rk3/8/8/8/8/8/P7/3RK3 w", "Rxd8+ Kxd8 a4", None).is_none());
    assert!(find("4k3/8/8/3n4/8/8/3R4/4K3 w", "Rxd5", Some(Role::Bishop)).is_none());
    assert!(find("4k3/8/2p5/3n4/8/8/3R4/4K3 w", "Rxd5", None).is_none());
}

#[test]
fn the_coach_sees_what_can_be_won_and_hints_in_steps() {
    let position = *game("", "e4 e5 Nf3").position();
    let sentence = coach::hanging_sentence(&position, &coach::hanging(&position));
    assert_eq!(sentence.unwrap(), "Your pawn on e5 can be won by the knight on f3.");
    assert!(coach::hanging(game("", "e4 e5 Nf3 Nc6 Bc4").position()).is_empty());

    let line = game("r3k3/8/8/1N6/8/8/P7/4K3 w", "Nc7+ Kd7 Nxa8");
    let [idea, piece, answer] = coach::hints(line.start(), line.moves(), None).unwrap();
    assert_eq!([idea, piece], ["You can win a rook. Look for a fork.", "Move the knight on b5."]);
    assert!(answer.contains("Nc7+"));
}

#[test]
fn the_hint_for_a_distant_mate_is_about_the_next_move() {
    let line = game("4k3/8/8/8/8/8/1R6/R5K1 w", "Kf1 Kd8 Kg1 Ke8 Kh1 Kd8 Kh2 Ke8 Rb7 Kd8 Ra8#");
    let [idea, _, answer] = coach::hints(line.start(), line.moves(), None).unwrap();
    assert_eq!(idea, "Your king has a better square.");
    assert!(answer.contains("mate in 6"), "{answer}");
}

#[test]
fn a_win_without_a_motif_says_how_it_comes_about() {
    let cases = [
        (
            "6k1/5ppp/2nq4/8/8/2P5/1Q3PPP/5RK1 w",
            "Rd1 Nd4 cxd4 h6",
            "win a knight: Rd1 attacks the queen on d6, and meeting that costs material",
        ),
        (
            "6k1/4n1pp/3b1p2/4p3/3P3B/5N2/6PP/6K1 w",
            "dxe5 Bxe5 Nxe5 fxe5 Bxe7 Kf7",
            "win a bishop: after 1. dxe5 Bxe5, Nxe5 opens the way from the bishop on h4 to the knight on e7",
        ),
    ];
    for (fen, moves, phrase) in cases {
        let tactic = find(fen, moves, None).unwrap();
        assert!(tactic.phrase().starts_with(phrase), "{}", tactic.phrase());
    }
}

#[test]
fn a_motif_is_found_at_the_end_of_a_run_of_checks() {
    let tactic = find("r7/8/8/4k3/8/8/8/1K4R1 w", "Rg5+ Ke6 Rg6+ Ke7 Rg7+ Ke8 Rg8+ Ke7 Rxa8", None).unwrap();
    let phrase = "win a rook: after a run of checks, Rg8+ skewers the king to the rook on a8 (1. Rg5+";
    assert!(tactic.phrase().starts_with(phrase), "{}", tactic.phrase());
}

#[test]
fn a_discovered_attack_counts_when_its_target_has_to_block_the_check() {
    let tactic = find("4k3/5ppp/8/3q4/8/3B4/5PPP/3R2K1 w", "Bb5+ Qd7 Bxd7+ Ke7", None).unwrap();
    assert_eq!(tactic.motifs().next(), Some(Motif::DiscoveredAttack), "{}", tactic.phrase());
}

#[test]
fn what_is_only_incidental_is_not_named() {
    let cases = [
        // A trade of rooks, and then a check that wins a pawn.
        ("3rk3/5p2/8/6N1/8/8/8/3R2K1 w", "Rxd8+ Kxd8 Nxf7+ Ke7 Ne5", Motif::Attraction),
        // A queen is not taken for the sake of what it guards.
        ("6k1/5ppp/3q4/3b4/8/B7/5PPP/3R2K1 w", "Bxd6 h6 Rxd5", Motif::RemovingTheDefender),
        // A pawn that needs four moves is a passed pawn, and no trick.
        ("8/8/8/8/P7/7k/8/K7 w", "a5 Kg4 a6 Kf5 a7 Ke6 a8=Q Ke5", Motif::Promotion),
    ];
    for (fen, moves, motif) in cases {
        let tactic = find(fen, moves, None).unwrap();
        assert!(tactic.motifs().all(|named| named != motif), "{}", tactic.phrase());
    }
}
