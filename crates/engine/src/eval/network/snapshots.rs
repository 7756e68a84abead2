//! The sums of piece rows that each view last had. A king that comes back finds few of them changed.

use arrayvec::ArrayVec;
use outpost_rules::{Bitboard, Board, Color, Role};

use super::kernels::Kernels;
use super::{Network, Row, View};

#[derive(Clone)]
struct Snapshot {
    sums: Row,
    /// The pieces that the sums count.
    pieces: [Bitboard; 12],
}

pub(super) struct Snapshots(Vec<Snapshot>);

impl Snapshots {
    pub fn new(network: &Network) -> Snapshots {
        Snapshots(vec![Snapshot { sums: network.bias, pieces: [Bitboard::EMPTY; 12] }; View::count(network.shape)])
    }

    /// The bias and the pieces' rows, as of the view's last refresh.
    #[inline]
    pub fn sums(&self, view: View) -> &Row {
        &self.0[view.index()].sums
    }

    #[inline(never)]
    pub fn refresh(&mut self, network: &Network, kernels: Kernels, view: View, board: &Board) {
        let snapshot = &mut self.0[view.index()];
        let mut added = ArrayVec::<&Row, 64>::new();
        let mut removed = ArrayVec::<&Row, 64>::new();
        for color in Color::ALL {
            for role in Role::ALL {
                let piece = role.of(color);
                let now = board.pieces(color, role);
                let then = std::mem::replace(&mut snapshot.pieces[piece.index()], now);
                for square in now & !then {
                    added.push(&network.pieces[view.input(piece, square)]);
                }
                for square in then & !now {
                    removed.push(&network.pieces[view.input(piece, square)]);
                }
            }
        }
        kernels.refresh(&mut snapshot.sums, &added, &removed);
    }
}
