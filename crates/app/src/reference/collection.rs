//! Searching and exploring a reference collection.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use outpost_rules::{ByColor, Color, Move, Position};
use serde::{Deserialize, Serialize};

use super::Block;
use super::stored_game::{Answers, StoredGame};
use crate::explorer::{Details, MoveTally, Selection};
use crate::games::{BadQuery, GameFilter, Label, Target};

const GAMES_LISTED: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub(super) blocks: Vec<Block>,
}

/// Names a game of one [`Collection`]. They are ordered as the games were imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameNumber {
    pub block: u16,
    pub place: u16,
}

/// What a table shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub names: ByColor<String>,
    pub event: String,
    pub code: String,
    pub opening: String,
    pub details: Details,
    pub plies: u32,
}

/// What some games say of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explored {
    pub tally: MoveTally,
    /// The latest few, each with the number of moves after which it got there.
    pub games: Vec<(GameNumber, usize)>,
}

impl Collection {
    /// Says whether there was room, as there is for 65,536 blocks.
    pub fn add(&mut self, block: Block) -> bool {
        let fits = u16::try_from(self.blocks.len()).is_ok() && u16::try_from(block.games()).is_ok();
        self.blocks.extend(fits.then_some(block));
        fits
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The games that pass a filter and reach a position, as they were imported. The filter's scope is not looked at.
    pub fn search(
        &self,
        filter: &GameFilter,
        position: Option<Position>,
        own_names: &[String],
    ) -> Result<Vec<GameNumber>, BadQuery> {
        let selection = Selection::new(filter, own_names)?.reaching(position);
        let mut found = Vec::new();
        for (number, block) in (0..=u16::MAX).zip(&self.blocks) {
            let answers = &Answers::default();
            let places =
                (0..block.games()).filter(|&place| selection.test(&StoredGame { block, place, answers }).is_some());
            found.extend(places.map(|place| GameNumber { block: number, place: place as u16 }));
        }
        Ok(found)
    }

    /// Each of the `games` counts once, by the move that it played when it first reached the position.
    pub fn explore(&self, games: &[GameNumber], position: &Position) -> Explored {
        let target = Target::from(*position);
        let (mut tally, mut latest) = (MoveTally::default(), BinaryHeap::new());
        for &number in games {
            let Some((block, place)) = self.locate(number) else { continue };
            let Some((ply, next)) = block.arrival(place, &target) else { continue };
            let details = &block.rows[place].details;
            tally.add(next, details, position.turn());
            let game = Reverse((details.date, number, ply));
            if latest.len() < GAMES_LISTED {
                latest.push(game);
            } else if let Some(mut earliest) = latest.peek_mut().filter(|earliest| game < **earliest) {
                *earliest = game;
            }
        }
        let games = latest.into_sorted_vec().into_iter().map(|Reverse((_, number, ply))| (number, ply));
        Explored { tally, games: games.collect() }
    }

    pub fn summary(&self, number: GameNumber) -> Option<Summary> {
        let (block, place) = self.locate(number)?;
        let label = |label| block.label(place, label).to_string();
        Some(Summary {
            names: ByColor::from_fn(|color: Color| label(color.pick(Label::White, Label::Black))),
            event: label(Label::Event),
            code: label(Label::Code),
            opening: label(Label::NamedOpening),
            details: block.rows[place].details,
            plies: block.rows[place].plies,
        })
    }

    /// A game's start and main line, for a preview.
    pub fn main_line(&self, number: GameNumber) -> Option<(Position, Vec<Move>)> {
        let ((block, place), mut moves) = (self.locate(number)?, Vec::new());
        block.replay(place, |_, mv| {
            moves.extend(mv);
            None::<()>
        });
        Some((block.start(place)?, moves))
    }

    pub(super) fn locate(&self, number: GameNumber) -> Option<(&Block, usize)> {
        let (block, place) = (self.blocks.get(usize::from(number.block))?, usize::from(number.place));
        (place < block.games()).then_some((block, place))
    }
}
