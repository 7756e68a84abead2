//! The searches behind a review. They are cut the same way whoever runs them, in whatever order.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use outpost_protocol::{HUMAN_RATINGS, Job, Limits, Report, Task};
use outpost_rules::History;

use crate::assessment::DEEP_NODES;
use crate::comparison::Context;
use crate::praise::{self, Alternatives};
use crate::tactic::game_until;
use crate::{Assessment, Assessments, Grade, Opening, Scale, winning_chance};

const RUN_MOVES: usize = 8;
const FIRST_LOOK_NODES: u64 = 16_000;
const SECOND_LOOK_NODES: u64 = 50_000;
const RUNNER_UP_NODES: u64 = 16_000;
/// A move that seems to lose this much is searched again before it is graded.
const DOUBTFUL_LOSS: f64 = 4.0;
/// A loss that may or may not be a blunder, after the second look.
const NEAR_BLUNDER: Range<f64> = 14.0..30.0;
/// With less of a chance than this, no move is praised.
const LEAST_PRAISED_CHANCE: f64 = 35.0;
/// Between the ratings at which the model of people is asked about a move.
const RATING_STEP: u16 = 300;

/// Which moves a job is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    first: usize,
    end: usize,
    look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    First,
    Second,
    Third,
    /// At every move but the one played, which was the best.
    RunnerUp,
    /// At what people of this rating play, where the best move stood out.
    People(u16),
}

/// Hands out the jobs of one game's review, and gathers their reports.
#[derive(Clone, Debug)]
pub struct Reviewer {
    game: History,
    waiting: VecDeque<Part>,
    /// The latest for each move.
    assessments: Vec<Option<Assessment>>,
    alternatives: BTreeMap<usize, Alternatives>,
    /// Whether each move has had its last search.
    settled: Vec<bool>,
    asks_people: bool,
}

impl Reviewer {
    /// All of its jobs are a [`Task::Survey`].
    pub fn new(game: History) -> Reviewer {
        let length = game.moves().len();
        let run = |first| Part { first, end: length.min(first + RUN_MOVES), look: Look::First };
        Reviewer {
            game,
            waiting: (0..length).step_by(RUN_MOVES).map(run).collect(),
            assessments: vec![None; length],
            alternatives: BTreeMap::new(),
            settled: vec![false; length],
            asks_people: false,
        }
    }

    /// Also hands out [`Task::Likely`], so that a move which few people find can be praised.
    pub fn asking_people(game: History) -> Reviewer {
        Reviewer { asks_people: true, ..Reviewer::new(game) }
    }

    /// `None` when all jobs are out, though a report may yet call for more.
    pub fn next_job(&mut self) -> Option<(Part, Job)> {
        let part = self.waiting.pop_front()?;
        let survey = |nodes| Job {
            game: game_until(&self.game, part.end),
            task: Task::Survey((part.end - part.first) as u32 + 1),
            limits: Limits::nodes(nodes),
        };
        let job = match part.look {
            Look::First => survey(FIRST_LOOK_NODES),
            Look::Second => survey(SECOND_LOOK_NODES),
            Look::Third => survey(DEEP_NODES),
            Look::RunnerUp => {
                let game = game_until(&self.game, part.first);
                let mut limits = Limits::nodes(RUNNER_UP_NODES);
                limits.root_moves = game.position().legal_moves().to_vec();
                limits.root_moves.retain(|&mv| mv != self.game.moves()[part.first]);
                Job { game, task: Task::Survey(1), limits }
            }
            Look::People(rating) => Job {
                game: game_until(&self.game, part.first),
                task: Task::Likely { rating },
                limits: Limits::default(),
            },
        };
        Some((part, job))
    }

    pub fn accept(&mut self, part: Part, report: &Report) {
        if part.end > self.assessments.len() {
            return;
        }
        match part.look {
            Look::First | Look::Second | Look::Third => self.accept_survey(part, report),
            Look::RunnerUp => self.accept_runner_up(part.first, report),
            Look::People(rating) => self.accept_people(part.first, rating, report),
        }
    }

