//! Hashes of parts of the position, by which the search learns what holds for positions that are alike.

use outpost_rules::{Board, Color, Piece, Random, Role, Square};

use crate::change::Change;

const PAWNS: u64 = 0xffff;
const WHITE_PIECES: u64 = PAWNS << 16;
const BLACK_PIECES: u64 = PAWNS << 32;
const MINOR_PIECES: u64 = PAWNS << 48;

/// For each piece and square, random bits in the parts that the piece belongs to.
static KEYS: [[[u64; 64]; 6]; 2] = {
    let mut keys = [[[0; 64]; 6]; 2];
    let mut random = Random::new(0x7061_7274_7321);
    let mut nth = 0;
    while nth < 2 * 6 * 64 {
        let (color, role) = (nth / (6 * 64), nth / 64 % 6);
        let side = if color == Color::White as usize { WHITE_PIECES } else { BLACK_PIECES };
        let parts = match Role::ALL[role] {
            Role::Pawn => PAWNS,
            Role::Knight | Role::Bishop | Role::King => side | MINOR_PIECES,
            Role::Rook | Role::Queen => side,
        };
        keys[color][role][nth % 64] = random.bits() & parts;
        nth += 1;
    }
    keys
};

/// Four hashes of 16 bits in one word, so that a move updates them all at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys(u64);

#[inline(always)]
fn key((piece, square): (Piece, Square)) -> u64 {
    KEYS[piece.color as usize][piece.role as usize][square.index() % 64]
}

impl Keys {
    pub fn of(board: &Board) -> Keys {
        Keys(board.iter().fold(0, |keys, (square, piece)| keys ^ key((piece, square))))
    }

    #[inline(always)]
    pub fn after(self, change: &Change) -> Keys {
        let others = change.also_lifted.map_or(0, key) ^ change.also_placed.map_or(0, key);
        Keys(self.0 ^ key(change.lifted) ^ key(change.placed) ^ others)
    }

    #[inline(always)]
    pub fn pawns(self) -> usize {
        usize::from(self.0 as u16)
    }

    /// All of a side's pieces but its pawns.
    #[inline(always)]
    pub fn pieces(self, color: Color) -> usize {
        usize::from((self.0 >> color.pick(16, 32)) as u16)
    }

    /// Both sides' knights, bishops and kings.
    #[inline(always)]
    pub fn minor_pieces(self) -> usize {
        usize::from((self.0 >> 48) as u16)
    }
}

#[cfg(test)]
mod tests {
    use outpost_rules::Position;

    use super::*;

    #[test]
    fn keys_follow_any_move() {
        let mut random = Random::new(5);
        for id in (0..960).step_by(24) {
            let mut position = Position::chess960(id).unwrap();
            let mut keys = Keys::of(position.board());
            for _ in 0..200 {
                let Some(&mv) = random.choose(&position.legal_moves()) else { break };
                keys = keys.after(&Change::of(&position, mv));
                position.play(mv);
                assert_eq!(keys, Keys::of(position.board()), "{position}");
            }
        }
    }

    #[test]
    fn each_kind_of_piece_hashes_differently() {
        let keys = ["N", "B", "R", "Q"].map(|piece| {
            let position: Position = format!("7k/8/8/8/8/8/{piece}7/K7 w - -").parse().unwrap();
            Keys::of(position.board()).pieces(Color::White)
        });
        assert!((1..4).all(|nth| !keys[..nth].contains(&keys[nth])), "{keys:?}");
    }
}
