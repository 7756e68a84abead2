//! Proposes what a move that loses nothing by force does to its own position. Each flaw is something that the better
//! move avoids, and has a weight like an effect's.

mod exchanges;
mod guards;
mod king;
mod placement;
mod time;

use outpost_rules::{Color, Move, Position, Square};

use super::claim::{Effect, Flaw};
use super::effect::is_ending;
use super::plan::Plan;
use super::play::Play;
use super::probe::Probe;
use crate::geometry::Placed;
use crate::material::takings;

/// The weightiest first. `played` goes on with the line of `reply`.
pub fn proposals(probe: &Probe, played: &Play, better: &Play, reply: Option<&Plan>) -> Vec<Flaw> {
    let (before, after, mv) = (played.start(), played.at(1), played.first());
    if mv.is_castle() {
        return Vec::new();
    }
    let mut damage = Damage { played, better, reply, before, after, mv, found: Vec::new() };
    damage.guards();
    damage.exchanges();
    if is_ending(before) {
        damage.ending();
    } else {
        damage.king();
    }
    damage.time(probe);
    damage.recapture(probe);
    if takings(before, mv) == 0 {
        damage.obstructions();
        damage.placement();
    }
    damage.found.sort_by_key(|(weight, _)| -weight);
    damage.found.into_iter().map(|(_, flaw)| flaw).collect()
}

struct Damage<'a> {
    played: &'a Play,
    better: &'a Play,
    reply: Option<&'a Plan>,
    before: &'a Position,
    after: &'a Position,
    mv: Move,
    found: Vec<(i32, Flaw)>,
}

impl Damage<'_> {
    fn add(&mut self, weight: i32, flaw: impl Into<Option<Flaw>>) {
        self.found.extend(flaw.into().map(|flaw| (weight, flaw)));
    }

    fn side(&self) -> Color {
        self.before.turn()
    }

    /// The piece that moves, where it stood.
    fn mover(&self) -> Placed {
        Placed::on(self.before.board(), self.mv.from())
    }

    fn placed(&self, square: Square) -> Placed {
        Placed::on(self.after.board(), square)
    }

    fn is_retaken(&self) -> bool {
        self.played.get(1).is_some_and(|reply| reply.to() == self.mv.to())
    }

    fn reply_does(&self, test: impl Fn(i32, &Effect) -> bool) -> bool {
        self.reply.iter().flat_map(|reply| &reply.effects).any(|(weight, effect)| test(*weight, effect))
    }

    /// Whether the opponent gets to the square in the better line as well.
    fn comes_anyway(&self, square: Square) -> bool {
        self.better.moves().iter().skip(1).step_by(2).take(3).any(|mv| mv.to() == square)
    }
}
