use outpost_engine::{Engine, Network};
use outpost_protocol::{Limits, LineCount, Report, Score, TimeLeft};
use outpost_rules::{History, Position};

use crate::{game, middlegame, ticking};

fn engines() -> [Engine; 2] {
    [Network::small(), Network::strongest()].map(|network| Engine::new(network, ticking))
}

fn best(game: &History, depth: u32) -> [Report; 2] {
    engines().map(|mut engine| engine.best_move(game, &Limits::depth(depth)))
}

/// The plain definition of a forced mate, to check the search against.
pub fn mates_within(position: &Position, moves: i32) -> bool {
    let is_lost = |position: Position| match position.outcome() {
        Some(outcome) => outcome.winner().is_some(),
        None => moves > 1 && position.legal_moves().iter().all(|&mv| mates_within(&position.after(mv), moves - 1)),
    };
    position.legal_moves().iter().any(|&mv| is_lost(position.after(mv)))
}

#[test]
fn mates_are_reported_at_their_true_distance_by_both_sides() {
    for fen in ["7k/8/5K2/8/8/8/8/R7 w - -", "8/7k/8/8/8/8/1R6/R3K3 w - -", "r3k3/1r6/8/8/8/7K/8/8 b - -"] {
        let mut game = game(fen, "");
        let Some(length) = (1..=4).find(|&moves| mates_within(game.position(), moves)).filter(|&moves| moves > 1)
        else {
            panic!("{fen} is not a mate in 2 to 4");
        };
        let reports = best(&game, 16);
        assert_eq!(reports.each_ref().map(Report::score), [Some(Score::Mate(length)); 2], "{fen}");
        game.play(reports[0].best_move().unwrap()).unwrap();
        assert_eq!(best(&game, 16).map(|report| report.score()), [Some(Score::Mate(1 - length)); 2], "{fen}");
    }
}

#[test]
fn a_lost_side_takes_the_third_repetition() {
    let lost = game("6k1/5ppp/8/n7/8/8/5PPP/3Q2KR w - -", "Qe1 Nc6 Qd1 Na5 Qe1 Nc6 Qd1");
    let only = |text| {
        let mut limits = Limits::depth(6);
        limits.root_moves = vec![lost.position().parse_move(text).unwrap()];
        limits
    };
    for mut engine in engines() {
        assert_eq!(engine.best_move(&lost, &only("Na5")).score(), Some(Score::Centipawns(0)));
        assert_eq!(engine.best_move(&lost, &Limits::depth(6)).best_move(), only("Na5").root_moves.pop());
        let forgotten = History::new(*lost.position());
        assert!(engine.best_move(&forgotten, &only("Na5")).score() < Some(Score::Centipawns(-300)));
    }
}

#[test]
fn the_fiftieth_move_draws_unless_it_mates() {
    for (fen, score) in [
        ("8/8/8/3k4/8/8/8/Q3K3 w - - 98 90", Score::Centipawns(0)),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 90", Score::Mate(1)),
    ] {
        assert_eq!(best(&game(fen, ""), 6).map(|report| report.score()), [Some(score); 2], "{fen}");
    }
}

#[test]
fn analysis_gives_distinct_legal_lines_best_first() {
    let game = middlegame();
    for mut engine in engines() {
        for (count, expected) in [(LineCount::Best(3), 3), (LineCount::All, game.position().legal_moves().len())] {
            let lines = engine.analyse(&game, count, &Limits::depth(5)).lines;
            let mut first_moves: Vec<_> = lines.iter().map(|line| line.moves[0].bits()).collect();
            first_moves.sort();
            first_moves.dedup();
            assert_eq!((lines.len(), first_moves.len()), (expected, expected));
            assert!(lines.iter().rev().map(|line| line.score).is_sorted());
            for line in lines {
                let mut played = game.clone();
                line.moves.into_iter().for_each(|mv| played.play(mv).unwrap());
            }
        }
    }
}

#[test]
fn every_move_of_an_analysis_has_its_exact_score() {
    // Mates in one, two and three, and a stalemate.
    let game = game("7k/8/6K1/8/8/8/8/5Q2 w - -", "");
    for mut engine in engines() {
        for line in engine.analyse(&game, LineCount::All, &Limits::depth(24)).lines {
            let next = game.position().after(line.moves[0]);
            let loses_within = |moves| next.legal_moves().iter().all(|&mv| mates_within(&next.after(mv), moves));
            let truth = match next.outcome() {
                Some(outcome) => outcome.winner().map_or(Score::Centipawns(0), |_| Score::Mate(1)),
                None => match (1..=2).find(|&moves| loses_within(moves)) {
                    Some(moves) => Score::Mate(1 + moves),
                    None => line.score.clamp(Score::Mate(99), Score::Mate(4)),
                },
            };
            assert_eq!(line.score, truth, "{}", game.position().san(line.moves[0]));
        }
    }
}

#[test]
fn limits_on_nodes_and_time_hold() {
    let clock = TimeLeft { remaining_ms: 400, increment_ms: 5000, moves_to_go: Some(1), overhead_ms: 10 };
    for mut engine in engines() {
        assert!((5000..5050).contains(&engine.best_move(&middlegame(), &Limits::nodes(5000)).nodes));
        assert!((50..55).contains(&engine.best_move(&middlegame(), &Limits::move_time(50)).elapsed_ms));
        assert!(engine.best_move(&middlegame(), &Limits::clock(clock)).elapsed_ms < 390);
    }
}

#[test]
fn a_new_game_forgets_everything() {
    for mut engine in engines() {
        let first = engine.best_move(&middlegame(), &Limits::depth(8));
        engine.new_game();
        let again = engine.best_move(&middlegame(), &Limits::depth(8));
        assert_eq!((first.nodes, first.lines), (again.nodes, again.lines));
    }
}

#[test]
fn helper_threads_add_their_nodes_search_after_search() {
    let mut engine = Engine::new(Network::small(), || 0);
    engine.set_threads(3).unwrap();
    for _ in 0..2 {
        let report = engine.best_move(&middlegame(), &Limits::nodes(100_000));
        assert!(report.nodes > 100_050 && middlegame().position().is_legal(report.best_move().unwrap()));
    }
}
