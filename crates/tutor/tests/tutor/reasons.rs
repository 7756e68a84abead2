//! Which reason is chosen where several are at hand. The lines and scores are given, so no engine is asked.

use outpost_tutor::{Cause, Motif, Verdict};

use crate::explanations::{assert_says, compare, compare_after};
use crate::game;

#[track_caller]
fn assert_does_not_say(verdict: &Verdict, words: &str) {
    let text = &verdict.explanation.as_ref().unwrap().text;
    assert!(!text.contains(words), "{text}");
}

#[test]
fn a_quiet_move_is_no_threat_where_the_piece_hangs_anyway() {
    let fen = "6k1/1b3ppp/8/2N1b3/8/7P/3Q1PP1/6K1 b";
    let verdict = compare(fen, ("h6 Qe2 Bf6 Nxb7 Kh7 g3", -700), ("Bc6 Qe2 Bf6 g3 h6", -200));
    assert_does_not_say(&verdict, "threatening Qe2");
}

#[test]
fn a_gambit_in_the_better_line_does_not_excuse_another_loss() {
    let verdict = compare_after(
        game("", "e4 e5 Nc3 Nc6 Bc4 Nf6 a3 Bc5"),
        ("Nb1 Nxe4 Qe2 d5 Bb3 O-O", -200),
        ("d3 d6 b4 Bxb4 Nge2 Ba5 O-O O-O", 0),
    );
    assert_says(&verdict, Cause::LeftUnguarded, "The knight was guarding the pawn on e4");
}

#[test]
fn a_piece_that_is_let_off_matters_more_than_the_pawn_that_it_takes() {
    let verdict = compare_after(
        game("", "e4 e5 Nf3 Nc6 Bc4 Nh6 d3 Bc5 Bxh6"),
        ("d6 Bxg7 Rg8 Bh6 Qf6 a3 a6 h3 Qxh6 c3", -500),
        ("gxh6 O-O d6 c3 Rg8", -50),
    );
    assert_says(&verdict, Cause::MissedCapture, "This does not take back");
}

#[test]
fn a_piece_that_both_moves_take_is_not_said_to_be_missed() {
    let verdict = compare_after(
        game("r2q2k1/5ppp/8/8/1b6/2N5/1P3PPP/3Q1RK1 b", "Bxc3"),
        ("bxc3 Qxd1 Rxd1 Rc8 g3 Rxc3 Kg2", -50),
        ("Qxd8+ Rxd8 bxc3 g6 Rc1 Kg7", 150),
    );
    assert_does_not_say(&verdict, "win a bishop");
}

#[test]
fn a_free_capture_is_named_although_the_move_took_as_much() {
    let fen = "r4rk1/ppp2ppp/8/q3p3/8/1Q3N2/PPP2PPP/2K4R w";
    let verdict = compare(fen, ("Qxb7 Qxa2 c3 h6 Qe4 f6", -300), ("a3 Qb6 Qe3 f6 h3 Rad8", -100));
    assert_says(&verdict, Cause::Target, "This lets Black take the pawn on a2");
}

#[test]
fn an_even_exchange_that_goes_wrong_is_named() {
    let fen = "3r2k1/5ppp/4p3/3n4/8/2N1B2P/5PP1/6K1 w";
    let verdict = compare(fen, ("Nxd5 Rxd5 Bd4 Rxd4 Kf1", -900), ("Bd2 h6 Kf1 Kf8", 0));
    assert_says(&verdict, Cause::UnsafeSquare, "The exchange on d5 turns out badly");
}

#[test]
fn a_line_that_is_opened_counts_when_it_is_used_after_a_threat() {
    let fen = "r5k1/2p2ppp/2n5/8/8/7P/3Q1PP1/2R3K1 b";
    let verdict = compare(fen, ("Ne5 Qe2 f6 Rxc7 Kf8 Kh2", -500), ("Ra6 Qe2 h6 Kh2 Kf8", -200));
    assert_says(&verdict, Cause::OpenedLine, "This opens a line for the rook on c1");
}

