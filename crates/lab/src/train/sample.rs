//! A position as the network sees it.

use arrayvec::ArrayVec;
use outpost_engine::lab::View;
use outpost_engine::lab::layout::{self, Shape};
use outpost_engine::lab::links::{self, LinkIndex, LinkList, LinkRows};
use outpost_rules::{Role, Square};

use crate::data::record::Record;

/// What one side sees.
pub struct Sight {
    pub pieces: ArrayVec<u16, 32>,
    pub links: LinkRows,
}

/// It is filled again for each position.
pub struct Sample {
    /// The side to move's, then the other's.
    pub sights: [Sight; 2],
    listed: LinkList,
}

impl Sample {
    pub fn new() -> Sample {
        let sight = || Sight { pieces: ArrayVec::new(), links: LinkRows::EMPTY };
        Sample { sights: [sight(), sight()], listed: LinkList::new() }
    }

    #[inline(always)]
    pub fn read(&mut self, record: &Record, shape: Shape, index: &LinkIndex) {
        let board = record.board();
        if shape == Shape::Large {
            links::list_all(&board, &mut self.listed);
        }
        for (sight, viewer) in self.sights.iter_mut().zip([record.turn(), !record.turn()]) {
            let king = board.pieces(viewer, Role::King).first().unwrap_or(Square::new(0));
            let view = View::new(shape, viewer, king);
            sight.pieces.clear();
            for (square, piece) in board.iter() {
                sight.pieces.push(view.input(piece, square) as u16);
            }
            index.find_rows(view, &self.listed, &mut sight.links);
        }
    }
}

pub fn stage(record: &Record) -> usize {
    layout::stage(record.occupied().count() as usize)
}

/// Sorted by this, positions of one stage are together, and neighbours find their rows in the cache.
pub fn likeness(record: &Record) -> u32 {
    let mut kings = [0; 2];
    for (square, piece) in record.pieces().filter(|(_, piece)| piece.role == Role::King) {
        let square = if square.file() < 4 { square } else { square.mirrored() };
        kings[piece.color as usize] = square.relative_to(piece.color).index() as u32;
    }
    (stage(record) as u32) << 12 | kings[0].min(kings[1]) << 6 | kings[0].max(kings[1])
}
