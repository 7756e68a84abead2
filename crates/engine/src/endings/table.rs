//! Solved endings, and how they are looked up.

use std::rc::Rc;

use outpost_rules::{Bitboard, Color, Position, Square};

use super::placement::Placement;
use super::value::{Row, Value, read};

/// What a table counts the plies to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Metric {
    Mate,
    /// A mate, a capture or a pawn move: whichever first stops the fifty-move counter.
    Zeroing,
}

pub(super) fn table_id(ending: &Placement, metric: Metric) -> u32 {
    ending.ending_id() << 1 | u32::from(metric == Metric::Zeroing)
}

/// One ending's rows, by placement and then side to move. Only the planes in use are kept, so draws take no room.
pub(super) struct Table {
    pub id: u32,
    /// Where each row starts in `planes`, and where the last one ends.
    starts: Vec<u32>,
    planes: Vec<Bitboard>,
    /// Whether a losing side can capture or move a pawn. By [`Metric::Zeroing`], that move counts one ply too many.
    pub loser_can_zero: bool,
}

impl Table {
    pub fn pack(id: u32, rows: &[Row], loser_can_zero: bool) -> Table {
        let mut starts = Vec::with_capacity(rows.len() + 1);
        let mut planes = Vec::with_capacity(rows.iter().map(|row| row.used_planes().len()).sum());
        starts.push(0);
        for row in rows {
            planes.extend_from_slice(row.used_planes());
            starts.push(planes.len() as u32);
        }
        Table { id, starts, planes, loser_can_zero }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.starts[..]) + size_of_val(&self.planes[..])
    }

    #[inline]
    pub fn row(&self, index: usize, turn: Color) -> &[Bitboard] {
        let row = row_number(index, turn);
        &self.planes[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}

#[inline]
pub(super) fn row_number(index: usize, turn: Color) -> usize {
    2 * index + turn as usize
}

/// An ending's table with all those that it leads to, in the order of their ids.
#[derive(Clone, Default)]
pub(super) struct Tables(Vec<Rc<Table>>);

impl Tables {
    pub fn add(&mut self, table: Rc<Table>) {
        self.0.insert(self.0.partition_point(|other| other.id < table.id), table);
    }

    #[inline]
    pub fn find(&self, id: u32) -> Option<&Table> {
        self.0.binary_search_by_key(&id, |table| table.id).ok().map(|place| &*self.0[place])
    }

    /// The table of an ending that [`Placement::list_endings`] has listed.
    #[inline]
    pub fn of(&self, placement: &Placement, metric: Metric) -> &Table {
        self.find(table_id(placement, metric)).expect("an ending is solved after those that it leads to")
    }

    pub fn value(&self, placement: &Placement, black_king: Square, turn: Color, metric: Metric) -> Value {
        let (placement, black_king, turn) = if placement.is_stored_swapped() {
            (placement.swapped(black_king), placement.white_king, !turn)
        } else {
            (*placement, black_king, turn)
        };
        let symmetry = placement.symmetry();
        read(self.of(&placement, metric).row(placement.index(symmetry), turn), symmetry.square(black_king)).0
    }

    /// The value with no regard to castling, repetition or the fifty-move counter.
    pub fn probe(&self, position: &Position, metric: Metric) -> Value {
        let placement = Placement::of_board(position.board()).expect("no move adds a piece");
        let mut value = self.value(&placement, position.king(Color::Black), position.turn(), metric);
        if position.en_passant().is_some() {
            for mv in position.legal_moves().into_iter().filter(|mv| mv.is_en_passant()) {
                value = value.or_better(self.probe(&position.after(mv), metric).before_move());
            }
        }
        value
    }
}
