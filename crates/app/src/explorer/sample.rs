//! The games that pass a filter, and what they say of a position.

use std::sync::Arc;

use outpost_rules::{Move, Position};

use super::selection::{LibraryGame, Selection};
use super::{Details, IndexedGame, MoveTally, PositionIndex, Results};
use crate::games::{Date, Entry, GameFilter};

const GAMES_LISTED: usize = 8;

/// It is made once for a filter, so that a step has only positions to compare.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub(super) games: Vec<IndexedGame>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exploration {
    pub position: Position,
    pub all: Results,
    /// Commonest first.
    pub moves: Vec<(Move, Results)>,
    /// The latest few games, each with the number of moves after which it got here.
    pub games: Vec<(Arc<Entry>, Details, usize)>,
}

impl Exploration {
    /// Whether any game got here other than the one with this id.
    pub fn has_games_beside(&self, id: Option<&str>) -> bool {
        self.games.iter().any(|(entry, ..)| Some(entry.id.as_str()) != id)
    }
}

fn recency(game: &IndexedGame) -> (Option<Date>, u64) {
    (game.details().date, game.entry.added)
}

impl Sample {
    /// It is empty if the filter's search cannot be read.
    pub fn new(index: &PositionIndex, filter: &GameFilter, own_names: &[String]) -> Sample {
        let Ok(selection) = Selection::new(filter, own_names) else { return Sample::default() };
        let passes = |game: &&IndexedGame| {
            let candidate = LibraryGame { entry: &game.entry, index, slot: Some(&game.slot).into() };
            game.entry.is_real() && selection.test(&candidate).is_some()
        };
        Sample { games: index.games().iter().filter(passes).cloned().collect() }
    }

    /// A game counts once, by the move that it played when it first reached the position.
    pub fn explore(&self, position: &Position) -> Exploration {
        let mut tally = MoveTally::default();
        let mut latest: Vec<(&IndexedGame, usize)> = Vec::new();
        for game in &self.games {
            let Some(visit) = game.slot.visit(position) else { continue };
            tally.add(visit.next, game.details(), position.turn());
            if latest.get(GAMES_LISTED - 1).is_none_or(|(last, _)| recency(last) < recency(game)) {
                latest.insert(latest.partition_point(|(other, _)| recency(other) >= recency(game)), (game, visit.ply));
                latest.truncate(GAMES_LISTED);
            }
        }
        Exploration {
            position: *position,
            all: tally.all,
            moves: tally.commonest_first(position),
            games: latest.into_iter().map(|(game, ply)| (Arc::clone(&game.entry), *game.details(), ply)).collect(),
        }
    }

    pub(super) fn newest_first(&self) -> Vec<&IndexedGame> {
        let mut games: Vec<_> = self.games.iter().collect();
        games.sort_unstable_by_key(|game| std::cmp::Reverse(recency(game)));
        games
    }
}
