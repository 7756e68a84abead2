//! Who attacks what, as a player sees it without calculating.

use outpost_rules::{Bitboard, Board, ByColor, Color, Role, Square, attacks};

/// The squares that one side attacks.
#[derive(Clone, Copy)]
pub(super) struct Control {
    by_pawn: Bitboard,
    /// By a pawn, knight or bishop.
    by_minor: Bitboard,
    /// By any of those, or a rook.
    by_rook: Bitboard,
    pub once: Bitboard,
    twice: Bitboard,
}

impl Control {
    fn of(board: &Board, color: Color) -> Control {
        let mut once = Bitboard::EMPTY;
        let mut twice = Bitboard::EMPTY;
        let [by_pawn, _, by_minor, by_rook, ..] = Role::ALL.map(|role| {
            for from in board.pieces(color, role) {
                let reach = attacks::of(role.of(color), from, board.occupied());
                twice |= once & reach;
                once |= reach;
            }
            once
        });
        Control { by_pawn, by_minor, by_rook, once, twice }
    }

    /// 0 for no attacker, and then 1 to 4 if the cheapest is a pawn, a minor piece, a rook or anything else.
    pub fn cheapest(&self, square: Square) -> usize {
        let reaches = [self.by_pawn, self.by_minor, self.by_rook, self.once];
        reaches.iter().position(|reach| reach.contains(square)).map_or(0, |class| class + 1)
    }

    /// 0, 1, or 2 for more attackers.
    pub fn count(&self, square: Square) -> usize {
        usize::from(self.once.contains(square)) + usize::from(self.twice.contains(square))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Threats {
    pub control: ByColor<Control>,
    /// The pieces and pawns of either side that are attacked, and either undefended or worth more than an attacker.
    pub hanging: Bitboard,
}

impl Threats {
    pub fn on(board: &Board) -> Threats {
        let control = ByColor::from_fn(|color| Control::of(board, color));
        let mut hanging = Bitboard::EMPTY;
        for color in Color::ALL {
            let enemy = &control[!color];
            let outranked = enemy.by_pawn & !board.role(Role::Pawn)
                | enemy.by_minor & board.role(Role::Rook)
                | enemy.by_rook & board.role(Role::Queen);
            hanging |= board.side(color) & (outranked | enemy.once & !control[color].once);
        }
        Threats { control, hanging: hanging & !board.role(Role::King) }
    }
}

/// The most valuable role on the squares, as an index.
pub(super) fn greatest_role(board: &Board, squares: Bitboard) -> Option<usize> {
    Role::ALL.iter().rposition(|&role| (board.role(role) & squares).any())
}
