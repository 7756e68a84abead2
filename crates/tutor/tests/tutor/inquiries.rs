//! What the tutor finds when it can ask the engine.

use outpost_engine::answer_for_review;
use outpost_protocol::{Job, Report};
use outpost_rules::{Color, History, Role, Square};
use outpost_tutor::explain::{
    Claim, Draw, Effect, Explanation, Feature, Flaw, Hint, Inquiry, Kept, Prize, Step, Swing,
};
use outpost_tutor::{Assessment, Cause, Grade, Meaning, Motif, Pattern, Placed, Verdict};

use crate::game;

pub fn answer(job: &Job) -> Report {
    answer_for_review(job).unwrap()
}

/// The verdict on the last move, with only a sketch of its reason.
fn graded(game: &History) -> Verdict {
    let assessment = Assessment::from_report(game, &answer(&Assessment::job(game.clone()))).unwrap();
    Verdict::of_last_move(game, &assessment).unwrap()
}

fn explain(fen: &str, moves: &str) -> Explanation {
    let game = game(fen, moves);
    Inquiry::error(&game, &graded(&game).assessment).run(answer).unwrap()
}

fn placed(role: Role, square: &str) -> Placed {
    Placed { role, square: Square::parse(square).unwrap() }
}

fn key(explanation: &Explanation) -> String {
    explanation.key().map(|(before, key)| before.san(key)).unwrap()
}

fn effects(explanation: &Explanation) -> impl Iterator<Item = &Effect> {
    explanation.steps.iter().flat_map(|step| &step.effects)
}

#[track_caller]
fn assert_claims(explanation: &Explanation, claim: Claim) {
    assert!(explanation.steps.iter().any(|step| step.claim == claim), "{explanation:#?}");
}

#[track_caller]
fn assert_does(explanation: &Explanation, effect: Effect) {
    assert!(effects(explanation).any(|it| *it == effect), "{explanation:#?}");
}

#[test]
fn a_guard_that_leaves_is_named_with_what_it_costs() {
    let explanation = explain("3r2k1/5pp1/7p/8/3N4/2P5/R4PPP/6K1 w", "c4");
    assert_claims(&explanation, Claim::Flaw(Flaw::Abandons(placed(Role::Pawn, "c3"), placed(Role::Knight, "d4"))));
    assert_claims(&explanation, Claim::Punishes(Prize::Knight));
    assert_eq!((explanation.cause, key(&explanation).as_str(), explanation.gain()), (Cause::LeftUnguarded, "Rxd4", 3));
}

#[test]
fn a_threat_is_ignored_only_if_it_was_there_before_the_move() {
    let ignored = explain("", "e4 e5 Bc4 Nc6 Qh5 Nf6");
    assert!(matches!(ignored.steps[0].claim, Claim::Flaw(Flaw::IgnoresThreat(_))), "{ignored:#?}");
    assert_eq!((ignored.cause, ignored.prize()), (Cause::AllowedMate, Some(Prize::Mate(1))));
    let created = explain("", "f3 e5 g4");
    assert!(created.steps.iter().all(|step| !matches!(step.claim, Claim::Flaw(Flaw::IgnoresThreat(_)))));
}

#[test]
fn the_recapture_that_a_pupil_would_try_is_answered() {
    let explanation = explain("8/pp2k3/2p1p2r/6p1/3P4/P1P3Pr/1P2R1K1/4R3 w - - 0 37", "b4");
    assert_eq!(key(&explanation), "Rxe6+");
    let quoted = explanation.steps.iter().find(|step| matches!(step.claim, Claim::If | Claim::Fails(_))).unwrap();
    assert_eq!(explanation.shown(quoted).positions()[1].san(quoted.moves[0]), "Rxe6");
}

#[test]
fn a_piece_that_is_only_traded_is_not_said_to_be_won() {
    let explanation = explain("r3r1k1/2p2pp1/p1nbb1qp/1p1np3/1P2N3/PB1P1N1P/1BP2PP1/R2QR2K b - - 7 15", "Re7");
    assert_does(&explanation, Effect::Attacks(placed(Role::Queen, "g6")));
    assert!(explanation.steps.iter().all(|step| step.prize() != Some(Prize::Bishop)), "{explanation:#?}");
}

