use outpost_rules::{Position, Role};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    pub fn of(position: &Position) -> Phase {
        let board = position.board();
        match (board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King)).count() {
            ..=6 => Phase::Endgame,
            11.. if position.move_number() <= 12 => Phase::Opening,
            _ => Phase::Middlegame,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Phase::Opening => "opening",
            Phase::Middlegame => "middlegame",
            Phase::Endgame => "endgame",
        }
    }
}
