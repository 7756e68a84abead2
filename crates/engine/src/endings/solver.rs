//! Retrograde analysis of one ending: from the mates backwards, a ply at a time, 64 positions to a word.

use std::mem::take;

use outpost_rules::{Bitboard, Color, attacks};

use super::exits::Exits;
use super::placement::Placement;
use super::table::{Metric, Table, Tables, row_number, table_id};
use super::value::{PLY_LIMIT, Row, Value};
use crate::task::pause;

/// Well under a millisecond's work, except where promotions are gathered square by square.
const ROWS_BETWEEN_PAUSES: usize = 256;

/// Solves an ending, given the tables of all that it leads to. It pauses often, and reads no clock.
pub(super) async fn solve(ending: Placement, metric: Metric, tables: Tables) -> Table {
    let mut solver = Solver::new(ending);
    let row_count = solver.rows.len();
    for row in 0..row_count {
        solver.prepare(row, metric, &tables);
        if row % ROWS_BETWEEN_PAUSES == 0 {
            pause().await;
        }
    }
    let loser_can_zero = solver.exits.iter().step_by(2).any(|losing| !losing.is_empty());
    solver.hold_until_longest_exit();

    let mut rows_done = 0;
    for ply in 0..PLY_LIMIT {
        for (row, kings) in take(&mut solver.exits[ply]) {
            solver.candidates[row] |= kings;
            solver.held[row] &= if is_loss(ply) { !kings } else { Bitboard::FULL };
        }
        let mut is_idle = true;
        for row in 0..row_count {
            if solver.candidates[row].any() {
                is_idle = false;
                solver.decide(row, ply);
                rows_done += 1;
                if rows_done % ROWS_BETWEEN_PAUSES == 0 {
                    pause().await;
                }
            }
        }
        if is_idle && solver.exits.iter().all(Vec::is_empty) {
            break;
        }
        std::mem::swap(&mut solver.candidates, &mut solver.next_candidates);
    }
    pause().await;
    Table::pack(table_id(&ending, metric), &solver.rows, loser_can_zero)
}

fn is_loss(ply: usize) -> bool {
    ply.is_multiple_of(2)
}

/// Each bitboard is a row's: the squares of Black's king for one placement and one side to move.
struct Solver {
    ending: Placement,
    rows: Vec<Row>,
    /// Legal positions that the side to move is not yet known to win.
    not_won: Vec<Bitboard>,
    /// Positions that cannot be lost, or not yet, because of an exit.
    held: Vec<Bitboard>,
    /// Positions that this ply may decide, and that the next may.
    candidates: Vec<Bitboard>,
    next_candidates: Vec<Bitboard>,
    /// By ply, the positions that have an exit which wins or loses in that many.
    exits: Vec<Vec<(usize, Bitboard)>>,
}

impl Solver {
    fn new(ending: Placement) -> Solver {
        let row_count = 2 * ending.table_size();
        let empty = vec![Bitboard::EMPTY; row_count];
        Solver {
            ending,
            rows: vec![Row::default(); row_count],
            not_won: empty.clone(),
            held: empty.clone(),
            candidates: empty.clone(),
            next_candidates: empty,
            exits: vec![Vec::new(); PLY_LIMIT],
        }
    }

    /// Finds a row's legal positions, its checks, which may be mates, and its exits.
    fn prepare(&mut self, row: usize, metric: Metric, tables: &Tables) {
        let placement = self.ending.at(row / 2);
        let turn = Color::ALL[row % 2];
        let legal = placement.legal(turn);
        if legal.is_empty() {
            return;
        }
        self.not_won[row] = legal;
        self.candidates[row] = legal & !placement.legal(!turn);
        let found = &mut |value: Value, kings: Bitboard| {
            let ply = value.0.map(|plies| usize::from(if metric == Metric::Mate { plies } else { plies % 2 }) + 1);
            if !ply.is_some_and(is_loss) {
                self.held[row] |= kings;
            }
            if let Some(ply) = ply.filter(|_| kings.any()) {
                self.exits[ply].push((row, kings));
            }
        };
        Exits { tables, placement, turn, found }.visit(legal);
    }

