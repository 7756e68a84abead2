//! Puzzles by band, after a miss, in cycles, in a run and by the day; and guessing a game's moves.

use outpost_app::calendar::Calendar;
use outpost_app::exercise::{Detail, Exercise, ExerciseEvent, Headline, Mark, Status};
use outpost_app::settings::PuzzleSource;
use outpost_app::storage::{DeleteDocument, Event, Put};
use outpost_app::training::{
    Assignment, Bands, DailyPuzzle, Diary, GuessScore, GuessedGame, PuzzleFilter, PuzzleSet, RemovePuzzles, Run,
};
use outpost_rules::Color;
use outpost_tutor::Puzzle;

use crate::engine::line;
use crate::exercises::Solver;
use crate::imports::PUZZLE;
use crate::planted::shipped;
use crate::tab::{HOUR, NOON, SCHOLAR, Tab};

const DAY: u64 = 24 * HOUR;

fn band_file(band: u16) -> String {
    std::fs::read_to_string(format!("{}/../../web/{}", env!("CARGO_MANIFEST_DIR"), Bands::path(band))).unwrap()
}

/// Plays a puzzle's solution after these events, so many seconds after it was shown.
fn solve(tab: Tab, exercise: Exercise, first: Option<ExerciseEvent>, seconds: u64) -> Tab {
    let start = *exercise.history().start();
    let mut solver = Solver::in_tab(tab, exercise);
    solver.tab.now += 1000 * seconds;
    first.into_iter().for_each(|event| solver.send(event));
    let puzzle = shipped().iter().find(|puzzle| *puzzle.line().start() == start).unwrap();
    puzzle.solution().moves().iter().step_by(2).for_each(|&mv| solver.send(ExerciseEvent::Move(mv)));
    assert_eq!(solver.exercise.status(), Status::Solved);
    solver.tab
}

fn missed(tab: &Tab) -> Vec<String> {
    tab.library.missed_puzzles(tab.now).map(|puzzle| puzzle.id).collect()
}

#[test]
fn only_the_bands_near_the_rating_are_read_and_more_for_a_rare_theme() {
    let tab = Tab::new(1);
    let read = |rating, fits: &dyn Fn(&Puzzle) -> bool| {
        let (mut bands, mut read) = (Bands::default(), Vec::new());
        while let Some(band) = bands.wanted(&tab.library, rating, fits) {
            bands.add(band, &band_file(band));
            read.push(band);
        }
        read
    };
    assert_eq!((read(1100, &|_| true), read(1210, &|_| true)), (vec![1000], vec![1200, 1000]));
    assert_eq!((read(-50, &|_| true)[0], read(9000, &|_| true)[0]), (400, 2400));
    assert_eq!(read(1100, &|_| false).len(), Bands::all().count());
    for band in Bands::all() {
        assert!(Puzzle::read_csv(&band_file(band)).all(|it| Bands::of_rating(it.unwrap().rating.into()) == band));
    }
}

#[test]
fn a_failed_puzzle_comes_back_from_the_next_day_until_it_is_solved_alone() {
    let puzzle = &shipped()[0];
    let mut tab = solve(Tab::new(1), Assignment::puzzle(puzzle), Some(ExerciseEvent::Reveal), 1);
    tab = solve(tab, Assignment::unrated_puzzle(puzzle), None, 1);
    assert_eq!(missed(&tab), [""; 0]);
    let rated = tab.library.training();
    for first in [Some(ExerciseEvent::Hint), None] {
        let mut restored = Tab::new(tab.random());
        restored.restore(&tab.back_up());
        restored.now = tab.now + DAY;
        let again = restored.library.next_missed_puzzle(PuzzleFilter::ANY, restored.now).unwrap();
        assert_eq!(&again, puzzle);
        tab = solve(restored, Assignment::unrated_puzzle(&again), first, 1);
        assert_eq!(missed(&tab), [""; 0]);
    }
    tab.now += DAY;
    assert_eq!((missed(&tab).len(), tab.library.training()), (0, rated));
}

