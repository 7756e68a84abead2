//! The times in a game's `[%clk]` comments.

use outpost_rules::pgn::Game;

/// A game's length is reckoned as its starting time and this many increments.
const USUAL_MOVES: f64 = 40.0;

/// All times are in seconds.
#[derive(Clone, Debug, PartialEq)]
pub struct Clocks {
    base: f64,
    increment: f64,
    /// After each move of the main line.
    left: Vec<Option<f64>>,
}

impl Clocks {
    /// `None` unless most moves have a time. Games at days a move have none.
    pub fn of(game: &Game) -> Option<Clocks> {
        let reading = |(_, node)| clock_reading(&game.tree.notes(node)?.comment);
        let left: Vec<_> = game.tree.main_line().map(reading).collect();
        let is_daily = game.tags.get("TimeControl").is_some_and(|control| control.starts_with("1/"));
        if is_daily || 2 * left.iter().flatten().count() <= left.len() {
            return None;
        }
        let (base, increment) = time_control(game).or_else(|| Some((*left.iter().flatten().next()?, 0.0)))?;
        Some(Clocks { base, increment, left })
    }

    /// What the mover had left after the move that follows `ply` others.
    pub fn left(&self, ply: usize) -> Option<f64> {
        *self.left.get(ply)?
    }

    /// How long that move took. `None` where time was added to the clock.
    pub fn spent(&self, ply: usize) -> Option<f64> {
        let Some(earlier) = ply.checked_sub(2) else { return Some((self.base - self.left(ply)?).max(0.0)) };
        let spent = self.left(earlier)? + self.increment - self.left(ply)?;
        // Readings are rounded to the second.
        (spent >= -1.0).then_some(spent.max(0.0))
    }

    pub(crate) fn base(&self) -> f64 {
        self.base
    }
}

/// How long each player has for a game of the usual length.
pub(crate) fn duration(game: &Game) -> Option<f64> {
    time_control(game).map(|(base, increment)| base + USUAL_MOVES * increment)
}

/// The first period of `180+2` or `40/5400+30:1800+30`.
fn time_control(game: &Game) -> Option<(f64, f64)> {
    let period = game.tags.get("TimeControl")?.split(':').next()?.rsplit('/').next()?;
    let (base, increment) = period.split_once('+').unwrap_or((period, "0"));
    Some((seconds(base)?, seconds(increment)?))
}

fn clock_reading(comment: &str) -> Option<f64> {
    let reading = comment.split_once("[%clk")?.1.split_once(']')?.0;
    reading.split(':').try_fold(0.0, |total, part| Some(60.0 * total + seconds(part)?))
}

fn seconds(text: &str) -> Option<f64> {
    crate::read_decimal(text.trim()).filter(|seconds| (0.0..1e7).contains(seconds))
}
