//! The exercise machine, with puzzles, lines, drills and lessons' chapters.

use std::sync::Arc;

use outpost_app::exercise::{Detail, Exercise, ExerciseEffect, ExerciseEvent, Headline, Mark, Status};
use outpost_app::lessons::Lesson;
use outpost_app::machine::Machine;
use outpost_app::play::Ending;
use outpost_app::repertoire::{Repertoire, RepertoireError};
use outpost_app::training::{Assignment, Drill, Goal, PuzzleFilter, TriedPuzzle};
use outpost_protocol::{Job, Limits, LineCount, Reply, Request, RequestId, Task};
use outpost_rules::{Color, History, Move, Outcome, pgn};
use outpost_tutor::Puzzle;
use outpost_words::Say;

use crate::engine::{answer, line};
use crate::rig::position;
use crate::tab::{HOUR, Tab};

/// Runs an exercise with the real engine and a library, and without its pauses.
pub struct Solver {
    pub exercise: Exercise,
    pub tab: Tab,
    /// Both sides' moves, those that were taken back included.
    pub moves: Vec<Move>,
}

impl Solver {
    pub fn new(exercise: Exercise) -> Solver {
        Solver::in_tab(Tab::new(1), exercise)
    }

    pub fn in_tab(tab: Tab, exercise: Exercise) -> Solver {
        let mut solver = Solver { exercise, tab, moves: Vec::new() };
        solver.send(ExerciseEvent::Start);
        solver
    }

    pub fn send(&mut self, event: ExerciseEvent) {
        let now = self.pause_end().unwrap_or(0);
        for effect in self.exercise.update(now, event) {
            match effect {
                ExerciseEffect::Engine(request) => {
                    answer(request).into_iter().for_each(|reply| self.send(ExerciseEvent::Reply(reply)))
                }
                ExerciseEffect::Record(event) => self.tab.send(event),
                ExerciseEffect::Moved { mv, .. } => self.moves.push(mv),
                ExerciseEffect::Stepped { .. } | ExerciseEffect::Finished { .. } => {}
            }
        }
        if self.pause_end().is_some() {
            self.send(ExerciseEvent::Tick);
        }
    }

    fn pause_end(&self) -> Option<u64> {
        self.exercise.wake_at().filter(|_| self.exercise.status() == Status::Waiting)
    }

    pub fn said(&self) -> (Headline, Vec<Detail>) {
        let feedback = self.exercise.feedback().clone();
        (feedback.headline.unwrap(), feedback.details)
    }

    pub fn play(&mut self, moves: &str) -> (Status, Headline, Vec<Detail>) {
        for san in moves.split(' ') {
            self.send(ExerciseEvent::Move(self.exercise.history().position().parse_move(san).unwrap()));
        }
        (self.exercise.status(), self.said().0, self.said().1)
    }

    /// Plays the move that is shown.
    pub fn play_as_shown(&mut self) {
        self.send(ExerciseEvent::Reveal);
        let is_shown = |&mv: &Move| self.exercise.shapes().iter().any(|it| (it.from, it.to) == (mv.from(), mv.to()));
        let shown = self.exercise.history().position().legal_moves().into_iter().find(is_shown).unwrap();
        self.send(ExerciseEvent::Move(shown));
    }

    /// Lets the engine play the player's side to the end.
    pub fn play_well(&mut self) {
        while self.exercise.status() == Status::Yours {
            let job = Job {
                game: self.exercise.history().clone(),
                task: Task::Analyse(LineCount::Best(1)),
                limits: Limits::nodes(600_000),
            };
            let Some(Reply::Done(_, report)) = answer(Request::Start(RequestId(0), job)).pop() else { panic!() };
            self.send(ExerciseEvent::Move(report.best_move().unwrap()));
        }
    }
}

pub fn text(words: &str) -> Detail {
    Detail::Text(words.into())
}

fn mentions(details: &[Detail], words: &str) -> bool {
    matches!(details, [detail] if detail.say().contains(words))
}

fn quiz(fen: &str, solution: &str) -> Solver {
    Solver::new(Exercise::find_move(&line(&format!("[FEN \"{fen}\"]\n{solution}"))))
}

