use outpost_protocol::Profile;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::{Game, GameId, Stake};

/// Most people who open a chess site are nearer this than Glicko's usual 1500.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 350.0, volatility: 0.06 };
const PROVISIONAL_ABOVE: f64 = 110.0;

/// A game that counted, and the player's Glicko-2 figures after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedGame {
    pub game: GameId,
    /// Milliseconds since 1970.
    pub ended_at: u64,
    pub opponent: String,
    pub opponent_rating: i32,
    /// 1, 0.5 or 0.
    pub points: f64,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// The player's rated games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RatingHistory {
    games: Vec<RatedGame>,
}

impl RatingHistory {
    pub fn games(&self) -> &[RatedGame] {
        &self.games
    }

    fn figures(&self) -> Glicko2Rating {
        let of = |&RatedGame { rating, deviation, volatility, .. }| Glicko2Rating { rating, deviation, volatility };
        self.games.last().map_or(NEWCOMER, of)
    }

    pub fn rating(&self) -> i32 {
        self.figures().rating.round() as i32
    }

    /// The 95% margin.
    pub fn margin(&self) -> u32 {
        (self.figures().deviation * 1.96).round() as u32
    }

    /// The rating, with a question mark while it rests on few games.
    pub fn label(&self) -> String {
        format!("{}{}", self.rating(), if self.figures().deviation > PROVISIONAL_ABOVE { "?" } else { "" })
    }

    /// The rating at the start, then after each game.
    pub fn curve(&self) -> Vec<i32> {
        let ratings = std::iter::once(NEWCOMER.rating).chain(self.games.iter().map(|game| game.rating));
        ratings.map(|rating| rating.round() as i32).collect()
    }

    /// The points that a game won or lost, if it counted.
    pub fn change(&self, id: GameId) -> Option<i32> {
        let index = self.games.iter().position(|game| game.game == id)?;
        let curve = self.curve();
        Some(curve[index + 1].saturating_sub(curve[index]))
    }

    pub fn fair_opponent(&self) -> &'static Profile {
        Profile::nearest_rung(self.rating())
    }

    /// Counts a finished game, once, if it is rated and both sides have moved. Says whether it did.
    pub fn count(&mut self, id: GameId, game: &Game, now: u64) -> bool {
        let (Stake::Rated { person, opponent }, Some(ending)) = (game.stake(), game.ending()) else { return false };
        if game.plies().len() < 2 || self.change(id).is_some() {
            return false;
        }
        let (outcome, points) = match ending.winner() {
            Some(winner) if winner == person => (Outcomes::WIN, 1.0),
            Some(_) => (Outcomes::LOSS, 0.0),
            None => (Outcomes::DRAW, 0.5),
        };
        let bot =
            Glicko2Rating { rating: opponent.elo.into(), deviation: f64::from(opponent.margin) / 1.96, ..NEWCOMER };
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2(&self.figures(), &bot, &outcome, &Glicko2Config::new()).0;
        self.games.push(RatedGame {
            game: id,
            ended_at: now,
            opponent: game.terms().name(!person).into(),
            opponent_rating: opponent.elo,
            points,
            rating,
            deviation,
            volatility,
        });
        true
    }
}
