//! Solved endings, as the service gives them.

use outpost_engine::{Service, bot_move, survey};
use outpost_protocol::Score::{Centipawns, Mate};
use outpost_protocol::{Bot, Job, Limits, LineCount, Reply, Report, Request, RequestId, Score, Task, TimeLeft};
use outpost_rules::{History, Outcome};

use crate::{game, play_out, ticking};

const DRAW: Score = Centipawns(0);
const ROOK: &str = "8/8/8/3k4/8/8/8/R3K3 w - -";
const BISHOP_AND_KNIGHT: &str = "8/8/8/4k3/8/8/8/KNB5 w - -";

fn start(service: &mut Service, game: &History, lines: LineCount, limits: Limits) {
    service.receive(Request::Start(RequestId(1), Job { game: game.clone(), task: Task::Analyse(lines), limits }));
}

fn run(service: &mut Service) -> (Report, Vec<u8>) {
    let mut percentages = Vec::new();
    loop {
        for reply in service.run_slice() {
            match reply {
                Reply::Done(_, report) => return (report, percentages),
                Reply::Solving(_, percent) => percentages.push(percent),
                _ => {}
            }
        }
    }
}

fn analyse(game: &History, lines: LineCount) -> Report {
    let mut service = Service::new(|| 0);
    start(&mut service, game, lines, Limits::nodes(20_000));
    run(&mut service).0
}

/// The best move and its score, which must be exact.
pub fn best(game: &History) -> (String, Score) {
    let report = analyse(game, LineCount::Best(1));
    assert!(report.exact, "{report:?}");
    (game.position().san(report.best_move().unwrap()), report.score().unwrap())
}

fn score_of(game: &History, san: &str) -> Score {
    let mv = game.position().parse_move(san).unwrap();
    analyse(game, LineCount::All).lines.iter().find(|line| line.moves[0] == mv).unwrap().score
}

/// Plays every line out, so a mate must come when it says and a draw's line must not end in one.
fn assert_lines_hold(game: &History) -> Report {
    let report = analyse(game, LineCount::All);
    assert!(report.exact && report.lines.is_sorted_by(|a, b| a.score >= b.score));
    assert_eq!(report.lines.len(), game.position().legal_moves().len());
    let mover = game.position().turn();
    for line in &report.lines {
        let mut played = game.clone();
        for &mv in &line.moves {
            assert_eq!(played.outcome(), None, "{line:?}");
            played.play(mv).unwrap();
        }
        let moves = line.moves.len().div_ceil(2) as i32;
        let result =
            played.outcome().and_then(Outcome::winner).map(|winner| if winner == mover { moves } else { -moves });
        assert_eq!(result.map_or(DRAW, Mate), line.score, "{line:?}");
    }
    report
}

#[test]
fn every_move_has_its_result_and_its_line() {
    let opposition = assert_lines_hold(&game("8/8/4k3/8/8/3K4/4P3/8 w", ""));
    assert!(opposition.score() > Some(Mate(28)) && opposition.lines.last().unwrap().score == DRAW);
    let defence = assert_lines_hold(&game("8/8/8/8/4pk2/8/4K3/8 w", ""));
    assert!(defence.score() == Some(DRAW) && defence.lines.last().unwrap().score < DRAW);
    assert_eq!(best(&game("8/8/8/3k4/8/8/8/4K3 w", "")).1, DRAW);
    assert_lines_hold(&game("8/8/8/3k4/8/1q6/8/1R2K3 w", ""));
}

#[test]
fn a_pawn_becomes_a_rook_where_a_queen_would_stalemate() {
    let game = game("8/k1P5/8/K7/8/8/8/8 w", "");
    assert_eq!((best(&game).0.as_str(), score_of(&game, "c8=Q")), ("c8=R", DRAW));
}

#[test]
fn en_passant_counts_at_the_root_and_within_a_table() {
    // Here the pawn would outrun Black's king, were it not taken in passing.
    let race = "8/8/8/8/1p5k/8/P7/1K6 w";
    assert_eq!(best(&game(race, "a4")), ("bxa3".into(), DRAW));
    assert!(best(&game("8/8/8/8/Pp5k/8/8/1K6 b - -", "")).1 < DRAW);
    assert_eq!(best(&game(race, "")).1, DRAW);
}

#[test]
fn the_fifty_move_counter_is_obeyed_to_the_ply() {
    let Mate(moves) = best(&game(ROOK, "")).1 else { panic!() };
    let with_counter = |counter: i32| best(&game(&format!("{ROOK} {counter} 90"), "")).1;
    assert_eq!([101 - 2 * moves, 102 - 2 * moves, 100].map(with_counter), [Mate(moves), DRAW, DRAW]);
    assert_lines_hold(&game(&format!("{ROOK} {} 90", 99 - 2 * moves), ""));
    // A pawn move stops the counter, so only those still win.
    let report = assert_lines_hold(&game("8/8/8/4K3/4P3/8/8/k7 w - - 97 90", ""));
    assert!(report.score() > Some(DRAW));
    let late = game("8/8/8/3K4/4P3/8/8/k7 w - - 99 90", "");
    assert_eq!((best(&late).0.as_str(), score_of(&late, "Ke6")), ("e5", DRAW));
}

