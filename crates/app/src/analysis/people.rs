//! Questions to the model of people's moves: what they play in a position, and whom each side of a game played like.

use outpost_protocol::{HUMAN_RATINGS, Job, Likelihood, Limits, Reply, Report, Request, Task};
use outpost_rules::{Color, History, Position};

use crate::machine::{Machine, Query};

const RATING_STEP: usize = 100;
/// Rarer moves, in millionths, are not shown.
const LEAST_SHOWN: u32 = 10_000;
/// Fewer moves say next to nothing about a player.
const FEWEST_MOVES_TO_ESTIMATE: u32 = 10;

/// The latest question, and its answer once that has come.
#[derive(Clone, Debug, Default)]
pub struct People {
    query: Query<Position>,
    answer: Option<(Position, Report)>,
}

#[derive(Clone, Debug)]
pub enum PeopleEvent {
    /// Asks what people of this rating play in the game's last position.
    AskMoves(History, u16),
    AskStrengths(History),
    Leave,
    Reply(Reply),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PeoplesMove {
    pub likely: Likelihood,
    pub san: String,
}

impl People {
    /// The ratings to choose from.
    pub fn ratings() -> Vec<u16> {
        HUMAN_RATINGS.step_by(RATING_STEP).collect()
    }

    /// Where the nearest to `rating` stands among [`People::ratings`].
    pub fn place_of(rating: u16) -> usize {
        let ratings = People::ratings();
        (0..ratings.len()).min_by_key(|&place| ratings[place].abs_diff(rating)).unwrap_or(0)
    }

    pub fn likeliest(&self, most: usize) -> Vec<PeoplesMove> {
        let Some((position, answer)) = &self.answer else { return Vec::new() };
        let shown = answer.likely.iter().filter(|it| it.millionths >= LEAST_SHOWN && position.is_legal(it.mv));
        shown.take(most).map(|&likely| PeoplesMove { likely, san: position.san(likely.mv) }).collect()
    }

    /// The rating that one side played like, to the nearest hundred.
    pub fn played_like(&self, color: Color) -> Option<u16> {
        let strength = self.answer.as_ref()?.1.strengths?[color];
        (strength.moves >= FEWEST_MOVES_TO_ESTIMATE).then_some((strength.rating + 50) / 100 * 100)
    }

    fn ask(&mut self, game: History, task: Task) -> Vec<Request> {
        self.answer = None;
        self.query.ask(*game.position(), Job { game, task, limits: Limits::default() })
    }
}

impl Machine for People {
    type Event = PeopleEvent;
    type Effect = Request;

    fn update(&mut self, _now: u64, event: PeopleEvent) -> Vec<Request> {
        match event {
            PeopleEvent::AskMoves(game, rating) => self.ask(game, Task::Likely { rating }),
            PeopleEvent::AskStrengths(game) => self.ask(game, Task::Estimate),
            PeopleEvent::Leave => self.query.cancel(),
            PeopleEvent::Reply(reply) => {
                if let Some((position, report)) = self.query.answer(&reply) {
                    self.answer = Some((position, report.clone()));
                }
                Vec::new()
            }
        }
    }
}
