//! Released items that newer ones have replaced.

use crate::Motif;

impl Motif {
    #[deprecated(note = "these are only the first six; use `Motif::all`")]
    pub const ALL: [Motif; 6] =
        [Motif::HangingPiece, Motif::Fork, Motif::Skewer, Motif::DiscoveredAttack, Motif::Pin, Motif::TrappedPiece];
}