#[test]
fn the_boss_wins_what_the_counter_still_allows() {
    let start = game("1k6/1r6/2K5/Q7/8/8/8/8 w - - 80 90", "");
    let outcome = play_out(start.clone(), |game| bot_move(Bot::Boss, game, 0, &Limits::depth(1)).best_move());
    assert_eq!(outcome.winner(), Some(start.position().turn()));
}

#[test]
fn a_third_repetition_is_a_draw_for_either_side() {
    let fen = "7k/8/5K2/8/8/8/8/R7 w";
    assert_eq!(score_of(&game(fen, ""), "Kf7"), Mate(2));
    let shuffled = game(fen, "Kf7 Kh7 Kf6 Kh8 Kf7 Kh7 Ke6 Kh8");
    assert_eq!(score_of(&shuffled, "Kf7"), DRAW);
    assert!(assert_lines_hold(&shuffled).score() > Some(DRAW));
    assert_eq!(best(&game(fen, "Ra2 Kg8 Ra1 Kh8 Ra2 Kg8 Ra1")), ("Kh8".into(), DRAW));
}

#[test]
fn castling_rights_change_the_distance() {
    let with_rights = |rights| best(&game(&format!("8/8/8/8/8/8/Q7/R3K1k1 w {rights}"), ""));
    assert_eq!(with_rights("Q"), ("O-O-O#".into(), Mate(1)));
    assert_eq!(with_rights("-").1, Mate(2));
    assert_lines_hold(&game("4k3/8/8/8/8/8/8/4K2R b K", ""));
}

#[test]
fn solving_pauses_can_be_cancelled_and_goes_on_from_there() {
    let game = game(BISHOP_AND_KNIGHT, "");
    let mut service = Service::new(ticking);
    // Each attempt is far too short for the table, so only kept work can add up to it.
    let attempts = (1..1000).find(|_| {
        start(&mut service, &game, LineCount::Best(1), Limits::default());
        let replies: Vec<_> = (0..20).flat_map(|_| service.run_slice()).collect();
        service.receive(Request::Cancel(RequestId(1)));
        while service.is_busy() {
            assert_eq!(service.run_slice(), []);
        }
        matches!(replies.last(), Some(Reply::Done(_, report)) if report.exact)
    });
    assert!(attempts > Some(3), "{attempts:?}");
}

#[test]
fn progress_rises_and_is_not_repeated_for_a_solved_ending() {
    let mut service = Service::new(ticking);
    let game = game("8/8/4k3/8/8/3K4/4P3/8 w", "");
    start(&mut service, &game, LineCount::Best(1), Limits::default());
    let percentages = run(&mut service).1;
    assert!(percentages.len() > 3 && percentages.is_sorted() && percentages.last() < Some(&100), "{percentages:?}");
    start(&mut service, &game, LineCount::Best(1), Limits::default());
    assert_eq!(run(&mut service).1, []);
}

#[test]
fn on_a_clock_the_search_answers_in_time() {
    let clock = |remaining_ms| Limits::clock(TimeLeft { remaining_ms, overhead_ms: 10, ..TimeLeft::default() });
    for (limits, most_ms) in [(clock(0), 15), (clock(1000), 250), (Limits::move_time(100), 115)] {
        let mut service = Service::new(ticking);
        start(&mut service, &game("8/p7/8/3k4/8/8/7P/4K3 w", ""), LineCount::Best(1), limits);
        let started_ms = ticking();
        let report = run(&mut service).0;
        assert!(!report.exact && report.best_move().is_some());
        assert!(ticking() - started_ms < most_ms);
    }
}

#[test]
fn a_review_is_the_same_whether_or_not_the_tables_are_ready() {
    let game = game("8/8/4k3/8/8/3K4/4P3/8 w", "e4 Ke5 Ke3");
    let mut limits = Limits::nodes(5000);
    limits.move_time_ms = Some(0);
    let cold = survey(&game, 4, &limits);
    assert_eq!(cold, survey(&game, 4, &limits));
    assert!(matches!(cold.lines[0].score, Mate(1..)) && cold.lines[1].score == DRAW);
}

#[test]
fn only_the_moves_asked_for_are_judged() {
    let game = game(ROOK, "");
    let mut limits = Limits::depth(3);
    limits.root_moves = vec![game.position().parse_move("Kf1").unwrap()];
    assert_eq!(bot_move(Bot::Boss, &game, 0, &limits).best_move(), Some(limits.root_moves[0]));
}