    /// Of a position's losing exits only the longest counts, and the position is not lost any sooner.
    fn hold_until_longest_exit(&mut self) {
        for losing in self.exits.iter_mut().step_by(2).rev() {
            for (row, kings) in losing {
                *kings &= !self.held[*row];
                self.held[*row] |= *kings;
            }
        }
    }

    /// On an odd ply a candidate has a move to a lost position, so it is won. On an even one, every move must lose.
    fn decide(&mut self, row: usize, ply: usize) {
        let mut decided = take(&mut self.candidates[row]) & self.not_won[row];
        if is_loss(ply) {
            decided &= !self.held[row];
        }
        if decided.is_empty() {
            return;
        }
        let placement = self.ending.at(row / 2);
        let turn = Color::ALL[row % 2];
        if is_loss(ply) {
            decided &= !self.escapes(&placement, row / 2, turn, decided);
            if decided.is_empty() {
                return;
            }
        } else {
            self.not_won[row] &= !decided;
        }
        self.rows[row].set(decided, Value(Some(ply as u8)));
        self.mark_predecessors(&placement, row / 2, !turn, decided);
    }

    /// The squares of Black's king for which `turn` has a move to a position not yet won, as far as `wanted` goes.
    fn escapes(&self, placement: &Placement, index: usize, turn: Color, wanted: Bitboard) -> Bitboard {
        let not_won = |index| self.not_won[row_number(index, !turn)];
        let mut escapes = Bitboard::EMPTY;
        match turn {
            Color::Black => escapes = king_steps(not_won(index)),
            Color::White => {
                for white_king in attacks::king(placement.white_king) {
                    let after = placement.with_white_king(white_king);
                    let symmetry = after.symmetry();
                    escapes |= symmetry.inverse().squares(not_won(after.index(symmetry)));
                }
            }
        }
        if (wanted & !escapes).any() {
            for_each_piece_move(placement, index, turn, |after, clear| escapes |= not_won(after) & clear);
        }
        escapes
    }

    /// Moves within a table are reversible, so `mover`'s moves from here are also those that lead here.
    fn mark_predecessors(&mut self, placement: &Placement, index: usize, mover: Color, kings: Bitboard) {
        let mut mark = |index, kings| self.next_candidates[row_number(index, mover)] |= kings;
        match mover {
            Color::Black => mark(index, king_steps(kings)),
            Color::White => {
                for white_king in attacks::king(placement.white_king) {
                    let before = placement.with_white_king(white_king);
                    let symmetry = before.symmetry();
                    mark(before.index(symmetry), symmetry.squares(kings));
                    if let Some(twin) = symmetry.twin(white_king).filter(|_| !before.has_pawns()) {
                        mark(before.index(twin), twin.squares(kings));
                    }
                }
            }
        }
        for_each_piece_move(placement, index, mover, |before, clear| mark(before, kings & clear));
    }
}

/// The squares that a king reaches in one step from any of these.
#[inline]
fn king_steps(squares: Bitboard) -> Bitboard {
    let row = squares | squares.sideways();
    squares.sideways() | row.forward(Color::White) | row.forward(Color::Black)
}

/// For each quiet move of a piece, gives the index after it and the squares where Black's king is not in its way.
#[inline]
fn for_each_piece_move(placement: &Placement, index: usize, mover: Color, mut visit: impl FnMut(usize, Bitboard)) {
    let occupied = placement.occupied();
    let mut shift = 0;
    for placed in placement.pieces().rev().filter(|placed| !placed.is_pawn()) {
        if placed.piece.color == mover {
            let without = index & !(63 << shift);
            for to in placed.attacks(occupied) & !occupied {
                visit(without | to.index() << shift, !attacks::between(placed.square, to));
            }
        }
        shift += 6;
    }
}
