//! The searches behind a review. They are cut the same way whoever runs them, in whatever order.

use std::collections::VecDeque;

use outpost_protocol::{Job, Limits, Line, Report, Score, Task};
use outpost_rules::{History, Move};
use serde::{Deserialize, Serialize};

use crate::chance::for_mover;
use crate::{Grade, Scale, winning_chance};

const RUN_MOVES: usize = 8;
const FIRST_LOOK_NODES: u64 = 40_000;
const SECOND_LOOK_NODES: u64 = 120_000;
/// A move that seems to lose this much is searched again before it is graded.
const DOUBTFUL_LOSS: f64 = 4.0;
const KEPT_PLIES: usize = 15;

/// What the engine makes of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The best line in the position before the move.
    pub best: Line,
    /// The opponent's best line after it.
    pub reply: Line,
}

impl Finding {
    /// The search that judges a game's last move. [`Finding::from_report`] reads its answer.
    pub fn job(game: History) -> Job {
        Job { game, task: Task::Survey(2), limits: Limits::nodes(SECOND_LOOK_NODES) }
    }

    pub fn from_report(game: &History, report: &Report) -> Option<Finding> {
        let [best, reply] = report.lines.first_chunk()?;
        Some(Finding::new(best, reply, game))
    }

    /// `game` ends with the move. If the rules draw it there, what could have followed does not count.
    fn new(best: &Line, reply: &Line, game: &History) -> Finding {
        let kept =
            |line: &Line| Line { score: line.score, moves: line.moves.iter().take(KEPT_PLIES).copied().collect() };
        let is_drawn = game.outcome().is_some_and(|outcome| outcome.winner().is_none());
        Finding {
            best: kept(best),
            reply: if is_drawn { Line { score: Score::Centipawns(0), moves: Vec::new() } } else { kept(reply) },
        }
    }

    /// The score of the move played, for its maker.
    pub fn played_score(&self) -> Score {
        for_mover(self.reply.score)
    }

    /// The winning chance that `played` gives up, on the current scale.
    pub fn loss(&self, played: Move) -> f64 {
        let loss = winning_chance(self.best.score) - winning_chance(self.played_score());
        if self.best.moves.first() == Some(&played) { 0.0 } else { loss.max(0.0) }
    }

    fn is_doubtful(&self, played: Move) -> bool {
        let loss = self.loss(played);
        loss >= DOUBTFUL_LOSS
            || (loss > 0.0 && Grade::of_scores(self.best.score, self.played_score(), Scale::CURRENT).is_error())
    }
}

/// A finding for each move of a game: the part of a review that is worth storing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    /// The engine generation that searched.
    pub(crate) generation: String,
    pub(crate) moves: Vec<Finding>,
}

impl Findings {
    /// The name of the engine generation that searched.
    pub fn generation(&self) -> &str {
        &self.generation
    }

    /// The scale to grade on. Findings from a later release are read on the current one.
    pub fn scale(&self) -> Scale {
        Scale::of_generation(&self.generation).unwrap_or(Scale::CURRENT)
    }

    /// Whether an older generation searched, so that the review is worth redoing.
    pub fn is_outdated(&self) -> bool {
        self.scale() != Scale::CURRENT
    }
}

/// Which moves a job is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    first: usize,
    end: usize,
    is_second_look: bool,
}

/// Hands out the jobs of one game's review, and gathers their reports.
#[derive(Clone, Debug)]
pub struct Reviewer {
    game: History,
    waiting: VecDeque<Part>,
    findings: Vec<Option<Finding>>,
    /// How many moves have their final finding.
    settled: usize,
}

impl Reviewer {
    pub fn new(game: History) -> Reviewer {
        let length = game.moves().len();
        let run = |first| Part { first, end: length.min(first + RUN_MOVES), is_second_look: false };
        Reviewer {
            game,
            waiting: (0..length).step_by(RUN_MOVES).map(run).collect(),
            findings: vec![None; length],
            settled: 0,
        }
    }

    /// `None` when all jobs are out, though a report may yet call for more.
    pub fn next_job(&mut self) -> Option<(Part, Job)> {
        let part = self.waiting.pop_front()?;
        let nodes = if part.is_second_look { SECOND_LOOK_NODES } else { FIRST_LOOK_NODES };
        let task = Task::Survey((part.end - part.first) as u32 + 1);
        Some((part, Job { game: self.game_until(part.end), task, limits: Limits::nodes(nodes) }))
    }

    pub fn accept(&mut self, part: Part, report: &Report) {
        let mut game = self.game_until(part.first);
        for (ply, [best, reply]) in (part.first..part.end).zip(report.lines.array_windows()) {
            let Some(&played) = self.game.moves().get(ply).filter(|&&mv| game.play(mv).is_ok()) else { return };
            // People play on through repetitions that nobody claims.
            let is_last = ply + 1 == self.findings.len();
            let finding = Finding::new(best, reply, &if is_last { game.clone() } else { History::default() });
            if !part.is_second_look && finding.is_doubtful(played) {
                self.waiting.push_back(Part { first: ply, end: ply + 1, is_second_look: true });
            } else {
                self.findings[ply] = Some(finding);
                self.settled += 1;
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.settled >= self.findings.len()
    }

    pub fn percent_done(&self) -> u8 {
        (100 * self.settled).checked_div(self.findings.len()).unwrap_or(100).min(100) as u8
    }

    /// The final findings so far, from the first move on.
    pub fn findings(&self) -> Findings {
        Findings {
            generation: Scale::CURRENT.generation().into(),
            moves: self.findings.iter().cloned().map_while(|it| it).collect(),
        }
    }

    fn game_until(&self, plies: usize) -> History {
        let mut game = self.game.clone();
        while game.moves().len() > plies {
            game.undo();
        }
        game
    }
}
