//! How long a request may wait for an exact answer.

use outpost_protocol::{Limits, TimeLeft};

use crate::Clock;
use crate::signals::Signals;
use crate::task::pause;

const SLICE_MS: u64 = 8;

pub(crate) struct Allowance<'a> {
    clock: Clock,
    signals: &'a Signals,
    started_ms: u64,
    length_ms: u64,
    slice_end_ms: u64,
}

impl<'a> Allowance<'a> {
    /// Part of whatever time the limits give, so that a search still fits after it. Without a time, there is no end.
    pub fn new(limits: &Limits, clock: Clock, signals: &'a Signals) -> Allowance<'a> {
        let of_move_time = limits.move_time_ms.map_or(u64::MAX, |move_time| move_time / 4 * 3);
        let of_clock = limits.clock.map_or(u64::MAX, share_of_clock);
        let now = clock();
        let length_ms = of_move_time.min(of_clock);
        Allowance { clock, signals, started_ms: now, length_ms, slice_end_ms: now + SLICE_MS }
    }

    pub fn length_ms(&self) -> u64 {
        self.length_ms
    }

    pub(super) fn is_spent(&self) -> bool {
        let deadline_ms = self.started_ms.saturating_add(self.length_ms);
        self.signals.is_stopped() || ((self.clock)() >= deadline_ms && !self.signals.is_pondering())
    }

    pub(super) async fn pause_if_due(&mut self) {
        if (self.clock)() >= self.slice_end_ms {
            pause().await;
            self.slice_end_ms = (self.clock)() + SLICE_MS;
        }
    }
}

/// The search takes its own share afterwards, and the overhead of the moves to come is left untouched.
fn share_of_clock(clock: TimeLeft) -> u64 {
    let spare = clock.remaining_ms.saturating_sub(clock.overhead_ms.saturating_mul(25));
    (spare / 30 + clock.increment_ms / 2).min(spare / 5)
}
