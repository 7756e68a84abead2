//! When to stop, and when to pause.

use std::sync::Arc;

use outpost_protocol::Limits;

use super::HelperSeat;
use super::time::{Confidence, time_for_move};
use crate::Clock;
use crate::signals::Signals;
use crate::task::pause;
use crate::value::{MATE, MAX_PLY, is_mate};

const NODES_BETWEEN_CHECKS: u64 = 1024;
const SLICE_MS: u64 = 8;
/// The first depth may run this far past any limit, so that there is a sound move to give.
const FIRST_DEPTH_NODES: u64 = 20_000;

pub(super) struct Budget {
    clock: Clock,
    signals: Arc<Signals>,
    seat: Option<HelperSeat>,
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
    pub fn new(
        limits: &Limits,
        move_number: u32,
        clock: Clock,
        signals: Arc<Signals>,
        seat: Option<HelperSeat>,
    ) -> Budget {
        let time = limits.clock.map(|left| time_for_move(left, move_number));
        let started_ms = clock();
        Budget {
            clock,
            signals,
            seat,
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
        Budget::new(&Limits::default(), 1, || 0, Arc::default(), None)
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
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        let now = (self.clock)();
        let out_of_time = now.saturating_sub(self.started_ms) >= self.most_ms && !self.signals.is_pondering();
        let spent = out_of_time || self.nodes >= self.most_nodes || self.signals.is_stopped();
        self.stopped |= spent && (self.has_answer || self.nodes >= FIRST_DEPTH_NODES);
        self.stopped |= self.seat.as_ref().is_some_and(|seat| !seat.check_in(self.nodes));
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

    pub fn is_last_depth(&self, depth: i32) -> bool {
        depth >= self.most_depth
    }

    /// Whether to go deeper, now that `depth` has ended with `value`.
    pub fn allows_another_depth(&mut self, depth: i32, value: i32, confidence: &Confidence) -> bool {
        self.has_answer = true;
        self.check();
        let mate_plies = MATE - value.abs();
        let found_mate =
            self.wanted_mate.is_some_and(|moves| value > 0 && is_mate(value) && mate_plies as u32 / 2 < moves);
        if self.stopped || self.is_last_depth(depth) || found_mate {
            return false;
        }
        let Some(usual_ms) = self.usual_ms.filter(|_| !self.signals.is_pondering()) else { return true };
        if (confidence.only_move && depth >= 4) || (is_mate(value) && depth > 2 * mate_plies + 8) {
            return false;
        }
        self.elapsed_ms() < confidence.stretch(usual_ms)
    }
}
