//! Clocks are worked out from timestamps and the time spent on each move, so they cannot drift, and undo restores them.

use outpost_rules::Color;

use super::{Game, Stop};

impl Game {
    /// What `color`'s clock shows, if the game has clocks.
    pub fn remaining_ms(&self, color: Color, now: u64) -> Option<u64> {
        let banked = self.banked_ms(color)?;
        Some(match self.record.stop {
            Some(Stop::Flagged(late)) if late == color => 0,
            Some(_) if color == self.position().turn() && !self.plies().is_empty() => {
                banked.saturating_sub(self.record.stopped_after_ms)
            }
            _ if self.is_engine_down && self.search.is_open() => banked,
            _ if self.running_clock() == Some(color) => {
                let charged_until = self.bot_move().map_or(now, |(_, due)| due.min(now));
                banked.saturating_sub(charged_until.saturating_sub(self.record.turn_started))
            }
            _ => banked,
        })
    }

    /// The side whose clock runs. None does before the first move.
    pub fn running_clock(&self) -> Option<Color> {
        let runs = self.terms().time.is_some() && !self.plies().is_empty() && self.ending().is_none();
        runs.then(|| self.position().turn())
    }

    /// The time that was charged for the move after `ply` others. The clocks start after the first.
    pub fn charged_ms(&self, ply: usize) -> Option<u64> {
        self.terms().time.filter(|_| ply > 0).and(self.plies().get(ply)).map(|ply| ply.spent_ms)
    }

    /// The time that `color` had after its last move.
    pub(super) fn banked_ms(&self, color: Color) -> Option<u64> {
        let time = self.terms().time_of(color)?;
        let own = self.history.steps().enumerate().filter(|(_, (before, _))| before.turn() == color);
        Some(own.fold(time.base_ms(), |left, (ply, _)| {
            left.saturating_sub(self.charged_ms(ply).unwrap_or(0)) + time.increment_ms()
        }))
    }

    pub(super) fn flag_falls_at(&self) -> Option<u64> {
        let color = self.running_clock()?;
        // A bot's flag can fall only while it searches, never while it pauses, the game is closed or the engine is down.
        // A friend at another device times their own moves.
        let at_risk = self.is_played_here(color) || self.search.is_open() && !self.is_engine_down;
        at_risk.then_some(self.record.turn_started.saturating_add(self.banked_ms(color)?))
    }

    pub(super) fn check_flag(&mut self, now: u64) {
        if self.flag_falls_at().is_some_and(|fall| fall <= now) {
            self.flag();
        }
    }

    pub(super) fn flag(&mut self) {
        self.record.stop = Some(Stop::Flagged(self.position().turn()));
        self.finish();
    }
}
