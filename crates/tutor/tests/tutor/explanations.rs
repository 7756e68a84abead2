use outpost_protocol::{Line, Score};
use outpost_rules::{History, Square};
use outpost_tutor::{Cause, Finding, Grade, Meaning, Merit, Motif, Verdict, coach};

use crate::{game, review};

/// The verdict on the last move, by the engine.
fn judge(fen: &str, moves: &str) -> Verdict {
    let game = game(fen, moves);
    let job = Finding::job(game.clone());
    let finding = Finding::from_report(&game, &outpost_engine::survey(&job.game, 2, &job.limits)).unwrap();
    Verdict::of_last_move(&game, &finding).unwrap()
}

/// The verdict on the first move of `played`, given both lines and their scores for the mover.
pub fn compare(fen: &str, played: (&str, i32), better: (&str, i32)) -> Verdict {
    compare_after(game(fen, ""), played, better)
}

pub fn compare_after(mut so_far: History, played: (&str, i32), better: (&str, i32)) -> Verdict {
    let fen = so_far.position().to_string();
    let line = game(&fen, played.0);
    let finding = Finding {
        best: Line { score: Score::Centipawns(better.1), moves: game(&fen, better.0).moves().to_vec() },
        reply: Line { score: Score::Centipawns(-played.1), moves: line.moves()[1..].to_vec() },
    };
    so_far.play(line.moves()[0]).unwrap();
    Verdict::of_last_move(&so_far, &finding).unwrap()
}

#[track_caller]
pub fn assert_says(verdict: &Verdict, cause: Cause, words: &str) {
    let explanation = verdict.explanation.as_ref().unwrap_or_else(|| panic!("{verdict:?}"));
    assert!(explanation.cause == cause && explanation.text.contains(words), "{explanation:?}");
    let mut proof = History::new(verdict.before);
    assert!(explanation.line.iter().all(|&mv| proof.play(mv).is_ok()));
}

#[test]
fn a_motif_is_credited_to_the_move_that_makes_it() {
    let fen = "r1b1k1nr/2pp1ppp/p1p5/8/1q2P1Q1/2NPb3/PPP2PPP/R4RK1 w kq - 0 11";
    let line = game(fen, "Qxg7 Bd4 e5 Bb7 Ne2 O-O-O Qxh8 c5");
    let tactic = outpost_tutor::Tactic::find(line.start(), line.moves(), None).unwrap();
    assert!(tactic.phrase().contains("Qxg7 traps") && !tactic.phrase().contains("Ne2 traps"), "{}", tactic.phrase());
}

#[test]
fn what_is_lost_comes_before_what_is_missed() {
    let moves =
        "e4 d6 d4 c6 Bd3 Nd7 Ne2 Qc7 O-O e5 c3 Ngf6 f4 Be7 f5 O-O Ng3 Re8 Nh5 Nxh5 Qxh5 Nf6 Qh3 g6 Be3 Nh5 Be2 exd4";
    let fen = game("", moves).position().to_string();
    let verdict = compare(&fen, ("Bxh5 dxe3 Qg3 Qb6 Kh1 Qb5 Na3 Qe5", -150), ("cxd4 Nf6 Nc3 b5 Qh4 b4", 100));
    assert_says(&verdict, Cause::IgnoredThreat, "Black was threatening dxe3, and this does not stop it");
}

#[test]
fn a_loss_that_comes_either_way_is_not_held_against_a_move() {
    let fen = "8/5k2/6R1/P7/1P2P3/3P3P/8/6K1 b - - 0 33";
    let verdict = compare(fen, ("Kxg6 a6 Kf6 a7 Ke6 a8=Q Kd6", -1100), ("Ke7 a6 Kd7 a7 Kc7 a8=Q Kd7", -1000));
    assert_eq!((verdict.grade, verdict.explanation), (Grade::Good, None));
}

#[test]
fn a_hung_queen_is_an_error_even_in_a_decided_game() {
    let moves = "d4 b6 g3 d6 Bg2 c5 Bxa8 d5 Bf4 Bd7 c3 Bc6 Bxc6+ Nxc6 a3 e5 dxe5 Be7 Nh3 Qc7 Qxd5 h5 b4 Kf8 e6 Qxf4";
    let verdict = judge("", moves);
    assert!(verdict.grade >= Grade::Mistake);
    assert_says(&verdict, Cause::UnsafeSquare, "win the queen for a bishop");

    let played = ("Qxf4 Nxf4 g5 exf7 Nf6 Ng6+ Kg7 Qxg5 Nh7 Qxh5 Rd8 Nf4", -1227);
    let drops_a_pawn = ("Qc8 bxc5 bxc5 exf7 Nf6 Qf3 Qxh3 Qxc6 Qf5 Nd2", -612);
    let verdict = compare_after(game("", moves.trim_end_matches(" Qxf4")), played, drops_a_pawn);
    assert_eq!(verdict.grade, Grade::Mistake);
}

