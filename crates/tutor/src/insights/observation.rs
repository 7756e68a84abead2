//! What one game shows of one of its players.

use outpost_rules::pgn::Game;
use outpost_rules::{Color, History, Move, Position};
use serde::{Deserialize, Serialize};

use super::{Level, Topic};
use crate::clocks::{self, Clocks};
use crate::explain::Explanation;
use crate::rating::rating_in;
use crate::{Cause, Grade, Opening, Phase, Review, Verdict};

/// Winning chances at which a game should be won, and is as good as lost.
const WINNING: f64 = 80.0;
const LOSING: f64 = 20.0;
/// With less, there is not enough left to lose for a mistake.
const LEAST_CHANCE: f64 = 10.0;
const LOW_SECONDS: f64 = 10.0;
/// A move is hasty if it takes no more than this share of the game's time, with a quarter of the clock left.
const HASTY_SHARE: f64 = 1.0 / 120.0;
/// A game without a time control counts as a rapid one.
const USUAL_DURATION: f64 = 600.0;

/// One time that something happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Incident {
    /// How many moves came before.
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    /// In points, of which a game has one.
    pub cost: f64,
    /// Of an error.
    pub cause: Option<Cause>,
}

/// What one game shows of one of its players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Observation {
    pub(super) side: Color,
    pub(super) rating: Option<u16>,
    pub(super) opponents_rating: Option<u16>,
    /// Whether it has lichess's rating of the player, as the baselines do.
    pub(super) is_on_scale: bool,
    /// Whether its rating is the one that the player's moves suggest.
    pub(super) is_estimated: bool,
    pub(super) points: Option<f64>,
    pub(super) is_reviewed: bool,
    /// Its family, with the player's first error in the opening, or else their first move after the book.
    pub(super) opening: Option<(String, Incident)>,
    /// Every mistake and blunder that has a proved cause.
    pub(super) errors: Vec<Incident>,
    /// The hashes of the reviewed positions in which the player moved.
    pub(super) positions: Vec<u64>,
    /// A best move that looks unsafe.
    pub(super) bold_move: Option<Incident>,
    duration: f64,
    /// A topic, for each time that it could have happened.
    occasions: Vec<(Topic, u32)>,
    incidents: Vec<(Topic, Incident)>,
}

impl Observation {
    /// Without a review, only the result, the opening and the clock are seen.
    pub fn new(game: &Game, side: Color, review: Option<&Review>) -> Observation {
        let history = game.tree.main_history();
        let white_points = match game.tags.get("Result") {
            Some("1-0") => Some(1.0),
            Some("0-1") => Some(0.0),
            Some("1/2-1/2") => Some(0.5),
            _ => None,
        };
        let mut observation = Observation {
            side,
            rating: rating_in(game, side),
            opponents_rating: rating_in(game, !side),
            is_on_scale: !Level::is_needed_for(game, side),
            is_estimated: false,
            points: white_points.map(|points| side.pick(points, 1.0 - points)),
            is_reviewed: review.is_some(),
            opening: opening(&history, side),
            errors: Vec::new(),
            positions: Vec::new(),
            bold_move: None,
            duration: clocks::duration(game).unwrap_or(USUAL_DURATION),
            occasions: Vec::new(),
            incidents: Vec::new(),
        };
        let clocks = Clocks::of(game);
        if let Some(clocks) = &clocks {
            observation.see_time_trouble(&history, clocks);
        }
        if let Some(review) = review {
            let own_moves = review.verdicts.iter().enumerate().filter(|(_, verdict)| verdict.before.turn() == side);
            let own_moves: Vec<_> = own_moves.collect();
            for &(ply, verdict) in &own_moves {
                observation.see_move(ply, verdict, clocks.as_ref());
            }
            observation.see_course(&own_moves);
            observation.see_opening_error();
        }
        observation
    }

    pub fn rating(&self) -> Option<u16> {
        self.rating
    }

    /// The seconds that the player had for the game.
    pub fn duration(&self) -> f64 {
        self.duration
    }

    /// How many times it could have happened: moves, or this one game.
    pub fn occasions(&self, topic: Topic) -> u32 {
        self.occasions.iter().find(|(other, _)| *other == topic).map_or(0, |&(_, count)| count)
    }

    /// How many times it did.
    pub fn count(&self, topic: Topic) -> usize {
        self.incidents(topic).count()
    }

    pub(super) fn incidents(&self, topic: Topic) -> impl Iterator<Item = &Incident> {
        self.incidents.iter().filter(move |(other, _)| *other == topic).map(|(_, incident)| incident)
    }

    fn note(&mut self, topic: Topic, incident: Option<Incident>) {
        match self.occasions.iter_mut().find(|(other, _)| *other == topic) {
            Some((_, count)) => *count += 1,
            None => self.occasions.push((topic, 1)),
        }
        if let Some(incident) = incident {
            self.incidents.push((topic, incident));
        }
    }

