//! What the channel does to the game on the screen.

use outpost_app::play::{Effect, Game, GameLink, Intervention};

#[derive(Clone, Debug)]
pub(super) struct Hearing {
    pub link: GameLink,
    /// How much of this turn the sender has used, if it is theirs.
    pub used_ms: u64,
    pub is_vouched_for: bool,
}

impl Intervention for Hearing {
    fn apply(&self, game: &mut Game, now: u64) -> Vec<Effect> {
        if !self.is_vouched_for && game.doubt(&self.link).is_some() {
            return Vec::new();
        }
        let effects = game.hear(&self.link, now);
        if self.link.has_all_of(game) && game.position().turn() == self.link.sender {
            game.hear_of_clock(self.used_ms, now);
        }
        effects
    }
}

#[derive(Debug)]
pub(super) struct FlagClaim;

impl Intervention for FlagClaim {
    fn apply(&self, game: &mut Game, now: u64) -> Vec<Effect> {
        game.claim_flag(now)
    }
}
