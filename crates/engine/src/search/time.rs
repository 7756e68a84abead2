//! How much of the clock a move may take.

use outpost_protocol::TimeLeft;

/// The moves whose overhead is held back.
const MOVES_OF_OVERHEAD: u64 = 8;

/// The time that a move should take, and the most that it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveTime {
    pub usual_ms: u64,
    pub most_ms: u64,
}

/// A share of the clock that grows with the move number, as fewer moves are left to pay for, and most of the increment.
pub(super) fn time_for_move(clock: TimeLeft, move_number: u32) -> MoveTime {
    let [remaining, increment, overhead] =
        [clock.remaining_ms, clock.increment_ms, clock.overhead_ms].map(|ms| ms.min(1 << 40));
    let spendable = remaining.saturating_sub(overhead * MOVES_OF_OVERHEAD).max(remaining.saturating_sub(overhead) / 8);
    // Without an increment the clock must last however long the game goes on.
    let growth = if increment > overhead { 900 } else { 350 };
    let millionths = 30_000 + growth * u64::from(move_number.min(40));
    let by_move_number = spendable * millionths / 1_000_000;
    let by_moves_to_go = clock.moves_to_go.map_or(0, |moves| spendable / (u64::from(moves) + 1));
    let usual_ms = by_move_number.max(by_moves_to_go) + increment.saturating_sub(overhead / 2) * 3 / 4;
    let tenths = if increment > overhead || clock.moves_to_go == Some(1) { 7 } else { 2 };
    let most_ms = (usual_ms * 5).min((spendable * tenths / 10).max(by_moves_to_go));
    MoveTime { usual_ms: usual_ms.min(most_ms), most_ms }
}

/// How settled the search is after a depth, which decides whether another is worth its time.
pub(super) struct Confidence {
    /// The share of all nodes spent under the best move.
    pub effort_percent: u64,
    pub depths_unchanged: u64,
    /// How far the score has fallen over the last few depths, and since this side's last move.
    pub recent_drop: i32,
    pub drop_since_last_move: i32,
    pub only_move: bool,
}

impl Confidence {
    /// Thinks longer when rival moves take work, the choice wavers or the score falls. Each factor is a percentage.
    pub fn stretch(&self, usual_ms: u64) -> u64 {
        let effort = 205 - self.effort_percent.min(100) * 150 / 100;
        let steadiness = 135 - 7 * self.depths_unchanged.min(7);
        let worry = (92 + 2 * self.recent_drop + self.drop_since_last_move).clamp(78, 155) as u64;
        usual_ms * effort * steadiness * worry / 1_000_000
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_of_slowest_moves_never_flags() {
        for (base, increment_ms, period) in
            [(1000, 10, None), (3000, 50, None), (500, 2000, None), (4000, 0, Some(40)), (60_000, 0, Some(1))]
        {
            let mut remaining_ms = base;
            for played in 0..200 {
                let moves_to_go = period.map(|moves| moves - played % moves);
                let clock = TimeLeft { remaining_ms, increment_ms, moves_to_go, overhead_ms: 10 };
                let time = time_for_move(clock, played + 1);
                assert!(
                    time.usual_ms <= time.most_ms && time.most_ms + 1 < remaining_ms,
                    "{base}+{increment_ms}, move {played}"
                );
                remaining_ms =
                    remaining_ms - time.most_ms - 1 + increment_ms + if moves_to_go == Some(1) { base } else { 0 };
            }
        }
    }

    #[test]
    fn a_minute_with_no_increment_lasts_150_usual_moves() {
        let mut remaining_ms = 60_000;
        for number in 1..=150 {
            let time = time_for_move(TimeLeft { remaining_ms, overhead_ms: 10, ..TimeLeft::default() }, number);
            remaining_ms -= time.usual_ms + 1;
        }
        assert!(remaining_ms > 10, "{remaining_ms}");
    }

    #[test]
    fn later_moves_take_a_larger_share() {
        let clock = TimeLeft { remaining_ms: 60_000, increment_ms: 1000, ..TimeLeft::default() };
        assert!(time_for_move(clock, 30).usual_ms > time_for_move(clock, 5).usual_ms);
    }

    #[test]
    fn an_empty_clock_moves_at_once() {
        assert_eq!(time_for_move(TimeLeft { increment_ms: 5000, ..TimeLeft::default() }, 1).most_ms, 0);
    }
}
