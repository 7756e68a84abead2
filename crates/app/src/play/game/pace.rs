use outpost_protocol::Manner;
use outpost_rules::{History, Random};

/// With less than this on its clock, a bot no longer pauses.
const HURRY_BELOW_MS: u64 = 10_000;
/// A pause takes at most one part in this many of the time above that.
const PAUSES_IN_HAND: u64 = 30;
/// What a bot that plays like a person takes over a move of the usual difficulty.
const USUAL_THOUGHT_MS: u32 = 1800;

/// How long bots take over things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub pause: Pause,
    /// How long a bot on move holds back after an undo or redo.
    pub undo_wait_ms: u64,
    /// The Boss's thinking time in a game without a clock.
    pub boss_move_ms: u64,
}

/// The least time that a bot's move takes, its thinking included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Fits the position and the clock, as a person's would.
    Natural,
    Fixed(u64),
}

impl Pace {
    pub const NATURAL: Pace = Pace { pause: Pause::Natural, undo_wait_ms: 3000, boss_move_ms: 1500 };
    /// Bots move as soon as they know their move.
    pub const INSTANT: Pace = Pace { pause: Pause::Fixed(0), undo_wait_ms: 0, ..Pace::NATURAL };
}

impl Pause {
    /// A bot with a `manner` says itself how hard the move was.
    pub(super) fn length_ms(
        self,
        history: &History,
        manner: Option<Manner>,
        remaining_ms: Option<u64>,
        seed: u32,
    ) -> u64 {
        let wanted = match self {
            Pause::Natural => {
                let thought_ms = |manner: Manner| USUAL_THOUGHT_MS * manner.effort_percent.min(400) / 100;
                let percent = 60 + Random::new(history.position().hash() ^ u64::from(seed)).below(100);
                u64::from(manner.map_or_else(|| typical_ms(history), thought_ms) * percent / 100)
            }
            Pause::Fixed(milliseconds) => milliseconds,
        };
        remaining_ms.map_or(wanted, |remaining| wanted.min(remaining.saturating_sub(HURRY_BELOW_MS) / PAUSES_IN_HAND))
    }
}

/// Quick when the move is forced, a recapture or in the opening; otherwise longer the more there is to choose from.
fn typical_ms(history: &History) -> u32 {
    let position = history.position();
    let can_take_back = history.steps().next_back().is_some_and(|(before, mv)| {
        before.victim(mv).is_some() && position.board().attackers(mv.to(), position.turn()).any()
    });
    match position.count_moves() {
        1 => 400,
        _ if can_take_back || position.move_number() <= 5 => 600,
        choices => 500 + 25 * choices,
    }
}