#[test]
fn imported_puzzles_offer_only_their_themes_and_can_be_removed() {
    let mut tab = Tab::new(1);
    tab.import_puzzles(PUZZLE.as_bytes());
    let imported = tab.library.puzzles().next().unwrap().clone();
    let pins = PuzzleFilter { source: PuzzleSource::All, theme: Some("pin") };
    let of_imported = pins.with_source(PuzzleSource::Imported, &tab.library);
    assert_eq!((of_imported.theme, of_imported.themes(&tab.library).contains(&"pin")), (None, false));
    assert_eq!(PuzzleFilter { theme: Some("pin"), ..of_imported }.keeping_theme(&tab.library), pins);

    let mut solver = Solver::in_tab(tab, Assignment::puzzle(&imported));
    solver.send(ExerciseEvent::Reveal);
    let mut tab = solver.tab;
    tab.now += DAY;
    tab.send(RemovePuzzles { name: "Puzzles".into() });
    assert_eq!((tab.sibling().library.puzzles().count(), missed(&tab).len()), (0, 0));
    assert!(!tab.back_up().contains(&imported.line().start().to_string()));
    tab.send(Event::UndoDeletion);
    assert_eq!((tab.sibling().library.puzzles().count(), missed(&tab)), (1, vec![imported.id]));
}

#[test]
fn each_cycle_has_its_time_and_accuracy_over_reloads_and_a_restore() {
    let mut tab = Tab::new(1);
    tab.send(Put::named("a", &PuzzleSet::of(&shipped()[..3], None).unwrap()));
    let next = |tab: &Tab| tab.library.next_in_cycle("a", tab.library.open_cycle("a"), tab.now).unwrap();
    // A hint, and a reload before the answer.
    let mut left = Solver::in_tab(tab.sibling(), next(&tab));
    left.tab.now += 5_000;
    left.send(ExerciseEvent::Hint);
    tab = left.tab;
    let tries =
        [(None, 10), (Some(ExerciseEvent::Reveal), 20), (None, 3600), (None, 4), (None, 5), (None, 6), (None, 1)];
    for (first, seconds) in tries {
        let exercise = next(&tab);
        tab = solve(tab.sibling(), exercise, first, seconds);
    }
    let mut restored = Tab::new(2);
    restored.restore(&tab.back_up());
    let cycles = restored.library.cycles("a");
    let figures: Vec<_> =
        cycles.iter().map(|it| (it.done, it.accuracy(), it.milliseconds / 1000, it.is_finished())).collect();
    assert_eq!(figures, [(3, Some(33), 335, true), (3, Some(100), 15, true), (1, Some(100), 1, false)]);
    assert_eq!(restored.library.training().puzzles_tried, 0);
    restored.send(DeleteDocument::new::<PuzzleSet>("a", "Set"));
    assert!(restored.library.next_in_cycle("a", 2, NOON).is_none());
}

#[test]
fn a_run_keeps_its_score_as_it_goes_and_ends_on_time_or_at_the_third_miss() {
    let mut tab = Tab::new(1);
    let mut run = Run::new(&tab.library, 7, NOON);
    for score in 1..=2 {
        tab = solve(tab, run.next(shipped(), NOON).unwrap(), None, 0);
        run.note(Mark::Clean, NOON);
        assert_eq!((run.score(), tab.sibling().library.best_run()), (score, Some(score)));
    }
    let mut late = run.clone();
    let mut cut_short = Solver::in_tab(tab.sibling(), late.next(shipped(), run.ends_at - 900).unwrap());
    assert_eq!(cut_short.exercise.deadline(), Some(900));
    cut_short.tab.now = run.ends_at;
    cut_short.send(ExerciseEvent::Reveal);
    cut_short.tab.now += DAY;
    assert_eq!((cut_short.exercise.mark(), missed(&cut_short.tab).len()), (Some(Mark::Failed), 0));
    late.note(Mark::Failed, run.ends_at);
    assert!(late.next(shipped(), run.ends_at).is_none() && late.missed().count() == 0 && late.is_record());

    while let Some(exercise) = run.next(shipped(), NOON) {
        let mut solver = Solver::in_tab(tab, exercise);
        let position = *solver.exercise.history().position();
        let solution = shipped().iter().map(Puzzle::solution).find(|it| *it.start() == position).unwrap();
        let is_wrong = |mv: &_| *mv != solution.moves()[0] && position.after(*mv).outcome().is_none();
        solver.send(ExerciseEvent::Move(position.legal_moves().into_iter().find(is_wrong).unwrap()));
        assert_eq!(solver.exercise.status(), Status::Failed);
        run.note(Mark::Failed, NOON);
        tab = solver.tab;
    }
    tab.now += DAY;
    assert_eq!((missed(&tab).len(), tab.library.best_run(), tab.library.training().puzzles_tried), (3, Some(2), 0));
    assert_eq!(Run::new(&tab.library, 8, 0).to_beat, Some(2));
}