#[test]
fn draws_by_the_rules_are_named() {
    let repeated = judge("", "e4 e5 Nf3 Qh4 Nxh4 Be7 Nf3 Bf8 Nh4 Be7 Nf3 Bf8 Nh4");
    assert_says(&repeated, Cause::Repetition, "This draws by repetition.");
    assert_says(&judge("k7/8/2K5/8/8/8/1Q6/8 w", "Qb6"), Cause::Stalemate, "This draws by stalemate.");
    assert_says(&judge("8/8/4k3/8/4K3/8/4P3/8 w", "Ke3"), Cause::Ending, "This turns a won ending into a draw.");
}

#[test]
fn an_ending_thrown_away_is_taught() {
    let played = ("Rf7 Rxf7 Kxf7 Kf5 Nh3 Nc4 Kg7 Ne5 Kh7 Nd7 h4", 4);
    let better = ("Ng4+ Nxg4 hxg4 Rd2 g3 Rd1 g2 Rg1 Rf2 Ke4 Kh5", 546);
    let verdict = compare("8/3R4/5rk1/4K1pp/8/4N3/5n2/8 b - - 7 56", played, better);
    assert_says(&verdict, Cause::Trade, "the rooks are off, in an ending that is about level");
}

#[test]
fn the_coach_does_not_warn_of_a_capture_that_allows_mate() {
    assert!(coach::hanging(game("3r2k1/5ppp/8/8/3N4/8/5PPP/4R1K1 w", "").position()).is_empty());
    assert_eq!(coach::hanging(game("3r2k1/5pp1/7p/8/3N4/8/5PPP/4R1K1 w", "").position()).len(), 1);
}

#[test]
fn what_the_move_gave_up_is_said_and_drawn() {
    let verdict = compare("3r2k1/5pp1/7p/8/3N4/2P5/5PPP/6K1 w", ("c4 Rxd4 Kf1", -900), ("Kf1 Kf8 Ke2", -200));
    assert_says(&verdict, Cause::LeftUnguarded, "The pawn was guarding the knight on d4. Now Black can win a knight");
    let marks: Vec<_> =
        verdict.marks().iter().map(|mark| (format!("{}{}", mark.from, mark.to), mark.meaning)).collect();
    let expected = [("d8d4", Meaning::Danger), ("d4d4", Meaning::Danger), ("g1f1", Meaning::Chance)];
    assert_eq!(marks, expected.map(|(squares, meaning)| (squares.to_string(), meaning)));
    assert!(!verdict.objection().contains("Kf1") && verdict.objection().contains("Rxd4"));
}

#[test]
fn taking_back_with_the_wrong_piece_is_explained_by_the_reply() {
    let game = game("rn2r1k1/1pp2pbp/p1b1q1p1/4p3/3P2Q1/1PP1BP2/P3N1PP/2KR1B1R w", "Qxe6 Rxe6 d5 Re8 dxc6 Nxc6 Kc2");
    let mut played = History::new(*game.start());
    played.play(game.moves()[0]).unwrap();
    let better = played.position().parse_move("fxe6").unwrap();
    played.play(game.moves()[1]).unwrap();
    let finding = Finding {
        best: Line { score: Score::Centipawns(-80), moves: vec![better] },
        reply: Line { score: Score::Centipawns(300), moves: game.moves()[2..].to_vec() },
    };
    assert_says(&Verdict::of_last_move(&played, &finding).unwrap(), Cause::Motif(Motif::Fork), "d5 forks");
}

#[test]
fn a_positional_reason_has_to_favour_the_better_line() {
    let fen = "rn2kb1r/pp1Bpppp/3p1n2/q7/3NP3/2N5/PPP2PPP/R1BQK2R b KQkq";
    let with_king = "Kxd7 Nb3 Qh5 f3 Nc6 Be3 Ke8 Qd3";
    let with_knight = "Nbxd7 Nb3 Qc7 Be3 g6 Qe2 Bg7 O-O-O O-O";
    assert_says(&compare(fen, (with_king, -120), (with_knight, -10)), Cause::Castling, "cannot castle");
    let swapped = compare(fen, (with_knight, -120), (with_king, -10));
    assert_eq!(swapped.explanation.unwrap().cause, Cause::Position);
}

#[test]
fn any_move_tried_gets_an_answer() {
    assert_eq!(judge("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#").answer(), "1. Ra8# is the best move.");
    let fine = compare("", ("Nf3 d5", 20), ("e4 e5", 25));
    assert_eq!(fine.answer(), "1. Nf3 is fine, and about as good as 1. e4.");
    assert!(judge("", "f3 e5 g4").answer().starts_with("2. g4 is a blunder. "));
}

#[test]
fn a_sound_sacrifice_is_praised_and_an_obvious_move_is_not() {
    let review = review(&game("6k1/pp3pp1/3q4/6N1/8/8/PP3PP1/6KR w", "Rh8+ Kxh8 Nxf7+"), 1);
    let praise = review.verdicts[0].praise.as_ref().unwrap();
    assert_eq!(
        (praise.merit, praise.text.as_str()),
        (Merit::Sacrifice, "A sound sacrifice of the rook on h8. It wins the queen and a pawn for a rook.")
    );
    assert_eq!(praise.marks[1].to, Square::parse("h8").unwrap());
    let trade = crate::review(&game("", "e4 e5 Nf3 d6 d4 Nc6 dxe5 dxe5 Qxd8+ Kxd8"), 1);
    assert!(trade.verdicts.iter().all(|verdict| verdict.praise.is_none()));
}
