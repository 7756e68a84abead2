//! How one player opens with one colour.

use std::collections::{HashMap, HashSet, VecDeque};

use outpost_protocol::Profile;
use outpost_rules::{Color, GameTree, Move, Position, Random, Variant, pgn};

use super::{MoveTally, PositionIndex, Results, Sample};
use crate::games::GameFilter;
use crate::play::{Game, Opponent, Pace, Sparring, Terms, TimeControl};
use crate::repertoire::{Repertoire, RepertoireError};

const MOST_PLIES: usize = 30;
/// Their rating is the mean of their latest so many.
const RATED_GAMES: usize = 10;
const MOST_SPARRING_MOVES: usize = 500;
const REPERTOIRE_PLIES: usize = 20;
/// A line joins a repertoire if it was played twice, and in one game of this many.
const RAREST_LINE: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Habits {
    pub color: Color,
    pub rating: Option<u16>,
    /// Of all their games, of which the lines have only the latest.
    pub all: Results,
    positions: HashMap<u64, MoveTally>,
}

impl Habits {
    /// The lines are from so many of their latest games.
    pub const MOST_GAMES: usize = 2_000;

    /// The filter names the player. Lines count only in games from the normal start.
    pub fn of(index: &PositionIndex, filter: &GameFilter, color: Color, own_names: &[String]) -> Habits {
        let sample = Sample::new(index, &GameFilter { color: Some(color), ..filter.clone() }, own_names);
        let games = sample.newest_first();
        let mut positions: HashMap<u64, MoveTally> = HashMap::new();
        let mut recent = Results::default();
        for game in games.iter().filter(|game| game.details().ratings[color].is_some()).take(RATED_GAMES) {
            recent.add(game.details(), color);
        }
        for game in games.iter().take(Habits::MOST_GAMES) {
            let Some(line) = game.opening(MOST_PLIES) else { continue };
            let mut seen = HashSet::new();
            for (ply, position) in line.positions().iter().enumerate().filter(|(_, it)| seen.insert(it.hash())) {
                let next = line.moves().get(ply).copied();
                positions.entry(position.hash()).or_default().add(next, game.details(), position.turn());
            }
        }
        let mut all = Results::default();
        games.iter().for_each(|game| all.add(game.details(), color));
        Habits { color, rating: recent.average_rating(), all, positions }
    }

    pub fn results(&self) -> Results {
        self.results_in(&Position::default())
    }

    pub(super) fn results_in(&self, position: &Position) -> Results {
        self.positions.get(&position.hash()).map(|tally| tally.all).unwrap_or_default()
    }

    /// Commonest first.
    pub(super) fn moves(&self, position: &Position) -> Vec<(Move, Results)> {
        self.positions.get(&position.hash()).map(|tally| tally.commonest_first(position)).unwrap_or_default()
    }

    /// Each move with its share of the games that went on from a position.
    pub(super) fn shares(&self, position: &Position) -> Vec<(Move, f64)> {
        let moves = self.moves(position);
        let games: usize = moves.iter().map(|(_, results)| results.games).sum();
        moves.into_iter().map(|(mv, results)| (mv, results.games as f64 / games as f64)).collect()
    }

    /// A game against a bot that opens as they do, and goes on as a person of their rating, or else of `usual_rating`.
    pub fn sparring_game(&self, name: &str, time: Option<TimeControl>, usual_rating: i32, seed: u32, now: u64) -> Game {
        let bot = Opponent::Named(Profile::nearest_human(self.rating.map_or(usual_rating, i32::from)));
        let terms = Terms::new(Position::default(), !self.color, Some(bot), time, seed);
        Game::new(terms, Pace::NATURAL, now).sparring_with(self.sparring(name, seed))
    }

    /// One of their moves for each position, drawn as often as they play it.
    fn sparring(&self, name: &str, seed: u32) -> Sparring {
        let mut random = Random::new(seed.into());
        let mut sparring = Sparring::new(name);
        let mut seen = HashSet::new();
        let mut chosen = 0;
        let mut ahead = VecDeque::from([Position::default()]);
        // Their other moves lead to positions that this game can reach only by another order, so those come last.
        let mut aside = VecDeque::new();
        while let Some(position) = ahead.pop_front().or_else(|| aside.pop_front()) {
            if chosen == MOST_SPARRING_MOVES || !seen.insert(position.hash()) {
                continue;
            }
            let moves = self.moves(&position);
            if position.turn() != self.color {
                ahead.extend(moves.iter().map(|&(mv, _)| position.after(mv)));
                continue;
            }
            let each_game: Vec<_> = moves.iter().flat_map(|&(mv, it)| std::iter::repeat_n(mv, it.games)).collect();
            if let Some(&mv) = random.choose(&each_game) {
                sparring.add(&position, mv);
                chosen += 1;
                ahead.push_back(position.after(mv));
                aside.extend(moves.iter().filter(|(_, results)| results.games > 1).map(|it| position.after(it.0)));
            }
        }
        sparring
    }

    /// Their commonest move in each position, against each reply that they have met more than once.
    pub fn to_repertoire(&self, name: &str) -> Result<Repertoire, RepertoireError> {
        let fewest_games = (self.results().games / RAREST_LINE).max(2);
        let mut tree = GameTree::new(Position::default());
        let mut seen = HashSet::new();
        let mut pending = VecDeque::from([(GameTree::ROOT, Position::default(), 0)]);
        while let Some((node, position, ply)) = pending.pop_front() {
            if ply > REPERTOIRE_PLIES || !seen.insert(position.hash()) {
                continue;
            }
            let mut moves = self.moves(&position);
            if position.turn() == self.color {
                moves.truncate(1);
            } else {
                let is_answered = |mv: Move| ply < REPERTOIRE_PLIES && !self.moves(&position.after(mv)).is_empty();
                moves.retain(|&(mv, results)| results.games >= fewest_games && is_answered(mv));
            }
            for (mv, _) in moves {
                if let Ok(child) = tree.play(node, mv) {
                    pending.push_back((child, position.after(mv), ply + 1));
                }
            }
        }
        Repertoire::read(name, self.color, &pgn::Game::new(tree, Variant::Standard).to_string())
    }
}
