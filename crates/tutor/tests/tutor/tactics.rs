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
