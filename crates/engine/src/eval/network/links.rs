//! Links, the large network's inputs for attacks, defences and pairs of pawns.
//!
//! 1. Kings have no links, either way. They do block sliders.
//! 2. Two pawns are linked if they stand on the same or neighbouring files.
//! 3. Otherwise the first piece must attack or defend the second. Pins and the turn do not matter.
//! 4. A pawn has no link to a bishop or a queen, nor a bishop or a rook to a queen: the reverse link says as much.
//! 5. Pieces of one role are linked once, from the lower square as the viewer sees it.
//!
//! The lists here follow the first three rules, and so serve both views. A [`LinkIndex`] applies the other two.

use arrayvec::ArrayVec;
use outpost_rules::{Bitboard, Board, Color, Piece, Role, Square, attacks};

use super::View;
use crate::change::Change;

/// How many links could ever occur.
pub const LINKS: usize = 51_904;
/// More than any position lists: 16 pawns have at most 17 each, and the other 14 pieces 8 each.
pub const MOST_LISTED: usize = 512;

pub type LinkList = ArrayVec<Link, MOST_LISTED>;

/// From the lowest bit: the target's square and the origin in 6 each, then the target's piece and the origin's in 4
/// each, as a role and a colour. Another view of it is then one XOR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link(u32);

impl Link {
    #[inline(always)]
    fn new((piece, from): (Piece, Square), (other, to): (Piece, Square)) -> Link {
        let code = |piece: Piece| (piece.color as u32) << 3 | piece.role as u32;
        Link(code(piece) << 16 | code(other) << 12 | (from.index() as u32) << 6 | to.index() as u32)
    }

    fn piece_from(self, bit: u32) -> Piece {
        let code = (self.0 >> bit) as usize;
        Role::ALL[code % 8].of(Color::ALL[code / 8 % 2])
    }

    pub fn piece(self) -> Piece {
        self.piece_from(16)
    }

    pub fn other(self) -> Piece {
        self.piece_from(12)
    }

    pub fn from(self) -> Square {
        Square::new((self.0 >> 6) as u8 % 64)
    }

    pub fn to(self) -> Square {
        Square::new(self.0 as u8 % 64)
    }

    /// The bits that change when a view takes its own pieces for White's and turns the board.
    #[inline(always)]
    fn turned_by(view: View) -> u32 {
        view.viewer.pick(0, 0x88 << 12) | u32::from(view.flip) << 6 | u32::from(view.flip)
    }

    /// Its number among all pairs of pieces and origins.
    #[inline(always)]
    fn head(self) -> usize {
        (self.0 >> 6) as usize % HEADS
    }
}

const HEADS: usize = 1 << 14;

/// The links that have the same two pieces and origin.
#[derive(Clone, Copy, Default)]
struct Fan {
    targets: u64,
    first_row: u16,
}

/// Numbers the links that could occur, by piece, other piece, origin and target.
pub struct LinkIndex(Box<[Fan; HEADS]>);

/// The rows of a list of links, for one view.
pub struct LinkRows {
    rows: [u16; MOST_LISTED],
    count: usize,
}

impl LinkRows {
    pub const EMPTY: LinkRows = LinkRows { rows: [0; MOST_LISTED], count: 0 };

    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.rows[..self.count]
    }
}

impl LinkIndex {
    pub fn new() -> LinkIndex {
        let mut fans = vec![Fan::default(); HEADS];
        let mut first_row = 0;
        let pieces = || Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
        for (piece, other) in pieces().flat_map(|piece| pieces().map(move |other| (piece, other))) {
            for from in Square::all() {
                let targets = possible_targets(piece, from, other.role);
                fans[Link::new((piece, from), (other, from)).head()] = Fan { targets: targets.0, first_row };
                first_row += targets.count() as u16;
            }
        }
        LinkIndex(fans.try_into().ok().expect("there is a fan for each head"))
    }

    /// Every link that could occur, as White sees it, in the order of their rows.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        let of_fan = |(head, fan): (u32, &Fan)| {
            Bitboard(fan.targets).into_iter().map(move |to| Link(head << 6 | to.index() as u32))
        };
        (0..).zip(self.0.iter()).flat_map(of_fan)
    }

    /// Fills `rows` with those of the links that have one in this view.
    #[inline(always)]
    pub fn find_rows(&self, view: View, links: &[Link], rows: &mut LinkRows) {
        let turn = Link::turned_by(view);
        let mut count = 0;
        for link in links {
            let seen = Link(link.0 ^ turn);
            let Fan { targets, first_row } = self.0[seen.head()];
            let to = seen.0 % 64;
            // A link with no row is written over by the next, which saves a branch that cannot be predicted.
            rows.rows[count % MOST_LISTED] = first_row + (targets & ((1 << to) - 1)).count_ones() as u16;
            count += (targets >> to & 1) as usize;
        }
        rows.count = count;
    }
}

impl Default for LinkIndex {
    fn default() -> LinkIndex {
        LinkIndex::new()
    }
}