#[test]
fn a_cycle_a_run_and_a_guess_each_make_a_day_of_practice() {
    let mut tab = Tab::new(1);
    tab.send(Put::named("a", &PuzzleSet::of(&shipped()[..3], None).unwrap()));
    let exercises = [
        tab.library.next_in_cycle("a", 0, NOON).unwrap(),
        Run::new(&tab.library, 7, NOON).next(shipped(), NOON).unwrap(),
        GuessedGame::new(line(SCHOLAR), Color::White).unwrap().exercise(&tab.library),
    ];
    for (days, exercise) in (1..).zip(exercises) {
        let mut solver = Solver::in_tab(tab, exercise);
        solver.play_as_shown();
        tab = solver.tab;
        assert_eq!(Diary::of(&tab.sibling().library, tab.now).days_trained(30), days);
        tab.now += DAY;
    }
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_date_alone_and_is_rated_once() {
    let chosen = |now, calendar, read_first: u16| {
        let (daily, mut bands) = (DailyPuzzle::at(now, calendar), Bands::default());
        [read_first, daily.band()].into_iter().for_each(|band| bands.add(band, &band_file(band)));
        daily.among(bands.puzzles()).unwrap().id.clone()
    };
    assert_eq!(chosen(NOON, Calendar::UTC, 400), chosen(NOON - 14 * HOUR, Calendar::new(|_| 9 * 60), 1600));
    let week: std::collections::BTreeSet<_> = (0..8).map(|day| chosen(NOON + day * DAY, Calendar::UTC, 2400)).collect();
    assert_eq!(week.len(), 8);

    let (daily, puzzle, mut tab) = (DailyPuzzle::at(NOON, Calendar::UTC), &shipped()[0], Tab::new(1));
    for first in [Some(ExerciseEvent::Hint), None] {
        let exercise = daily.exercise(puzzle, &tab.library);
        tab = solve(tab, exercise, first, 1);
    }
    assert_eq!((daily.mark(puzzle, &tab.library), tab.library.training().puzzles_tried), (Some(Mark::Helped), 1));
}

#[test]
fn a_guess_is_scored_by_what_it_loses_and_the_game_goes_on_after_a_reload() {
    let game = GuessedGame::new(line("a3 e5 h3 Qh4 e3 Bc5 g3 Qf6 b4 Bb6 Ra2 d6"), Color::White).unwrap();
    let open = |mut tab: Tab| Solver::in_tab(tab.sibling(), game.exercise(&tab.library));
    let mut solver = open(Tab::new(1));
    let left = game.score(&solver.tab.library).left;
    while solver.exercise.history().moves().len() < 6 {
        solver.play_as_shown();
    }
    assert_eq!(game.score(&solver.tab.library).points, 0, "they were shown");
    let (_, headline, details) = solver.play("Qh5");
    assert!(headline == Headline::Points(0) && matches!(details[..], [_, Detail::GuessErred(_), ..]));

    let mut solver = open(solver.tab);
    assert_eq!(solver.exercise.history().moves().len(), 8);
    assert!(matches!(solver.play("Nc3").1, Headline::Points(8..)), "it is better than the game's move");
    assert_eq!(solver.play("Ra2").1, Headline::EndOfGame);
    let score = game.score(&solver.tab.library);
    assert_eq!((score.guesses, score.left), (left, 0));
    solver.tab.send(game.start_again());
    assert_eq!(game.score(&solver.tab.library), GuessScore { left, ..GuessScore::default() });

    let mut blunderer =
        Solver::new(GuessedGame::new(line(SCHOLAR), Color::Black).unwrap().exercise(&solver.tab.library));
    while blunderer.exercise.history().moves().len() < 5 {
        blunderer.play_as_shown();
    }
    let said = blunderer.play("Nf6").2;
    assert!(matches!(said[..], [Detail::AsInTheGame(_), Detail::GuessErred(_), _, Detail::BetterWas(_)]), "{said:?}");
    assert!(GuessedGame::new(line("e4"), Color::Black).is_none());
}

#[test]
fn a_hint_for_a_guess_leads_to_a_good_move_and_costs_half_even_after_a_reload() {
    let game = GuessedGame::new(line("h3 e5 a3 Qh4 Nf3 a6 b3 a5"), Color::White).unwrap();
    let open = |mut tab: Tab| Solver::in_tab(tab.sibling(), game.exercise(&tab.library));
    let mut solver = open(Tab::new(1));
    while solver.exercise.history().moves().len() < 6 {
        solver.play_as_shown();
    }
    solver.send(ExerciseEvent::Hint);
    solver.send(ExerciseEvent::Hint);
    assert_eq!(solver.exercise.shapes()[0].from.to_string(), "f3");
    let mut solver = open(solver.tab);
    assert!(solver.play("Nxh4").2.contains(&Detail::HelpCostsPoints));
    assert_eq!(game.score(&solver.tab.library).points, 5);
}

/// White is to guess the first of these moves.
fn guessing(fen: &str, moves: &str) -> Solver {
    let game = GuessedGame::new(line(&format!("[FEN \"{fen}\"]\n{moves}")), Color::White).unwrap();
    Solver::new(game.exercise(&Tab::new(1).library))
}

#[test]
fn a_good_guess_hears_of_the_games_error_and_a_bad_one_of_the_better_move() {
    let said = |guess| {
        let mut solver = guessing("r1bqkb1r/ppp2ppp/2np1n2/8/3NP3/2N2Q2/PPP2PPP/R1B1KB1R w KQkq - 0 7", "Bg5 Nxd4 Qd1");
        solver.play(guess);
        outpost_words::training::details(solver.exercise.feedback())
    };
    let error = "The game went 7. Bg5, a blunder. It allowed 7... Nxd4, which wins a knight.";
    assert!(said("Nxc6").starts_with(error), "{}", said("Nxc6"));
    let bad = said("a3");
    assert!(
        bad.starts_with(error) && bad.contains("Your 7. a3 is an error.") && bad.contains("Better was 7. "),
        "{bad}"
    );
    assert!(!bad.contains("Try again"), "{bad}");
}

#[test]
fn a_refutation_names_no_move_that_has_yet_to_be_guessed() {
    let mut forked = guessing("r3k3/7p/8/8/3n4/8/P6P/R3K2R w - - 0 1", "h3 Nc2+ Kd2 Nxa1 Rxa1");
    forked.play("h3");
    let said = outpost_words::training::details(forked.exercise.feedback());
    assert!(said.contains("1... Nc2+") && !said.contains("2. "), "{said}");
}

#[test]
fn the_move_that_a_hint_leads_to_loses_nothing() {
    let moves = "a3 e5 h3 d5 b3 Nf6 g3 Nc6 e3 Bd6 d3 O-O c3 Be6 f3";
    let game = GuessedGame::new(line(moves), Color::White).unwrap();
    let mut solver = Solver::new(game.exercise(&Tab::new(1).library));
    while !solver.exercise.is_over() {
        let mut shown = Solver::new(game.exercise(&solver.tab.library));
        shown.play_as_shown();
        solver.send(ExerciseEvent::Hint);
        solver.send(ExerciseEvent::Move(shown.moves[0]));
    }
    let score = game.score(&solver.tab.library);
    assert!(score.guesses >= 5 && 2 * score.points == score.most(), "{score:?}");
}

#[test]
fn a_run_goes_on_after_a_reload_with_its_puzzle_its_misses_and_its_clock() {
    let mut tab = Tab::new(1);
    let mut run = Run::new(&tab.library, 7, NOON);
    for mark in [Mark::Clean, Mark::Failed] {
        run.next(shipped(), NOON);
        run.note(mark, NOON);
    }
    let in_hand = run.next(shipped(), NOON).unwrap();
    tab.store.note_run(Some(&run));
    let mut resumed = tab.sibling().store.unfinished_run(NOON + 60_000).unwrap();
    let again = Solver::new(resumed.next(&[], NOON + 60_000).unwrap()).exercise;
    assert_eq!((again.history().start(), again.deadline()), (in_hand.history().start(), Some(120_000)));
    assert_eq!((resumed.score(), resumed.missed().count(), resumed.puzzles_set()), (1, 1, 3));
    assert!(tab.store.unfinished_run(NOON + DAY).unwrap().is_over(NOON + DAY));
    assert_eq!(tab.store.unfinished_run(NOON - DAY), None);
    tab.store.note_run(None);
    assert_eq!(tab.store.unfinished_run(NOON), None);
}
