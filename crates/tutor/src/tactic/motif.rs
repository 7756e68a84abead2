/// A tactical pattern with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    HangingPiece,
    Fork,
    Skewer,
    DiscoveredAttack,
    Pin,
    TrappedPiece,
    Deflection,
    Attraction,
    RemovingTheDefender,
    InBetweenMove,
    BackRankMate,
    Promotion,
}

impl Motif {
    pub fn all() -> impl Iterator<Item = Motif> {
        use Motif::*;
        let by_geometry = [HangingPiece, Fork, Skewer, DiscoveredAttack, Pin, TrappedPiece];
        by_geometry.into_iter().chain([
            Deflection,
            Attraction,
            RemovingTheDefender,
            InBetweenMove,
            BackRankMate,
            Promotion,
        ])
    }

    /// Its name as one of lichess's puzzle themes.
    pub fn id(self) -> &'static str {
        self.id_and_name().0
    }

    pub fn name(self) -> &'static str {
        self.id_and_name().1
    }

    fn id_and_name(self) -> (&'static str, &'static str) {
        match self {
            Motif::HangingPiece => ("hangingPiece", "hanging piece"),
            Motif::Fork => ("fork", "fork"),
            Motif::Skewer => ("skewer", "skewer"),
            Motif::DiscoveredAttack => ("discoveredAttack", "discovered attack"),
            Motif::Pin => ("pin", "pin"),
            Motif::TrappedPiece => ("trappedPiece", "trapped piece"),
            Motif::Deflection => ("deflection", "deflection"),
            Motif::Attraction => ("attraction", "attraction"),
            Motif::RemovingTheDefender => ("capturingDefender", "removing the defender"),
            Motif::InBetweenMove => ("intermezzo", "in-between move"),
            Motif::BackRankMate => ("backRankMate", "back-rank mate"),
            Motif::Promotion => ("promotion", "promotion"),
        }
    }
}
