use outpost_rules::{ByColor, History, Move};
use serde::{Deserialize, Serialize};

use crate::{Bot, Likelihood, Limits, Manner, Score, Strength};

/// Ties replies to their request. A reply counts only while its id is still awaited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RequestId(pub u32);

/// From the page to the engine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Queues a job. Jobs run one at a time, in order.
    Start(RequestId, Job),
    /// Ends a job now, with the best answer so far.
    Finish(RequestId),
    /// Drops a job. No further reply carries its id.
    Cancel(RequestId),
    /// Asks for a [`Reply::Pong`] at the end of the next slice of work, to show that the engine is alive.
    Ping(RequestId),
    /// How many threads the Boss and [`Task::Analyse`] may use. Where no more can be had, one does.
    ///
    /// A change of threads or network holds from the next job on, and starts a running analysis again.
    Threads(u32),
    /// Takes them back to the small network. The large one is sent as the bytes of its file, with no wrapping.
    SmallNetwork,
}

/// Something to work out about the last position of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// The whole game, since a position alone hides repetitions.
    pub game: History,
    pub task: Task,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// A bot's move, which starts the first line of the report.
    Move {
        bot: Bot,
        seed: u32,
        /// Lets the seed pick among nearly equal moves early in the game.
        vary_opening: bool,
    },
    /// The best moves at full strength, with exact scores.
    Analyse(LineCount),
    /// One line for each of the game's last so many positions, in order; a line has no moves where none is legal.
    ///
    /// They are searched last first, each within the limits, on one fresh table, by the small network on one thread.
    /// With limits on nodes or depth alone, the answer is the same on every device.
    Survey(u32),
    /// How often people of this rating play each legal move, in [`Report::likely`].
    ///
    /// This and [`Task::Estimate`] do not wait for a search that is under way.
    Likely { rating: u16 },
    /// The rating that each side's moves suggest, in [`Report::strengths`].
    Estimate,
}

/// How many first moves an analysis scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineCount {
    Best(u32),
    All,
}

/// From the engine to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// One more depth is complete.
    Progress(RequestId, Report),
    /// The job's last reply.
    Done(RequestId, Report),
    /// The job is waiting for an ending to be solved, and this much of that is done, in percent.
    Solving(RequestId, u8),
    /// Answers [`Request::Ping`].
    Pong(RequestId),
    /// A network's file has been unpacked.
    NetworkTaken,
    /// A network's file was cut short or damaged.
    NetworkRefused,
}

impl Reply {
    /// The request that this answers.
    pub fn id(&self) -> Option<RequestId> {
        match *self {
            Reply::Progress(id, _) | Reply::Done(id, _) | Reply::Solving(id, _) | Reply::Pong(id) => Some(id),
            Reply::NetworkTaken | Reply::NetworkRefused => None,
        }
    }
}

/// The state of a search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub depth: u32,
    /// The length of the longest line looked at.
    pub selective_depth: u32,
    pub nodes: u64,
    pub elapsed_ms: u64,
    /// How full the transposition table is, in thousandths.
    pub table_fill: u32,
    /// The choice first, then the others from best to worst. Empty only if there is no legal move.
    pub lines: Vec<Line>,
    /// Whether every line's score is proven by a solved ending: a draw is 0 centipawns, and a mate is the shortest.
    #[serde(default)]
    pub exact: bool,
    /// What people play, likeliest first. Beside a bot's move, these are the replies to it that the bot expects.
    #[serde(default)]
    pub likely: Vec<Likelihood>,
    #[serde(default)]
    pub strengths: Option<ByColor<Strength>>,
    /// Given by the bots that play like people.
    #[serde(default)]
    pub manner: Option<Manner>,
}

impl Report {
    /// The most pieces, kings and pawns included, in an ending that the engine solves.
    pub const MOST_EXACT_PIECES: u32 = 4;

    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(|line| line.score)
    }
}

/// A first move, the play expected after it, and its score for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub score: Score,
    pub moves: Vec<Move>,
}
