//! The position descriptor. It states facts about an arrangement of pieces, legal or not, and decides nothing.

use outpost_rules::{Bitboard, Board, Color, Role, Square, attacks};
use serde::{Serialize, Serializer};

/// An exact value from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    part: u32,
    whole: u32,
}

impl Share {
    /// Any share of nothing is 0.
    fn new(part: u32, whole: u32) -> Share {
        Share { part: part.min(whole), whole: whole.max(1) }
    }

    pub fn value(self) -> f64 {
        f64::from(self.part) / f64::from(self.whole)
    }

    pub(crate) fn of(self, amount: i32) -> i32 {
        (i64::from(amount) * i64::from(self.part) / i64::from(self.whole)) as i32
    }
}

impl Serialize for Share {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}

/// The facts about both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Description {
    pub white: SideDescription,
    pub black: SideDescription,
}

/// The facts about one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SideDescription {
    /// 0 for a bare king; 1 for a full army with every pawn promoted.
    pub material: Share,
    /// 0 if no piece, pawns aside, has a square to go to; 1 for the reach of a full army on an open board.
    pub mobility: Share,
    /// 0 if the enemy attacks the king and every square beside it; 1 if none of them.
    pub king_safety: Share,
    /// 0 if no centre square is attacked or occupied; 1 if all are.
    pub centre_control: Share,
    /// The share of its material that is attacked, and either undefended or attacked by something cheaper.
    pub hanging_material: Share,
    /// The share of the other squares to which the king could walk if nothing else moved.
    pub king_room: Share,
    /// 0 if no pawn has moved; 1 if eight are one step from promotion.
    pub pawn_progress: Share,
}

/// The parameters of the descriptor's calculations.
///
/// ```
/// use outpost_engine::DescriptorSettings;
/// use outpost_rules::Position;
///
/// let description = DescriptorSettings::default().describe(Position::default().board());
/// assert_eq!(description.white.material.value(), 39.0 / 103.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DescriptorSettings {
    /// The worth of a pawn, a knight, a bishop, a rook and a queen.
    pub points: [u16; 5],
    /// The material that counts as 1.
    pub full_material: u32,
    /// The number of squares reached that counts as 1.
    pub full_mobility: u32,
    pub centre: Bitboard,
}

impl Default for DescriptorSettings {
    fn default() -> DescriptorSettings {
        DescriptorSettings {
            points: [1, 3, 3, 5, 9],
            full_material: 103,
            full_mobility: 27 + 2 * (14 + 13 + 8) + 8,
            centre: (Bitboard::file(3) | Bitboard::file(4)) & (Bitboard::rank(3) | Bitboard::rank(4)),
        }
    }
}

impl DescriptorSettings {
    pub fn describe(&self, board: &Board) -> Description {
        Description { white: self.describe_side(board, Color::White), black: self.describe_side(board, Color::Black) }
    }

    pub(crate) fn describe_side(&self, board: &Board, color: Color) -> SideDescription {
        let (own, pawns) = (board.side(color), board.pieces(color, Role::Pawn));
        let (covered, threatened) = (board.attacked_by(color), board.attacked_by(!color));
        let king = board.pieces(color, Role::King);
        let king_zone = spread(king);
        let worth = |square| self.worth(board, square);
        let material = own.into_iter().filter_map(worth).sum();
        let hangs = |&square: &Square| {
            let cheaper = |attacker| worth(attacker).is_some_and(|points| Some(points) < worth(square));
            !covered.contains(square) || board.attackers(square, !color).into_iter().any(cheaper)
        };
        let reach = |square| Some((attacks::of(board.piece_at(square)?, square, board.occupied()) & !own).count());
        let steps = |pawn: Square| u32::from(pawn.relative_to(color).rank().saturating_sub(1));
        SideDescription {
            material: Share::new(material, self.full_material),
            mobility: Share::new((own & !pawns).into_iter().filter_map(reach).sum(), self.full_mobility),
            king_safety: Share::new((king_zone & !threatened).count(), king_zone.count()),
            centre_control: Share::new((self.centre & (covered | own)).count(), self.centre.count()),
            hanging_material: Share::new(
                (own & threatened).into_iter().filter(hangs).filter_map(worth).sum(),
                material,
            ),
            king_room: Share::new((walk(king, !threatened & !own) & !king).count(), 63),
            pawn_progress: Share::new(pawns.into_iter().map(steps).sum(), 8 * 5),
        }
    }

    /// `None` for a king or an empty square.
    fn worth(&self, board: &Board, square: Square) -> Option<u32> {
        self.points.get(board.role_at(square)? as usize).copied().map(u32::from)
    }
}

/// The squares and all beside them.
fn spread(squares: Bitboard) -> Bitboard {
    let row = squares | squares.sideways();
    row | row.forward(Color::White) | row.forward(Color::Black)
}

/// All that king steps can reach from `start` through `open` squares.
fn walk(start: Bitboard, open: Bitboard) -> Bitboard {
    let mut reached = start;
    while (spread(reached) & open & !reached).any() {
        reached |= spread(reached) & open;
    }
    reached
}