#[test]
fn a_move_that_takes_a_pawn_does_not_miss_one() {
    let explanation = explain("8/4RN2/4ppp1/3p3p/3PnP1k/3KP1n1/8/8 w - - 0 43", "Rxe6");
    assert!(explanation.steps.iter().all(|step| !matches!(step.claim, Claim::Misses(_))), "{explanation:#?}");
}

#[test]
fn where_both_moves_take_the_pawn_the_loss_that_follows_is_the_reason() {
    let explanation = explain("8/5pkp/6p1/3p4/1b6/2N5/5PPP/3R2K1 w", "Rxd5");
    assert_claims(&explanation, Claim::Punishes(Prize::Knight));
    assert!(!explanation.is_about_best());
    assert_eq!(explanation.of_better_move().prize(), None);
}

#[test]
fn a_piece_that_can_move_away_is_not_promised() {
    for fen in
        ["r2nk1nr/pp3ppp/8/2b1p3/2B3b1/5N2/PPPP1PPP/RNBQ1RK1 w kq - 2 9", "Q7/2rk4/8/3K1p2/7p/1P3P2/6PP/8 b - - 0 44"]
    {
        let explanation = Inquiry::best_move(&game(fen, "")).run(answer).unwrap();
        let takes_at_once = explanation.start.victim(explanation.best).is_some();
        assert!(takes_at_once || explanation.gain() < 3, "{explanation:#?}");
    }
}

#[test]
fn only_a_pawn_is_said_to_promote() {
    let explanation = explain("8/5k2/8/p7/P7/4K1R1/6pr/8 b - - 0 55", "g1=Q+");
    let promoting = explanation.steps.iter().filter(|step| step.effects.contains(&Effect::Tactic(Pattern::Promotes)));
    assert!(promoting.into_iter().all(|step| step.moves.last().unwrap().promotion().is_some()));
    assert_eq!(explanation.start.mover(explanation.best).role, Role::Rook);
}

#[test]
fn a_hung_queen_and_a_stalemate_are_warned_of_however_the_game_stands() {
    let warns = |fen, mv| graded(&game(fen, mv)).deserves_warning();
    let a_knight_down = "rnbqkbnr/ppp2ppp/8/3pp3/8/4P3/PPPP1PPP/R1BQKBNR w KQkq - 0 9";
    assert_eq!([warns(a_knight_down, "Qg4"), warns(a_knight_down, "a3")], [true, false]);
    assert!(warns("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6"));
}

#[test]
fn a_purpose_is_what_the_move_wins_and_not_that_it_develops() {
    let purpose = |moves| Inquiry::purpose(&game("", moves)).run(answer).unwrap();
    assert_eq!(purpose("e4 e5 Nf3 Nc6 Bc4 d6 Nc3 Bg4 h3 Bh5 Nxe5").gain(), 1);
    assert_eq!(purpose("d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5 Nxd5 Bxd8 Bb4+").prize(), Some(Prize::QueenBack));
    assert_does(&purpose("e4 e5 Nf3"), Effect::Attacks(placed(Role::Pawn, "e5")));
    assert_does(&purpose("e4 e5 Nf3 Nc6"), Effect::Defends(placed(Role::Pawn, "e5")));
}

#[test]
fn each_mark_is_on_the_position_that_it_belongs_to() {
    let played = game("3r2k1/5pp1/7p/8/3N4/2P5/R4PPP/6K1 w", "c4");
    let explanation = explain("3r2k1/5pp1/7p/8/3N4/2P5/R4PPP/6K1 w", "c4");
    let after_the_error = explanation.marks_at(played.moves());
    assert!(after_the_error.iter().all(|mark| mark.meaning == Meaning::Danger));
    assert_eq!(format!("{}{}", after_the_error[0].from, after_the_error[0].to), "d8d4");

    let better = explanation.steps.last().unwrap();
    assert_eq!((better.line(), explanation.marks(better)[0].meaning), (vec![explanation.best], Meaning::Chance));
    assert!(explanation.objection().steps.iter().all(|step| step.line()[0] == played.moves()[0]));
}