fn puzzle(id: &str, rating: u16) -> Puzzle {
    let row = format!("{id},r3k3/p6p/8/1N6/8/8/PP6/4K3 b - - 0 1,h7h6 b5c7 e8d7 c7a8,{rating},80,90,100,fork short,,");
    Puzzle::read_csv(&row).next().unwrap().unwrap()
}

fn chapter(text: &str) -> Solver {
    Solver::new(Exercise::chapter(&Lesson::read(text).unwrap().chapter(0).unwrap(), 1).unwrap())
}

#[test]
fn a_quiz_takes_any_mate_and_any_move_as_good() {
    let mut mates = quiz("6k1/5ppp/8/8/8/8/8/RR2K3 w", "Ra8#");
    assert_eq!((mates.play("Rb8#").0, mates.exercise.mark()), (Status::Solved, Some(Mark::Clean)));
    let (status, headline, _) = quiz("4k3/pp6/8/3q4/2P1P3/8/PP6/R3K3 w", "cxd5").play("exd5");
    assert_eq!((status, headline), (Status::Solved, Headline::WorksToo));
}

#[test]
fn a_slower_mate_does_not_solve_a_mate_but_one_as_quick_does() {
    let mut in_one = quiz("7k/8/6K1/8/8/8/8/R7 w", "Ra8#");
    assert_eq!(in_one.play("Kf7"), (Status::Yours, Headline::QuickerWay, vec![Detail::MateIn(1)]));
    assert_eq!(in_one.exercise.mark(), Some(Mark::Failed));
    let in_two = || quiz("7k/8/8/8/8/8/R7/1R2K3 w", "Ra7 Kg8 Rb8#");
    assert_eq!(in_two().play("Rb7").0, Status::Solved);
    assert_eq!(in_two().play("Kd1").2, [Detail::MateIn(2)]);
}

#[test]
fn an_exercise_asks_for_a_move_only_once_the_board_takes_one() {
    let mut exercise = Exercise::find_move(&History::new(position("6k1/5ppp/8/8/8/8/8/R3K3 w")));
    let effects = exercise.update(0, ExerciseEvent::Start);
    assert_eq!(exercise.feedback().headline, Some(Headline::OneMoment));
    let [ExerciseEffect::Engine(request)] = &effects[..] else { panic!("the engine was not asked") };
    exercise.update(0, ExerciseEvent::Reply(answer(request.clone()).pop().unwrap()));
    assert_eq!(exercise.feedback().headline, Some(Headline::YourMove));
}

#[test]
fn three_moves_or_more_includes_what_lichess_calls_very_long() {
    let row = "x,r3k3/p6p/8/1N6/8/8/PP6/4K3 b - - 0 1,h7h6 b5c7,1200,80,90,100,fork veryLong,,";
    let puzzle = Puzzle::read_csv(row).next().unwrap().unwrap();
    assert!(puzzle.has_theme("long") && !puzzle.has_theme("short"));
}

#[test]
fn a_wrong_move_is_refuted_taken_back_and_scored_once() {
    let mut fork = Solver::new(Assignment::puzzle(&puzzle("a", 1200)));
    let (status, _, details) = fork.play("Nxa7");
    assert!(status == Status::Yours && mentions(&details, "Rxa7 wins a piece for a pawn"), "{details:?}");
    assert_eq!((fork.play("Nc7+ Nxa8").0, fork.exercise.mark()), (Status::Solved, Some(Mark::Failed)));
    assert_eq!(fork.tab.library.training().puzzles_tried, 1);

    let mut helped = quiz("6k1/5ppp/8/8/8/8/8/R3K3 w", "");
    helped.send(ExerciseEvent::Hint);
    assert_eq!((helped.play("Ra8#").0, helped.exercise.mark()), (Status::Solved, Some(Mark::Helped)));
}

