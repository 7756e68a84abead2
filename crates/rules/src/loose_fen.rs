//! A FEN as board editors write it, with `KQkq` whatever the placement.

use std::str::FromStr;

use crate::{Bitboard, Color, FenError, IllegalSetup, Position, Setup, Square, Variant};

/// A position whose FEN may claim rights that its board has lost.
///
/// After a king has castled, a stale right can still read as one of Chess960. Where nothing else names the variant,
/// [`is_chess960`](LooseFen::is_chess960) tells the two apart.
///
/// ```
/// let castled: outpost_rules::LooseFen = "r3k2r/8/8/8/8/8/8/R4RK1 b KQkq e3 0 9".parse()?;
/// assert!(!castled.is_chess960);
/// assert_eq!(castled.standard().to_string(), "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 0 9");
/// # Ok::<(), outpost_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LooseFen {
    /// With the castling rights and the en passant square that the board allows, in either variant.
    pub position: Position,
    /// Whether a right of Chess960 is plainly meant: it names its rook's file, or none is stale and a side has both.
    pub is_chess960: bool,
}

impl LooseFen {
    /// The position with only the rights of standard chess.
    pub fn standard(&self) -> Position {
        let setup = *self.position.setup();
        let is_standard = |rook: &Square| {
            Position::try_from(Setup { castling: rook.bit(), ..setup })
                .is_ok_and(|it| it.variant() == Variant::Standard)
        };
        let castling = setup.castling.into_iter().filter(is_standard).collect();
        Position::try_from(Setup { castling, ..setup }).unwrap_or(self.position)
    }
}

impl FromStr for LooseFen {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<LooseFen, FenError> {
        let written: Setup = fen.parse()?;
        let position = without_stale_rights(written)?;
        let rights = fen.split([' ', '_', '\t']).filter(|field| !field.is_empty()).nth(2).unwrap_or_default();
        let names_a_file = rights.contains(|letter: char| matches!(letter.to_ascii_lowercase(), 'a'..='h'));
        let loose = LooseFen { position, is_chess960: false };
        let has_odd_pair = |color: Color| {
            let own = |position: Position| position.castling() & Bitboard::rank(color.back_rank());
            own(position).has_several() && own(position) != own(loose.standard())
        };
        let is_whole = position.castling() == written.castling && Color::ALL.into_iter().any(has_odd_pair);
        Ok(LooseFen { position, is_chess960: position.variant() == Variant::Chess960 && (names_a_file || is_whole) })
    }
}

fn without_stale_rights(mut setup: Setup) -> Result<Position, IllegalSetup> {
    loop {
        match Position::try_from(setup) {
            Err(IllegalSetup::CastlingWithoutKing(color)) => setup.castling &= !Bitboard::rank(color.back_rank()),
            Err(IllegalSetup::CastlingWithoutRook(square)) => setup.castling &= !square.bit(),
            Err(IllegalSetup::BadEnPassant(_)) => setup.en_passant = None,
            checked => return checked,
        }
    }
}