#[test]
fn draws_and_spoilt_endings_are_named() {
    assert_claims(&explain("k7/8/2K5/8/8/8/1Q6/8 w", "Qb6"), Claim::Draws(Draw::Stalemate));
    let repeated = explain("", "e4 e5 Nf3 Qh4 Nxh4 Be7 Nf3 Bf8 Nh4 Be7 Nf3 Bf8 Nh4");
    assert_claims(&repeated, Claim::Draws(Draw::Repetition));
    let spoilt = explain("8/8/4k3/8/4K3/8/4P3/8 w", "Ke3");
    assert_claims(&spoilt, Claim::Swings(Swing::WinToDraw));
    assert_eq!(spoilt.cause, Cause::Ending);
}

#[test]
fn a_quiet_error_names_what_is_at_stake() {
    let explanation = explain("", "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Be3 d6");
    assert_eq!((key(&explanation).as_str(), explanation.cause, explanation.gain()), ("Nxc6", Cause::WeakPawn, 0));
    let trade = explain("rnbq1rk1/ppp1bpp1/3p1n1p/4p1N1/2B1P3/3P1Q2/PPP2PPP/RNB1K2R w KQ - 0 7", "Nxf7");
    assert_claims(&trade, Claim::Leaves(!trade.start.turn(), Feature::TwoPiecesForRook));
}

#[test]
fn hints_lead_from_the_idea_to_the_piece() {
    let explanation = Inquiry::best_move(&game("r3k3/pp6/8/3N4/8/8/PP6/4K2R w", "")).run(answer).unwrap();
    let [idea, piece, _] = explanation.hints();
    assert!(matches!(idea, Hint::Win(_, Some(Motif::Fork | Motif::Skewer))), "{idea:?}");
    assert_eq!(piece, Hint::Move(Placed::on(explanation.start.board(), explanation.best.from())));
}

#[test]
fn a_threat_is_reported_only_where_there_is_one() {
    let threat = |moves| Inquiry::threat(&game("", moves)).run(answer);
    assert_claims(&threat("e4 e5 Bc4 Nc6 Qh5").unwrap(), Claim::Threatens(Prize::Mate(1)));
    assert_eq!([threat("e4"), threat("e4 f6 Qh5+")], [None, None]);
}

#[test]
fn any_other_defence_is_answered() {
    let what_if = |moves| Inquiry::what_if(&game("", moves)).run(answer).unwrap();
    assert_claims(&what_if("e4 e5 Bc4 Nc6 Qh5 d6"), Claim::Punishes(Prize::Mate(1)));
    assert_claims(&what_if("e4 e5 Bc4 Nc6 Qh5 g6"), Claim::Holds);
}

#[test]
fn a_solution_needs_no_engine() {
    let fen = "r3k3/7p/8/1N6/8/8/P7/4K3 b";
    let explanation = Explanation::of_solution(&game(fen, "h6"), &game(fen, "h6 Nc7+ Kd7 Nxa8").moves()[1..]).unwrap();
    assert_eq!((explanation.prize(), explanation.motifs()), (Some(Prize::Rook), vec![Motif::Fork]));
}

#[test]
fn the_checker_drops_what_the_board_contradicts() {
    let honest = explain("3r2k1/5pp1/7p/8/3N4/2P5/R4PPP/6K1 w", "c4");
    assert_eq!(Kept::new(&honest).read().as_ref(), Some(&honest));

    let mut boastful = honest.clone();
    boastful.steps[0].claim = Claim::Flaw(Flaw::GivesUpCastling);
    boastful.steps[1].claim = Claim::Punishes(Prize::Queen);
    boastful.steps[1].effects = vec![Effect::Attacks(placed(Role::Rook, "a2"))];
    let left = Kept::new(&boastful).read().unwrap();
    assert_eq!((&left.steps[0].claim, left.steps[0].effects.len(), left.is_proved()), (&Claim::Allows, 0, false));

    let elsewhere = Explanation { start: *game("", "").start(), ..honest };
    assert_eq!(Kept::new(&elsewhere).read(), None);
}

#[test]
fn an_engine_with_nothing_to_say_ends_an_inquiry() {
    let game = game("", "f3 e5 g4");
    let verdict = graded(&game);
    assert_eq!(verdict.grade, Grade::Blunder);
    let explanation = Inquiry::error(&game, &verdict.assessment).run(|_| Report::default());
    assert_eq!(explanation.unwrap().prize(), Some(Prize::Mate(1)));
    assert_eq!(Inquiry::purpose(&History::default()).run(answer), None);
}

