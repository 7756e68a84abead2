use std::sync::LazyLock;

use crate::{Board, Color, Position, Role, Setup, Square};

/// The rules are the same for both; the variant decides how castling is written and which starts are allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Variant {
    /// Castling is written as the king's move of two squares.
    #[default]
    Standard,
    /// Castling is written as the king taking its rook, and they may start on any files.
    Chess960,
}

impl Default for Position {
    fn default() -> Position {
        static START: LazyLock<Position> =
            LazyLock::new(|| Position::chess960(518).expect("518 is the standard start"));
        *START
    }
}

impl Position {
    /// The Chess960 start with this Scharnagl id, from 0 to 959.
    ///
    /// ```
    /// use outpost_rules::Position;
    ///
    /// assert_eq!(Position::chess960(518), Some(Position::default()));
    /// assert_eq!(Position::chess960(960), None);
    /// ```
    pub fn chess960(id: u32) -> Option<Position> {
        const KNIGHT_PAIRS: [(usize, usize); 10] =
            [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
        let id = id as usize;
        let (left_knight, right_knight) = *KNIGHT_PAIRS.get(id / 96)?;
        let mut row = [None; 8];
        row[id % 4 * 2 + 1] = Some(Role::Bishop);
        row[id / 4 % 4 * 2] = Some(Role::Bishop);
        // Each of the others takes the nth square that is still free.
        let others = [
            (id / 16 % 6, Role::Queen),
            (right_knight, Role::Knight),
            (left_knight, Role::Knight),
            (0, Role::Rook),
            (0, Role::King),
            (0, Role::Rook),
        ];
        for (nth, role) in others {
            *row.iter_mut().filter(|square| square.is_none()).nth(nth)? = Some(role);
        }

        let mut board = Board::EMPTY;
        for color in Color::ALL {
            for (file, role) in (0..).zip(row) {
                board.place(role?.of(color), Square::at(file, 0).relative_to(color));
                board.place(Role::Pawn.of(color), Square::at(file, 1).relative_to(color));
            }
        }
        Position::try_from(Setup { castling: board.role(Role::Rook), ..Setup::new(board) }).ok()
    }

    /// Chess960 if a castling right has its king off the e-file or its rook off a corner.
    pub fn variant(&self) -> Variant {
        let is_standard = |rook: Square| {
            let owner = if rook.rank() == 0 { Color::White } else { Color::Black };
            self.king(owner).file() == 4 && matches!(rook.file(), 0 | 7)
        };
        if self.castling().into_iter().all(is_standard) { Variant::Standard } else { Variant::Chess960 }
    }
}
