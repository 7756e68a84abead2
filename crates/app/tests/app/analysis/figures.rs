//! What a review draws on the board and beside it agrees with the position, and with itself.

use outpost_app::analysis::{AnalysisEffect, AnalysisEvent, AnalysisTab, BetterMove, Evaluation};
use outpost_protocol::{Line, Reply, Report, Request, Score, WhiteScore};
use outpost_rules::{Position, Role};
use outpost_tutor::Verdict;

use super::{ENGINE_ON, SCHOLAR, Screen};

/// Black has an edge, though never a large one, until 17... bxa5.
const DUTCH: &str = "1. c4 f5 2. Nc3 e6 3. g3 Nf6 4. Bg2 Bb4 5. e3 Bxc3 6. bxc3 O-O 7. Ne2 c6 8. O-O d6 9. a4 Nbd7 \
    10. Ba3 c5 11. d4 Rb8 12. Rb1 b6 13. a5 Bb7 14. Qa4 Bxg2 15. Kxg2 Ne4 16. Rfd1 Nef6 17. Qc6 bxa5 18. Qxd6 Rxb1 \
    19. Rxb1 Ne4 20. Qxe6+ 1-0";

#[test]
fn the_better_move_is_drawn_after_an_error_only_where_the_board_bears_it_out() {
    let mut screen = Screen::reviewed(SCHOLAR);
    screen.go(6);
    let error = Verdict { is_explained: true, ..screen.analysis.verdict().unwrap().clone() };
    let before: Position = "4k3/8/8/3p4/4P3/2N5/8/R3K2R w K - 0 1".parse().unwrap();
    let drawn = |played: &str, best: &str| {
        let [played, best] = [played, best].map(|san| before.parse_move(san).unwrap());
        let better = BetterMove::after(&Verdict { before, played, best, ..error.clone() })?;
        Some((format!("{}{}", better.arrow.from, better.arrow.to), better.ghost.map(|piece| piece.role)))
    };
    assert_eq!(drawn("e5", "Nxd5"), Some(("c3d5".into(), None)));
    assert_eq!(drawn("e5", "exd5"), Some(("e4d5".into(), Some(Role::Pawn))));
    assert_eq!(drawn("Ra4", "Ra8+"), Some(("a1a8".into(), Some(Role::Rook))));
    assert_eq!(drawn("O-O", "Rh8+"), Some(("h1h8".into(), Some(Role::Rook))));
    for (played, best) in [("exd5", "Nxd5"), ("Na4", "Ra8+"), ("Rf1", "O-O")] {
        assert_eq!(drawn(played, best), None, "{played} for {best}");
    }
    assert_eq!(BetterMove::after(&Verdict { is_explained: false, ..error }), None);
}

#[test]
fn an_errors_figures_are_the_bars_and_the_move_that_lost_an_edge_is_a_turning_point() {
    let mut screen = Screen::reviewed(DUTCH);
    let review = screen.analysis.review().unwrap();
    assert!(review.turning_points().contains(&33), "{:?}", review.turning_points());

    screen.send(AnalysisEvent::SetEngine(ENGINE_ON));
    let bars = [33, 34].map(|ply| {
        screen.go(ply);
        let last_request = screen.effects.drain(..).rfind(|effect| matches!(effect, AnalysisEffect::Engine(_)));
        let Some(AnalysisEffect::Engine(Request::Start(id, job))) = last_request else { panic!("no job") };
        let line = Line { score: Score::Mate(9), moves: vec![job.game.position().legal_moves()[0]] };
        screen.send(AnalysisEvent::Reply(Reply::Done(id, Report { lines: vec![line], ..Report::default() })));
        assert!(screen.analysis.bar(AnalysisTab::Engine).0.starts_with('#'));
        screen.analysis.bar(AnalysisTab::Review).0
    });
    assert_eq!(screen.analysis.swing(33), Some(bars));
    assert_eq!(screen.analysis.swing(0), None);
}

#[test]
fn the_bar_rounds_to_what_it_has_room_for() {
    let brief = |centipawns| Evaluation::brief_score_text(WhiteScore(Score::Centipawns(centipawns)));
    assert_eq!(
        [-4, 35, -144, 994, 996, -1260, 19_000].map(brief),
        ["0.0", "+0.4", "-1.4", "+9.9", "+10", "-13", "1–0"]
    );
}