#[test]
fn a_sacrifice_is_followed_through_its_checks_to_what_it_wins() {
    let explanation = explain("r1b2b1r/3kq1pp/p1p1pn2/3pN3/P1pP4/2N5/2PBBPPP/3QK2R b K - 1 16", "Kc7");
    let (front, back) = (placed(Role::King, "d6"), placed(Role::Queen, "e7"));
    assert_does(&explanation, Effect::Tactic(Pattern::Skewers { front, back }));
}

#[test]
fn a_race_of_pawns_is_told_by_who_queens_first() {
    let explanation = explain("8/7p/5K2/p7/P6P/1k6/8/8 w - - 0 45", "Kg7");
    assert_claims(&explanation, Claim::Leaves(Color::Black, Feature::WinsRace(placed(Role::Pawn, "a5"))));
}

#[test]
fn a_counterattack_that_fails_is_named_with_the_piece_that_it_leaves() {
    let explanation = explain("4r1k1/4qp1p/1p4p1/rP3b2/2QRPB2/5P1P/6P1/2R3K1 b - - 0 30", "g5");
    assert_claims(&explanation, Claim::Flaw(Flaw::Counterattacks(placed(Role::Bishop, "f5"))));
}

#[test]
fn a_piece_that_the_defender_only_gives_away_is_not_said_to_be_won() {
    let explanation = explain("r2qr1k1/pp3p2/2p3p1/2p1b3/2P3P1/6P1/PPQP2BK/R1B2R2 w - - 1 21", "d3");
    assert!(explanation.steps.iter().all(|step| !matches!(step.claim, Claim::Misses(_))), "{explanation:#?}");
}

#[test]
fn nothing_is_said_twice_along_one_line() {
    let explanation = explain("3rk2r/pbq1bppp/2n5/1B1Qp3/8/5N2/PPPP1PPP/R1B1K2R w KQk - 3 11", "Bxc6+");
    let is_pin = |effect: &&Effect| effect.motif() == Some(Motif::Pin);
    assert_eq!(effects(&explanation).filter(is_pin).count(), 1, "{explanation:#?}");
}

#[test]
fn a_piece_that_can_take_its_pinner_is_not_pinned() {
    let explanation = explain("rn1qk1nr/pp3ppp/2pbp3/3p4/4P1b1/2N2N2/PPPPBPPP/R1BQ1RK1 w kq - 2 6", "e5");
    assert_eq!(explanation.motifs(), [Motif::RemovingTheDefender], "{explanation:#?}");
}

#[test]
fn a_piece_that_can_be_shielded_is_not_trapped() {
    let explanation = explain("rn2kbnr/pbp1pppp/1p3q2/8/4N3/3B1N2/PPPP1PPP/R1BQ1RK1 b kq - 7 8", "Bxe4");
    assert!(!explanation.motifs().contains(&Motif::TrappedPiece), "{explanation:#?}");
}

#[test]
fn the_purpose_of_a_move_in_check_starts_with_the_check() {
    let purpose = |moves| Inquiry::purpose(&game("", moves)).run(answer).unwrap().steps[0].effects[0].clone();
    assert_eq!(purpose("e4 e5 d3 Bb4+ c3"), Effect::BlocksCheck);
    assert_eq!(purpose("e4 f5 Qh5+ g6"), Effect::IsForced);
}

#[test]
fn a_line_does_not_stop_on_a_piece_that_seems_to_be_given_away() {
    let explanation = explain("rnbqk1nr/pppp2pp/3b1p2/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R w KQkq - 0 4", "d5");
    let shown = explanation.shown(explanation.steps.last().unwrap());
    assert!(shown.steps().any(|(before, mv)| before.san(mv) == "Qh5+"), "{explanation:#?}");
}

#[test]
fn a_better_move_that_leaves_a_piece_hanging_says_why_it_can() {
    let explanation = explain("6k1/p1p2r1p/1p1q2pB/3P4/2P2p2/3QrPnB/P7/2KR2R1 w - - 2 27", "Rde1");
    let answers = |step: &&Step| step.path == [explanation.best];
    let answer = explanation.steps.iter().find(answers).unwrap();
    assert_eq!(explanation.start.after(explanation.best).san(answer.moves[0]), "Rxd3");
}

