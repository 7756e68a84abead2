//! Searching, sorting and exploring a reference collection.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fnv::FnvHashSet;
use outpost_rules::Position;

use super::Block;
use super::stored_game::{Answers, StoredGame};
use super::trail::Trail;
use crate::explorer::{MoveTally, Selection};
use crate::games::{BadQuery, GameFilter, Sorting};

const GAMES_LISTED: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Collection {
    blocks: Vec<Block>,
    /// Each game once, though a restore may have brought it in a second block.
    games: Vec<GameNumber>,
    identities: FnvHashSet<u64>,
}

/// Names a game of one [`Collection`]. They are ordered as the games were imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameNumber {
    pub block: u16,
    pub place: u16,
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
        let (Ok(number), Ok(_)) = (u16::try_from(self.blocks.len()), u16::try_from(block.games())) else {
            return false;
        };
        let new = (0..=u16::MAX).zip(block.identities()).filter(|&(_, identity)| self.identities.insert(identity));
        self.games.extend(new.map(|(place, _)| GameNumber { block: number, place }));
        self.blocks.push(block);
        true
    }

    /// The games that pass a filter, as they were imported. Its scope is not looked at.
    pub fn search(&self, filter: &GameFilter, own_names: &[String]) -> Result<Vec<GameNumber>, BadQuery> {
        let (selection, mut found) = (Selection::new(filter, own_names)?, Vec::new());
        for games in self.games.chunk_by(|one, other| one.block == other.block) {
            let answers = &Answers::default();
            found.extend(games.iter().filter(|&&number| selection.test(&self.game(number, answers)).is_some()));
        }
        Ok(found)
    }

    pub fn keep_reaching(&self, games: &mut Vec<GameNumber>, position: &Position) {
        let mut trail = Trail::to(*position);
        games.retain(|&number| trail.arrival(self.block(number), number.place.into()).is_some());
    }

    pub fn sort(&self, games: &mut Vec<GameNumber>, sorting: Sorting) {
        let answers = &Answers::default();
        let values = sorting.column.values(games.iter().map(|&number| self.game(number, answers)));
        sorting.arrange(games, values);
    }

    /// Each of the `games` counts once, by the move that it played when it first reached the position.
    pub fn explore(&self, games: &[GameNumber], position: &Position) -> Explored {
        let mut trail = Trail::to(*position);
        let (mut tally, mut latest) = (MoveTally::default(), BinaryHeap::new());
        for &number in games {
            let (block, place) = (self.block(number), usize::from(number.place));
            let Some((ply, next)) = trail.arrival(block, place) else { continue };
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

    pub(super) fn game<'a>(&'a self, number: GameNumber, answers: &'a Answers) -> StoredGame<'a> {
        StoredGame { block: self.block(number), place: number.place.into(), answers }
    }

    fn block(&self, number: GameNumber) -> &Block {
        &self.blocks[usize::from(number.block)]
    }
}
