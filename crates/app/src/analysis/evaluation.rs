use outpost_protocol::{Job, Limits, LineCount, Reply, Report, Request, Score, Task, WhiteScore};
use outpost_rules::{Color, History, Move, Outcome};
use outpost_tutor::winning_chance;

use super::EngineOptions;
use crate::board::{Brush, Shape};
use crate::machine::{Machine, Query};

const GLANCE_MS: u64 = 700;
const SOLVING_MS: u64 = 120_000;
/// Shallower scores swing too much to be worth showing.
const STEADY_DEPTH: u32 = 6;
/// A score beyond this is a certain result whose distance is not known.
const CERTAIN_CENTIPAWNS: i32 = 19_000;

/// The engine's opinion of the position on the board, for the evaluation bar and for analysis.
#[derive(Clone, Debug, Default)]
pub struct Evaluation {
    /// With the side to move in the position that is searched.
    query: Query<Color>,
    /// What is being studied: the game, the number of lines, and whether without a limit.
    studied: Option<(History, u8, bool)>,
    /// Kept from the previous position until there is a new one, so that the bar does not jump to the middle.
    score: Option<WhiteScore>,
    lines: Vec<(WhiteScore, Vec<Move>)>,
    depth: u32,
    /// In a position that ends the game.
    outcome: Option<Outcome>,
    pub(super) is_exact: bool,
    /// How far an ending's table has been built, in percent.
    solving: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EvaluationStatus {
    Over(Outcome),
    Thinking,
    /// An ending's table is so many percent built.
    Solving(u8),
    Depth(u32),
    /// Every legal move has its line, and each score is proven.
    Exact,
}

#[derive(Clone, Debug)]
pub enum EvaluationEvent {
    Watch(Option<History>),
    Reply(Reply),
}

impl Machine for Evaluation {
    type Event = EvaluationEvent;
    type Effect = Request;

    fn update(&mut self, _now: u64, event: EvaluationEvent) -> Vec<Request> {
        match event {
            EvaluationEvent::Watch(game) => self.watch(game),
            EvaluationEvent::Reply(reply) => {
                self.receive(&reply);
                Vec::new()
            }
        }
    }
}

impl Evaluation {
    pub const MOST_LINES: u8 = 5;
    /// Analysis stops after this long, to spare the battery.
    const STUDY_MS: u64 = 20_000;

    /// Turns to the last position of `game`, or to none.
    pub fn watch(&mut self, game: Option<History>) -> Vec<Request> {
        self.start(game, LineCount::Best(1), Limits::move_time(GLANCE_MS))
    }

    /// Keeps to a board's position, and searches anew only when that or the options have changed.
    pub(crate) fn follow(&mut self, game: Option<&History>, options: EngineOptions) -> Vec<Request> {
        let EngineOptions { lines, is_unlimited, .. } = options;
        let studied = self.studied.as_ref().map(|(game, lines, is_unlimited)| (game, *lines, *is_unlimited));
        if studied == game.map(|game| (game, lines, is_unlimited)) {
            return Vec::new();
        }
        let requests = self.study(game.cloned(), lines, (!is_unlimited).then_some(Evaluation::STUDY_MS));
        self.studied = game.map(|game| (game.clone(), lines, is_unlimited));
        requests
    }

    /// As [`watch`](Evaluation::watch), with up to five lines. An exact ending gets a line for every move. With no time
    /// given, it goes on until it is turned to something else.
    fn study(&mut self, game: Option<History>, lines: u8, time_ms: Option<u64>) -> Vec<Request> {
        // People analyse on past a repetition.
        let unended = |game: History| match game.outcome() {
            Some(Outcome::Repetition) => History::new(*game.position()),
            _ => game,
        };
        let pieces = game.as_ref().map_or(0, |game| game.position().board().occupied().count());
        let lines = if pieces <= Report::MOST_EXACT_PIECES {
            LineCount::All
        } else {
            LineCount::Best(lines.clamp(1, Evaluation::MOST_LINES).into())
        };
        // Most of this time may go on building an ending's table, which a slow device needs.
        let time_ms = time_ms.map(|time_ms| if lines == LineCount::All { SOLVING_MS } else { time_ms });
        self.start(game.map(unended), lines, time_ms.map(Limits::move_time).unwrap_or_default())
    }

