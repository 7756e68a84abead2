//! A search by pawn structure, such as `isolani` or `d4,e5/d5,e6`.

use outpost_rules::{Bitboard, Board, Color, Role, Square};

/// The structures that have a name, as they are when White has the first part. Black may have it too.
pub const STRUCTURES: [(&str, &str); 11] = [
    ("benoni", "d5,-c/c5,d6,-e"),
    ("carlsbad", "d4,e3,-c/c6,d5,-e"),
    ("dragon", "e4,-d/d6,e7,g6,-c"),
    ("french", "d4,e5/d5,e6"),
    ("hanging", "c4,d4,-b,-e/-c,-d"),
    ("hedgehog", "c4,-d/a6,b6,d6,e6,-c"),
    ("isolani", "d4,-c,-e/-d"),
    ("kings-indian", "c4,d5,e4/d6,e5"),
    ("maroczy", "c4,e4,-d/-c,-d5,-e5"),
    ("scheveningen", "e4,-d/d6,e6,-c"),
    ("stonewall", "d4,e3,f4"),
];

/// Each way in which it may stand, as White's part and Black's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Structure(Vec<[Part; 2]>);

/// Where one side has to have pawns, and where it must have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Part {
    on: Bitboard,
    off: Bitboard,
}

impl Part {
    fn read(text: &str) -> Option<Part> {
        let mut part = Part::default();
        for item in text.split([',', ' ']).filter(|item| !item.is_empty()) {
            match item.as_bytes() {
                [b'-', file @ b'a'..=b'h'] => part.off |= Bitboard::file(file - b'a'),
                [b'-', _, _] => part.off |= Square::parse(&item[1..])?.bit(),
                [_, b'2'..=b'7'] => part.on |= Square::parse(item)?.bit(),
                _ => return None,
            }
        }
        Some(part)
    }

    fn mirrored(self) -> Part {
        let mirror = |squares: Bitboard| Bitboard(squares.0.swap_bytes());
        Part { on: mirror(self.on), off: mirror(self.off) }
    }
}

fn parts(text: &str) -> Option<[Part; 2]> {
    let (white, black) = text.split_once('/').unwrap_or((text, ""));
    Some([Part::read(white)?, Part::read(black)?]).filter(|parts| *parts != [Part::default(); 2])
}

impl Structure {
    pub fn read(text: &str) -> Option<Structure> {
        let text = super::searchable(text);
        let name = if text == "iqp" { "isolani" } else { &text };
        let Some((_, squares)) = STRUCTURES.iter().find(|(known, _)| *known == name) else {
            return Some(Structure(vec![parts(&text)?]));
        };
        let [white, black] = parts(squares)?;
        Some(Structure(vec![[white, black], [black.mirrored(), white.mirrored()]]))
    }

    fn holds(&self, board: &Board, holds: impl Fn(Part, Bitboard) -> bool) -> bool {
        let pawns = Color::ALL.map(|color| board.pieces(color, Role::Pawn));
        self.0.iter().any(|&[white, black]| holds(white, pawns[0]) && holds(black, pawns[1]))
    }

    pub fn stands(&self, board: &Board) -> bool {
        self.holds(board, |part, pawns| pawns & part.on == part.on && (pawns & part.off).is_empty())
    }

    pub fn may_follow(&self, board: &Board) -> bool {
        self.holds(board, |part, pawns| pawns.count() >= part.on.count())
    }
}
