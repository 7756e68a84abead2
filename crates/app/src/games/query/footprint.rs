//! A few bytes that rule out most games without replaying them. The idea is Scid's: pawns never come home, and material
//! never grows.

use outpost_rules::{Board, Color, Role};
use serde::{Deserialize, Serialize};

/// What one side has on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stock {
    pub pawns: u8,
    /// The pawns and the king included, so that a promotion leaves it the same.
    pub men: u8,
}

impl Stock {
    pub fn of(board: &Board, color: Color) -> Stock {
        Stock { pawns: board.pieces(color, Role::Pawn).count() as u8, men: board.side(color).count() as u8 }
    }

    pub fn covers(self, other: Stock) -> bool {
        self.pawns >= other.pawns && self.men >= other.men
    }
}

/// What a board has in common with all that may come before or after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stage {
    /// A bit for each of the 16 squares where pawns start, if its pawn has gone.
    gone: u16,
    pub stocks: [Stock; 2],
}

impl Stage {
    pub fn of(board: &Board) -> Stage {
        let [white, black] = Color::ALL.map(|color| board.pieces(color, Role::Pawn).0);
        let gone = !u16::from_le_bytes([(white >> 8) as u8, (black >> 48) as u8]);
        Stage { gone, stocks: Color::ALL.map(|color| Stock::of(board, color)) }
    }

    pub fn may_lead_to(self, later: Stage) -> bool {
        self.gone & !later.gone == 0 && self.stocks[0].covers(later.stocks[0]) && self.stocks[1].covers(later.stocks[1])
    }
}

/// The order in which a game's pawns left home, and what was left at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Footprint {
    /// Four bits for each pawn, the first lowest. As bytes, so that it needs no padding.
    departures: [u8; 8],
    pub(super) end: Stage,
}

impl Footprint {
    /// Takes each board of the game in turn.
    pub fn follow(&mut self, board: &Board) {
        let (mut gone, stage) = (self.end.gone, Stage::of(board));
        while let new @ 1.. = stage.gone & !gone {
            let departure = u64::from(new.trailing_zeros()) << (4 * gone.count_ones());
            self.departures = (u64::from_le_bytes(self.departures) | departure).to_le_bytes();
            gone |= 1 << new.trailing_zeros();
        }
        self.end = stage;
    }

    pub(super) fn may_pass(&self, stage: Stage) -> bool {
        let departures = u64::from_le_bytes(self.departures);
        let has_gone = |nth: u32| stage.gone & 1 << (departures >> (4 * nth) & 15) != 0;
        stage.may_lead_to(self.end) && (0..stage.gone.count_ones()).all(has_gone)
    }
}
