//! When to stop, and when to pause.

use std::sync::Arc;

use outpost_protocol::Limits;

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
    started_ms: u64,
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
        let started_ms = clock();
        Budget {
            clock,
            signals,
            started_ms,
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
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        let spent = self.nodes >= self.most_nodes || self.signals.is_stopped();
        self.stopped |= spent && (self.has_answer || self.nodes >= FIRST_DEPTH_NODES);
        self.pause_due = (self.clock)() >= self.slice_end_ms;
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
    pub fn allows_another_depth(&mut self, depth: i32, value: i32) -> bool {
        self.has_answer = true;
        self.check();
        let mate_plies = MATE - value.abs();
        let found_mate =
            self.wanted_mate.is_some_and(|moves| value > 0 && is_mate(value) && mate_plies as u32 / 2 < moves);
        !(self.stopped || depth >= self.most_depth || found_mate)
    }
}