#[test]
fn a_motif_that_turns_the_game_is_named_although_the_better_line_gives_up_as_much() {
    let fen = "r3k2r/pp5p/8/1N6/8/8/PP5P/4KR2 b";
    let verdict = compare(fen, ("h6 Nc7+ Kd7 Nxa8 h5 h3", -600), ("Kd7 h3 Rhf8 h4 Rf2 Rxf2 h6", 0));
    assert_says(&verdict, Cause::Motif(Motif::Fork), "Nc7+ forks the king and the rook on a8");
}

#[test]
fn a_king_that_takes_back_in_a_trade_is_not_lured() {
    let fen = "r3k3/ppp1q3/2n5/8/8/2N5/PPP5/R2QK3 w";
    let verdict = compare(fen, ("Qe2 Qxe2+ Kxe2 Nd4+ Kd3 Rd8 Kc4 a6", -250), ("Ne2 Rd8 Qc1 Qe4 c3 Ne5", 0));
    assert!(!verdict.explanation.unwrap().motifs.contains(&Motif::Attraction));
}

#[test]
fn a_king_that_has_castled_does_not_lose_the_right_to() {
    let verdict = compare_after(
        game("", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 O-O c3 Re8 h3"),
        ("Kf8 Ng5 Re7 Qf3 d6 Nd2 h6 Nxf7 Rxf7", -200),
        ("h6 Re1 d6 Nbd2 a6 a4 Be6", 0),
    );
    assert_does_not_say(&verdict, "cannot castle");
}

#[test]
fn what_the_opponent_gives_up_by_choice_is_not_credited_to_the_better_move() {
    let verdict = compare_after(
        game("", "e4 e5 Nf3 Nc6 Bb5"),
        ("h6 O-O d6 d3 Nf6 h3 Be7 a3 O-O c3", -100),
        ("Bc5 Bxc6 dxc6 O-O Qe7 d3 Nf6 h3 O-O a3", 0),
    );
    assert_does_not_say(&verdict, "bishop pair");
}

#[test]
fn of_several_passed_pawns_the_one_that_runs_is_named() {
    let fen = "6k1/7p/p3p3/3P4/8/8/5P1P/R5K1 w";
    let verdict = compare(fen, ("Rxa6 Kf7 Kg2 Ke7 Kg3 Kf7 Kg4 Ke7", 100), ("dxe6 Kf8 Kg2 Kg7 Kg3 Kg6 Kf4 h6", 600));
    assert_says(&verdict, Cause::PassedPawn, "White has a passed pawn on e6");
}

#[test]
fn checks_that_force_the_queens_off_are_no_attack_on_the_king() {
    let fen = "6k1/5pp1/7p/1P4q1/8/7P/6P1/R2Q3K w";
    let verdict = compare(fen, ("Qe2 Qc5 Rb1 Qb6 Kh2 g6", 0), ("Ra8+ Kh7 Qd3+ Qg6 Qxg6+ Kxg6 b6", 400));
    assert_does_not_say(&verdict, "attack on the king");
}

#[test]
fn room_for_the_king_is_no_loss_of_cover() {
    let verdict = compare_after(
        game("", "g3 d5 Bg2 e5 Nf3 Nc6 O-O Nf6"),
        ("h3 Bd6 d3 O-O a3 Be6 c3 Qd7 b3 Rad8", -100),
        ("d3 a6 Bg5 Be7 Nc3 Rb8 Qd2 Ra8 Rad1 Rb8", 0),
    );
    assert_does_not_say(&verdict, "pawn cover");
}

#[test]
fn a_piece_that_is_only_traded_is_not_said_to_be_taken() {
    let verdict = compare_after(
        game("", "d4 d5 Nf3 Nc6 Bf4 e6 e3 a6"),
        ("Be5 Nxe5 a3 h6 dxe5 Ne7 h3 Ng6 b4 Nxe5", -100),
        ("c4 Nf6 Nc3 Be7 h3 O-O Bd3 h6 O-O b6", 50),
    );
    assert_does_not_say(&verdict, "take the bishop");
}
