//! A search by material, such as `KRPvKR`.

use outpost_rules::{Board, Color, Role};

use super::footprint::Stock;

/// More of one piece than a side can have.
const ANY_NUMBER: u8 = 16;

/// The two sides may have either colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material([Army; 2]);

/// How many pieces there may be of each role but the king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Army {
    least: [u8; 5],
    most: [u8; 5],
}

impl Army {
    /// The king may be left out. A letter with `*` stands for any number of that piece.
    fn read(text: &str) -> Option<Army> {
        let mut army = Army::default();
        let mut letters = text.strip_prefix('K').unwrap_or(text).chars().peekable();
        while let Some(letter) = letters.next() {
            let role = Role::from_letter(letter).filter(|&role| role != Role::King)? as usize;
            let (least, most) = if letters.next_if_eq(&'*').is_some() { (0, ANY_NUMBER) } else { (1, 1) };
            army.least[role] = army.least[role].saturating_add(least);
            army.most[role] = army.most[role].saturating_add(most).min(ANY_NUMBER);
        }
        let men: u32 = army.least.into_iter().map(u32::from).sum();
        (!text.is_empty() && men < 16 && army.least[Role::Pawn as usize] <= 8).then_some(army)
    }

    fn stands(&self, board: &Board, color: Color) -> bool {
        (0..5).all(|role| {
            (self.least[role]..=self.most[role]).contains(&(board.pieces(color, Role::ALL[role]).count() as u8))
        })
    }
}

fn stock(counts: [u8; 5]) -> Stock {
    Stock { pawns: counts[Role::Pawn as usize], men: 1 + counts.iter().sum::<u8>() }
}

impl Material {
    pub fn read(text: &str) -> Option<Material> {
        let text: String = text.to_ascii_uppercase().split_whitespace().collect();
        let (one, other) = text.split_once("VS").or_else(|| text.split_once('V'))?;
        Some(Material([Army::read(one)?, Army::read(other)?]))
    }

    fn holds_either_way(&self, holds: impl Fn(&Army, Color) -> bool) -> bool {
        Color::ALL.into_iter().any(|color| holds(&self.0[0], color) && holds(&self.0[1], !color))
    }

    pub fn stands(&self, board: &Board) -> bool {
        self.holds_either_way(|army, color| army.stands(board, color))
    }

    pub fn may_follow(&self, board: &Board) -> bool {
        self.holds_either_way(|army, color| Stock::of(board, color).covers(stock(army.least)))
    }

    /// `end` has White's and Black's.
    pub fn may_lead_to(&self, end: [Stock; 2]) -> bool {
        self.holds_either_way(|army, color| stock(army.most).covers(end[color as usize]))
    }
}
