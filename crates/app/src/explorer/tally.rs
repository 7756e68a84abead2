//! Counting games by the move that they went on with.

use std::cmp::Reverse;

use outpost_rules::{Color, Move, Position};
use outpost_tutor::theory::Theory;
use serde::{Deserialize, Serialize};

use super::Details;
use crate::games::Date;

/// How some games ended. An unfinished one counts among the games alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub games: usize,
    pub white: usize,
    pub draws: usize,
    pub black: usize,
    pub latest: Option<Date>,
    rating_sum: u64,
    rated_games: u64,
}

impl Results {
    /// The rating that counts is the `mover`'s.
    pub fn add(&mut self, details: &Details, mover: Color) {
        self.games += 1;
        match details.half_points(Color::White) {
            Some(0) => self.black += 1,
            Some(1) => self.draws += 1,
            Some(_) => self.white += 1,
            None => {}
        }
        self.latest = self.latest.max(details.date);
        if let Some(rating) = details.ratings[mover] {
            self.rating_sum += u64::from(rating);
            self.rated_games += 1;
        }
    }

    pub fn average_rating(&self) -> Option<u16> {
        (self.rating_sum + self.rated_games / 2).checked_div(self.rated_games).map(|average| average as u16)
    }

    pub fn finished(&self) -> usize {
        self.white + self.draws + self.black
    }

    /// The share of the points that a side made, in percent.
    pub fn score(&self, color: Color) -> Option<usize> {
        let half_points = 2 * color.pick(self.white, self.black) + self.draws;
        (100 * half_points + self.finished()).checked_div(2 * self.finished())
    }

    /// White's wins, the draws and Black's wins, each in percent.
    pub fn shares(&self) -> Option<[usize; 3]> {
        let finished = Some(self.finished()).filter(|&finished| finished > 0)?;
        Some([self.white, self.draws, self.black].map(|count| (100 * count + finished / 2) / finished))
    }
}

/// The games that reached one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveTally {
    /// Those that ended there are included.
    pub all: Results,
    moves: Vec<(Move, Results)>,
}

impl MoveTally {
    /// It is empty where the counts end.
    pub fn of_theory(theory: &Theory, position: &Position) -> MoveTally {
        let mut tally = MoveTally::default();
        for played in theory.moves(position) {
            let rated_games = played.rating.map_or(0, |_| u64::from(played.games()));
            let results = Results {
                games: played.games() as usize,
                white: played.white as usize,
                draws: played.draws as usize,
                black: played.black as usize,
                latest: played.last_year.map(Date::of_year),
                rating_sum: rated_games * played.rating.map_or(0, u64::from),
                rated_games,
            };
            tally.moves.push((played.mv, results));
            // The counts do not say how many games had ratings, so their means cannot be joined.
            let all = &mut tally.all;
            (all.games, all.latest) = (all.games + results.games, all.latest.max(results.latest));
            (all.white, all.draws, all.black) =
                (all.white + results.white, all.draws + results.draws, all.black + results.black);
        }
        tally
    }

    pub fn add(&mut self, next: Option<Move>, details: &Details, mover: Color) {
        self.all.add(details, mover);
        let Some(mv) = next else { return };
        let place = self.moves.iter().position(|known| known.0 == mv).unwrap_or(self.moves.len());
        if place == self.moves.len() {
            self.moves.push((mv, Results::default()));
        }
        self.moves[place].1.add(details, mover);
    }

    /// Moves that are as common come in the order of their names.
    pub fn commonest_first(&self, position: &Position) -> Vec<(Move, Results)> {
        let mut moves = self.moves.clone();
        moves.retain(|&(mv, _)| position.is_legal(mv));
        moves.sort_by_cached_key(|&(mv, results)| (Reverse(results.games), position.san(mv)));
        moves
    }
}
