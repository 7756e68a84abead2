//! When to stop, and when to pause.

use std::sync::Arc;

use outpost_protocol::{Limits, TimeLeft};

use super::value::{MATE, MAX_PLY, is_mate};
use crate::Clock;
use crate::signals::Signals;
use crate::task::pause;

const NODES_BETWEEN_CHECKS: u64 = 1024;
const SLICE_MS: u64 = 8;
/// The first depth may run this far past any limit, so that there is a sound move to give.
const FIRST_DEPTH_NODES: u64 = 20_000;
const MOVES_PLANNED_FOR: u64 = 24;

/// The time that a move should take, and the most that it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveTime {
    pub usual_ms: u64,
    pub most_ms: u64,
}

/// Spreads the clock and the coming increments over the moves ahead, holding back the overhead of each.
pub(crate) fn time_for_move(clock: TimeLeft) -> MoveTime {
    let [remaining, increment, overhead] =
        [clock.remaining_ms, clock.increment_ms, clock.overhead_ms].map(|ms| ms.min(1 << 40));
    let moves = clock.moves_to_go.map_or(MOVES_PLANNED_FOR, |moves| u64::from(moves).clamp(1, MOVES_PLANNED_FOR));
    let share = (remaining + increment * (moves - 1)).saturating_sub(overhead * (moves + 1)) / moves;
    let most_ms = (share * 4).min(remaining.saturating_sub(overhead) * if moves == 1 { 8 } else { 5 } / 10);
    MoveTime { usual_ms: share.min(most_ms), most_ms }
}

/// How settled the search is after a depth, which decides whether another is worth its time.
pub(super) struct Confidence {
    /// The share of all nodes spent under the best move.
    pub effort_percent: u64,
    pub depths_unchanged: u64,
    pub score_drop: i32,
    pub only_move: bool,
}

pub(crate) struct Budget {
    clock: Clock,
    signals: Arc<Signals>,
    started_ms: u64,
    usual_ms: Option<u64>,
    most_ms: u64,
    most_nodes: u64,
    most_depth: i32,
    wanted_mate: Option<u32>,
    nodes: u64,
    next_check: u64,
    has_answer: bool,
    stopped: bool,
    slice_end_ms: u64,
    pause_due: bool,
}

impl Budget {
    pub fn new(limits: &Limits, clock: Clock, signals: Arc<Signals>) -> Budget {
        let (time, started_ms) = (limits.clock.map(time_for_move), clock());
        Budget {
            clock,
            signals,
            started_ms,
            usual_ms: time.map(|time| time.usual_ms),
            most_ms: time.map_or(u64::MAX, |time| time.most_ms).min(limits.move_time_ms.unwrap_or(u64::MAX)),
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            most_depth: limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 1) as i32,
            wanted_mate: limits.mate,
            nodes: 0,
            next_check: NODES_BETWEEN_CHECKS.min(limits.nodes.unwrap_or(u64::MAX)),
            has_answer: false,
            stopped: false,
            slice_end_ms: started_ms + SLICE_MS,
            pause_due: false,
        }
    }

    pub fn unlimited() -> Budget {
        Budget::new(&Limits::default(), || 0, Arc::default())
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed_ms(&self) -> u64 {
        (self.clock)().saturating_sub(self.started_ms)
    }

    /// Once this holds, every value that the search returns is meaningless.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.stopped
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.signals.add_nodes(NODES_BETWEEN_CHECKS);
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        let now = (self.clock)();
        let out_of_time = now.saturating_sub(self.started_ms) >= self.most_ms && !self.signals.is_pondering();
        let spent = out_of_time || self.nodes >= self.most_nodes || self.signals.is_stopped();
        self.stopped |= spent && (self.has_answer || self.nodes >= FIRST_DEPTH_NODES);
        self.pause_due = now >= self.slice_end_ms;
        let ceiling = if self.nodes < self.most_nodes { self.most_nodes } else { u64::MAX };
        self.next_check = ceiling.min((self.nodes / NODES_BETWEEN_CHECKS + 1) * NODES_BETWEEN_CHECKS);
    }

    pub async fn pause_if_due(&mut self) {
        if self.pause_due {
            pause().await;
            self.slice_end_ms = (self.clock)() + SLICE_MS;
            self.check();
        }
    }

    /// Whether to go deeper, now that `depth` has ended with `value`.
    pub(super) fn allows_another_depth(&mut self, depth: i32, value: i32, confidence: &Confidence) -> bool {
        self.has_answer = true;
        self.check();
        let mate_plies = MATE - value.abs();
        let found_mate =
            self.wanted_mate.is_some_and(|moves| value > 0 && is_mate(value) && mate_plies as u32 / 2 < moves);
        if self.stopped || depth >= self.most_depth || found_mate {
            return false;
        }
        let Some(usual_ms) = self.usual_ms.filter(|_| !self.signals.is_pondering()) else { return true };
        if (confidence.only_move && depth >= 4) || (is_mate(value) && depth > 2 * mate_plies + 8) {
            return false;
        }
        // Each factor is a percentage: think longer when rival moves take work, the choice wavers or the score falls.
        let effort = 170 - confidence.effort_percent.min(100) * 115 / 100;
        let steadiness = 125 - 7 * confidence.depths_unchanged.min(6);
        let worry = (100 + confidence.score_drop.clamp(-10, 50)) as u64;
        self.elapsed_ms() < usual_ms * effort * steadiness * worry / 1_000_000
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_of_slowest_moves_never_flags() {
        for (base, increment_ms, period) in
            [(1000, 10, None), (60_000, 0, None), (500, 2000, None), (4000, 0, Some(40))]
        {
            let mut remaining_ms = base;
            for played in 0..200 {
                let moves_to_go = period.map(|moves| moves - played % moves);
                let time = time_for_move(TimeLeft { remaining_ms, increment_ms, moves_to_go, overhead_ms: 10 });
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
    fn an_empty_clock_moves_at_once() {
        assert_eq!(time_for_move(TimeLeft { increment_ms: 5000, ..TimeLeft::default() }).most_ms, 0);
    }
}