#[test]
fn a_hint_is_charged_when_it_is_taken_and_a_failure_takes_its_place() {
    let after = |rating, events: Vec<ExerciseEvent>, moves: &str| {
        let mut solver = Solver::new(Assignment::puzzle(&puzzle("a", rating)));
        events.into_iter().for_each(|event| solver.send(event));
        moves.split_whitespace().for_each(|san| drop(solver.play(san)));
        let training = solver.tab.sibling().library.training();
        (training.puzzle_rating(), training.puzzles_tried)
    };
    let (hinted, failed) = (after(900, vec![ExerciseEvent::Hint], ""), after(900, vec![ExerciseEvent::Reveal], ""));
    assert!(hinted.1 == 1 && failed.0 < hinted.0 && hinted.0 < 1000);
    assert_eq!(after(900, vec![ExerciseEvent::Hint, ExerciseEvent::Hint], "Nc7+ Nxa8"), hinted);
    assert_eq!(after(900, vec![ExerciseEvent::Hint, ExerciseEvent::Reveal], ""), failed);
    assert_eq!(after(2000, vec![ExerciseEvent::Hint], ""), (1000, 1), "a hint in a hard puzzle gains nothing");
}

#[test]
fn the_puzzle_rating_moves_faster_after_a_long_time_away() {
    let gain = |away: u64| {
        let mut tab = Tab::new(1);
        for number in 0..40 {
            tab.send(TriedPuzzle(puzzle(&number.to_string(), 1000), [Mark::Clean, Mark::Failed][number % 2]));
        }
        let before = tab.library.training();
        tab.now += away;
        tab.send(TriedPuzzle(puzzle("last", 1000), Mark::Clean));
        tab.library.training().change_since(&before).unwrap()
    };
    assert!(gain(365 * 24 * HOUR) > gain(HOUR) * 3 / 2);
}

#[test]
fn puzzles_are_imported_chosen_near_the_rating_and_not_repeated() {
    let row = |id, rating| format!("{id},6k1/5ppp/8/8/8/8/r7/1R2K3 b - - 0 1,a2a3 b1b8,{rating},,,,mate\r\n");
    let mut tab = Tab::new(1);
    let result = tab.import_puzzles((row("near", 1000) + &row("far", 2500) + &row("far", 1) + "x,y").as_bytes());
    assert!(result.starts_with("Added 2 puzzles; 1 already here and 1 refused."), "{result}");
    let choose =
        |tab: &Tab, theme| tab.library.next_puzzle(&[], PuzzleFilter { theme, ..PuzzleFilter::ANY }, 1).cloned();

    let first = choose(&tab, None).unwrap();
    tab.send(TriedPuzzle(first.clone(), Mark::Clean));
    let training = tab.library.training();
    assert!(first.id == "near" && training.puzzle_rating() > 1000 && training.streak == 1);
    assert_eq!(choose(&tab, None).unwrap().id, "far");
    assert!(choose(&tab, Some("fork")).is_none());
}

#[test]
fn a_line_is_learned_then_recalled_and_transpositions_share_cards() {
    let lines = "1. d4 d5 (1... Nf6 2. Nf3 d5) 2. Nf3 Nf6 3. c4";
    let book = Arc::new(Repertoire::read("", Color::White, lines).unwrap().book());
    let rehearse = |tab: Tab| {
        let exercise = Assignment::line(&book, &tab.library, tab.now, 0).unwrap();
        Solver::in_tab(tab, exercise)
    };
    let mut learning = rehearse(Tab::new(1));
    assert_eq!(learning.said().0, Headline::NewMove("d4".into()));
    assert_eq!(learning.play("d2d4 Nf3 c4").0, Status::Solved);
    let standing = learning.tab.library.standing(&book, learning.tab.now);
    assert_eq!((standing.total, standing.unlearned, standing.due), (4, 1, 3));

    learning.tab.now += HOUR;
    let mut recalling = rehearse(learning.tab);
    assert!(recalling.exercise.shapes().is_empty());
    let refusal = (Status::Yours, Headline::Not("e4".into()), vec![Detail::RepertoireHas("d4".into())]);
    assert_eq!(recalling.play("e4"), refusal);
    let due = |solver: &mut Solver| solver.tab.sibling().library.standing(&book, solver.tab.now).due;
    assert_eq!(due(&mut recalling), 2, "a slip is on record before the move is found");
    recalling.play("d4");
    recalling.send(ExerciseEvent::Hint);
    assert_eq!(due(&mut recalling), 1, "and so is a hint");
    recalling.play("Nf3 c4");
    assert_eq!(due(&mut recalling), 0);
}

