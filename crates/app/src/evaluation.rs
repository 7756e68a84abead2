use outpost_protocol::{Job, Limits, LineCount, Reply, Request, RequestId, Score, Task, WhiteScore};
use outpost_rules::{Color, History, Move};

use crate::request::next_id;

const SEARCH_MS: u64 = 700;
/// Shallower scores swing too much to be worth showing.
const STEADY_DEPTH: u32 = 6;

/// The engine's opinion of the position on the board, for the evaluation bar and for hints.
#[derive(Clone, Debug, Default)]
pub struct Evaluation {
    /// The search under way, and the side to move in its position.
    awaited: Option<(RequestId, Color)>,
    /// Kept from the previous position until there is a new one, so that the bar does not jump to the middle.
    score: Option<WhiteScore>,
    best_move: Option<Move>,
    /// The result, in a position that ends the game.
    result: Option<Option<Color>>,
}

impl Evaluation {
    /// Turns to the last position of `game`, or to none.
    pub fn watch(&mut self, game: Option<History>) -> Vec<Request> {
        let mut requests: Vec<_> = self.awaited.take().map(|(id, _)| Request::Cancel(id)).into_iter().collect();
        self.best_move = None;
        self.result = game.as_ref().and_then(History::outcome).map(|outcome| outcome.winner());
        match game.filter(|_| self.result.is_none()) {
            Some(game) => {
                let (id, task) = (next_id(), Task::Analyse(LineCount::Best(1)));
                self.awaited = Some((id, game.position().turn()));
                requests.push(Request::Start(id, Job { game, task, limits: Limits::move_time(SEARCH_MS) }));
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
            self.best_move = report.best_move();
        }
    }

    pub fn best_move(&self) -> Option<Move> {
        self.best_move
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
            (None, Some(WhiteScore(Score::Centipawns(lead)))) => {
                let lead = lead.clamp(-100_000, 100_000);
                50 + 50 * lead / (lead.abs() + 350)
            }
            _ => 50,
        }
    }
}
