use outpost_protocol::{Job, Limits, LineCount, Reply, Request, RequestId, Score, Task, WhiteScore};
use outpost_rules::{Color, History, Move};
use outpost_tutor::winning_chance;

use crate::request::next_id;

const GLANCE_MS: u64 = 700;
/// Analysis stops after this long, to spare the battery.
const STUDY_MS: u64 = 20_000;
/// Shallower scores swing too much to be worth showing.
const STEADY_DEPTH: u32 = 6;

/// The engine's opinion of the position on the board, for the evaluation bar and for analysis.
#[derive(Clone, Debug, Default)]
pub struct Evaluation {
    /// The search under way, and the side to move in its position.
    awaited: Option<(RequestId, Color)>,
    /// Kept from the previous position until there is a new one, so that the bar does not jump to the middle.
    score: Option<WhiteScore>,
    lines: Vec<(WhiteScore, Vec<Move>)>,
    depth: u32,
    /// The result, in a position that ends the game.
    result: Option<Option<Color>>,
}

impl Evaluation {
    /// Turns to the last position of `game`, or to none.
    pub fn watch(&mut self, game: Option<History>) -> Vec<Request> {
        self.start(game, 1, GLANCE_MS)
    }

    /// As [`watch`](Evaluation::watch), for longer and with up to five lines.
    pub fn study(&mut self, game: Option<History>, lines: u8) -> Vec<Request> {
        // People analyse on past a repetition or fifty moves.
        let unended = |game: History| match game.outcome() {
            Some(_) if game.position().count_moves() > 0 => History::new(*game.position()),
            _ => game,
        };
        self.start(game.map(unended), lines.clamp(1, 5).into(), STUDY_MS)
    }

    fn start(&mut self, game: Option<History>, lines: u32, time_ms: u64) -> Vec<Request> {
        let mut requests: Vec<_> = self.awaited.take().map(|(id, _)| Request::Cancel(id)).into_iter().collect();
        (self.lines, self.depth) = (Vec::new(), 0);
        self.result = game.as_ref().and_then(History::outcome).map(|outcome| outcome.winner());
        match game.filter(|_| self.result.is_none()) {
            Some(game) => {
                let (id, task) = (next_id(), Task::Analyse(LineCount::Best(lines)));
                self.awaited = Some((id, game.position().turn()));
                requests.push(Request::Start(id, Job { game, task, limits: Limits::move_time(time_ms) }));
            }
            None => self.score = None,
        }
        requests
    }

    pub fn receive(&mut self, reply: &Reply) {
        let (id, report) = match reply {
            Reply::Progress(id, report) if report.depth >= STEADY_DEPTH => (id, report),
            Reply::Done(id, report) => (id, report),
            _ => return,
        };
        if let Some((_, turn)) = self.awaited.filter(|(awaited, _)| awaited == id) {
            self.score = report.score().map(|score| score.for_white(turn));
            self.lines = report.lines.iter().map(|line| (line.score.for_white(turn), line.moves.clone())).collect();
            self.depth = report.depth;
        }
    }

    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.1.first().copied()
    }

    /// Best first.
    pub fn lines(&self) -> &[(WhiteScore, Vec<Move>)] {
        &self.lines
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Shows a score that is already known, until a search has one.
    pub fn assume(&mut self, score: WhiteScore) {
        self.score = Some(score);
    }

    /// The score or the result, from White's side; empty while there is neither.
    pub fn label(&self) -> String {
        match (self.result, self.score) {
            (Some(winner), _) => winner.map_or("½–½", |winner| winner.pick("1–0", "0–1")).into(),
            (None, score) => score.map(|score| score.to_string()).unwrap_or_default(),
        }
    }

    /// How much of the bar is White's, in percent. Only a mate fills it.
    pub fn white_share(&self) -> i32 {
        match (self.result, self.score) {
            (Some(Some(winner)), _) => winner.pick(100, 0),
            (None, Some(WhiteScore(Score::Mate(moves)))) => 100 * i32::from(moves > 0),
            (None, Some(WhiteScore(score))) => (winning_chance(score).round() as i32).clamp(3, 97),
            _ => 50,
        }
    }
}
