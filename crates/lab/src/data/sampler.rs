//! Positions at which the search stood pat, in short, quick games.

use anyhow::{Context, Result};
use outpost_engine::lab::known_value;
use outpost_engine::{Engine, Network};
use outpost_protocol::{Limits, Score};
use outpost_rules::{History, Position, Random};

use super::record::is_calm;
use super::starts::{Starts, trade_off, unbalance};
use crate::support::clock;

/// Beyond this many centipawns a game is all but decided, and is soon left.
const LOPSIDED: i32 = 350;
/// With more pieces than this a search has the most leaves, and they would swamp the rest.
const CROWDED: u32 = 28;
/// How many moments of its careful games a sampler remembers, to start quick games from.
const REMEMBERED: usize = 20_000;

/// How one game is played.
struct Plan {
    start: Position,
    plies: usize,
    nodes: u64,
    /// The percentage of calm, level positions that is kept.
    keep_percent: u32,
    is_careful: bool,
}

pub struct Sampler<'a> {
    starts: &'a Starts,
    engine: Engine,
    random: Random,
    moments: Vec<Position>,
}

impl<'a> Sampler<'a> {
    pub fn new(starts: &'a Starts, seed: u64) -> Result<Sampler<'a>> {
        let mut engine = Engine::new(Network::small(), clock);
        engine.set_table_size(1)?;
        engine.take_leaves();
        Ok(Sampler { starts, engine, random: Random::new(Random::new(seed).bits()), moments: Vec::new() })
    }

    /// One game's positions, with a random tag for the game.
    pub fn sample_game(&mut self) -> Result<(Vec<Position>, u8)> {
        let plan = self.plan();
        let mut game = History::new(plan.start);
        let mut positions = Vec::new();
        let mut lopsided_plies = 0;
        while game.moves().len() < plan.plies && lopsided_plies < 3 && is_worth_playing(&game) {
            let report = self.engine.best_move(&game, &Limits::nodes(plan.nodes));
            for (position, value) in self.engine.take_leaves() {
                if self.random.chance(plan.keep_percent) && self.keeps(&position, value) {
                    positions.push(position);
                }
            }
            let is_close = matches!(report.score(), Some(Score::Centipawns(score)) if score.abs() < LOPSIDED);
            lopsided_plies = if is_close { 0 } else { lopsided_plies + 1 };
            if plan.is_careful && is_close {
                self.remember(*game.position());
            }
            // A harmless random move now and then takes games where the engine would not go.
            let strays = self.random.chance(if plan.is_careful { 1 } else { 6 });
            let stray = strays.then(|| self.random.choose(&game.position().legal_moves()).copied()).flatten();
            let stray = stray.filter(|&mv| game.position().exchange_gains(mv, 0));
            game.play(stray.or(report.best_move()).context("the engine gave no move")?)?;
        }
        Ok((positions, self.random.bits() as u8))
    }

    /// Mostly a short, quick game. Now and then a whole one from an opening, played with more care.
    fn plan(&mut self) -> Plan {
        let random = &mut self.random;
        if random.below(500) == 0 {
            let start = self.starts.opening(random);
            return Plan { start, plies: 240, nodes: 1500, keep_percent: 25, is_careful: true };
        }
        let moment = random.choose(&self.moments).copied().filter(|_| self.moments.len() > 1000 && random.chance(35));
        let start = match moment {
            Some(moment) if random.chance(25) => trade_off(moment, random),
            Some(moment) => moment,
            None => self.starts.draw(random),
        };
        let start = if random.chance(12) { unbalance(&start, random).unwrap_or(start) } else { start };
        let plies = if random.chance(20) { 200 } else { 8 + random.below(40) as usize };
        Plan { start, plies, nodes: 50, keep_percent: 90, is_careful: false }
    }

    fn remember(&mut self, position: Position) {
        if self.moments.len() < REMEMBERED {
            self.moments.push(position);
        } else {
            self.moments[self.random.below(REMEMBERED as u32) as usize] = position;
        }
    }

    /// Thins out positions that are lopsided or crowded, or where a capture is about to change everything.
    fn keeps(&mut self, position: &Position, value: i32) -> bool {
        let percent = match value.abs() {
            0..400 => 100,
            400..800 => 50,
            _ => 25,
        };
        self.random.chance(percent)
            && (position.board().occupied().count() <= CROWDED || self.random.chance(60))
            && known_value(position).is_none()
            && (self.random.chance(30) || is_calm(position))
    }
}

fn is_worth_playing(game: &History) -> bool {
    game.outcome().is_none() && game.position().quiet_plies() < 20 && known_value(game.position()).is_none()
}
