//! What a game's main line has to reach.

use std::ops::ControlFlow;

use outpost_rules::{Board, Color, FenError, Position, Setup};

use super::Footprint;
use super::footprint::Stage;
use super::material::Material;
use super::pawns::Structure;

/// A structure has to outlast a move by each side, since many stand for a moment in the middle of an exchange.
const LASTING_PLIES: usize = 2;

/// A position, a balance of material or a pawn structure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Position(Box<Position>, Stage),
    /// From a FEN that leaves out the castling rights, and perhaps the side to move.
    Board(Box<Board>, Option<Color>, Stage),
    Material(Material),
    Pawns(Structure),
}

impl From<Position> for Target {
    fn from(position: Position) -> Target {
        Target(Kind::Position(Box::new(position), Stage::of(position.board())))
    }
}

impl From<Material> for Target {
    fn from(material: Material) -> Target {
        Target(Kind::Material(material))
    }
}

impl From<Structure> for Target {
    fn from(structure: Structure) -> Target {
        Target(Kind::Pawns(structure))
    }
}

impl Target {
    pub(super) fn of_fen(text: &str) -> Result<Target, FenError> {
        let setup: Setup = text.parse()?;
        let turn = match text.replace('_', " ").split_whitespace().count() {
            1 => None,
            2 => Some(setup.turn),
            _ => return Ok(Position::try_from(setup)?.into()),
        };
        Ok(Target(Kind::Board(Box::new(setup.board), turn, Stage::of(&setup.board))))
    }

    /// If it is one whole position, which an index can look up.
    pub(crate) fn position(&self) -> Option<&Position> {
        if let Kind::Position(position, _) = &self.0 { Some(position) } else { None }
    }

    /// If not, the game need not be replayed.
    pub(crate) fn may_be_in(&self, game: &Footprint) -> bool {
        match &self.0 {
            Kind::Position(_, stage) | Kind::Board(_, _, stage) => game.may_pass(*stage),
            Kind::Material(material) => material.may_lead_to(game.end.stocks),
            Kind::Pawns(_) => true,
        }
    }

    fn may_follow(&self, board: &Board) -> bool {
        match &self.0 {
            Kind::Position(_, stage) | Kind::Board(_, _, stage) => Stage::of(board).may_lead_to(*stage),
            Kind::Material(material) => material.may_follow(board),
            Kind::Pawns(structure) => structure.may_follow(board),
        }
    }

    /// A function to give each position of a game in turn. It breaks with the number of moves after which the game got
    /// there, or with `None` once it never will.
    pub fn watch(&self) -> impl FnMut(&Position) -> ControlFlow<Option<usize>> {
        let (mut seen, mut stands_since) = (0, None);
        move |position| {
            let (ply, board) = (seen, position.board());
            seen += 1;
            // Only a capture or a pawn's move changes the material or the pawns.
            let has_changed = ply == 0 || position.quiet_plies() == 0;
            let found = match &self.0 {
                Kind::Position(wanted, _) => (position.hash() == wanted.hash()).then_some(ply),
                Kind::Board(wanted, turn, _) => {
                    (**wanted == *board && turn.is_none_or(|turn| turn == position.turn())).then_some(ply)
                }
                Kind::Material(material) => (has_changed && material.stands(board)).then_some(ply),
                Kind::Pawns(structure) => {
                    if has_changed {
                        stands_since = structure.stands(board).then(|| stands_since.unwrap_or(ply));
                    }
                    stands_since.filter(|since| ply >= since + LASTING_PLIES)
                }
            };
            if found.is_some() || has_changed && !self.may_follow(board) {
                return ControlFlow::Break(found);
            }
            ControlFlow::Continue(())
        }
    }
}