    fn start(&mut self, game: Option<History>, lines: LineCount, limits: Limits) -> Vec<Request> {
        let outcome = game.as_ref().and_then(History::outcome);
        let query = std::mem::take(&mut self.query);
        *self = Evaluation { query, score: self.score, outcome, ..Evaluation::default() };
        let Some(game) = game.filter(|_| outcome.is_none()) else {
            self.score = None;
            return self.query.cancel();
        };
        self.query.ask(game.position().turn(), Job { game, task: Task::Analyse(lines), limits })
    }

    pub fn receive(&mut self, reply: &Reply) {
        let Some(&turn) = self.query.question().filter(|_| self.query.awaits(reply)) else { return };
        let report = match reply {
            Reply::Progress(_, report) if report.depth >= STEADY_DEPTH => report,
            Reply::Done(_, report) => report,
            Reply::Solving(_, percent) => return self.solving = Some(*percent),
            _ => return,
        };
        self.query.answer(reply);
        self.score = report.score().map(|score| score.for_white(turn));
        self.lines = report.lines.iter().map(|line| (line.score.for_white(turn), line.moves.clone())).collect();
        self.depth = report.depth;
        self.is_exact = report.exact;
        self.solving = None;
    }

    pub fn status(&self) -> EvaluationStatus {
        match (self.outcome, self.solving) {
            (Some(outcome), _) => EvaluationStatus::Over(outcome),
            (None, Some(percent)) => EvaluationStatus::Solving(percent),
            (None, None) if self.is_exact => EvaluationStatus::Exact,
            (None, None) if self.lines.is_empty() => EvaluationStatus::Thinking,
            (None, None) => EvaluationStatus::Depth(self.depth),
        }
    }

    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.1.first().copied()
    }

    /// Best first.
    pub fn lines(&self) -> &[(WhiteScore, Vec<Move>)] {
        &self.lines
    }

    /// The first moves of the best lines.
    pub fn arrows(&self, most: u8) -> Vec<Shape> {
        let first_moves = self.lines.iter().filter_map(|(_, moves)| moves.first());
        first_moves.take(most.into()).map(|&mv| Shape::of_move(mv, Brush::Blue)).collect()
    }

    /// Shows a score that is already known, until a search has one.
    pub fn assume(&mut self, score: WhiteScore) {
        self.score = Some(score);
    }

    /// `+0.35`, `#-3`, or for a certain result `1–0`.
    pub fn score_text(score: WhiteScore) -> String {
        match score.0 {
            Score::Centipawns(CERTAIN_CENTIPAWNS..) => "1–0".into(),
            Score::Centipawns(centipawns) if centipawns <= -CERTAIN_CENTIPAWNS => "0–1".into(),
            Score::Centipawns(_) | Score::Mate(_) => score.to_string(),
        }
    }

    /// The same in tenths of a pawn, such as `+0.4`, and from ten pawns in whole ones.
    pub fn brief_score_text(score: WhiteScore) -> String {
        let Score::Centipawns(centipawns) = score.0 else { return Evaluation::score_text(score) };
        let sign = if centipawns < 0 { '-' } else { '+' };
        match (centipawns.unsigned_abs() + 5) / 10 {
            _ if centipawns.abs() >= CERTAIN_CENTIPAWNS => Evaluation::score_text(score),
            0 => "0.0".into(),
            tenths @ ..100 => format!("{sign}{}.{}", tenths / 10, tenths % 10),
            tenths => format!("{sign}{}", (tenths + 5) / 10),
        }
    }

    /// The score or the result, from White's side; empty while there is neither.
    pub fn label(&self) -> String {
        self.label_by(Evaluation::score_text)
    }

    /// The same for the bar, which has room for three figures.
    pub fn brief_label(&self) -> String {
        self.label_by(Evaluation::brief_score_text)
    }

    fn label_by(&self, text: fn(WhiteScore) -> String) -> String {
        match (self.outcome.map(Outcome::winner), self.score) {
            (Some(winner), _) => winner.map_or("½–½", |winner| winner.pick("1–0", "0–1")).into(),
            (None, score) => score.map(text).unwrap_or_default(),
        }
    }

    /// How much of the bar is White's, in percent. Only a mate fills it.
    pub fn white_share(&self) -> i32 {
        match (self.outcome.map(Outcome::winner), self.score) {
            (Some(Some(winner)), _) => winner.pick(100, 0),
            (None, Some(WhiteScore(Score::Mate(moves)))) => 100 * i32::from(moves > 0),
            (None, Some(WhiteScore(score))) => (winning_chance(score).round() as i32).clamp(3, 97),
            _ => 50,
        }
    }
}