#[test]
fn nothing_is_won_back_by_a_side_that_is_not_behind() {
    let game = game("3r2k1/qp2bppp/2n5/3rpb2/8/P1QP1N1P/1P2BPP1/2R2RK1 b - - 3 18", "Bxd3 Bxd3");
    let prize = Inquiry::best_move(&game).run(answer).unwrap().prize();
    assert!(prize.is_some_and(|prize| !prize.is_regained() && prize.points() == 3), "{prize:?}");
}

#[test]
fn a_queen_given_away_in_the_middle_of_a_trade_is_named() {
    let explanation = explain("1r1q1rk1/p2n2pp/2Qppn2/p1p2p2/2PP4/B1P1P1P1/4NPKP/1R1R4 w - - 0 18", "Qxd6 Rxb1 Qxd7");
    assert_claims(&explanation, Claim::Punishes(Prize::QueenForPiece));
}

#[test]
fn a_reply_that_wins_a_rook_is_told_before_one_that_takes_a_pawn_first() {
    let explanation = explain("r5k1/ppp2pp1/3q4/3p3Q/4r2P/2P1P3/PP3PP1/3R1RK1 b", "Kf8");
    assert_eq!((key(&explanation).as_str(), explanation.motifs()), ("Qh8+", vec![Motif::Skewer]));
}

#[test]
fn a_move_is_not_given_an_aim_that_it_lacks() {
    let grab = explain("r1b2rk1/ppp2pp1/7p/2bP4/2P5/2q2N2/P1P2PPP/R1BQ1RK1 w", "Bd2");
    assert!(!effects(&grab).any(|effect| matches!(effect, Effect::JoinsAttack(_))), "{grab:#?}");
    let chase = explain("2r1k1nr/ppp2pp1/4p2p/2qp4/4PB2/P2P4/1P3PPP/2RQ1RK1 b k", "Qd4");
    assert!(!effects(&chase).any(|effect| *effect == Effect::Hunts(placed(Role::Pawn, "g7"))), "{chase:#?}");
    let trade = explain("r5k1/ppp2pp1/3q4/3p4/4r1QP/2P1P3/PP3PP1/3R1RK1 w", "Qh5");
    assert!(!effects(&trade).any(|effect| matches!(effect, Effect::Sacrifices(_))), "{trade:#?}");
    let breakthrough = Inquiry::purpose(&game("8/8/p4k2/1p1K1p2/6pp/8/PP5P/8 b", "h3")).run(answer).unwrap();
    assert!(!effects(&breakthrough).any(|effect| *effect == Effect::GainsTempo), "{breakthrough:#?}");
}

#[test]
fn a_flaw_that_has_no_part_in_the_loss_is_not_blamed() {
    let flaws = |fen, mv| -> Vec<Flaw> {
        let steps = explain(fen, mv).steps.into_iter();
        steps.filter_map(|step| if let Claim::Flaw(flaw) = step.claim { Some(flaw) } else { None }).collect()
    };
    let loose_bishop = flaws("r1bqk1nr/pppp1ppp/2n5/2b5/3NP3/4B3/PPP2PPP/RN1QKB1R b KQkq", "Nge7");
    assert!(!loose_bishop.contains(&Flaw::TakesRetreat(placed(Role::Queen, "d8"))));
    let pinned_queen = flaws("r1b1q1k1/pppp2pp/2n2p2/2B5/r7/8/PPP2PPP/R2QK1NR w KQ", "Qe2");
    assert!(!pinned_queen.contains(&Flaw::LosesTime(placed(Role::Queen, "e2"))));
}

#[test]
fn the_motifs_are_those_that_the_point_rests_on() {
    let motifs = |fen, mv| explain(fen, mv).motifs();
    assert_eq!(motifs("3r1k1r/pp3p1P/4p1q1/3P2b1/6Q1/P4R2/1P3PP1/K2R4 b", "Bf6"), [Motif::RemovingTheDefender]);
    assert_eq!(motifs("5rk1/pp3p1p/q3p1pQ/8/3PN3/1B5P/PP1K1PP1/2r5 b", "Qf1"), [Motif::Deflection]);
    // The fork that ends the combination, and a pawn that queens ten moves later, are not.
    assert_eq!(motifs("3r2k1/pp3pp1/3r4/7p/5q2/3B3R/PPQ2P1K/R7 w", "Kh1"), [Motif::Attraction]);
    assert_eq!(motifs("8/1p6/p7/P2pk3/1P6/2PK4/8/8 b", "Kd6"), []);
}
