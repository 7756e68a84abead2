//! The questions that an explanation puts to the engine.
//!
//! The code that explains is a plain function of the answers so far. A question that has no answer yet gets `None`
//! and is noted; the result is then thrown away, and the function run again once the engine has answered.

use std::cell::OnceCell;

use outpost_protocol::{Job, Limits, Line, Report, Task};
use outpost_rules::{History, Move, Position};

use super::play::Play;
use crate::assessment::{Assessment, DEEP_NODES};
use crate::tactic::LastCapture;

/// For the two lines that an explanation rests on.
const MAIN_LINE_NODES: u64 = 130_000;
/// For every test of them.
const TEST_NODES: u64 = 24_000;
const REFINED_PLY: usize = 3;
const PLAYED_OUT_PLIES: [usize; 2] = [5, 9];
/// A review is kept by its moves, so the pupil is the same whoever played them.
const PUPIL_RATING: u16 = 1500;

#[derive(Clone, Debug, Default)]
pub struct Answers {
    pub known: Vec<(Job, Report)>,
    /// The first question that `known` could not answer.
    pub wanted: OnceCell<Job>,
}

/// Asks about the positions that paths lead to from the end of one game.
#[derive(Clone)]
pub struct Probe<'a> {
    /// `None` where there is no engine to ask.
    answers: Option<&'a Answers>,
    game: History,
}

impl<'a> Probe<'a> {
    pub fn new(answers: Option<&'a Answers>, game: History) -> Probe<'a> {
        Probe { answers, game }
    }

    pub fn has_engine(&self) -> bool {
        self.answers.is_some()
    }

    pub fn start(&self) -> &Position {
        self.game.position()
    }

    /// The whole game, as far as `path` is legal.
    pub fn game(&self, path: &[Move]) -> History {
        let mut game = self.game.clone();
        let _ = path.iter().try_for_each(|&mv| game.play(mv));
        game
    }

    /// What the move that led to a position captured.
    pub fn last_capture(&self, path: &[Move]) -> Option<LastCapture> {
        self.game(path).steps().next_back().and_then(|(before, mv)| LastCapture::of(before, mv))
    }

    /// The same, unless that capture only took back as much.
    pub fn debt(&self, path: &[Move]) -> Option<LastCapture> {
        let lost = self.last_capture(path)?;
        let earlier = self.game(path).steps().rev().nth(1).and_then(|(before, mv)| LastCapture::of(before, mv));
        let is_even = earlier.is_some_and(|it| it.square == lost.square && it.role.points() >= lost.role.points());
        (!is_even).then_some(lost)
    }

    /// Asks about a position as if the side to move had passed.
    pub fn after_pass(&self, position: &Position) -> Option<Probe<'a>> {
        Some(Probe::new(self.answers, History::new(position.after_pass()?)))
    }

    /// The same without an engine, for what is not worth a search.
    pub fn at_a_glance(&self) -> Probe<'a> {
        Probe::new(None, self.game.clone())
    }

    /// The best line from the start, and the best after `mv`, both searched deeply.
    pub fn compare(&self, mv: Move) -> Option<Assessment> {
        self.compare_at(mv, MAIN_LINE_NODES)
    }

    /// The same more deeply still, where a serious error shows no tactic.
    pub fn compare_again(&self, mv: Move) -> Option<Assessment> {
        self.compare_at(mv, DEEP_NODES)
    }

    fn compare_at(&self, mv: Move, nodes: u64) -> Option<Assessment> {
        let game = self.game(&[mv]);
        let report = self.ask(game.clone(), Task::Survey(2), Limits::nodes(nodes))?;
        Assessment::from_report(&game, report)
    }

    pub fn main_line(&self, path: &[Move]) -> Option<Play> {
        let game = self.game(path);
        Play::new(path, game.position(), self.search(game.clone(), Limits::nodes(MAIN_LINE_NODES))?)
    }

    pub fn main_line_with(&self, mv: Move) -> Option<Play> {
        Play::answered(&[], self.start(), mv, self.search(self.game(&[mv]), Limits::nodes(MAIN_LINE_NODES))?)
    }

    pub fn best(&self, path: &[Move]) -> Option<Play> {
        self.best_without(path, &[])
    }

    pub fn best_without(&self, path: &[Move], forbidden: &[Move]) -> Option<Play> {
        let game = self.game(path);
        let position = *game.position();
        let mut allowed = position.legal_moves().to_vec();
        allowed.retain(|mv| !forbidden.contains(mv));
        match allowed[..] {
            [] => None,
            // A search of one move stops at once.
            [only] => self.with(path, only),
            _ => {
                let root_moves = if forbidden.is_empty() { Vec::new() } else { allowed };
                Play::new(path, &position, self.search(game, Limits { root_moves, ..Limits::nodes(TEST_NODES) })?)
            }
        }
    }

    /// The line that begins with `mv`, if that is legal.
    pub fn with(&self, path: &[Move], mv: Move) -> Option<Play> {
        let mut game = self.game(path);
        let start = *game.position();
        game.play(mv).ok()?;
        Play::answered(path, &start, mv, self.search(game, Limits::nodes(TEST_NODES))?)
    }

    /// The line with its second defence searched afresh, since the far end of an engine's line is little tested.
    pub fn refined(&self, play: &Play) -> Play {
        let tail = play.get(REFINED_PLY).and_then(|_| self.best(&play.path_to(REFINED_PLY)));
        tail.map_or_else(|| play.clone(), |tail| play.with_tail(REFINED_PLY, &tail))
    }

    /// The same for a line that has to be followed a long way.
    pub fn played_out(&self, play: &Play) -> Play {
        PLAYED_OUT_PLIES.into_iter().fold(play.clone(), |play, ply| {
            let ply = ply.min(play.moves().len());
            let tail = self.best(&play.path_to(ply)).filter(|_| !play.mates());
            tail.map_or_else(|| play.clone(), |tail| play.with_tail(ply, &tail))
        })
    }

    /// The moves that a pupil would think of, the likeliest first.
    pub fn natural_moves(&self, path: &[Move]) -> Vec<Move> {
        let report = self.ask(self.game(path), Task::Likely { rating: PUPIL_RATING }, Limits::default());
        report.iter().flat_map(|report| &report.likely).map(|likelihood| likelihood.mv).collect()
    }

    fn search(&self, game: History, limits: Limits) -> Option<&'a Line> {
        self.ask(game, Task::Survey(1), limits)?.lines.first()
    }

    fn ask(&self, game: History, task: Task, limits: Limits) -> Option<&'a Report> {
        let answers = self.answers?;
        let is_same = |job: &Job| job.task == task && job.limits == limits && job.game.position() == game.position();
        let report = answers.known.iter().find(|(job, _)| is_same(job)).map(|(_, report)| report);
        if report.is_none() {
            answers.wanted.get_or_init(|| Job { game, task, limits });
        }
        report
    }
}