#[test]
fn the_ready_repertoires_read_in_full_and_cover_both_colours() {
    assert!(pgn::read(include_str!("../../src/repertoire/ready.pgn")).iter().all(|game| game.fault.is_none()));
    assert_eq!(Color::ALL.map(|color| Repertoire::ready().iter().filter(|it| it.color() == color).count()), [3, 6]);
    assert_eq!(Repertoire::read("", Color::Black, "1. e4"), Err(RepertoireError::NoMove(Color::Black)));
}

#[test]
fn the_move_that_throws_an_ending_away_is_named() {
    let written = include_str!("../../src/training/drills.txt").lines().filter(|line| line.ends_with(" - -")).count();
    assert!(Drill::all().len() == written && written >= 30);
    let attempt = |id, moves| Solver::new(Assignment::drill(Drill::find(id).unwrap())).play(moves);
    let blame = |played: &str, better: &str| vec![Detail::ThrewItAway { played: played.into(), better: better.into() }];
    assert_eq!(attempt("opposition", "e4"), (Status::Failed, Headline::WinIsGone, blame("1. e4", "1. Ke4")));
    assert_eq!(attempt("defend-opposition", "Kd3"), (Status::Failed, Headline::DrawIsGone, blame("1. Kd3", "1. Ke3")));
}

#[test]
fn help_asked_for_while_the_engine_thinks_comes_when_it_is_ready() {
    let mut exercise = Assignment::drill(Drill::find("square-run").unwrap());
    let Some(ExerciseEffect::Engine(request)) = exercise.update(0, ExerciseEvent::Start).pop() else { panic!() };
    exercise.update(0, ExerciseEvent::Reveal);
    exercise.update(0, ExerciseEvent::Reply(answer(request).pop().unwrap()));
    assert!(mentions(&exercise.feedback().details, "a5"), "{:?}", exercise.feedback());
}

#[test]
fn the_opponent_may_move_first_in_a_chapter_and_a_second_move_may_be_right() {
    let mut pupil = chapter(
        "[ChapterMode \"gamebook\"]\n[Orientation \"black\"]\n\n\
        1. f3 { Your turn. } e5 (1... e6 $1 { That too. } 2. g4 Qh4#) 2. g4 Qh4# *",
    );
    assert_eq!((pupil.exercise.player(), pupil.said()), (Color::Black, (Headline::YourMove, vec![text("Your turn.")])));
    assert_eq!(pupil.play("e6"), (Status::Yours, Headline::Right, vec![text("That too.")]));
    assert_eq!((pupil.play("Qh4#").0, pupil.exercise.mark()), (Status::Solved, Some(Mark::Clean)));
}

#[test]
fn a_chapter_prompts_hints_answers_and_praises_in_its_authors_words() {
    let mut pupil = chapter(
        "[ChapterMode \"gamebook\"]\n[FEN \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n\n\
        { [%hint Two at once.] Win the rook. } 1. Nc7+ { A fork! } (1. Nb6 { The rook just moves. }) \
        1... Kd7 { [%wrong Not <b>é.] Collect it. } 2. Nxa8 { Done. } *",
    );
    assert_eq!(pupil.said().1, [text("Win the rook.")]);
    pupil.send(ExerciseEvent::Hint);
    assert_eq!(pupil.said().1, [text("Two at once.")]);
    assert_eq!(pupil.play("Nb6"), (Status::Yours, Headline::NotThatOne, vec![text("The rook just moves.")]));
    let (_, headline, unforeseen) = pupil.play("h3");
    assert!(headline == Headline::NotThatOne && !mentions(&unforeseen, "Nc7"), "{unforeseen:?}");
    assert_eq!(pupil.play("Nc7+"), (Status::Yours, Headline::Right, vec![text("A fork!\n\nCollect it.")]));
    assert_eq!(pupil.play("h3").2, [text("Not <b>é.")]);
    assert_eq!(pupil.play("Nxa8"), (Status::Solved, Headline::Solved, vec![text("Done.")]));
    assert_eq!(pupil.exercise.mark(), Some(Mark::Failed));
}

