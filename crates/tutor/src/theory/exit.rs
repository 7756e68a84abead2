//! Where a game left theory.

use outpost_rules::{History, Move, Position};

use super::{Theory, TheoryMove};

const MOVES_NAMED: usize = 2;
/// A move after the commonest is named if it has this share of the games, in percent.
const LEAST_NAMED: u64 = 10;

/// The move after which a game was never again in a position that has counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TheoryExit {
    /// How many moves came before it.
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    /// How many of the counted games went on from there, and how many of those with this move.
    pub games: u64,
    pub same_games: u64,
    /// The moves that were played more often, commonest first, each with its share in percent.
    pub commoner: Vec<(Move, u64)>,
}

impl Theory {
    /// `None` for a game that was never in theory, or still is.
    pub fn exit(&self, game: &History) -> Option<TheoryExit> {
        let ply = game.positions().iter().rposition(|position| !self.moves(position).is_empty())?;
        let (before, &played) = (game.positions()[ply], game.moves().get(ply)?);
        let moves = self.moves(&before);
        let count = |counted: &TheoryMove| u64::from(counted.games());
        let games: u64 = moves.iter().map(count).sum();
        let same_games = moves.iter().find(|counted| counted.mv == played).map_or(0, count);
        let commoner = moves.iter().filter(|counted| count(counted) > same_games);
        let shares = commoner.map(|counted| (counted.mv, (100 * count(counted) + games / 2) / games));
        let named =
            shares.enumerate().take(MOVES_NAMED).filter(|&(place, (_, share))| place == 0 || share >= LEAST_NAMED);
        Some(TheoryExit { ply, before, played, games, same_games, commoner: named.map(|(_, it)| it).collect() })
    }
}
