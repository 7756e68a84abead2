use std::num::NonZeroU16;

use crate::{Role, Square};

/// A move, packed in 16 bits. Castling is written as the king taking its own rook.
///
/// Moves come from a [`Position`](crate::Position), which also reads and writes their notation.
///
/// ```
/// use outpost_rules::{Position, Square, Variant};
///
/// let mv = Position::default().parse_move("Nf3")?;
/// assert_eq!(Some(mv.from()), Square::parse("g1"));
/// assert_eq!(mv.uci(Variant::Standard), "g1f3");
/// # Ok::<(), outpost_rules::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move(NonZeroU16);

// The top four bits give the kind. None is zero, so `Option<Move>` takes 16 bits as well.
const PLAIN: u16 = 1;
const CASTLE: u16 = 2;
const EN_PASSANT: u16 = 3;
const PROMOTION: u16 = 8;

impl Move {
    #[inline]
    fn pack(from: Square, to: Square, kind: u16) -> Move {
        let bits = from.index() as u16 | (to.index() as u16) << 6 | kind << 12;
        Move(NonZeroU16::new(bits).expect("every kind has a bit set"))
    }

    #[inline]
    pub(crate) fn plain(from: Square, to: Square) -> Move {
        Move::pack(from, to, PLAIN)
    }

    #[inline]
    pub(crate) fn castle(king: Square, rook: Square) -> Move {
        Move::pack(king, rook, CASTLE)
    }

    #[inline]
    pub(crate) fn en_passant(from: Square, to: Square) -> Move {
        Move::pack(from, to, EN_PASSANT)
    }

    #[inline]
    pub(crate) fn promote(from: Square, to: Square, role: Role) -> Move {
        Move::pack(from, to, PROMOTION | (role as u16 - 1))
    }

    /// The inverse of [`bits`](Move::bits). Check the result with [`is_legal`](crate::Position::is_legal).
    #[inline]
    pub fn from_bits(bits: u16) -> Option<Move> {
        NonZeroU16::new(bits).map(Move)
    }

    /// The move in 16 bits, which are never all zero.
    #[inline]
    pub fn bits(self) -> u16 {
        self.0.get()
    }

    /// The square that the piece leaves. In castling, the king's.
    #[inline]
    pub fn from(self) -> Square {
        Square::new(self.bits() as u8)
    }

    /// The target square; for castling, the rook's square.
    #[inline]
    pub fn to(self) -> Square {
        Square::new((self.bits() >> 6) as u8)
    }

    /// Where the moving piece ends up; for castling, the king.
    #[inline]
    pub fn landing(self) -> Square {
        if self.is_castle() {
            Square::at(if self.to() > self.from() { 6 } else { 2 }, self.from().rank())
        } else {
            self.to()
        }
    }

    /// What the pawn becomes, if the move promotes one.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        (self.kind() & PROMOTION != 0).then(|| Role::ALL[usize::from(self.kind() & 3) + 1])
    }

    /// Whether the move castles, on either wing.
    #[inline]
    pub fn is_castle(self) -> bool {
        self.kind() == CASTLE
    }

    /// Whether the move captures en passant.
    #[inline]
    pub fn is_en_passant(self) -> bool {
        self.kind() == EN_PASSANT
    }

    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        self.kind() == PLAIN
    }

    #[inline]
    fn kind(self) -> u16 {
        self.bits() >> 12
    }
}

/// Why a text does not give a move. Each case holds the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum MoveError {
    /// It is not written as a move.
    #[error("“{0}” is not a move")]
    Unreadable(String),
    /// It is written as a move, but no legal one fits.
    #[error("{0} is not legal here")]
    Illegal(String),
    /// Several legal moves fit.
    #[error("{0} fits more than one piece; add the file or rank that it starts from")]
    Ambiguous(String),
    /// A pawn reaches the last rank, and no piece is named.
    #[error("{0} does not say what the pawn becomes; add Q, R, B or N")]
    MissingPromotion(String),
}

impl MoveError {
    /// The move, as it was written.
    pub fn text(&self) -> &str {
        use MoveError::{Ambiguous, Illegal, MissingPromotion, Unreadable};
        let (Unreadable(text) | Illegal(text) | Ambiguous(text) | MissingPromotion(text)) = self;
        text
    }

    /// The same error about another spelling of the move.
    pub fn quoting(self, text: String) -> MoveError {
        match self {
            MoveError::Unreadable(_) => MoveError::Unreadable(text),
            MoveError::Illegal(_) => MoveError::Illegal(text),
            MoveError::Ambiguous(_) => MoveError::Ambiguous(text),
            MoveError::MissingPromotion(_) => MoveError::MissingPromotion(text),
        }
    }
}