    fn accept_survey(&mut self, part: Part, report: &Report) {
        for (ply, [best, reply]) in (part.first..part.end).zip(report.lines.array_windows()) {
            // People play on through repetitions that nobody claims.
            let is_last = ply + 1 == self.assessments.len();
            let assessment =
                Assessment::new(best, reply, &if is_last { self.game.clone() } else { History::default() });
            let next_look = self.next_look(ply, part.look, &assessment);
            self.assessments[ply] = Some(assessment);
            self.go_on(ply, next_look);
        }
    }

    /// Whether a move's final assessment can only have come from the deepest look.
    pub(crate) fn has_looked_deeply(game: &History, assessments: &Assessments, ply: usize) -> bool {
        !assessments.is_outdated() && NEAR_BLUNDER.contains(&assessments.moves[ply].loss(game.moves()[ply]))
    }

    pub fn is_done(&self) -> bool {
        self.settled.iter().all(|&is_settled| is_settled)
    }

    pub fn percent_done(&self) -> u8 {
        let settled = self.settled.iter().filter(|&&is_settled| is_settled).count();
        (100 * settled).checked_div(self.settled.len()).unwrap_or(100) as u8
    }

    /// The final assessments so far, from the first move on.
    pub fn assessments(&self) -> Assessments {
        let length = self.settled.iter().take_while(|&&is_settled| is_settled).count();
        Assessments {
            network: Scale::CURRENT.network().into(),
            moves: self.assessments[..length].iter().flatten().cloned().collect(),
            alternatives: self.alternatives.range(..length).map(|(&ply, &others)| (ply, others)).collect(),
            explanations: BTreeMap::new(),
        }
    }

    fn go_on(&mut self, ply: usize, look: Option<Look>) {
        match look {
            Some(look) => self.waiting.push_back(Part { first: ply, end: ply + 1, look }),
            None => self.settled[ply] = true,
        }
    }

    fn next_look(&self, ply: usize, look: Look, assessment: &Assessment) -> Option<Look> {
        let played = self.game.moves()[ply];
        if assessment.best.moves.first() == Some(&played) {
            let context = Context::of(&self.game, ply, Scale::CURRENT);
            let may_be_praised = winning_chance(assessment.played_score()) >= LEAST_PRAISED_CHANCE
                && !Opening::is_book(&self.game.positions()[ply + 1])
                && !assessment.reply.moves.is_empty()
                && praise::is_candidate(context.before, played, context.lost);
            return may_be_praised.then_some(Look::RunnerUp);
        }
        let loss = assessment.loss(played);
        let is_error = Grade::of_scores(assessment.best.score, assessment.played_score(), Scale::CURRENT).is_error();
        match look {
            Look::First if loss >= DOUBTFUL_LOSS || is_error => Some(Look::Second),
            Look::Second if NEAR_BLUNDER.contains(&loss) => Some(Look::Third),
            _ => None,
        }
    }

    fn accept_runner_up(&mut self, ply: usize, report: &Report) {
        let stands_out =
            |&runner_up: &_| self.assessments[ply].as_ref().is_some_and(|it| praise::stands_out(it, runner_up));
        let Some(runner_up) = report.score().filter(stands_out) else { return self.go_on(ply, None) };
        self.alternatives.insert(ply, Alternatives { runner_up, rare_up_to: None });
        self.go_on(ply, self.asks_people.then_some(Look::People(*HUMAN_RATINGS.start())));
    }

    /// Asks of ever stronger players, until they find the move.
    fn accept_people(&mut self, ply: usize, rating: u16, report: &Report) {
        let is_rare = praise::is_rare(self.game.moves()[ply], &report.likely);
        let Some(alternatives) = self.alternatives.get_mut(&ply).filter(|_| is_rare) else {
            return self.go_on(ply, None);
        };
        alternatives.rare_up_to = Some(rating);
        let stronger = rating + RATING_STEP;
        self.go_on(ply, HUMAN_RATINGS.contains(&stronger).then_some(Look::People(stronger)));
    }
}