#[test]
fn a_chapters_question_stays_and_an_arrow_on_its_answer_is_hidden() {
    let mut pupil = chapter(
        "[ChapterMode \"gamebook\"]\n[FEN \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n\n\
        { [%cal Gd5c7,Gc7a8,Ra8a1] Win the rook. } 1. Nc7+ Kd7 { [%cal Gc7a8] Collect it. } 2. Nxa8 *",
    );
    let arrows =
        |pupil: &Solver| pupil.exercise.shapes().iter().map(|it| format!("{}{}", it.from, it.to)).collect::<Vec<_>>();
    assert_eq!((arrows(&pupil), pupil.exercise.question()), (vec!["a8a1".into()], None));
    pupil.play("h3");
    assert_eq!(pupil.exercise.question(), Some(&text("Win the rook.")));
    pupil.play("Nc7+");
    assert_eq!(arrows(&pupil), [""; 0]);
    pupil.send(ExerciseEvent::Hint);
    assert_eq!(pupil.exercise.question(), Some(&text("Collect it.")));
    pupil.play("Nxa8");
    assert_eq!(pupil.exercise.question(), None);
}

#[test]
fn the_boss_keeps_its_pawn_and_presses_where_the_draw_is_to_be_held() {
    let start = || chapter("[Goal \"draw\"]\n[FEN \"4k3/8/8/4P3/4K3/8/8/8 b - - 0 1\"]\n\n*");
    let mut defender = start();
    while !defender.exercise.is_over() {
        defender.play_as_shown();
    }
    assert!(defender.said().0 == Headline::Held && defender.moves.len() >= 12, "{:?}", defender.moves);
    // After Kd5 or Kf5 one square holds. The other drawing moves ask nothing.
    let mut pressed = start();
    pressed.play("Ke7");
    assert_eq!(pressed.exercise.history().position().king(Color::White).to_string().as_bytes()[1], b'5');
}

#[test]
fn a_chapter_is_played_out_to_its_result() {
    let pupil = |tags: &str| chapter(&format!("{tags}[FEN \"7k/8/5K2/8/8/8/8/1Q6 w - - 0 1\"]\n\n{{ Give mate. }} *"));
    let mate = Detail::Ended(Ending::Rules(Outcome::Checkmate { winner: Color::White }));
    assert_eq!(pupil("").play("Qb7 Qg7#"), (Status::Solved, Headline::Won, vec![mate]));
    assert_eq!(pupil("").play("Qg6").0, Status::Failed);
    assert_eq!(pupil("[Goal \"draw\"]\n[Opponent \"human-600\"]\n").play("Qg6").0, Status::Solved);
}

fn assert_passable(drill: &'static Drill) {
    let mut solver = Solver::new(Assignment::drill(drill));
    solver.play_well();
    assert_eq!(solver.exercise.mark(), Some(Mark::Clean), "{}: {:?}", drill.id, solver.said());
    assert!(solver.tab.library.training().has_passed(drill.id));
}

#[test]
fn good_play_passes_a_drill_of_each_goal() {
    for (id, goal) in [("two-rooks", Goal::Mate), ("sixth-rank", Goal::Win), ("square-catch", Goal::Hold)] {
        assert_eq!(Drill::find(id).unwrap().goal, goal);
        assert_passable(Drill::find(id).unwrap());
    }
}

#[test]
#[ignore = "takes ten minutes, unless DRILLS names a few; run it after changing the drills or the engine"]
fn good_play_passes_every_drill() {
    let is_wanted =
        |drill: &&Drill| std::env::var("DRILLS").map_or(true, |ids| ids.split(' ').any(|id| id == drill.id));
    let failures = Drill::all()
        .iter()
        .filter(is_wanted)
        .filter(|&drill| std::panic::catch_unwind(|| assert_passable(drill)).is_err());
    assert_eq!(failures.map(|drill| drill.id).collect::<Vec<_>>(), [""; 0]);
}