/// Where a piece of the `other` role can have a link from this one.
fn possible_targets(piece: Piece, from: Square, other: Role) -> Bitboard {
    use Role::{Bishop, King, Pawn, Queen, Rook};
    let pawn_squares = !(Bitboard::rank(0) | Bitboard::rank(7));
    let reach = match (piece.role, other) {
        (King, _) | (_, King) | (Pawn, Bishop) | (Pawn | Bishop | Rook, Queen) => Bitboard::EMPTY,
        (Pawn, _) if !pawn_squares.contains(from) => Bitboard::EMPTY,
        (Pawn, Pawn) => near_files(from) & pawn_squares,
        (_, Pawn) => attacks::of(piece, from, Bitboard::EMPTY) & pawn_squares,
        _ => attacks::of(piece, from, Bitboard::EMPTY),
    };
    if piece.role == other { reach & Bitboard(u64::MAX << from.index() << 1) } else { reach }
}

#[inline(always)]
fn near_files(square: Square) -> Bitboard {
    let file = Bitboard::file(square.file());
    (file | file.sideways()) & !square.bit()
}

/// The pieces on some occupied squares.
#[inline(always)]
fn standing(board: &Board, squares: Bitboard) -> impl Iterator<Item = (Piece, Square)> {
    squares.into_iter().filter_map(|square| Some((board.piece_at(square)?, square)))
}

/// Replaces the list with all the links on a board.
#[inline]
pub fn list_all(board: &Board, links: &mut LinkList) {
    links.clear();
    let linked = board.occupied() & !board.role(Role::King);
    for (piece, from) in standing(board, linked) {
        let mut targets = attacks::of(piece, from, board.occupied());
        if piece.role == Role::Pawn {
            targets |= near_files(from) & board.role(Role::Pawn);
        }
        for other in standing(board, targets & linked) {
            links.push(Link::new((piece, from), other));
        }
    }
}

/// The links that a move makes and breaks. One link may be in both lists.
#[derive(Default)]
pub(super) struct LinkChanges {
    pub added: LinkList,
    pub removed: LinkList,
}

impl LinkChanges {
    /// The move must change two squares and no more, which castling and en passant do not.
    #[inline]
    pub fn find(&mut self, before: &Board, change: &Change, after: &Board) {
        self.added.clear();
        self.removed.clear();
        let origin = Surroundings::of(before, change.lifted.1);
        origin.list_links_of(change.lifted.0, &mut self.removed);
        origin.list_blocked(&mut self.added);

        let landing = Surroundings::of(after, change.placed.1);
        landing.list_links_of(change.placed.0, &mut self.added);
        match change.also_lifted {
            Some((victim, _)) => landing.list_links_of(victim, &mut self.removed),
            None => landing.list_blocked(&mut self.removed),
        }
    }
}

/// What is in sight of a square, whatever stands on it.
struct Surroundings<'a> {
    board: &'a Board,
    square: Square,
    /// The nearest piece in each direction, unless it is a king.
    on_diagonals: Bitboard,
    on_lines: Bitboard,
    /// Those of them that attack the square from afar.
    sliders: Bitboard,
}

impl<'a> Surroundings<'a> {
    #[inline(always)]
    fn of(board: &'a Board, square: Square) -> Surroundings<'a> {
        let linked = board.occupied() & !board.role(Role::King);
        let on_diagonals = attacks::bishop(square, board.occupied()) & linked;
        let on_lines = attacks::rook(square, board.occupied()) & linked;
        let queens = board.role(Role::Queen);
        let sliders = on_diagonals & (board.role(Role::Bishop) | queens) | on_lines & (board.role(Role::Rook) | queens);
        Surroundings { board, square, on_diagonals, on_lines, sliders }
    }

    /// Adds the links from and to this piece, were it on the square.
    #[inline(always)]
    fn list_links_of(&self, piece: Piece, links: &mut LinkList) {
        let Surroundings { board, square, on_diagonals, on_lines, sliders } = *self;
        let pawns_of = |color: Color| attacks::pawn(!color, square) & board.pieces(color, Role::Pawn);
        let knights = attacks::knight(square) & board.role(Role::Knight);
        let mut attackers = sliders | knights | pawns_of(Color::White) | pawns_of(Color::Black);
        let targets = match piece.role {
            Role::King => return,
            Role::Pawn => {
                let neighbours = near_files(square) & board.role(Role::Pawn);
                attackers |= neighbours;
                neighbours | attacks::pawn(piece.color, square) & on_diagonals
            }
            Role::Knight => attacks::knight(square) & board.occupied() & !board.role(Role::King),
            Role::Bishop => on_diagonals,
            Role::Rook => on_lines,
            Role::Queen => on_diagonals | on_lines,
        };
        for other in standing(board, targets) {
            links.push(Link::new((piece, square), other));
        }
        for other in standing(board, attackers) {
            links.push(Link::new(other, (piece, square)));
        }
    }

    /// Adds the links that would pass through the square, were it empty.
    #[inline(always)]
    fn list_blocked(&self, links: &mut LinkList) {
        for slider in standing(self.board, self.sliders) {
            let beyond = attacks::ray(slider.1, self.square) & (self.on_diagonals | self.on_lines);
            if let Some(other) = standing(self.board, beyond).next() {
                links.push(Link::new(slider, other));
            }
        }
    }
}
