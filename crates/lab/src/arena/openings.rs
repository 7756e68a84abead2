use std::path::Path;

use anyhow::{Context, Result, ensure};
use outpost_engine::{Engine, Network};
use outpost_protocol::{Limits, Score};
use outpost_rules::{History, Position, Random, Variant};

use crate::data::wander;
use crate::support::{clock, shuffle};

/// Where the games of a match begin.
pub enum Openings {
    /// Six random plies that leave the game about level.
    Random,
    Chess960,
    Book(Vec<Position>),
}

impl Openings {
    /// Reads one FEN or EPD record a line.
    pub fn book(path: &Path, seed: u64) -> Result<Openings> {
        let mut positions: Vec<Position> = crate::epd::read(path)?.into_iter().map(|record| record.position).collect();
        ensure!(!positions.is_empty(), "{} holds no position", path.display());
        shuffle(&mut positions, &mut Random::new(seed));
        Ok(Openings::Book(positions))
    }

    pub fn variant(&self) -> Variant {
        match self {
            Openings::Random => Variant::Standard,
            Openings::Book(positions) if positions.iter().all(|it| it.variant() == Variant::Standard) => {
                Variant::Standard
            }
            _ => Variant::Chess960,
        }
    }

    pub fn nth(&self, round: usize, seed: u64) -> Result<Position> {
        let mut random = Random::new(seed << 32 | round as u64);
        match self {
            Openings::Book(positions) => Ok(positions[round % positions.len()]),
            Openings::Chess960 => Position::chess960(random.below(960)).context("no such start"),
            Openings::Random => {
                let mut judge = Engine::new(Network::small(), clock);
                let is_level = |position: &Position| {
                    let report = judge.best_move(&History::new(*position), &Limits::depth(6));
                    matches!(report.score(), Some(Score::Centipawns(-60..=60)))
                };
                std::iter::repeat_with(|| wander(Position::default(), 6, &mut random))
                    .find(is_level)
                    .context("no opening")
            }
        }
    }
}
