use leptos::prelude::*;
use outpost_protocol::Reply;

use crate::platform::Alarm;

const PACE_MS: u64 = 100;

/// Thins out an engine's progress. A search's first dozen depths come within a few frames, and nobody can read them.
#[derive(Clone, Copy)]
pub struct Pace {
    latest: StoredValue<Option<Reply>>,
    alarm: Alarm,
}

impl Pace {
    pub fn new() -> Pace {
        Pace { latest: StoredValue::new(None), alarm: Alarm::new() }
    }

    /// Delivers any other reply at once.
    pub fn pass(self, reply: Reply, deliver: impl FnOnce(Reply) + 'static) {
        if !matches!(reply, Reply::Progress(..)) {
            return deliver(reply);
        }
        if let Some(None) = self.latest.try_update_value(|latest| latest.replace(reply)) {
            self.alarm.after(PACE_MS, move || {
                if let Some(reply) = self.latest.try_update_value(Option::take).flatten() {
                    deliver(reply);
                }
            });
        }
    }
}
