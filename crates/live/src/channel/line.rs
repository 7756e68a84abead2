//! The connection to one relay.

use super::Reach;
use crate::beat::Beat;

/// A socket that has been silent for this long after being asked something is dead, as it is after a phone has slept.
const PATIENCE_MS: u64 = 8_000;
const FIRST_RETRY_MS: u64 = 1_000;
const LONGEST_RETRY_MS: u64 = 30_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum State {
    #[default]
    Closed,
    /// Until it has taken the subscription.
    Opening,
    Open,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub state: State,
    /// When a closed line is tried again, or another is given up.
    pub deadline: Option<Beat>,
    /// Since it last carried a message.
    failures: u32,
    is_refusing: bool,
}

impl Line {
    pub fn new() -> Line {
        Line { state: State::Closed, deadline: Some(Beat::default()), failures: 0, is_refusing: false }
    }

    pub fn reach(&self) -> Reach {
        match self.state {
            State::Open if self.is_refusing => Reach::Refused,
            State::Open => Reach::Online,
            _ if self.failures == 0 => Reach::Connecting,
            _ => Reach::Offline,
        }
    }

    pub fn connect(&mut self, now: u64) {
        (self.state, self.deadline) = (State::Opening, Some(Beat::after(PATIENCE_MS, now)));
    }

    pub fn await_answer(&mut self, now: u64) {
        self.deadline.get_or_insert(Beat::after(PATIENCE_MS, now));
    }

    pub fn open(&mut self) {
        (self.state, self.deadline) = (State::Open, None);
    }

    pub fn note_answer(&mut self, is_taken: bool) {
        (self.deadline, self.is_refusing) = (None, !is_taken);
        if is_taken {
            self.failures = 0;
        }
    }

    pub fn close(&mut self, now: u64) {
        let wait_ms = (FIRST_RETRY_MS << self.failures.min(8)).min(LONGEST_RETRY_MS);
        (self.state, self.deadline) = (State::Closed, Some(Beat::after(wait_ms, now)));
        self.failures = self.failures.saturating_add(1);
    }
}