    fn see_time_trouble(&mut self, history: &History, clocks: &Clocks) {
        let Some(points) = self.points else { return };
        let own_moves = || history.steps().enumerate().filter(|(_, (before, _))| before.turn() == self.side);
        let Some((last, _)) = own_moves().last() else { return };
        let was_short = points == 0.0 && clocks.left(last).is_some_and(|left| left <= LOW_SECONDS);
        let spent = |ply| clocks.spent(ply).unwrap_or(0.0);
        let longest_thought = own_moves().max_by(|one, other| spent(one.0).total_cmp(&spent(other.0)));
        // An open game is worth half a point.
        let incident = |(ply, (&before, played))| Incident { ply, before, played, cost: 0.5, cause: None };
        self.note(Topic::TimeTrouble, longest_thought.filter(|_| was_short).map(incident));
    }

    fn see_move(&mut self, ply: usize, verdict: &Verdict, clocks: Option<&Clocks>) {
        if verdict.grade == Grade::Forced || self.chance_before(verdict) < LEAST_CHANCE {
            return;
        }
        self.positions.push(verdict.before.hash());
        if self.bold_move.is_none() && is_bold(verdict) {
            self.bold_move = Some(incident(ply, verdict, 0.0));
        }
        let explanation = proved_reason(verdict);
        let error =
            explanation.map(|it| Incident { cause: Some(it.cause), ..incident(ply, verdict, verdict.loss / 100.0) });
        let kind = explanation.and_then(|explanation| Topic::of_error(verdict, explanation));
        for topic in Topic::kinds() {
            self.note(topic, error.clone().filter(|_| kind == Some(topic)));
        }
        self.note(Topic::Phase(Phase::of(&verdict.before)), error.clone());
        let has_time = |clocks: &&Clocks| clocks.left(ply).is_some_and(|left| left >= (clocks.base() / 4.0).max(30.0));
        if let Some(spent) = clocks.filter(has_time).and_then(|clocks| clocks.spent(ply)) {
            let is_punished = explanation.is_some_and(|it| !it.is_about_best() && it.prize().is_some());
            let is_hasty = spent <= (self.duration * HASTY_SHARE).clamp(1.0, 10.0);
            self.note(Topic::HastyMoves, error.clone().filter(|_| is_hasty && is_punished));
        }
        self.errors.extend(error);
    }

    /// Whether a won game was won, and a lost one saved.
    fn see_course(&mut self, own_moves: &[(usize, &Verdict)]) {
        let Some(points) = self.points else { return };
        // A win that is there for one move only is a missed tactic.
        let won_from =
            own_moves.windows(2).rposition(|pair| pair.iter().all(|(_, it)| self.chance_before(it) >= WINNING));
        if let Some(at) = won_from {
            let (ply, verdict) = own_moves[at + 1];
            self.note(Topic::ThrownWins, (points < 1.0).then(|| incident(ply, verdict, 1.0 - points)));
        }
        if let Some(&(ply, verdict)) = own_moves.iter().find(|(_, verdict)| self.chance_before(verdict) <= LOSING) {
            self.note(Topic::LostPositions, (points == 0.0).then(|| incident(ply, verdict, 0.75)));
        }
    }

    fn see_opening_error(&mut self) {
        let first = self.errors.first().filter(|error| Phase::of(&error.before) == Phase::Opening);
        if let Some(((_, shown), first)) = self.opening.as_mut().zip(first) {
            *shown = Incident { cost: shown.cost, ..first.clone() };
        }
    }

    fn chance_before(&self, verdict: &Verdict) -> f64 {
        self.side.pick(verdict.white_chance, 100.0 - verdict.white_chance) + verdict.loss
    }
}

fn incident(ply: usize, verdict: &Verdict, cost: f64) -> Incident {
    Incident { ply, before: verdict.before, played: verdict.played, cost, cause: None }
}

/// A tactic is proved by its line. A reason of position is only a guess until an inquiry has tested it.
fn proved_reason(verdict: &Verdict) -> Option<&Explanation> {
    let is_proved = |it: &&Explanation| it.is_proved() && (verdict.is_explained || !it.cause.is_positional());
    verdict.explanation.as_ref().filter(|_| verdict.grade >= Grade::Mistake).filter(is_proved)
}

/// Whether it is the best move, takes nothing, and puts a piece where it can be taken.
fn is_bold(verdict: &Verdict) -> bool {
    let (before, mv) = (verdict.before, verdict.played);
    let can_be_taken = || before.after(mv).legal_moves().iter().any(|reply| reply.to() == mv.to());
    verdict.grade == Grade::Best && before.victim(mv).is_none() && !mv.is_castle() && can_be_taken()
}

fn opening(history: &History, side: Color) -> Option<(String, Incident)> {
    let family = Opening::of_game(history.positions())?.family();
    let own_moves = || history.steps().enumerate().filter(|(_, (before, _))| before.turn() == side);
    let leaves_book = |(_, (before, mv)): &(usize, (&Position, Move))| !Opening::is_book(&before.after(*mv));
    let (ply, (&before, played)) = own_moves().find(leaves_book).or_else(|| own_moves().last())?;
    Some((family.into(), Incident { ply, before, played, cost: 1.0, cause: None }))
}
