use outpost_rules::{Move, Square, attacks};
use outpost_tutor::{Mark, Meaning};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Brush {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Brush {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// An arrow, or a circle if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub from: Square,
    pub to: Square,
    pub brush: Brush,
}

impl Shape {
    pub fn of_move(mv: Move, brush: Brush) -> Shape {
        Shape { from: mv.from(), to: if mv.landing() == mv.from() { mv.to() } else { mv.landing() }, brush }
    }

    pub fn circle(square: Square, brush: Brush) -> Shape {
        Shape { from: square, to: square, brush }
    }

    /// What a sentence of the tutor's names.
    pub fn of_marks<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Vec<Shape> {
        let brush = |mark: &Mark| match mark.meaning {
            Meaning::Danger => Brush::Red,
            Meaning::Chance => Brush::Green,
        };
        marks.into_iter().map(|mark| Shape { from: mark.from, to: mark.to, brush: brush(mark) }).collect()
    }

    /// Where a knight's arrow turns, after its long leg.
    pub fn corner(self) -> Option<Square> {
        attacks::knight(self.from).contains(self.to).then(|| match self.from.rank().abs_diff(self.to.rank()) {
            2 => Square::at(self.from.file(), self.to.rank()),
            _ => Square::at(self.to.file(), self.from.rank()),
        })
    }

    /// Drawing a shape again removes it; drawing it in another colour replaces it.
    pub(crate) fn toggle_in(self, shapes: &mut Vec<Shape>) {
        let was_there = shapes.contains(&self);
        shapes.retain(|shape| (shape.from, shape.to) != (self.from, self.to));
        if !was_there {
            shapes.push(self);
        }
    }
}
