use outpost_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use super::{Aid, Game};

/// A real player for a bot to stand in for, with the opening moves that it is to play in this game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sparring {
    name: String,
    /// The low half of a position's hash, and the move's bits.
    moves: Vec<(u32, u16)>,
}

impl Sparring {
    pub(crate) fn new(name: &str) -> Sparring {
        Sparring { name: name.into(), moves: Vec::new() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn add(&mut self, position: &Position, mv: Move) {
        self.moves.push((position.hash() as u32, mv.bits()));
    }

    pub(crate) fn move_in(&self, position: &Position) -> Option<Move> {
        let (_, bits) = self.moves.iter().find(|(hash, _)| *hash == position.hash() as u32)?;
        Move::from_bits(*bits).filter(|&mv| position.is_legal(mv))
    }
}

impl Game {
    /// The bot plays this player's openings, and the game is casual.
    pub fn sparring_with(mut self, sparring: Sparring) -> Game {
        self.record.sparring = Some(sparring);
        self.record.aid = Some(Aid::Sparring);
        self
    }

    pub fn sparring(&self) -> Option<&Sparring> {
        self.record.sparring.as_ref()
    }
}
