use outpost_rules::{Move, Square};

/// Something that a sentence names, to be drawn on the board: an arrow, or a ring if both squares are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub from: Square,
    pub to: Square,
    pub meaning: Meaning,
}

/// Whom a mark favours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// What the opponent does, or wins.
    Danger,
    /// What the mover does or could have done.
    Chance,
}

impl Mark {
    pub(crate) fn arrow(mv: Move, meaning: Meaning) -> Mark {
        Mark { from: mv.from(), to: mv.landing(), meaning }
    }

    pub(crate) fn ring(square: Square, meaning: Meaning) -> Mark {
        Mark { from: square, to: square, meaning }
    }
}
