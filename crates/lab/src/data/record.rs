//! One labelled position in 28 bytes. A data file is a plain run of them, so it can be appended to and cut anywhere.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use outpost_rules::{Bitboard, Board, Color, MoveFilter, Piece, Position, Role, Setup, Square};

pub const SIZE: usize = 28;
/// The bit beside the side to move.
const RESTLESS: u8 = 2;

/// Occupied squares (8 bytes), their pieces (4 bits each), the label (2), the side to move with
/// whether it is restless, and a tag for the game.
#[derive(Clone, Copy)]
pub struct Record(pub [u8; SIZE]);

impl Record {
    pub fn new(position: &Position, label: i32, game_tag: u8) -> Record {
        let mut bytes = [0; SIZE];
        bytes[..8].copy_from_slice(&position.board().occupied().0.to_le_bytes());
        for (nth, (_, piece)) in position.board().iter().enumerate() {
            bytes[8 + nth / 2] |= (piece.index() as u8) << (nth % 2 * 4);
        }
        bytes[24..26].copy_from_slice(&(label.clamp(-20_000, 20_000) as i16).to_le_bytes());
        bytes[26] = position.turn() as u8 | if is_calm(position) { 0 } else { RESTLESS };
        bytes[27] = game_tag;
        Record(bytes)
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        Bitboard(u64::from_le_bytes(std::array::from_fn(|i| self.0[i])))
    }

    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().take(32).enumerate().map(|(nth, square)| {
            let code = usize::from(self.0[8 + nth / 2] >> (nth % 2 * 4) & 15);
            (square, Role::ALL[code % 6].of(Color::ALL[code / 6 % 2]))
        })
    }

    /// The teacher's evaluation for the side to move.
    pub fn label(&self) -> f32 {
        i16::from_le_bytes([self.0[24], self.0[25]]).into()
    }

    pub fn turn(&self) -> Color {
        Color::ALL[usize::from(self.0[26] & 1)]
    }

    /// Whether the side to move has a capture that gains material.
    pub fn is_restless(&self) -> bool {
        self.0[26] & RESTLESS != 0
    }

    /// One game in 256 is kept out of training, whole.
    pub fn is_held_out(&self) -> bool {
        self.0[27] == 0
    }

    #[inline]
    pub fn board(&self) -> Board {
        let mut board = Board::EMPTY;
        for (square, piece) in self.pieces() {
            board.set(square, Some(piece));
        }
        board
    }

    pub fn position(&self) -> Result<Position> {
        Position::try_from(Setup { turn: self.turn(), ..Setup::new(self.board()) })
            .context("the data holds an illegal position")
    }
}

/// Whether the side to move has no capture that gains material.
pub fn is_calm(position: &Position) -> bool {
    let mut is_calm = true;
    position.for_each_move(MoveFilter::Noisy, |mv| is_calm &= !position.exchange_gains(mv, 1));
    is_calm
}

/// The records of these files, as those to learn from and those held out.
pub fn load(paths: &[PathBuf]) -> Result<(Vec<Record>, Vec<Record>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in paths {
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        for record in bytes.as_chunks().0.iter().copied().map(Record) {
            if record.is_held_out() { &mut held_out } else { &mut training }.push(record);
        }
    }
    ensure!(!training.is_empty() && !held_out.is_empty(), "too little data: it needs a few hundred games at least");
    held_out.iter().try_for_each(|record| record.position().map(drop))?;
    Ok((training, held_out))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_keeps_the_pieces_the_turn_and_the_label() {
        let position: Position = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b - -".parse().unwrap();
        let record = Record::new(&position, -321, 7);
        assert_eq!((record.position().unwrap(), record.label(), record.is_held_out()), (position, -321.0, false));
    }
}
